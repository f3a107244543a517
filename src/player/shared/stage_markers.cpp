#include "player/shared/stage_markers.hpp"

#include "draw/pixels.hpp"

#include <ledge/draw/overlay.hpp>

namespace ledge::player {
namespace {

/// Which of `count` frames shows, if each lasts `frame_time`.
int frame_at(double seconds, double frame_time, int count) {
    return detail::clamp_to_int(std::fmod(seconds / frame_time, count), 0, count - 1);
}

Box square_on(Vec2 feet, double side) {
    return {feet.x - side / 2, feet.y - side, side, side};
}

/// For a picture that faces right.
Box facing(const Box& box, Direction way) {
    return way == Direction::left ? Box{box.right(), box.y, -box.w, box.h} : box;
}

bool is_lit(const LevelObject& bomb, const Game& game) {
    return std::ranges::any_of(game.lit_bombs(), [&](const LitBomb& lit) {
        return std::ranges::count(bomb.shapes, lit.part.shape()) > 0;
    });
}

bool is_reached(const Box& checkpoint, const Game& game) {
    const Respawn& respawn = game.respawn();
    const std::span<const LevelRoom> rooms = game.level().rooms();
    const auto room = std::ranges::find(rooms, respawn.map, &LevelRoom::address);
    return respawn.checkpoint && room != rooms.end() &&
           (*respawn.checkpoint + room->origin).overlaps(detail::grown(checkpoint, 0.5));
}

struct ObjectMarker {
    void mark(Vec2 offset, const Cast& cast);
    void add_marker(Marker marker, int later, const Box& box);
    void add_blocks(Marker marker, const Box& box);
    void add_switch(bool on, const Box& plate, const Box& lever);
    void add_plain(const Box& box, Vec2 offset);
    void add_hazard(const Box& box);
    void add_chaser(const Box& box);
    void add_outline(Vec2 offset, Color color);

