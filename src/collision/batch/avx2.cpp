// Eight boxes at a time. Only the code between the pragmas uses AVX2, so the library as a whole
// needs no compiler flag and runs on any x86-64 processor.
#include "collision/batch/block.hpp"

// MinGW's GCC keeps such registers on a stack that it has not aligned, unless the build has told
// the assembler to allow for that.
#if (defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))) &&                          \
    (!defined(__MINGW32__) || defined(__clang__) || defined(LEDGE_UNALIGNED_AVX))

#include <immintrin.h>
#ifdef _MSC_VER
#include <intrin.h>
#ifdef __clang__
// clang-cl leaves these out when the whole file is not for AVX2.
// clang-format off
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
// clang-format on
#endif
#endif

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#include "collision/batch/kernel.hpp"

namespace ledge::detail {
namespace {

class Avx2 {
public:
    static constexpr std::size_t count = 8;

    explicit Avx2(std::int64_t all) : v_(_mm256_set1_epi32(static_cast<int>(all))) {}

    static Avx2 load(const void* from) {
        return _mm256_loadu_si256(static_cast<const __m256i*>(from));
    }
    void store(void* to) const { _mm256_storeu_si256(static_cast<__m256i*>(to), v_); }

    Avx2 operator+(Avx2 b) const { return _mm256_add_epi32(v_, b.v_); }
    Avx2 operator-(Avx2 b) const { return _mm256_sub_epi32(v_, b.v_); }
    Avx2 operator*(Avx2 b) const { return _mm256_mullo_epi32(v_, b.v_); }
    Avx2 operator&(Avx2 b) const { return _mm256_and_si256(v_, b.v_); }
    Avx2 operator|(Avx2 b) const { return _mm256_or_si256(v_, b.v_); }
    Avx2 operator>>(Avx2 b) const { return _mm256_srav_epi32(v_, b.v_); }
    Avx2 operator>(Avx2 b) const { return _mm256_cmpgt_epi32(v_, b.v_); }

    template <int Bits>
    [[nodiscard]] Avx2 left() const {
        return _mm256_slli_epi32(v_, Bits);
    }
    template <int Bits>
    [[nodiscard]] Avx2 right() const {
        return _mm256_srli_epi32(v_, Bits);
    }

    static Avx2 equal(Avx2 a, Avx2 b) { return _mm256_cmpeq_epi32(a.v_, b.v_); }
    static Avx2 and_not(Avx2 a, Avx2 b) { return _mm256_andnot_si256(b.v_, a.v_); }
    static Avx2 min(Avx2 a, Avx2 b) { return _mm256_min_epi32(a.v_, b.v_); }
    static Avx2 max(Avx2 a, Avx2 b) { return _mm256_max_epi32(a.v_, b.v_); }
    static Avx2 max_unsigned(Avx2 a, Avx2 b) { return _mm256_max_epu32(a.v_, b.v_); }
    static Avx2 at_most_unsigned(Avx2 a, Avx2 b) { return equal(max_unsigned(a, b), b); }
    static Avx2 select(Avx2 test, Avx2 a, Avx2 b) {
        return _mm256_blendv_epi8(b.v_, a.v_, test.v_);
    }

    [[nodiscard]] Avx2 magnitude() const { return _mm256_abs_epi32(v_); }
    /// The place of its lowest bit that is set, in a positive number.
    [[nodiscard]] Avx2 lowest_bit() const {
        const Avx2 real = _mm256_castps_si256(_mm256_cvtepi32_ps((*this & (Avx2(0) - *this)).v_));
        return real.right<23>() - Avx2(127);
    }
    /// Of a comparison: a bit for each lane in which it held.
    [[nodiscard]] unsigned lanes() const {
        return static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(v_)));
    }

    /// One from each list, each down to its base.
    static LaneRects<Avx2> load_pieces(const IndexedPiece* const* lists, Avx2 which, Avx2& traits) {
        alignas(32) std::array<std::uint32_t, count> offsets;
        Avx2(_mm256_mullo_epi16(which.v_, Avx2(sizeof(IndexedPiece)).v_)).store(offsets.data());
        const auto two = [&](std::size_t lane, std::size_t field) -> Avx2 {
            const auto one = [&](std::size_t i) {
                const char* piece = reinterpret_cast<const char*>(lists[i]) + offsets[i];
                return _mm_loadu_si128(reinterpret_cast<const __m128i*>(piece + field));
            };
            return _mm256_inserti128_si256(_mm256_castsi128_si256(one(lane)), one(lane + 4), 1);
        };
        const auto all = [&](std::size_t field) {
            return transposed({two(0, field), two(1, field), two(2, field), two(3, field)});
        };
        traits = all(offsetof(IndexedPiece, traits)).x;
        const LaneBoxes<Avx2> edges = all(offsetof(IndexedPiece, left));
        return {edges.x, edges.y, edges.w, edges.h};
    }

