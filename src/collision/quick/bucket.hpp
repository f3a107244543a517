// The pieces that touch one square of the world.
//
// Each has a key: its bounds in four bytes, rounded outward, with the left and the top
// inverted. An area has one too, made so that it can touch a piece only if none of the piece's
// bytes is less than its own. So sixteen pieces are sifted by a few vector instructions.
#pragma once

#include "collision/quick/indexed_piece.hpp"

#include <array>
#include <vector>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#elif defined(__aarch64__) || defined(_M_ARM64)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace ledge::detail {

using BoundsKey = std::uint32_t;

/// A bit for each piece of a bucket.
using PieceSet = std::uint64_t;

/// Both take edges from 0 to 255.
constexpr BoundsKey key_of_piece(const Rect& r) {
    return static_cast<BoundsKey>(r.left | r.top << 8 | r.right << 16 | r.bottom << 24) ^ 0xffffU;
}
constexpr BoundsKey key_of_area(const Rect& r) {
    return key_of_piece({r.right, r.bottom, r.left, r.top});
}

struct KeyGroup {
    static constexpr std::size_t size = 16;
    alignas(16) std::array<BoundsKey, size> keys{};

    /// The bits for keys that were never set mean nothing.
    [[nodiscard]] PieceSet matching(BoundsKey area) const {
#if defined(__SSE2__) || defined(_M_X64)
        const __m128i limit = _mm_set1_epi32(static_cast<int>(area));
        const auto excess = [&](std::size_t first) {
            return _mm_subs_epu8(limit,
                                 _mm_load_si128(reinterpret_cast<const __m128i*>(&keys[first])));
        };
        const __m128i all = _mm_packs_epi16(_mm_packs_epi32(excess(0), excess(4)),
                                            _mm_packs_epi32(excess(8), excess(12)));
        return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(all, _mm_setzero_si128())));
#elif defined(__aarch64__) || defined(_M_ARM64)
        const uint8x16x4_t edges = vld4q_u8(reinterpret_cast<const std::uint8_t*>(keys.data()));
        const auto within = [&](int edge) {
            return vcgeq_u8(edges.val[edge],
                            vdupq_n_u8(static_cast<std::uint8_t>(area >> (8 * edge))));
        };
        const uint8x16_t bits =
            vandq_u8(vandq_u8(vandq_u8(within(0), within(1)), vandq_u8(within(2), within(3))),
                     vreinterpretq_u8_u64(vdupq_n_u64(0x8040'2010'0804'0201U)));
        return vaddv_u8(vget_low_u8(bits)) | PieceSet{vaddv_u8(vget_high_u8(bits))} << 8U;
#elif defined(__wasm_simd128__)
        const auto excess = [&](std::size_t first) {
            return wasm_u8x16_sub_sat(wasm_u32x4_splat(area), wasm_v128_load(&keys[first]));
        };
        const v128_t all = wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(excess(0), excess(4)),
                                                   wasm_i16x8_narrow_i32x4(excess(8), excess(12)));
        return wasm_i8x16_bitmask(wasm_i8x16_eq(all, wasm_i8x16_splat(0)));
#else
        // With a spare bit over each byte, one subtraction compares all four.
        const auto spread = [](std::uint64_t key) {
            return (key | key << 24U) & 0x00ff'00ff'00ff'00ffU;
        };
        constexpr std::uint64_t spare = 0x0100'0100'0100'0100U;
        const std::uint64_t limit = spread(area);
        PieceSet found = 0;
        for (std::size_t i = 0; i < size; ++i)
            found |= PieceSet{(((spread(keys[i]) | spare) - limit) & spare) == spare} << i;
        return found;
#endif
    }
};

struct Bucket {
    static constexpr std::size_t capacity = 64;

    KeyGroup first;
    PieceSet solid = 0;   ///< Those on `solid_layer`, which come first. All, if it is crowded.
    Layers layers = 0;    ///< Of all its pieces.
    bool crowded = false; ///< It would have too many pieces, so has none, and answers nothing.
    std::vector<IndexedPiece> pieces;
    std::vector<KeyGroup> rest;

    /// Those on the layers of `mask` that may touch an area.
    [[nodiscard]] PieceSet matching(BoundsKey area, Layers mask) const {
        if (mask == solid_layer && (solid >> KeyGroup::size) == 0) [[likely]]
            return first.matching(area) & solid;
        return (layers & mask) == 0 ? 0 : matching_any(area, mask);
    }

private:
    [[nodiscard]] PieceSet matching_any(BoundsKey area, Layers mask) const {
        if (pieces.empty()) return 0;
        PieceSet found = first.matching(area);
        for (std::size_t i = 0; i < rest.size(); ++i)
            found |= rest[i].matching(area) << (KeyGroup::size * (i + 1));
        if ((layers & mask) == solid_layer) return found & solid;
        found &= ~PieceSet{0} >> (capacity - pieces.size());
        for (PieceSet left = found; left != 0; left &= left - 1) {
            const int i = std::countr_zero(left);
            if ((pieces[static_cast<std::size_t>(i)].layers & mask) == 0) found ^= PieceSet{1} << i;
        }
        return found;
    }
};

} // namespace ledge::detail
