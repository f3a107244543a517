// Four boxes at a time. Every 64-bit ARM processor has NEON. The functions are those of `Avx2`.
#include "collision/batch/block.hpp"

#if defined(__aarch64__) || defined(_M_ARM64)

#include "collision/batch/kernel.hpp"

#include <arm_neon.h>

#include <cstring>

namespace ledge::detail {
namespace {

class Neon {
public:
    static constexpr std::size_t count = 4;

    explicit Neon(std::int64_t all) : v_(vdupq_n_u32(static_cast<std::uint32_t>(all))) {}

    static Neon load(const std::int32_t* from) { return of(vld1q_s32(from)); }
    void store(void* to) const { std::memcpy(to, &v_, sizeof v_); }

    Neon operator+(Neon b) const { return vaddq_u32(v_, b.v_); }
    Neon operator-(Neon b) const { return vsubq_u32(v_, b.v_); }
    Neon operator*(Neon b) const { return vmulq_u32(v_, b.v_); }
    Neon operator&(Neon b) const { return vandq_u32(v_, b.v_); }
    Neon operator|(Neon b) const { return vorrq_u32(v_, b.v_); }
    Neon operator>>(Neon b) const { return of(vshlq_s32(with_sign(), vnegq_s32(b.with_sign()))); }
    Neon operator>(Neon b) const { return vcgtq_s32(with_sign(), b.with_sign()); }

    template <int Bits>
    [[nodiscard]] Neon left() const {
        return vshlq_n_u32(v_, Bits);
    }
    template <int Bits>
    [[nodiscard]] Neon right() const {
        return vshrq_n_u32(v_, Bits);
    }

    static Neon equal(Neon a, Neon b) { return vceqq_u32(a.v_, b.v_); }
    static Neon and_not(Neon a, Neon b) { return vbicq_u32(a.v_, b.v_); }
    static Neon min(Neon a, Neon b) { return of(vminq_s32(a.with_sign(), b.with_sign())); }
    static Neon max(Neon a, Neon b) { return of(vmaxq_s32(a.with_sign(), b.with_sign())); }
    static Neon max_unsigned(Neon a, Neon b) { return vmaxq_u32(a.v_, b.v_); }
    static Neon at_most_unsigned(Neon a, Neon b) { return vcleq_u32(a.v_, b.v_); }
    static Neon select(Neon test, Neon a, Neon b) { return vbslq_u32(test.v_, a.v_, b.v_); }

    [[nodiscard]] Neon magnitude() const { return of(vabsq_s32(with_sign())); }
    [[nodiscard]] Neon lowest_bit() const {
        return Neon(31) - Neon(vclzq_u32((*this & (Neon(0) - *this)).v_));
    }
    [[nodiscard]] unsigned lanes() const {
        constexpr std::array<std::uint32_t, count> bits{1, 2, 4, 8};
        return vaddvq_u32(vandq_u32(vld1q_u32(bits.data()), v_));
    }

    static LaneRects<Neon> load_pieces(const IndexedPiece* const* lists, Neon which, Neon& traits) {
        std::array<std::int32_t, count> numbers;
        std::array<std::int32_t, 4 * count> edges;
        which.store(numbers.data());
        for (std::size_t lane = 0; lane < count; ++lane) {
            const IndexedPiece& piece = lists[lane][numbers[lane]];
            std::memcpy(&edges[4 * lane], &piece, 4 * sizeof piece.left);
            numbers[lane] = piece.traits;
        }
        traits = load(numbers.data());
        const int32x4x4_t sides = vld4q_s32(edges.data());
        return {of(sides.val[0]), of(sides.val[1]), of(sides.val[2]), of(sides.val[3])};
    }

    static LaneBoxes<Neon> load_boxes(const Box* b) {
        const float64x2x4_t low = vld4q_f64(&b[0].x);
        const float64x2x4_t high = vld4q_f64(&b[2].x);
        return {units(low.val[0], high.val[0]), units(low.val[1], high.val[1]),
                units(low.val[2], high.val[2]), units(low.val[3], high.val[3])};
    }

    static LaneBoxes<Neon> load_motions(const Vec2* v) {
        const float64x2x2_t low = vld2q_f64(&v[0].x);
        const float64x2x2_t high = vld2q_f64(&v[2].x);
        return {units(low.val[0], high.val[0]), units(low.val[1], high.val[1]), Neon(0), Neon(0)};
    }

    static void store_boxes(Box* to, const LaneBoxes<Neon>& b) {
        const float64x2x4_t low{
            {b.x.low_pixels(), b.y.low_pixels(), b.w.low_pixels(), b.h.low_pixels()}};
        const float64x2x4_t high{
            {b.x.high_pixels(), b.y.high_pixels(), b.w.high_pixels(), b.h.high_pixels()}};
        vst4q_f64(&to[0].x, low);
        vst4q_f64(&to[2].x, high);
    }

private:
    Neon(uint32x4_t v) : v_(v) {}

    static Neon of(int32x4_t v) { return vreinterpretq_u32_s32(v); }
    [[nodiscard]] int32x4_t with_sign() const { return vreinterpretq_s32_u32(v_); }

    /// As `to_units`, with any out of range made ±2^31. A plain conversion would make NaN zero.
    static Neon units(float64x2_t low, float64x2_t high) {
        const float64x2_t shift = vdupq_n_f64(rounding_shift);
        const auto narrow = [&](float64x2_t pixels) {
            return vqmovn_s64(vqsubq_s64(vreinterpretq_s64_f64(vaddq_f64(pixels, shift)),
                                         vreinterpretq_s64_f64(shift)));
        };
        return of(vcombine_s32(narrow(low), narrow(high)));
    }

    [[nodiscard]] float64x2_t low_pixels() const {
        return vmulq_n_f64(vcvtq_f64_s64(vmovl_s32(vget_low_s32(with_sign()))), lattice_step);
    }
    [[nodiscard]] float64x2_t high_pixels() const {
        return vmulq_n_f64(vcvtq_f64_s64(vmovl_high_s32(with_sign())), lattice_step);
    }

    uint32x4_t v_;
};

} // namespace

const LaneKernel* neon_kernel() {
    static constexpr LaneKernel kernel{"neon", prepare_block<Neon>, resolve_block<Neon>};
    return &kernel;
}

} // namespace ledge::detail

#else

const ledge::detail::LaneKernel* ledge::detail::neon_kernel() {
    return nullptr;
}

#endif
