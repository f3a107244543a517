// A fingerprint of a game's state, to tell whether two runs agree. It has the same bits on every
// platform. It is not cryptographic.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

namespace ledge {

/// Add Ledge's state and your own, always in the same order, then read `value()`.
class Hash {
public:
    template <std::integral T>
    constexpr Hash& add(T number) {
        state_ = (state_ ^ static_cast<std::uint64_t>(number)) * 0x9e37'79b9'7f4a'7c15U + 1;
        state_ = (state_ ^ (state_ >> 32U)) * 0xd6e8'feb8'6659'fd93U;
        state_ ^= state_ >> 32U;
        return *this;
    }

    /// The two zeros count as one.
    constexpr Hash& add(double number) { return add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    [[nodiscard]] constexpr std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace ledge
