#include "c/core/context.hpp"

#include <ledge/base/hash.hpp>

#include <array>
#include <limits>
#include <new>

// Handles count on from a number that the context's address gives, so that one context's are not
// taken for another's. No result depends on it.
ledge_context::ledge_context()
    : serial_(ledge::Hash().add(reinterpret_cast<std::uintptr_t>(this)).value() >> (slot_bits + 1)),
      owner_(static_cast<std::uint32_t>(serial_)) {}

std::uint64_t ledge_context::add(std::unique_ptr<ledge::c::Owned> thing) {
    if (free_.empty()) {
        if (slots_.size() > slot_mask) throw std::bad_alloc();
        slots_.emplace_back();
        free_.push_back(static_cast<std::uint32_t>(slots_.size() - 1));
    }
    Slot& slot = slots_[free_.back()];
    slot = {++serial_ << slot_bits | free_.back(), std::move(thing)};
    free_.pop_back();
    return slot.handle;
}

std::uint32_t ledge_context::new_owner() {
    owner_ = owner_ % std::numeric_limits<std::uint32_t>::max() + 1;
    return owner_;
}

void ledge_context::refuse(ledge::c::Owned::Type type) {
    constexpr std::array names{"this world has", "these files have", "this check has"};
    fail(LEDGE_BAD_HANDLE,
         std::string(names[static_cast<std::size_t>(type)]) + " been freed, or never existed here");
}

namespace ledge::c {

void fail(ledge_status status, std::string message) {
    throw Failure{status, std::move(message)};
}

void refuse_pointer(const char* name) {
    fail(LEDGE_BAD_ARGUMENT, std::string(name) + " is null, or is not aligned");
}

ledge_status report_failure(ledge_context& context) noexcept {
    // These texts are short enough to need no memory.
    try {
        throw;
    } catch (Failure& failure) {
        context.message = std::move(failure.message);
        return failure.status;
    } catch (const std::bad_alloc&) {
        context.message = "no memory";
        return LEDGE_NO_MEMORY;
    } catch (...) {
        context.message = "a bug";
        return LEDGE_INTERNAL_ERROR;
    }
}

std::int32_t choice(std::int32_t value, std::int32_t last, const char* name) {
    if (value < 0 || value > last)
        fail(LEDGE_BAD_ARGUMENT, std::to_string(value) + " is no " + name);
    return value;
}

void give_bytes(std::span<const std::byte> source, std::uint8_t* bytes, std::uint32_t capacity,
                std::uint32_t* count) {
    if (source.size() >= std::numeric_limits<std::uint32_t>::max()) throw std::bad_alloc();
    const std::span<std::uint8_t> room = need(bytes, capacity, "the buffer");
    need(count, "count") = static_cast<std::uint32_t>(source.size());
    if (const std::size_t size = std::min(room.size(), source.size()); size > 0)
        std::memcpy(room.data(), source.data(), size);
}

void give_text(std::string_view source, char* text, std::uint32_t capacity, std::uint32_t* count) {
    give_bytes(std::as_bytes(std::span(source)), reinterpret_cast<std::uint8_t*>(text), capacity,
               count);
    if (capacity > 0) text[std::min<std::size_t>(source.size(), capacity - 1)] = '\0';
}

std::string_view bytes_of(const std::uint8_t* bytes, std::uint32_t count) {
    const std::span<const char> all = need(reinterpret_cast<const char*>(bytes), count, "bytes");
    return {all.data(), all.size()};
}

} // namespace ledge::c

ledge_context* ledge_context_create() {
    return new (std::nothrow) ledge_context;
}

void ledge_context_destroy(ledge_context* context) {
    delete context;
}

const char* ledge_message(const ledge_context* context) {
    return context ? context->message.c_str() : "the context is null";
}