    const LevelObject& object;
    const Moment& moment;
    Palette& palette;
    int layer;
    double tile;
    std::vector<Sprite>& sprites;
};

void ObjectMarker::mark(Vec2 offset, const Cast& cast) {
    Box box = object.box;
    if (box.w == 0 && box.h == 0) {
        // A point is as large as the shape that the level made of it.
        const World& world = moment.now->level().world;
        box = world.bounds(object.shapes[0]).value_or(box) +
              -moment.now->level().offset_of(object).value_or(Vec2{});
    }
    box = box + offset;
    const auto square = [&](double side) {
        return square_on(box.feet(), std::max(side, tile / 2));
    };
    const Box fitted = square(std::min(box.w, box.h));
    const Box upright = square(std::min({box.h, 2 * box.w, 3 * tile}));
    const auto frame = [&](double time, int count) {
        return frame_at(moment.seconds, time, count);
    };
    const auto is_this = [&](const Box& other) { return other.overlaps(box); };
    const ThingLook* look = look_of(object, cast);
    const bool active = look != nullptr && look->active;
    switch (object.role) {
    case Role::pickup: return add_marker(Marker::pickup, frame(0.12, 4), fitted);
    case Role::checkpoint:
        if (!is_reached(box, *moment.now)) return add_marker(Marker::checkpoint, 0, upright);
        return add_marker(Marker::lit_checkpoint, frame(0.3, 2), upright);
    case Role::spring:
        return add_marker(std::ranges::any_of(cast.sprung, is_this) ? Marker::sprung
                                                                    : Marker::spring,
                          0, square(box.w));
    case Role::bomb:
        return add_marker(Marker::bomb, is_lit(object, *moment.now) ? frame(0.08, 2) : 0, fitted);
    case Role::portal:
        return add_marker(Marker::portal, frame(0.1, 4), detail::around(box, fitted));
    case Role::exit:
        add_marker(Marker::exit, active ? frame(0.25, 2) : 0, upright);
        if (!active) sprites.back().quad.tint = {150, 150, 170, 130};
        return;
    case Role::key: return add_marker(Marker::key, 0, fitted);
    case Role::door: return add_blocks(Marker::door, box);
    case Role::crate: return add_marker(Marker::crate, 0, box);
    case Role::crumble: return add_blocks(Marker::crumble, box);
    case Role::switch_: return add_switch(active, square(box.w), fitted);
    case Role::enemy:
        return add_marker(
            Marker::enemy, frame(0.18, 2),
            facing(square(std::max(box.w, box.h)), look ? look->facing : Direction::left));
    case Role::water: return add_outline(offset, detail::faded(color_of(Role::water), 0.45));
    case Role::chaser: return add_chaser(square(std::max(box.w, box.h)));
    default: return add_plain(box, offset);
    }
}

/// Of what can have any shape.
void ObjectMarker::add_plain(const Box& box, Vec2 offset) {
    const MapObject& shape = *object.object;
    const bool upright = shape.points.empty() && shape.rotation == 0;
    if (upright && object.role == Role::hazard) return add_hazard(box);
    if (upright && shape.shape == ObjectShape::rectangle && detail::has_area(box)) {
        if (object.role == Role::ladder) return add_blocks(Marker::ladder, box);
        if (object.role == Role::solid) return add_blocks(Marker::block, box);
        if (object.role == Role::one_way)
            return add_blocks(Marker::plank, {box.x, box.y, box.w, tile});
    }
    add_outline(offset, color_of(object.role));
}

void ObjectMarker::add_marker(Marker marker, int later, const Box& box) {
    const double zoom = moment.viewport.zoom;
    sprites.push_back({palette.marker(marker, later, box, zoom), layer});
}

void ObjectMarker::add_hazard(const Box& box) {
    if (box.h > tile)
        sprites.push_back({box_quad(box, detail::faded(color_of(Role::hazard), 0.2)), layer});
    const double side = std::clamp(2 * box.h, tile / 2, tile);
    const double width = box.w / std::max(std::round(box.w / side), 1.0);
    if (width < 1) return;
    const Box view = detail::common(box, moment.viewport.box());
    const double first = box.x + std::floor((view.x - box.x) / width) * width;
    for (int i = 0; first + i * width + 0.01 < view.right(); ++i)
        add_marker(Marker::hazard, 0, {first + i * width, box.bottom() - side, width, side});
}

void ObjectMarker::add_chaser(const Box& box) {
    const std::span<const Chaser> awake = moment.now->chasers();
    const auto chaser = std::ranges::find(awake, &object, &Chaser::object);
    if (chaser == awake.end()) return add_marker(Marker::chaser_asleep, 0, box);
    const Box shown = facing(box, chaser->facing);
    if (!chaser->grounded) return add_marker(Marker::chaser_jump, 0, shown);
    const bool runs = chaser->velocity != Vec2{};
    add_marker(Marker::chaser_run, runs ? frame_at(moment.seconds, 0.08, 4) : 0, shown);
}

void ObjectMarker::add_outline(Vec2 offset, Color color) {
    const MapObject& shape = *object.object;
    Placement placed = place_object(*object.layer, shape);
    placed.origin = placed.origin + object.room_origin + offset;
    const Box box = local_box(moment.now->level().map(), shape);
    if (shape.shape == ObjectShape::rectangle && box.w > 0 && box.h > 0) {
        sprites.push_back({box_quad(box, color), layer});
        sprites.back().quad.placement = placed.apply(sprites.back().quad.placement);
        return;
    }
    std::vector<Vec2> points = shape.points;
    if (shape.shape == ObjectShape::ellipse) points = ellipse_points(box);
    if (shape.shape == ObjectShape::capsule) points = capsule_points(box);
    if (points.empty()) points = {{}, shape.size};
    if (shape.shape != ObjectShape::polyline) points.push_back(points.front());
    for (std::size_t i = 1; i < points.size(); ++i) {
        sprites.push_back(
            {line_quad(placed.apply(points[i - 1]), placed.apply(points[i]), 2, color), layer});
    }
}

/// Side by side and one on another, each about a tile across.
void ObjectMarker::add_blocks(Marker marker, const Box& box) {
    const Vec2 size{box.w / std::max(std::round(box.w / tile), 1.0),
                    box.h / std::max(std::round(box.h / tile), 1.0)};
    const Box seen = detail::common(box, moment.viewport.box());
    if (!detail::has_area(seen) || size.x < 1 || size.y < 1) return;
    const Vec2 first{box.x + std::floor((seen.x - box.x) / size.x) * size.x,
                     box.y + std::floor((seen.y - box.y) / size.y) * size.y};
    for (int row = 0; first.y + row * size.y + 0.01 < seen.bottom(); ++row) {
        for (int column = 0; first.x + column * size.x + 0.01 < seen.right(); ++column)
            add_marker(marker, 0,
                       {first.x + column * size.x, first.y + row * size.y, size.x, size.y});
    }
}

void ObjectMarker::add_switch(bool on, const Box& plate, const Box& lever) {
    const Property* mode = moment.now->level().origin(object.shapes[0]).property("mode");
    const bool is_plate = mode != nullptr && mode->text == "weight";
    add_marker(is_plate ? Marker::plate : Marker::lever, on ? 1 : 0, is_plate ? plate : lever);
}

} // namespace

void mark_object(const LevelObject& object, Vec2 offset, const Moment& moment, const Cast& cast,
                 Palette& palette, int layer, std::vector<Sprite>& sprites) {
    ObjectMarker{object, moment, palette, layer, tile_of(moment.now->level()), sprites}.mark(offset,
                                                                                             cast);
}

Quad cell_marker(Role role, const Box& box, const Moment& moment, Palette& palette) {
    constexpr auto markers = std::to_array<std::pair<Role, Marker>>({
        {Role::solid, Marker::block},
        {Role::ladder, Marker::ladder},
        {Role::one_way, Marker::plank},
        {Role::breakable, Marker::crumble},
        {Role::hazard, Marker::hazard},
        {Role::pickup, Marker::pickup},
        {Role::checkpoint, Marker::checkpoint},
        {Role::spring, Marker::spring},
        {Role::bomb, Marker::bomb},
        {Role::exit, Marker::exit},
    });
    for (const auto& [marked, marker] : markers)
        if (marked == role) return palette.marker(marker, 0, box, moment.viewport.zoom);
    return box_quad(box, detail::faded(color_of(role), 0.45));
}

const ThingLook* look_of(const LevelObject& object, const Cast& cast) {
    const auto look = std::ranges::find(cast.looks, Part(object.shapes[0]), &ThingLook::part);
    return look == cast.looks.end() ? nullptr : &*look;
}

} // namespace ledge::player
