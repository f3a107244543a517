#include "route/terrain.hpp"

#include "collision/drawn_pieces.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>
#include <iterator>

namespace ledge::detail {
namespace {

TerrainPiece terrain_piece(const DrawnPiece& piece) {
    const Box& box = piece.bounds;
    const Surface& surface = piece.surface;
    const int slant = sign_of((piece.to.x - piece.from.x) * (piece.to.y - piece.from.y));
    Hash hash;
    hash.add(box.x).add(box.y).add(box.w).add(box.h).add(slant).add(surface.layers);
    hash.add(surface.one_way ? static_cast<int>(*surface.one_way) : -1);
    hash.add(surface.friction).add(surface.conveyor);
    return {hash.value(), box, surface.layers, slant, surface.one_way.has_value()};
}

} // namespace

Terrain::Terrain(World source, const Box& view, Layers seen, Layers ignore)
    : world(std::move(source)) {
    constexpr Box everywhere{-max_coordinate, -max_coordinate, 2 * max_coordinate,
                             2 * max_coordinate};
    for (const DrawnPiece& piece : pieces_in(world, common(view, everywhere), seen)) {
        if (piece.part.body() || (piece.part.shape() && (piece.surface.layers & ignore) != 0)) {
            world.remove_body(piece.part.body());
            world.remove_shape(piece.part.shape());
        } else {
            pieces.push_back(terrain_piece(piece));
        }
    }
    std::ranges::sort(pieces, {}, &TerrainPiece::hash);
    Hash all;
    for (const TerrainPiece& piece : pieces) all.add(piece.hash);
    fingerprint = all.value() | 1U;
}

std::optional<Box> Terrain::changes_since(const Terrain& before) const {
    std::vector<TerrainPiece> changed;
    std::ranges::set_symmetric_difference(pieces, before.pieces, std::back_inserter(changed), {},
                                          &TerrainPiece::hash, &TerrainPiece::hash);
    std::optional<Box> all;
    for (const TerrainPiece& piece : changed)
        all = around(all.value_or(piece.bounds), piece.bounds);
    return all;
}

Diagnostic area_too_large() {
    return {.message = "the area is too large for paths: divide it into parts"};
}

std::optional<Diagnostic> area_problem(const World& world, const Box& area) {
    const bool usable = area.w > 0 && area.h > 0 && area.x >= -max_coordinate &&
                        area.y >= -max_coordinate && area.right() <= max_coordinate &&
                        area.bottom() <= max_coordinate;
    const Vec2 cell = world.grid() ? world.grid()->cell_size() : Vec2{area.w, area.h};
    if (usable && area.w / cell.x * (area.h / cell.y) > 0x1p24) return area_too_large();
    if (usable) return std::nullopt;
    return Diagnostic{.message = "the area for paths must have a width and a height, and lie "
                                 "within 4,000,000 px of the origin"};
}

} // namespace ledge::detail
