// Four boxes at a time, in WebAssembly. The functions are those of `Avx2`.
#include "collision/batch/block.hpp"

#ifdef __wasm_simd128__

#include "collision/batch/kernel.hpp"

#include <wasm_simd128.h>

namespace ledge::detail {
namespace {

class Wasm {
public:
    static constexpr std::size_t count = 4;

    explicit Wasm(std::int64_t all) : v_(wasm_i32x4_splat(static_cast<std::int32_t>(all))) {}

    static Wasm load(const std::int32_t* from) { return wasm_v128_load(from); }
    void store(void* to) const { wasm_v128_store(to, v_); }

    Wasm operator+(Wasm b) const { return wasm_i32x4_add(v_, b.v_); }
    Wasm operator-(Wasm b) const { return wasm_i32x4_sub(v_, b.v_); }
    Wasm operator*(Wasm b) const { return wasm_i32x4_mul(v_, b.v_); }
    Wasm operator&(Wasm b) const { return wasm_v128_and(v_, b.v_); }
    Wasm operator|(Wasm b) const { return wasm_v128_or(v_, b.v_); }
    /// The kernel shifts every lane alike.
    Wasm operator>>(Wasm b) const { return wasm_i32x4_shr(v_, wasm_u32x4_extract_lane(b.v_, 0)); }
    Wasm operator>(Wasm b) const { return wasm_i32x4_gt(v_, b.v_); }

    template <int Bits>
    [[nodiscard]] Wasm left() const {
        return wasm_i32x4_shl(v_, Bits);
    }
    template <int Bits>
    [[nodiscard]] Wasm right() const {
        return wasm_u32x4_shr(v_, Bits);
    }

    static Wasm equal(Wasm a, Wasm b) { return wasm_i32x4_eq(a.v_, b.v_); }
    static Wasm and_not(Wasm a, Wasm b) { return wasm_v128_andnot(a.v_, b.v_); }
    static Wasm min(Wasm a, Wasm b) { return wasm_i32x4_min(a.v_, b.v_); }
    static Wasm max(Wasm a, Wasm b) { return wasm_i32x4_max(a.v_, b.v_); }
    static Wasm max_unsigned(Wasm a, Wasm b) { return wasm_u32x4_max(a.v_, b.v_); }
    static Wasm at_most_unsigned(Wasm a, Wasm b) { return wasm_u32x4_le(a.v_, b.v_); }
    static Wasm select(Wasm test, Wasm a, Wasm b) {
        return wasm_v128_bitselect(a.v_, b.v_, test.v_);
    }

    [[nodiscard]] Wasm magnitude() const { return wasm_i32x4_abs(v_); }
    /// It is the exponent of that bit as a float.
    [[nodiscard]] Wasm lowest_bit() const {
        return Wasm(wasm_f32x4_convert_i32x4((*this & (Wasm(0) - *this)).v_)).right<23>() -
               Wasm(127);
    }
    [[nodiscard]] unsigned lanes() const { return wasm_i32x4_bitmask(v_); }

    static LaneRects<Wasm> load_pieces(const IndexedPiece* const* lists, Wasm which, Wasm& traits) {
        const IndexedPiece& a = lists[0][wasm_i32x4_extract_lane(which.v_, 0)];
        const IndexedPiece& b = lists[1][wasm_i32x4_extract_lane(which.v_, 1)];
        const IndexedPiece& c = lists[2][wasm_i32x4_extract_lane(which.v_, 2)];
        const IndexedPiece& d = lists[3][wasm_i32x4_extract_lane(which.v_, 3)];
        traits = wasm_i32x4_make(a.traits, b.traits, c.traits, d.traits);
        const auto [left, top, right, bottom] = transposed(
            {wasm_v128_load(&a), wasm_v128_load(&b), wasm_v128_load(&c), wasm_v128_load(&d)});
        return {left, top, right, bottom};
    }

    static LaneBoxes<Wasm> load_boxes(const Box* b) {
        return transposed({units(&b[0].x, &b[0].w), units(&b[1].x, &b[1].w),
                           units(&b[2].x, &b[2].w), units(&b[3].x, &b[3].w)});
    }

    static LaneBoxes<Wasm> load_motions(const Vec2* v) {
        const v128_t low = units(&v[0], &v[1]).v_;
        const v128_t high = units(&v[2], &v[3]).v_;
        return {wasm_i32x4_shuffle(low, high, 0, 2, 4, 6),
                wasm_i32x4_shuffle(low, high, 1, 3, 5, 7), Wasm(0), Wasm(0)};
    }

    static void store_boxes(Box* to, const LaneBoxes<Wasm>& lanes) {
        const auto [a, b, c, d] = transposed(lanes);
        a.store_pixels(to[0]);
        b.store_pixels(to[1]);
        c.store_pixels(to[2]);
        d.store_pixels(to[3]);
    }

private:
    Wasm(v128_t v) : v_(v) {}

    static LaneBoxes<Wasm> transposed(const LaneBoxes<Wasm>& m) {
        const v128_t a = wasm_i32x4_shuffle(m.x.v_, m.y.v_, 0, 4, 1, 5);
        const v128_t b = wasm_i32x4_shuffle(m.x.v_, m.y.v_, 2, 6, 3, 7);
        const v128_t c = wasm_i32x4_shuffle(m.w.v_, m.h.v_, 0, 4, 1, 5);
        const v128_t d = wasm_i32x4_shuffle(m.w.v_, m.h.v_, 2, 6, 3, 7);
        return {wasm_i64x2_shuffle(a, c, 0, 2), wasm_i64x2_shuffle(a, c, 1, 3),
                wasm_i64x2_shuffle(b, d, 0, 2), wasm_i64x2_shuffle(b, d, 1, 3)};
    }

    /// Two pairs of doubles as `to_units` gives them, with any that does not fit made -2^31.
    static Wasm units(const void* low, const void* high) {
        const v128_t shift = wasm_f64x2_splat(rounding_shift);
        const auto wide = [&](const void* pixels) {
            return wasm_i64x2_sub(wasm_f64x2_add(wasm_v128_load(pixels), shift), shift);
        };
        const v128_t first = wide(low);
        const v128_t second = wide(high);
        const Wasm value = wasm_i32x4_shuffle(first, second, 0, 2, 4, 6);
        const Wasm sign = wasm_i32x4_shuffle(first, second, 1, 3, 5, 7);
        return select(equal(sign, Wasm(0) > value), value, Wasm(std::int64_t{1} << 31));
    }

    void store_pixels(Box& to) const {
        const v128_t step = wasm_f64x2_splat(lattice_step);
        wasm_v128_store(&to.x, wasm_f64x2_mul(wasm_f64x2_convert_low_i32x4(v_), step));
        wasm_v128_store(
            &to.w,
            wasm_f64x2_mul(wasm_f64x2_convert_low_i32x4(wasm_i64x2_shuffle(v_, v_, 1, 1)), step));
    }

    v128_t v_;
};

} // namespace

const LaneKernel* wasm_kernel() {
    static constexpr LaneKernel kernel{"wasm", prepare_block<Wasm>, resolve_block<Wasm>};
    return &kernel;
}

} // namespace ledge::detail

#else

const ledge::detail::LaneKernel* ledge::detail::wasm_kernel() {
    return nullptr;
}

#endif
