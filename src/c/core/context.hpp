// What a context owns, and how a call's failure becomes a code.
#pragma once

#include <ledge/base/result.hpp>
#include <ledge/ledge.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ledge::c {

/// Thrown within a call, and caught by `guarded`.
struct Failure {
    ledge_status status;
    std::string message;
};

[[noreturn]] void fail(ledge_status status, std::string message);

/// Whatever a handle names.
class Owned {
public:
    enum class Type : std::uint8_t { world, files, check };

    explicit Owned(Type type) : type_(type) {}
    Owned(const Owned&) = default;
    Owned& operator=(const Owned&) = default;
    virtual ~Owned() = default;

    [[nodiscard]] Type type() const { return type_; }

private:
    Type type_;
};

} // namespace ledge::c

struct ledge_context {
    ledge_context();

    /// No handle is given out twice.
    [[nodiscard]] std::uint64_t add(std::unique_ptr<ledge::c::Owned> thing);

    template <class Thing>
    [[nodiscard]] Thing& get(std::uint64_t handle) const {
        const auto index = static_cast<std::size_t>(handle & slot_mask);
        if (index >= slots_.size() || slots_[index].handle != handle || !slots_[index].thing ||
            slots_[index].thing->type() != Thing::handle_type)
            refuse(Thing::handle_type);
        return static_cast<Thing&>(*slots_[index].thing);
    }

    template <class Thing>
    void destroy(std::uint64_t handle) {
        (void)get<Thing>(handle);
        free_.push_back(static_cast<std::uint32_t>(handle & slot_mask));
        slots_[free_.back()].thing.reset();
    }

    /// A number for a world and its copies. It is never 0.
    [[nodiscard]] std::uint32_t new_owner();

    std::string message;

private:
    static constexpr unsigned slot_bits = 24;
    static constexpr std::uint64_t slot_mask = (std::uint64_t{1} << slot_bits) - 1;

    struct Slot {
        std::uint64_t handle = 0;
        std::unique_ptr<ledge::c::Owned> thing;
    };

    [[noreturn]] static void refuse(ledge::c::Owned::Type type);

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
    std::uint64_t serial_;
    std::uint32_t owner_;
};

namespace ledge::c {

/// Call it in a handler.
ledge_status report_failure(ledge_context& context) noexcept;

template <class Call>
ledge_status guarded(ledge_context* context, const Call& call) noexcept {
    if (context == nullptr) return LEDGE_BAD_ARGUMENT;
    try {
        call();
        return LEDGE_OK;
    } catch (...) {
        return report_failure(*context);
    }
}

[[noreturn]] void refuse_pointer(const char* name);

/// What a pointer that the caller gave points to. `name` is its parameter's.
template <class Value>
Value& need(Value* pointer, const char* name) {
    if (pointer == nullptr || reinterpret_cast<std::uintptr_t>(pointer) % alignof(Value) != 0)
        refuse_pointer(name);
    return *pointer;
}

template <class Item>
std::span<Item> need(Item* items, std::size_t count, const char* name) {
    return count == 0 ? std::span<Item>() : std::span(&need(items, name), count);
}

template <class Value>
Value take(Result<Value> result, ledge_status status) {
    if (!result) fail(status, result.error().text());
    return *std::move(result);
}

/// One of an enum's values, of which this is the last.
std::int32_t choice(std::int32_t value, std::int32_t last, const char* name);

/// When options grow, this must take the earlier sizes too, with defaults for what they lack.
template <class Options>
Options& sized(Options* options, const char* name) {
    if (need(options, name).size != sizeof(Options)) {
        fail(LEDGE_BAD_ARGUMENT,
             std::string(name) + "->size must be its sizeof, from a header no newer than libledge");
    }
    return *options;
}

template <class Item, class Source, class Convert>
void give_list(const Source& source, Item* items, std::uint32_t capacity, std::uint32_t* count,
               const Convert& convert) {
    const std::span<Item> room = need(items, capacity, "the array");
    need(count, "count") = static_cast<std::uint32_t>(source.size());
    for (std::size_t i = 0; i < std::min<std::size_t>(room.size(), source.size()); ++i)
        room[i] = convert(source[i]);
}

void give_bytes(std::span<const std::byte> source, std::uint8_t* bytes, std::uint32_t capacity,
                std::uint32_t* count);
void give_text(std::string_view source, char* text, std::uint32_t capacity, std::uint32_t* count);
[[nodiscard]] std::string_view bytes_of(const std::uint8_t* bytes, std::uint32_t count);

} // namespace ledge::c
