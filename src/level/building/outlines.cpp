#include "level/building/outlines.hpp"

#include "level/facts/names.hpp"
#include "map/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledge::detail {
namespace {

std::vector<Vec2> placed(std::vector<Vec2> points, const Placement& placement) {
    for (Vec2& point : points) point = placement.apply(point);
    return points;
}

Result<Shape> box_shape(const Box& box, const Placement& placement) {
    const Vec2 across = placement.x_axis;
    const Vec2 down = placement.y_axis;
    if ((across.y == 0 && down.x == 0) || (across.x == 0 && down.y == 0))
        return Shape::rectangle(placement.bounds(box));
    return Shape::polygon(placed(
        {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}},
        placement));
}

/// `placement` leads from the object's own space.
Result<Shape> shape_of(const Map& map, const MapObject& object, const Placement& placement) {
    const Box box = Placement{}.bounds(local_box(map, object));
    if (object.shape == ObjectShape::polygon && object.points.size() > 2)
        return Shape::polygon(placed(object.points, placement));
    if (object.shape == ObjectShape::polygon || object.shape == ObjectShape::polyline)
        return Shape::polyline(placed(object.points, placement));
    const bool curved =
        object.shape == ObjectShape::ellipse || object.shape == ObjectShape::capsule;
    if (!curved || box.w == 0 || box.h == 0) return box_shape(box, placement);
    // The error of a curve grows as its tile is scaled up.
    const auto length = [](Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); };
    const double tolerance =
        curve_tolerance /
        std::clamp(std::max(length(placement.x_axis), length(placement.y_axis)), 1.0, 32.0);
    return Shape::polygon(placed(object.shape == ObjectShape::ellipse
                                     ? ellipse_points(box, tolerance)
                                     : capsule_points(box, tolerance),
                                 placement));
}

bool is_flat(const MapObject& object) {
    if (object.shape == ObjectShape::polyline) return false;
    if (object.shape != ObjectShape::polygon) return object.size.x == 0 || object.size.y == 0;
    for (std::size_t i = 2; i < object.points.size(); ++i) {
        const Vec2 a = object.points[i - 1] - object.points[0];
        const Vec2 b = object.points[i] - object.points[0];
        if (a.x * b.y != a.y * b.x) return false;
    }
    return true;
}

/// A tile's own direction turns with its picture.
Direction flipped(Direction direction, Gid gid) {
    bool upright = direction == Direction::up || direction == Direction::down;
    bool forward = direction == Direction::down || direction == Direction::right;
    if ((gid & gid_flip_diagonal) != 0) upright = !upright;
    if ((gid & (upright ? gid_flip_y : gid_flip_x)) != 0) forward = !forward;
    if (upright) return forward ? Direction::down : Direction::up;
    return forward ? Direction::right : Direction::left;
}

/// Makes the colliders of one thing.
class Outliner {
public:
    Outliner(Workshop& shop, const LayerItem& item) : shop_(shop), item_(item) {}

    void add(const MarkedShape& marked, const Marks& marks) {
        const Layers roles = marks.roles & ~layer_of(Role::spawn);
        if (roles == 0 && marks.own_layers == 0) return;
        const Surface surface = surface_of(marked, marks, roles);
        const bool blocks = (roles & blocking_roles) != 0 || roles == 0;
        std::optional<Shape> shape;
        if (marks.slope && item_.subject.tile) {
            // It stands in for all of the tile's own shapes.
            if (marked.shape != item_.shapes[0].shape) return;
            shape = stated_slope(*marks.slope);
        } else if (marked.shape) {
            shape = drawn_shape(*marked.shape,
                                place_tile(shop_.map, item_).apply(place_object(*marked.shape)));
        } else if (has(roles, Role::slope) && item_.kind.gid != 0) {
            shape = slope_shape();
            if (!shape) shape = whole_shape(blocks);
        } else {
            shape = whole_shape(blocks);
        }
        if (!shape && (marked.shape || !item_.is_cells())) return;

        auto group = std::ranges::find(groups_, surface, &Group::surface);
        if (group == groups_.end()) {
            group = groups_.insert(group, {surface, {}});
            shop_.notes.count(most_telling(roles), marks.source, item_.count);
        }
        if (shape) group->shapes.push_back(*shape);
    }

    [[nodiscard]] std::vector<Tile> finish() const {
        std::vector<Tile> tiles;
        for (const Group& group : groups_) {
            if (group.shapes.empty())
                tiles.push_back({group.surface});
            else if (group.shapes.size() == 1)
                tiles.push_back({group.surface, group.shapes[0]});
            else if (const Result<Shape> joined = Shape::join(group.shapes))
                tiles.push_back({group.surface, *joined});
            else
                warn(nullptr, "is left out: " + joined.error().message, "shape_left_out");
        }
        return tiles;
    }

private:
    struct Group {
        Surface surface;
        std::vector<Shape> shapes;
    };

