// Members that leave their object safe to use after it has been moved from.
#pragma once

#include <memory>
#include <utility>

namespace ledge::detail {

/// A shared pointer that a move copies.
template <class T>
class Kept : public std::shared_ptr<T> {
public:
    Kept() = default;
    template <class Other>
    Kept(std::shared_ptr<Other> pointer) : std::shared_ptr<T>(std::move(pointer)) {}
    Kept(const Kept&) noexcept = default;
    Kept& operator=(const Kept&) noexcept = default;
    ~Kept() = default;
};

/// A value that a move leaves at `Left`.
template <auto Left>
class LeftAt {
public:
    using Value = decltype(Left);

    LeftAt(Value value = {}) noexcept : value_(value) {}
    LeftAt(const LeftAt&) = default;
    LeftAt(LeftAt&& other) noexcept : value_(std::exchange(other.value_, Left)) {}
    LeftAt& operator=(const LeftAt&) = default;
    LeftAt& operator=(LeftAt&& other) noexcept {
        value_ = other.value_;
        other.value_ = Left; // Even if it is this one, as the members beside it are emptied then.
        return *this;
    }
    ~LeftAt() = default;

    operator Value() const { return value_; }
    bool operator==(const LeftAt&) const = default;

private:
    Value value_;
};

} // namespace ledge::detail
