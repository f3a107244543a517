#include "collision/quick/quick_walk.hpp"

#include "collision/exact/ground.hpp"

namespace ledge::detail {
namespace {

using Form = IndexedPiece::Form;

bool is_in_way(const IndexedPiece& piece, const Rect& area) {
    return piece.form != Form::bounds &&
           (piece.has_inside() ? piece.is_over(area) : overlaps(piece.piece(), area));
}

/// The left and right ends of what is at its full height: of a slope, just the peak.
std::pair<Units, Units> summit_of(const IndexedPiece& piece) {
    return {piece.slant == Slant::rising ? piece.right : piece.left,
            piece.slant == Slant::falling ? piece.left : piece.right};
}

bool is_flat(const IndexedPiece& piece) {
    return (piece.traits & IndexedPiece::is_floor) != 0;
}

/// Whether the box can neither meet it nor stand on it.
bool is_passed(const IndexedPiece& piece, const Rect& box) {
    return piece.form == Form::bounds ||
           (is_flat(piece) && piece.one_way() && piece.top < box.bottom);
}

bool upsets_level_walk(const IndexedPiece& piece, const Rect& box, const Rect& way) {
    if (piece.top < box.bottom && is_in_way(piece, way)) return true;
    if (is_flat(piece)) return false;
    // With a corner on a peak, or one step from it, the slope has a say.
    const Units peak = summit_of(piece).first;
    return piece.one_way() || piece.form == Form::stand_in ||
           std::min(std::abs(peak - box.left), std::abs(peak - box.right)) <= 1;
}

/// For a box that stands on level tops or on peaks, and meets nothing ahead.
std::optional<GroundWalk> walk_on_level(Nearby& nearby, const Rect& box, Point by) {
    const Rect end = box + Point{by.x, 0};
    const Rect way = unite(box, end);
    const Rect deep{way.left, way.top, way.right, way.bottom + footing_depth};
    if (!may_merge_cells(box, by) || !nearby.gather(deep)) return std::nullopt;

    std::optional<std::pair<Units, Part>> nearest;
    Units held = 0;    // For how many steps what it stands on stays under it.
    bool alone = true; // There is no other ground to take over from that.
    for (const IndexedPiece& piece : nearby.pieces()) {
        if (!overlaps(piece.reach(), deep) || is_passed(piece, box)) continue;
        if (upsets_level_walk(piece, box, way)) return std::nullopt;
        const auto [left, right] = summit_of(piece);
        const bool under = piece.top == box.bottom && left < box.right && right > box.left;
        alone = alone && is_flat(piece) && under;
        if (!under) continue;
        const std::pair rank(distance_along_face(box, piece.bounds(), {0, -1}),
                             part_met(nearby.world(), piece, box));
        nearest = std::min(nearest.value_or(rank), rank);
        held = std::max(held, by.x < 0 ? box.right - left : right - box.left);
    }
    const Units run = std::abs(by.x);
    if (!nearest || (held <= run && !alone)) return std::nullopt;
    GroundWalk walk{{sign(by.x) * std::min(held, run), 0}, {by.x, 0}, held > run};
    if (by.y > 0) walk.contact = {{0, -1}, 0, nearest->second};
    return walk;
}

/// For a box that stands on a slope, stays between its ends, and meets nothing else.
std::optional<GroundWalk> walk_on_slope(Nearby& nearby, IndexedPiece piece, const Rect& box,
                                        Point by, const SlopeLimit& limit) {
    const Piece slope = piece.piece();
    const Units width = slope.bounds.width();
    const Units clearance = clearance_over(slope, box);
    const Rect ahead = box + Point{by.x, 0};
    const auto [least, most] = std::minmax({reach_over(slope, box), reach_over(slope, ahead)});
    if (clearance < 0 || clearance > flush_gap * width || least <= 0 || most >= width ||
        (piece.blocking & side_up) == 0 || !limit.is_floor(upper_normal(slope)))
        return std::nullopt;

    const Point moved{by.x, floor_divide(clearance_over(slope, ahead), width)};
    Rect swept = unite(box, box + moved);
    swept.bottom += footing_depth;
    if (!nearby.gather(swept)) return std::nullopt;
    for (const IndexedPiece& other : nearby.pieces()) {
        const bool same = other.bounds() == slope.bounds && other.slant == slope.slant &&
                          other.part == piece.part;
        if (!same && is_in_way(other, swept)) return std::nullopt;
    }

    GroundWalk walk{{0, clearance < width ? 0 : clearance / width}, moved, true};
    if (by.y > walk.bend.y) {
        const double time = Fraction{clearance, width}.value() / static_cast<double>(by.y);
        walk.contact = {unit_vector(upper_normal(slope)), time, piece.part};
    }
    return walk;
}

} // namespace

[[gnu::noinline, gnu::flatten]] std::optional<GroundWalk> walk_on_ground(Nearby& nearby,
                                                                         const IndexedPiece& met,
                                                                         const Rect& box, Point by,
                                                                         double max_slope) {
    if (met.slant != Slant::none && met.top < box.bottom)
        return walk_on_slope(nearby, met, box, by, SlopeLimit(max_slope));
    return walk_on_level(nearby, box, by);
}

} // namespace ledge::detail