    /// Of one of the tile's collision shapes or, if that is null, of the thing itself.
    void warn(const MapObject* shape, const std::string& fault,
              const std::string& code = "") const {
        const Subject& subject = item_.subject;
        if (subject.object && (!shape || shape == subject.object)) {
            shop_.notes.warn(
                subject.object->line,
                describe(*subject.object) + " in " + describe(*subject.layer) + " " + fault, code);
        } else if (const Tileset* tileset = subject.tile.tileset) {
            shop_.notes.warn(
                {tileset->file, shape ? shape->line : 0,
                 fmt::format("{}tile {} in tileset {} {}", shape ? describe(*shape) + " of " : "",
                             subject.tile.id, quote(tileset->name), fault),
                 code});
        } else {
            shop_.notes.warn(subject.layer->line,
                             "a cell of " + describe(*subject.layer) + " " + fault, code);
        }
    }

    /// Of the tile's collision shape, else of the thing.
    [[nodiscard]] const Property* property_for(const MarkedShape& marked,
                                               std::string_view name) const {
        const Property* own =
            marked.shape ? find_property(marked.shape->properties, name) : nullptr;
        return own && !is_blank(*own) ? own : property_of(item_.subject, name);
    }

    /// Whether that property belongs to the tile, and so turns with its picture.
    [[nodiscard]] bool is_tiles_own(const MarkedShape& marked, std::string_view name) const {
        const Property* own =
            marked.shape ? find_property(marked.shape->properties, name) : nullptr;
        if (own && !is_blank(*own)) return true;
        const auto* tile = item_.subject.tile.tile;
        const Property* of_tile = tile ? find_property(tile->properties, name) : nullptr;
        const Property* used = property_of(item_.subject, name);
        return of_tile != nullptr && used != nullptr && *of_tile == *used;
    }

    [[nodiscard]] Direction direction_of(const MarkedShape& marked, const Marks& marks) const {
        if (marks.stated() && marks.direction) return *marks.direction;
        const Property* property = property_for(marked, "direction");
        if (!property || property->text.empty()) return marks.direction.value_or(Direction::up);
        const std::optional<Direction> direction = direction_named(property->text);
        if (!direction) {
            warn(nullptr, "has the direction " + quote(property->text) +
                              ", which is not up, down, left or right; up is used");
            return Direction::up;
        }
        return is_tiles_own(marked, "direction") ? flipped(*direction, item_.kind.gid) : *direction;
    }

    [[nodiscard]] Surface surface_of(const MarkedShape& marked, const Marks& marks,
                                     Layers roles) const {
        Surface surface{(roles & (bit_of(Role::key) - 1)) | marks.own_layers};
        if ((roles & (blocking_roles | blocking_things)) != 0) surface.layers |= solid_layer;
        if (const Role role = most_telling(roles); role >= Role::key) {
            surface.layers |= layer_of(role);
            surface.user = static_cast<std::uint64_t>(role);
            // One that blocked would be in its own way.
            if (role == Role::enemy) surface.layers &= ~blocking_roles;
        }
        if (has(surface.layers, Role::one_way)) surface.one_way = direction_of(marked, marks);
        if (has(surface.layers, Role::solid)) {
            surface.friction = number_of(marked, "friction", 0, 100).value_or(1);
            surface.conveyor = number_of(marked, "conveyor", -100'000, 100'000).value_or(0);
            // A belt whose picture is mirrored runs the other way.
            if ((item_.kind.gid & gid_flip_x) != 0 && is_tiles_own(marked, "conveyor"))
                surface.conveyor = 0 - surface.conveyor;
        }
        return surface;
    }