    static LaneBoxes<Avx2> load_boxes(const Box* b) {
        return transposed(
            {units(b, b + 4), units(b + 1, b + 5), units(b + 2, b + 6), units(b + 3, b + 7)});
    }

    /// Into x and y.
    static LaneBoxes<Avx2> load_motions(const Vec2* v) {
        const __m256 first = _mm256_castsi256_ps(units(v, v + 4).v_);
        const __m256 second = _mm256_castsi256_ps(units(v + 2, v + 6).v_);
        return {_mm256_castps_si256(_mm256_shuffle_ps(first, second, 0x88)),
                _mm256_castps_si256(_mm256_shuffle_ps(first, second, 0xdd)), Avx2(0), Avx2(0)};
    }

    static void store_boxes(Box* to, const LaneBoxes<Avx2>& boxes) {
        const LaneBoxes<Avx2> rows = transposed(boxes);
        rows.x.store_two(to);
        rows.y.store_two(to + 1);
        rows.w.store_two(to + 2);
        rows.h.store_two(to + 3);
    }

private:
    Avx2(__m256i v) : v_(v) {}

    /// Four doubles from each place, rounded as by `to_units`. Any out of range becomes -2^31.
    static Avx2 units(const void* low, const void* high) {
        const __m256d scale = _mm256_set1_pd(units_per_pixel);
        const __m256d first =
            _mm256_mul_pd(_mm256_loadu_pd(static_cast<const double*>(low)), scale);
        const __m256d second =
            _mm256_mul_pd(_mm256_loadu_pd(static_cast<const double*>(high)), scale);
        return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm256_cvtpd_epi32(first)),
                                       _mm256_cvtpd_epi32(second), 1);
    }

    void store_two(Box* to) const {
        const __m256d step = _mm256_set1_pd(lattice_step);
        _mm256_storeu_pd(&to[0].x,
                         _mm256_mul_pd(_mm256_cvtepi32_pd(_mm256_castsi256_si128(v_)), step));
        _mm256_storeu_pd(&to[4].x,
                         _mm256_mul_pd(_mm256_cvtepi32_pd(_mm256_extracti128_si256(v_, 1)), step));
    }

    /// Each half on its own.
    static LaneBoxes<Avx2> transposed(const LaneBoxes<Avx2>& m) {
        const __m256i a = _mm256_unpacklo_epi32(m.x.v_, m.y.v_);
        const __m256i b = _mm256_unpacklo_epi32(m.w.v_, m.h.v_);
        const __m256i c = _mm256_unpackhi_epi32(m.x.v_, m.y.v_);
        const __m256i d = _mm256_unpackhi_epi32(m.w.v_, m.h.v_);
        return {_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b),
                _mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d)};
    }

    __m256i v_;
};

[[gnu::flatten]] void prepare_avx2(const LaneFrame& frame, const Box* boxes, const Vec2* by,
                                   std::size_t count, Block& block) {
    prepare_block<Avx2>(frame, boxes, by, count, block);
}

[[gnu::flatten]] void resolve_avx2(const LaneFrame& frame, Block& block, std::size_t count,
                                   Box* boxes, Stop* stops) {
    resolve_block<Avx2>(frame, block, count, boxes, stops);
}

} // namespace
} // namespace ledge::detail

#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

namespace ledge::detail {
namespace {

#ifdef _MSC_VER
#ifdef __clang__
[[gnu::target("xsave")]]
#endif
bool has_avx2() {
    constexpr int saves_and_has_avx = 3 << 27;
    std::array<int, 4> answer{};
    __cpuid(answer.data(), 1);
    if ((answer[2] & saves_and_has_avx) != saves_and_has_avx || (_xgetbv(0) & 6) != 6) return false;
    __cpuidex(answer.data(), 7, 0);
    return (answer[1] & (1 << 5)) != 0;
}
#else
bool has_avx2() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}
#endif

} // namespace

const LaneKernel* avx2_kernel() {
    static constexpr LaneKernel kernel{"avx2", prepare_avx2, resolve_avx2};
    static const bool runs = has_avx2();
    return runs ? &kernel : nullptr;
}

} // namespace ledge::detail

#else

const ledge::detail::LaneKernel* ledge::detail::avx2_kernel() {
    return nullptr;
}

#endif
