// Ways to say, of one part of the public interface, that it is as it was released.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdio>
#include <initializer_list>
#include <type_traits>
#include <utility>

namespace ledge::released {

inline int failures = 0;

inline void expect(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "not as released: %s\n", what);
    ++failures;
}

inline void* nowhere = nullptr;

/// An argument for a call that is linked, but never run.
template <class T>
T&& some() {
    return static_cast<T&&>(*static_cast<std::remove_reference_t<T>*>(nowhere));
}

template <class T>
void keep(const T& /*value*/) {}

template <class Expected, class T>
    requires std::same_as<Expected&&, T&&>
void gives(T&& /*result*/) {}

template <class Enum, std::same_as<std::underlying_type_t<Enum>> Number>
constexpr bool numbered_from_zero(std::initializer_list<Enum> enumerators) {
    Number next = 0;
    for (const Enum enumerator : enumerators)
        if (static_cast<Number>(enumerator) != next++) return false;
    return true;
}

template <class T, class Struct>
struct Field {
    T Struct::* member;
    bool has_its_default;
};

/// A field of that type, which starts empty or zero.
template <class T, class Struct>
Field<T, Struct> field(T Struct::* member) {
    if constexpr (std::is_aggregate_v<Struct> && requires(T list) { list.clear(); }) {
        return {member, (Struct{}.*member).empty()};
    } else if constexpr (std::is_aggregate_v<Struct> && std::equality_comparable<T>) {
        return {member, Struct{}.*member == T{}};
    } else {
        return {member, true};
    }
}

template <class T, class Struct>
Field<T, Struct> field(T Struct::* member, const std::type_identity_t<T>& initial) {
    return {member, Struct{}.*member == initial};
}

/// The aggregate starts with these fields, in this order, and they keep their defaults.
template <class Struct, class... T>
void expect_fields(const char* name, Field<T, Struct>... fields) {
    // A field that was slipped into some padding fails here, and any other moves its followers.
    static_assert(requires { Struct{std::declval<T>()...}; });
    const Struct made{};
    std::size_t next = 0;
    const auto comes_next = [&](const auto& field, std::size_t size, std::size_t alignment) {
        const std::size_t offset = (next + alignment - 1) / alignment * alignment;
        next = offset + size;
        return reinterpret_cast<const char*>(&field) ==
               reinterpret_cast<const char*>(&made) + offset;
    };
    // NOLINTNEXTLINE(bugprone-sizeof-expression): some fields are pointers
    expect((comes_next(made.*fields.member, sizeof(T), alignof(T)) && ...), name);
    expect((fields.has_its_default && ...), name);
}

} // namespace ledge::released
