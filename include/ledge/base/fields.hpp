// Finds the fields of a plain struct. It is not for use on its own.
#pragma once

#include <cstddef>
#include <tuple>
#include <utility>

namespace ledge::detail {

inline constexpr std::size_t most_fields = 12;

template <std::size_t>
struct AnyField {
    template <class T>
    operator T() const;
};

template <class T, std::size_t... Index>
constexpr bool has_fields(std::index_sequence<Index...> /*count*/) {
    return requires { T{AnyField<Index>{}...}; };
}

template <class T, std::size_t Most = most_fields + 1>
constexpr std::size_t count_fields() {
    if constexpr (Most == 0 || has_fields<T>(std::make_index_sequence<Most>{})) {
        return Most;
    } else {
        return count_fields<T, Most - 1>();
    }
}

/// A tuple of references to them.
template <class T>
auto fields_of([[maybe_unused]] T& value) {
    constexpr std::size_t count = count_fields<T>();
    static_assert(count <= most_fields, "state has 12 fields at most: group some in a struct");
    if constexpr (count == 0) return std::tuple<>();
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declared
#define LEDGE_FIELDS(number, ...)                                                                  \
    if constexpr (count == number) {                                                               \
        auto& [__VA_ARGS__] = value;                                                               \
        return std::tie(__VA_ARGS__);                                                              \
    }
    // NOLINTEND(bugprone-macro-parentheses)
    LEDGE_FIELDS(1, a)
    LEDGE_FIELDS(2, a, b)
    LEDGE_FIELDS(3, a, b, c)
    LEDGE_FIELDS(4, a, b, c, d)
    LEDGE_FIELDS(5, a, b, c, d, e)
    LEDGE_FIELDS(6, a, b, c, d, e, f)
    LEDGE_FIELDS(7, a, b, c, d, e, f, g)
    LEDGE_FIELDS(8, a, b, c, d, e, f, g, h)
    LEDGE_FIELDS(9, a, b, c, d, e, f, g, h, i)
    LEDGE_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
    LEDGE_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
    LEDGE_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
#undef LEDGE_FIELDS
}

} // namespace ledge::detail
