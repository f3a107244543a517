// The part of a world that stays still, kept so that paths can be tried on it and told out of date.
#pragma once

#include <ledge/route/paths.hpp>

#include <cmath>

namespace ledge::detail {

/// The square root is exact on every platform, which std::hypot is not.
inline double distance(Vec2 a, Vec2 b) {
    const Vec2 d = b - a;
    return std::sqrt(d.x * d.x + d.y * d.y);
}

inline int sign_of(double value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

/// A box, or a line across the diagonal of its bounds.
struct TerrainPiece {
    std::uint64_t hash = 0;
    Box bounds;
    Layers layers = 0;
    int slant = 0; ///< 1 for a line that falls to the right, -1 for one that rises.
    bool one_way = false;
};

class Terrain {
public:
    /// Takes in what lies in `view` on the layers `seen`, but for bodies and shapes on `ignore`.
    Terrain(World source, const Box& view, Layers seen, Layers ignore);

    /// A box round all that differs. Nothing if they are alike.
    [[nodiscard]] std::optional<Box> changes_since(const Terrain& before) const;

    World world;
    std::vector<TerrainPiece> pieces; ///< In order of their hashes.
    std::uint64_t fingerprint = 0;    ///< Never 0.
};

[[nodiscard]] Diagnostic area_too_large();
[[nodiscard]] std::optional<Diagnostic> area_problem(const World& world, const Box& area);

} // namespace ledge::detail
