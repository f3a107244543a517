#include "game/seams.hpp"

#include "collision/drawn_pieces.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>
#include <array>

namespace ledge::detail {
namespace {

Box between_edges(double left, double top, double right, double bottom) {
    return {left, top, right - left, bottom - top};
}

bool has_area(const Box& box) {
    return box.w > 0 && box.h > 0;
}

std::vector<Box> without(const std::vector<Box>& boxes, const Box& hole) {
    std::vector<Box> rest;
    for (const Box& box : boxes) {
        const Box cut = common(box, hole);
        if (!has_area(cut)) {
            rest.push_back(box);
            continue;
        }
        for (const Box& side : {between_edges(box.x, box.y, box.right(), cut.y),
                                between_edges(box.x, cut.bottom(), box.right(), box.bottom()),
                                between_edges(box.x, cut.y, cut.x, cut.bottom()),
                                between_edges(cut.right(), cut.y, box.right(), cut.bottom())})
            if (has_area(side)) rest.push_back(side);
    }
    return rest;
}

void add_rectangles(const std::vector<Box>& boxes, std::vector<Shape>& shapes) {
    for (const Box& box : boxes)
        if (const Result<Shape> shape = Shape::rectangle(box)) shapes.push_back(*shape);
}

/// Gathers a neighbour's still solids within a strip, surface by surface.
class SeamCopier {
public:
    struct Group {
        Surface surface;
        std::vector<Shape> shapes;
    };

    /// `strip` and `home` are in the pixels of the level that gets the copies.
    SeamCopier(const Level& neighbour, Vec2 offset, const Box& strip, const Box& home)
        : neighbour_(neighbour), offset_(offset), strip_(strip), home_(home) {}

    void copy(const DrawnPiece& piece) {
        if (!is_still(piece.part, piece.surface)) return;
        if (!piece.is_line) {
            const Box near = common(piece.bounds + offset_, strip_);
            if (has_area(near)) add_rectangles(without({near}, home_), shapes_of(piece.surface));
            return;
        }
        const std::array ends{piece.from + offset_, piece.to + offset_};
        const Vec2 middle = (ends[0] + ends[1]) * 0.5;
        const bool at_home = middle.x > home_.x && middle.x < home_.right() && middle.y > home_.y &&
                             middle.y < home_.bottom();
        const Result<Shape> shape = Shape::polyline(ends);
        if (shape && !at_home) shapes_of(piece.surface).push_back(*shape);
    }

    [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }

private:
    /// Its own seams and walls, and its bodies, have no layer of the map.
    [[nodiscard]] bool is_still(Part part, const Surface& surface) const {
        return (surface.layers & layer_of(Role::moving_platform)) == 0 &&
               neighbour_.origin(part).layer != nullptr;
    }

    std::vector<Shape>& shapes_of(Surface surface) {
        surface.layers = solid_layer;
        auto group = std::ranges::find(groups_, surface, &Group::surface);
        if (group == groups_.end()) group = groups_.insert(group, {surface, {}});
        return group->shapes;
    }

    const Level& neighbour_;
    Vec2 offset_;
    Box strip_;
    Box home_;
    std::vector<Group> groups_;
};

} // namespace

void open_walls(Level& level, std::span<const Box> neighbours) {
    // Each wall reaches to the end of the range, so it is there that they are looked for.
    constexpr double far = max_coordinate;
    for (const Box& corner : {Box{-far, -far, 1, 1}, Box{far - 1, far - 1, 1, 1}}) {
        std::array<Part, 4> parts;
        const std::size_t count = std::min(level.world.overlapping(corner, parts), parts.size());
        for (const Part wall : std::span(parts).first(count)) {
            const std::optional<Box> bounds = level.world.bounds(wall);
            if (!bounds || !level.origin(wall).edge) continue;
            std::vector<Box> boxes{*bounds};
            for (const Box& neighbour : neighbours) boxes = without(boxes, neighbour);
            std::vector<Shape> pieces;
            add_rectangles(boxes, pieces);
            if (const Result<Shape> opened = Shape::join(pieces))
                level.world.set_shape(wall.shape(), *opened);
        }
    }
}

void add_seams(Level& level, const Level& neighbour, const Neighbour& place, double depth,
               std::vector<ShapeId>& seams) {
    const Box home = level.bounds();
    const Box strip = common(place.extent, grown(home, depth));
    if (!has_area(strip)) return;
    const Vec2 offset{place.box.x, place.box.y};
    SeamCopier copier(neighbour, offset, strip, home);
    for (const DrawnPiece& piece : pieces_in(neighbour.world, strip + offset * -1, solid_layer))
        copier.copy(piece);
    for (const auto& [surface, shapes] : copier.groups())
        if (const Result<Shape> seam = Shape::join(shapes))
            seams.push_back(level.world.add_shape(*seam, surface));
}

} // namespace ledge::detail