    [[nodiscard]] std::optional<double> number_of(const MarkedShape& marked, std::string_view name,
                                                  double least, double most) const {
        const Property* property = property_for(marked, name);
        if (!property || property->text.empty()) return std::nullopt;
        const std::optional<double> number = parse_number(property->text);
        if (number && *number >= least && *number <= most) return number;
        warn(nullptr, fmt::format("has the {} {}, which is not a number from {} to {}; the default "
                                  "is used",
                                  name, quote(property->text), least, most));
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Shape> checked(const Result<Shape>& shape,
                                               const MapObject* drawn) const {
        if (shape) return *shape;
        warn(drawn, "is left out: " + shape.error().message, "shape_left_out");
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Shape> drawn_shape(const MapObject& object,
                                                   const Placement& placement) const {
        const Box box = local_box(shop_.map, object);
        if (box.w == 0 && box.h == 0) {
            warn(&object, "is empty, and is left out", "shape_empty");
            return std::nullopt;
        }
        std::optional<Shape> shape = checked(shape_of(shop_.map, object, placement), &object);
        if (shape && shape->crosses_itself())
            warn(&object, "crosses itself; all that it winds round counts as inside",
                 "shape_crosses_itself");
        else if (shape && is_flat(object))
            warn(&object, "has no area, and collides as a line", "shape_flat");
        return shape;
    }

    /// Negative heights hang from the top.
    [[nodiscard]] std::optional<Shape> stated_slope(Vec2 heights) const {
        const Box& source = item_.subject.tile.picture.source;
        const double base = heights.x < 0 || heights.y < 0 ? 0 : source.h;
        std::vector<Vec2> points{{0, base},
                                 {0, base - heights.x * source.h},
                                 {source.w, base - heights.y * source.h},
                                 {source.w, base}};
        points.erase(std::ranges::unique(points).begin(), points.end());
        return checked(Shape::polygon(placed(points, place_tile(shop_.map, item_))), nullptr);
    }

    [[nodiscard]] std::optional<Shape> slope_shape() const {
        const std::vector<Vec2> points = shop_.pictures.slope(item_.subject.tile);
        if (!points.empty())
            return checked(Shape::polygon(placed(points, place_tile(shop_.map, item_))), nullptr);
        warn(nullptr, "is a slope, but its picture shows no incline, so it is a block; give the "
                      "tile a collision shape");
        return std::nullopt;
    }

    /// Nothing for cells, which fill themselves.
    [[nodiscard]] std::optional<Shape> whole_shape(bool blocks) const {
        const Map& map = shop_.map;
        const Subject& subject = item_.subject;
        if (item_.is_cells()) return std::nullopt;
        const Box& source = subject.tile.picture.source;
        if (source.w > 0 && source.h > 0)
            return checked(box_shape({0, 0, source.w, source.h}, place_tile(map, item_)), nullptr);
        if (!subject.object) return std::nullopt;
        if (item_.box.w == 0 && item_.box.h == 0 && !blocks) {
            // A coin or a portal marked with a point is a tile across.
            const Vec2 size{static_cast<double>(map.tile_width),
                            static_cast<double>(map.tile_height)};
            return checked(
                Shape::rectangle(Box{item_.box.x, item_.box.y, size.x, size.y} + size * -0.5),
                nullptr);
        }
        return drawn_shape(*subject.object, place_object(*subject.layer, *subject.object));
    }

    Workshop& shop_;
    const LayerItem& item_;
    std::vector<Group> groups_;
};

} // namespace

Placement place_tile(const Map& map, const LayerItem& item) {
    const MapLayer& layer = *item.subject.layer;
    if (item.subject.object) return place_tile_object(map, layer, *item.subject.object);
    if (item.loose) return place_loose_tile(map, layer, *item.loose);
    Placement placement = place_cell(map, layer, 0, 0, item.kind.gid);
    placement.origin = placement.origin - layer.look.offset;
    return placement;
}

const Property* property_of(const Subject& subject, std::string_view name) {
    // An editor's classes give every object each of their properties, blank until it is set.
    const Property* blank = nullptr;
    for (const Properties* properties :
         {subject.object ? &subject.object->properties : nullptr,
          subject.tile.tile ? &subject.tile.tile->properties : nullptr,
          subject.layer ? &subject.layer->properties : nullptr}) {
        const Property* found = properties ? find_property(*properties, name) : nullptr;
        if (found && !is_blank(*found)) return found;
        if (!blank) blank = found;
    }
    return blank;
}

bool is_blank(const Property& property) {
    if (property.type == PropertyType::object && property.text == "0") return true;
    return property.text.empty() && property.members.items.empty();
}

std::vector<Tile> colliders_of(Workshop& shop, const LayerPlan& plan, const LayerItem& item) {
    Outliner outliner(shop, item);
    for (const MarkedShape& marked : item.shapes) outliner.add(marked, judge(plan, item, marked));
    std::vector<Tile> tiles = outliner.finish();
    const MarkedShape& first = item.shapes[0];
    if (!tiles.empty() || !first.shape) return tiles;
    // A tile whose shapes are all unusable collides as one that has none.
    outliner.add({nullptr, first.marks}, judge(plan, item, first));
    return outliner.finish();
}

} // namespace ledge::detail
