#include "player/stage.hpp"

#include "draw/pixels.hpp"
#include "level/spawn.hpp"

#include <ledge/draw/overlay.hpp>

#include <array>

namespace ledge::player {
namespace {

bool is_foreground(const MapLayer& layer) {
    std::string name;
    for (const char c : layer.name) {
        if (c >= 'A' && c <= 'Z') name += static_cast<char>(c - 'A' + 'a');
        if (c >= 'a' && c <= 'z') name += c;
    }
    constexpr std::array<std::string_view, 7> names{"foreground",  "fg",       "front", "above",
                                                    "aboveplayer", "overhead", "roof"};
    return std::ranges::find(names, name) != names.end();
}

int index_of(const Level& level, const MapLayer& layer) {
    // The level's objects point into the map as it was loaded, which `map()` may be a copy of.
    const std::vector<MapLayer>& layers = level.map().layers;
    const auto found = std::ranges::find_if(layers, [&](const MapLayer& other) {
        return other.id == layer.id && other.name == layer.name && other.kind == layer.kind;
    });
    return static_cast<int>(found - layers.begin());
}

/// Maps put their object layers anywhere, so the spawn's layer is only a lower bound: the
/// character is in front of all but a layer above that whose name says it is a foreground.
int layer_for_hero(const Level& level) {
    const std::vector<MapLayer>& layers = level.map().layers;
    const LevelObject* marker = level.spawn_marker();
    int index = marker ? index_of(level, *marker->layer) : 0;
    while (index + 1 < std::ssize(layers) &&
           !is_foreground(layers[static_cast<std::size_t>(index) + 1])) {
        ++index;
    }
    return index;
}

bool has_picture(const MapObject& object) {
    return object.shape == ObjectShape::tile || object.picture.has_value();
}

/// Which of `count` frames shows, if each lasts `frame_time`.
int frame_at(double seconds, double frame_time, int count) {
    return detail::clamp_to_int(std::fmod(seconds / frame_time, count), 0, count - 1);
}

Box square_on(Vec2 feet, double side) {
    return {feet.x - side / 2, feet.y - side, side, side};
}

/// How far the object went in the last tick.
Vec2 step_of(const LevelObject& object, const Moment& moment) {
    const Vec2 now = moment.now->level().offset_of(object).value_or(Vec2{});
    return now - moment.before->level().offset_of(object).value_or(now);
}

Vec2 shown_offset(Vec2 now, Vec2 step, const Moment& moment) {
    const Viewport& viewport = moment.viewport;
    const Vec2 exact = moment.between(now - step, now);
    // A rider and its platform, if rounded apart, would shiver against each other.
    const Vec2 hero_step = moment.now->box().feet() - moment.before->box().feet();
    const Vec2 with_rider = viewport.snap(moment.feet()) + viewport.snap(exact - moment.feet());
    Vec2 offset = viewport.snap(exact);
    if (step.x != 0 && step.x == hero_step.x) offset.x = with_rider.x;
    if (step.y != 0 && step.y == hero_step.y) offset.y = with_rider.y;
    return offset;
}

bool is_lit(const LevelObject& bomb, const Game& game) {
    return std::ranges::any_of(game.lit_bombs(), [&](const LitBomb& lit) {
        return std::ranges::count(bomb.shapes, lit.part.shape()) > 0;
    });
}

bool is_reached(const Box& checkpoint, const Game& game) {
    const Respawn& respawn = game.respawn();
    return respawn.checkpoint && respawn.map == game.level().address() &&
           respawn.checkpoint->overlaps(detail::grown(checkpoint, 0.5));
}

} // namespace

double tile_of(const Level& level) {
    return detail::tile_size_of(level.map());
}

Result<Stage> Stage::make(const Level& level, Pictures pictures, Markers markers) {
    Result<Scene> scene = Scene::make(level.map(), pictures);
    if (!scene) return scene.error();
    return Stage(level, std::move(pictures), std::move(markers), *std::move(scene));
}

Stage::Stage(const Level& level, Pictures pictures, Markers markers, Scene scene)
    : level_(level), pictures_(std::move(pictures)), markers_(std::move(markers)),
      scene_(std::move(scene)), hero_layer_(layer_for_hero(level)) {
    for (const LevelObject& object : level_.objects()) {
        const Role role = role_of(object.layers & ~layer_of(Role::spawn));
        if (role < Role::breakable || role == Role::water || object.shapes.empty() ||
            &object == level_.spawn_marker())
            continue;
        // What the designer hid is usually laid over a picture of itself.
        const bool shown = object.object->visible && object.layer->look.visible;
        actors_.push_back(
            {&object, role,
             !has_picture(*object.object) && (shown || role == Role::moving_platform)});
    }
}

Color Stage::background() const {
    constexpr Color usual{58, 68, 96};
    const std::optional<Color>& own = level_.map().background;
    return own && own->a > 0 ? Color{own->r, own->g, own->b} : usual;
}

bool Stage::is_sketch() const {
    return std::ranges::none_of(level_.map().layers, [](const MapLayer& layer) {
        return layer.look.visible && (layer.cells.count() > 0 || layer.int_grid.count() > 0 ||
                                      !layer.loose_tiles.empty() || layer.image ||
                                      std::ranges::any_of(layer.objects, has_picture));
    });
}

void Stage::draw(const Moment& moment, std::span<const Sprite> sprites, std::span<const Box> sprung,
                 std::vector<Quad>& quads) {
    const Level& level = moment.now->level();
    sprites_.clear();
    changes_.clear();
    if (const LevelObject* spawn = level.spawn_marker())
        changes_.push_back({.id = spawn->object->id, .hidden = true});
    const Box near = detail::grown(moment.viewport.box(), 2 * tile_of(level));
    for (const Actor& actor : actors_) {
        const LevelObject& object = *actor.object;
        const std::optional<Vec2> now = level.offset_of(object);
        const Vec2 offset = now ? shown_offset(*now, step_of(object, moment), moment) : Vec2{};
        if (!now || offset != Vec2{}) changes_.push_back({object.object->id, offset, !now});
        if (now && actor.marked && near.overlaps(object.box + offset))
            mark(actor, offset, moment, sprung);
    }
    // Where the character is sorted into its layer by y, so are the markers.
    if (!sprites.empty() && sprites.back().y) {
        for (Sprite& sprite : sprites_) sprite.y = sprite.quad.bounds().y;
    }
    sprites_.insert(sprites_.end(), sprites.begin(), sprites.end());
    scene_.draw(level.map(), moment.viewport, {moment.seconds, sprites_, changes_}, quads);
}

void Stage::mark(const Actor& actor, Vec2 offset, const Moment& moment,
                 std::span<const Box> sprung) {
    const LevelObject& object = *actor.object;
    const double tile = tile_of(level_);
    Box box = object.box;
    if (box.w == 0 && box.h == 0) {
        // A point is as large as the shape that the level made of it.
        const World& world = moment.now->level().world;
        box = world.bounds(object.shapes[0]).value_or(box) +
              world.position(object.shapes[0]).value_or(Vec2{}) * -1;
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
    switch (actor.role) {
    case Role::pickup: return add_marker(Marker::pickup, frame(0.12, 4), fitted, moment);
    case Role::checkpoint:
        if (!is_reached(box, *moment.now))
            return add_marker(Marker::checkpoint, 0, upright, moment);
        return add_marker(Marker::lit_checkpoint, frame(0.3, 2), upright, moment);
    case Role::spring:
        return add_marker(std::ranges::any_of(sprung, is_this) ? Marker::sprung : Marker::spring, 0,
                          square(box.w), moment);
    case Role::bomb:
        return add_marker(Marker::bomb, is_lit(object, *moment.now) ? frame(0.08, 2) : 0, fitted,
                          moment);
    case Role::portal:
        return add_marker(Marker::portal, frame(0.1, 4), detail::around(box, fitted), moment);
    case Role::exit: return add_marker(Marker::exit, frame(0.25, 2), upright, moment);
    case Role::chaser: return add_chaser(object, square(std::max(box.w, box.h)), moment);
    case Role::hazard:
        if (object.object->points.empty() && object.object->rotation == 0)
            return add_hazard(box, moment);
        [[fallthrough]];
    default: return add_outline(object, offset, color_of(actor.role));
    }
}

void Stage::add_marker(Marker marker, int later, const Box& box, const Moment& moment) {
    const double zoom = moment.viewport.zoom;
    sprites_.push_back({markers_.quad(marker, later, box, zoom, pictures_), hero_layer_});
}

void Stage::add_hazard(const Box& box, const Moment& moment) {
    const double tile = tile_of(level_);
    if (box.h > tile)
        sprites_.push_back(
            {box_quad(box, detail::faded(color_of(Role::hazard), 0.2)), hero_layer_});
    const double side = std::clamp(2 * box.h, tile / 2, tile);
    const double width = box.w / std::max(std::round(box.w / side), 1.0);
    if (width < 1) return;
    const Box view = detail::common(box, moment.viewport.box());
    const double first = box.x + std::floor((view.x - box.x) / width) * width;
    for (int i = 0; first + i * width + 0.01 < view.right(); ++i)
        add_marker(Marker::hazard, 0, {first + i * width, box.bottom() - side, width, side},
                   moment);
}

void Stage::add_chaser(const LevelObject& object, const Box& box, const Moment& moment) {
    const std::span<const Chaser> awake = moment.now->chasers();
    const auto chaser = std::ranges::find(awake, &object, &Chaser::object);
    if (chaser == awake.end()) return add_marker(Marker::chaser_asleep, 0, box, moment);
    const Box shown =
        chaser->facing == Direction::left ? Box{box.right(), box.y, -box.w, box.h} : box;
    if (!chaser->grounded) return add_marker(Marker::chaser_jump, 0, shown, moment);
    const bool runs = chaser->velocity != Vec2{};
    add_marker(Marker::chaser_run, runs ? frame_at(moment.seconds, 0.08, 4) : 0, shown, moment);
}

void Stage::add_outline(const LevelObject& object, Vec2 offset, Color color) {
    const MapObject& shape = *object.object;
    Placement placed = place_object(*object.layer, shape);
    placed.origin = placed.origin + offset;
    const Box box = local_box(level_.map(), shape);
    if (shape.shape == ObjectShape::rectangle && box.w > 0 && box.h > 0) {
        sprites_.push_back({box_quad(box, color), hero_layer_});
        sprites_.back().quad.placement = placed.apply(sprites_.back().quad.placement);
        return;
    }
    std::vector<Vec2> points = shape.points;
    if (shape.shape == ObjectShape::ellipse) points = ellipse_points(box);
    if (shape.shape == ObjectShape::capsule) points = capsule_points(box);
    if (points.empty()) points = {{}, shape.size};
    if (shape.shape != ObjectShape::polyline) points.push_back(points.front());
    for (std::size_t i = 1; i < points.size(); ++i) {
        sprites_.push_back(
            {line_quad(placed.apply(points[i - 1]), placed.apply(points[i]), 2, color),
             hero_layer_});
    }
}

} // namespace ledge::player
