// A part of a value that most instances do without, so that their copies are small.
#pragma once

#include <memory>

namespace ledge::detail {

/// Assigning one that is absent to one that is present leaves a default value, in the same memory.
/// So its owner has to treat those two alike.
template <class Value>
class Boxed {
public:
    Boxed() = default;
    Boxed(const Boxed& other) { *this = other; }
    ~Boxed() = default;

    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): the value's own assignment handles it
    Boxed& operator=(const Boxed& other) {
        if (other.has_value()) {
            made() = *other.value_;
        } else if (value_) {
            const Value blank;
            *value_ = blank;
        }
        return *this;
    }

    Value& made() {
        if (!value_) value_ = std::make_unique<Value>();
        return *value_;
    }

    /// A value that says that it is blank counts as absent, and is not copied.
    [[nodiscard]] bool has_value() const {
        if constexpr (requires { value_->is_blank(); }) return value_ && !value_->is_blank();
        return value_ != nullptr;
    }

    /// Only once it has been made.
    Value* operator->() { return value_.get(); }
    const Value* operator->() const { return value_.get(); }

private:
    std::unique_ptr<Value> value_;
};

} // namespace ledge::detail
