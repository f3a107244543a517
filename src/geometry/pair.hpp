// An x and a y in one register, where every processor of the kind has such registers, and as two
// doubles elsewhere. Both give the same bits.
#pragma once

#include "geometry/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#if defined(__SSE2__) || defined(_M_X64)
#define LEDGE_PAIR_SSE2
#include <emmintrin.h>
#endif

namespace ledge::detail {

#ifdef LEDGE_PAIR_SSE2

/// The result of comparing two pairs.
class PairTest {
public:
    explicit PairTest(__m128d lanes) : lanes_(lanes) {}

    /// Bit 0 for x and bit 1 for y.
    [[nodiscard]] unsigned bits() const { return static_cast<unsigned>(_mm_movemask_pd(lanes_)); }
    friend PairTest operator&(PairTest a, PairTest b) {
        return PairTest(_mm_and_pd(a.lanes_, b.lanes_));
    }

private:
    friend class Pair;
    __m128d lanes_;
};

class Pair {
public:
    explicit Pair(double both) : lanes_(_mm_set1_pd(both)) {}
    explicit Pair(Vec2 v) : lanes_(_mm_set_pd(v.y, v.x)) {}

    /// The corner or the size of a box. They are read and written 16 bytes at a time, as a caller
    /// copies them: any other way stalls the processor.
    static Pair corner_of(const Box& box) { return Pair(_mm_loadu_pd(&box.x)); }
    static Pair size_of(const Box& box) { return Pair(_mm_loadu_pd(&box.w)); }
    static void store(Box& to, Pair corner, Pair size) {
        _mm_storeu_pd(&to.x, corner.lanes_);
        _mm_storeu_pd(&to.w, size.lanes_);
    }
    void store(Vec2& to) const { _mm_storeu_pd(&to.x, lanes_); }

    friend Pair operator+(Pair a, Pair b) { return Pair(_mm_add_pd(a.lanes_, b.lanes_)); }
    friend Pair operator-(Pair a, Pair b) { return Pair(_mm_sub_pd(a.lanes_, b.lanes_)); }
    friend Pair operator*(Pair a, Pair b) { return Pair(_mm_mul_pd(a.lanes_, b.lanes_)); }
    friend PairTest operator<(Pair a, Pair b) { return PairTest(_mm_cmplt_pd(a.lanes_, b.lanes_)); }
    friend PairTest operator<=(Pair a, Pair b) {
        return PairTest(_mm_cmple_pd(a.lanes_, b.lanes_));
    }
    friend PairTest equal(Pair a, Pair b) { return PairTest(_mm_cmpeq_pd(a.lanes_, b.lanes_)); }

    friend Pair min(Pair a, Pair b) { return Pair(_mm_min_pd(a.lanes_, b.lanes_)); }
    friend Pair max(Pair a, Pair b) { return Pair(_mm_max_pd(a.lanes_, b.lanes_)); }

    friend Pair operator/(Pair a, Pair b) { return Pair(_mm_div_pd(a.lanes_, b.lanes_)); }

    [[nodiscard]] double x() const { return _mm_cvtsd_f64(lanes_); }
    [[nodiscard]] double y() const { return swapped().x(); }
    [[nodiscard]] Pair swapped() const { return Pair(_mm_shuffle_pd(lanes_, lanes_, 1)); }
    [[nodiscard]] Pair magnitude() const { return Pair(_mm_andnot_pd(_mm_set1_pd(-0.0), lanes_)); }

    /// 1 or -1.
    [[nodiscard]] Pair sign() const {
        return Pair(_mm_or_pd(_mm_and_pd(_mm_set1_pd(-0.0), lanes_), _mm_set1_pd(1)));
    }

    /// Swapped if the test holds for x.
    [[nodiscard]] Pair swapped_if(PairTest test) const {
        const __m128d both = _mm_unpacklo_pd(test.lanes_, test.lanes_);
        return Pair(_mm_xor_pd(lanes_, _mm_and_pd(both, _mm_xor_pd(lanes_, swapped().lanes_))));
    }

    /// Itself where the test holds, and zero elsewhere.
    [[nodiscard]] Pair where(PairTest test) const { return Pair(_mm_and_pd(lanes_, test.lanes_)); }

private:
    friend class WholePair;
    explicit Pair(__m128d lanes) : lanes_(lanes) {}
    __m128d lanes_;
};

/// Two whole numbers from 0 to 2^31.
class WholePair {
public:
    /// Rounds down.
    explicit WholePair(Pair pair) : lanes_(_mm_cvttpd_epi32(pair.lanes_)) {}
    explicit WholePair(std::uint64_t packed)
        : lanes_(_mm_set_epi64x(0, static_cast<long long>(packed))) {}

