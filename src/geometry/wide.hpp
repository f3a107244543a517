// Exact products and quotients that need 128 bits, with or without a 128-bit type.
#pragma once

#include <compare>
#include <cstdint>

namespace ledge::detail {

struct Wide {
    std::uint64_t high;
    std::uint64_t low;

    auto operator<=>(const Wide&) const = default;
};

struct Quotient {
    std::uint64_t whole;
    std::uint64_t remainder;

    bool operator==(const Quotient&) const = default;
};

constexpr int sign(std::int64_t value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

constexpr std::uint64_t magnitude(std::int64_t value) {
    return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
}

namespace portable {

constexpr Wide multiply(std::uint64_t a, std::uint64_t b) {
    constexpr std::uint64_t half = 0xffff'ffff;
    const std::uint64_t low = (a & half) * (b & half);
    const std::uint64_t first = (a >> 32U) * (b & half) + (low >> 32U);
    const std::uint64_t second = (a & half) * (b >> 32U) + (first & half);
    return {(a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U), a * b};
}

/// The divisor is below 2^63 and the quotient fits in 64 bits.
constexpr Quotient divide(Wide value, std::uint64_t divisor) {
    if (value.high == 0) return {value.low / divisor, value.low % divisor};
    Quotient result{0, value.high};
    for (unsigned bit = 64; bit-- > 0;) {
        result.remainder = (result.remainder << 1U) | ((value.low >> bit) & 1U);
        if (result.remainder >= divisor) {
            result.remainder -= divisor;
            result.whole |= std::uint64_t{1} << bit;
        }
    }
    return result;
}

constexpr std::strong_ordering compare_products(std::int64_t a, std::int64_t b, std::int64_t c,
                                                std::int64_t d) {
    const int left_sign = sign(a) * sign(b);
    const int right_sign = sign(c) * sign(d);
    if (left_sign != right_sign) return left_sign <=> right_sign;
    const Wide left = multiply(magnitude(a), magnitude(b));
    const Wide right = multiply(magnitude(c), magnitude(d));
    return left_sign < 0 ? right <=> left : left <=> right;
}

} // namespace portable

#ifdef __SIZEOF_INT128__

constexpr Wide multiply(std::uint64_t a, std::uint64_t b) {
    const __uint128_t product = __uint128_t{a} * b;
    return {static_cast<std::uint64_t>(product >> 64U), static_cast<std::uint64_t>(product)};
}

constexpr Quotient divide(Wide value, std::uint64_t divisor) {
    const auto whole =
        static_cast<std::uint64_t>(((__uint128_t{value.high} << 64U) | value.low) / divisor);
    return {whole, value.low - whole * divisor};
}

/// Compares a * b with c * d.
constexpr std::strong_ordering compare_products(std::int64_t a, std::int64_t b, std::int64_t c,
                                                std::int64_t d) {
    return __int128_t{a} * b <=> __int128_t{c} * d;
}

#else

using portable::compare_products;
using portable::divide;
using portable::multiply;

#endif

/// Below this, a quotient in doubles has the right whole part. Many processors divide doubles
/// several times as fast as 64-bit integers.
inline constexpr std::uint64_t exact_in_doubles = std::uint64_t{1} << 51U;

/// Rounds toward zero. The divisor is positive.
constexpr std::int64_t quotient_of(std::int64_t value, std::int64_t divisor) {
    if ((magnitude(value) | static_cast<std::uint64_t>(divisor)) >= exact_in_doubles) [[unlikely]]
        return value / divisor;
    return static_cast<std::int64_t>(static_cast<double>(value) / static_cast<double>(divisor));
}

/// |a * b| / divisor, for a positive divisor.
constexpr Quotient scale(std::int64_t a, std::int64_t b, std::int64_t divisor) {
    const Wide product = multiply(magnitude(a), magnitude(b));
    const auto by = static_cast<std::uint64_t>(divisor);
    if (product.high != 0 || product.low >= exact_in_doubles) [[unlikely]]
        return divide(product, by);
    const auto whole =
        static_cast<std::uint64_t>(quotient_of(static_cast<std::int64_t>(product.low), divisor));
    return {whole, product.low - whole * by};
}

/// For a positive divisor.
constexpr std::int64_t floor_divide(std::int64_t value, std::int64_t divisor) {
    const std::int64_t whole = quotient_of(value, divisor);
    return whole - static_cast<std::int64_t>(whole * divisor > value);
}

constexpr std::int64_t ceil_divide(std::int64_t value, std::int64_t divisor) {
    return -floor_divide(-value, divisor);
}

/// An exact time along a motion. The denominator is positive.
struct Fraction {
    std::int64_t num;
    std::int64_t den;

    friend constexpr std::strong_ordering operator<=>(Fraction a, Fraction b) {
        return compare_products(a.num, b.den, b.num, a.den);
    }
    friend constexpr bool operator==(Fraction a, Fraction b) { return std::is_eq(a <=> b); }

    [[nodiscard]] constexpr double value() const {
        return static_cast<double>(num) / static_cast<double>(den);
    }

    /// This much of a length, rounded toward zero. The fraction is not negative.
    [[nodiscard]] constexpr std::int64_t of(std::int64_t length) const {
        return sign(length) * static_cast<std::int64_t>(scale(length, num, den).whole);
    }
};

inline constexpr Fraction at_start{0, 1};
inline constexpr Fraction at_end{1, 1};

} // namespace ledge::detail