    [[nodiscard]] Pair real() const { return Pair(_mm_cvtepi32_pd(lanes_)); }

    /// x in the low half, and y in the high.
    [[nodiscard]] std::uint64_t packed() const {
        std::uint64_t both = 0;
        _mm_storel_epi64(reinterpret_cast<__m128i*>(&both), lanes_);
        return both;
    }

private:
    __m128i lanes_;
};

#else

class PairTest {
public:
    PairTest(bool x, bool y) : bits_((x ? 1U : 0U) | (y ? 2U : 0U)) {}

    [[nodiscard]] unsigned bits() const { return bits_; }
    friend PairTest operator&(PairTest a, PairTest b) {
        a.bits_ &= b.bits_;
        return a;
    }

private:
    unsigned bits_;
};

class Pair {
public:
    explicit Pair(double both) : x_(both), y_(both) {}
    explicit Pair(Vec2 v) : x_(v.x), y_(v.y) {}

    static Pair corner_of(const Box& box) { return {box.x, box.y}; }
    static Pair size_of(const Box& box) { return {box.w, box.h}; }
    static void store(Box& to, Pair corner, Pair size) {
        to = {corner.x_, corner.y_, size.x_, size.y_};
    }
    void store(Vec2& to) const { to = {x_, y_}; }

    friend Pair operator+(Pair a, Pair b) { return {a.x_ + b.x_, a.y_ + b.y_}; }
    friend Pair operator-(Pair a, Pair b) { return {a.x_ - b.x_, a.y_ - b.y_}; }
    friend Pair operator*(Pair a, Pair b) { return {a.x_ * b.x_, a.y_ * b.y_}; }
    friend PairTest operator<(Pair a, Pair b) { return {a.x_ < b.x_, a.y_ < b.y_}; }
    friend PairTest operator<=(Pair a, Pair b) { return {a.x_ <= b.x_, a.y_ <= b.y_}; }
    friend PairTest equal(Pair a, Pair b) { return {a.x_ == b.x_, a.y_ == b.y_}; }

    friend Pair min(Pair a, Pair b) { return {std::min(a.x_, b.x_), std::min(a.y_, b.y_)}; }
    friend Pair max(Pair a, Pair b) { return {std::max(a.x_, b.x_), std::max(a.y_, b.y_)}; }

    friend Pair operator/(Pair a, Pair b) { return {a.x_ / b.x_, a.y_ / b.y_}; }

    [[nodiscard]] double x() const { return x_; }
    [[nodiscard]] double y() const { return y_; }
    [[nodiscard]] Pair swapped() const { return {y_, x_}; }
    [[nodiscard]] Pair magnitude() const { return {std::abs(x_), std::abs(y_)}; }
    [[nodiscard]] Pair sign() const { return {std::copysign(1.0, x_), std::copysign(1.0, y_)}; }
    [[nodiscard]] Pair swapped_if(PairTest test) const {
        return (test.bits() & 1U) != 0 ? swapped() : *this;
    }

    [[nodiscard]] Pair where(PairTest test) const {
        return {(test.bits() & 1U) != 0 ? x_ : 0, (test.bits() & 2U) != 0 ? y_ : 0};
    }

private:
    friend class WholePair;
    Pair(double x, double y) : x_(x), y_(y) {}
    double x_;
    double y_;
};

class WholePair {
public:
    explicit WholePair(Pair pair)
        : x_(static_cast<std::uint32_t>(pair.x_)), y_(static_cast<std::uint32_t>(pair.y_)) {}
    explicit WholePair(std::uint64_t packed)
        : x_(static_cast<std::uint32_t>(packed)), y_(static_cast<std::uint32_t>(packed >> 32U)) {}

    [[nodiscard]] Pair real() const { return {static_cast<double>(x_), static_cast<double>(y_)}; }
    [[nodiscard]] std::uint64_t packed() const { return x_ | (std::uint64_t{y_} << 32U); }

private:
    std::uint32_t x_;
    std::uint32_t y_;
};

#endif

inline Pair on_lattice(Pair pixels) {
    return (pixels + Pair(rounding_shift)) - Pair(rounding_shift);
}

} // namespace ledge::detail
