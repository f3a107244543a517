#include "player/shared/stage.hpp"

#include "draw/pixels.hpp"
#include "level/building/character.hpp"
#include "player/shared/stage_markers.hpp"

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

/// Maps put their object layers anywhere, so the spawn's layer is only a lower bound: the
/// character is in front of all but a layer above that whose name says it is a foreground.
int layer_for_hero(const Level& level) {
    const std::vector<MapLayer>& layers = level.map().layers;
    const LevelObject* marker = level.spawn_marker();
    int index = marker ? static_cast<int>(index_of(level, *marker->layer)) : 0;
    while (index + 1 < std::ssize(layers) &&
           !is_foreground(layers[static_cast<std::size_t>(index) + 1])) {
        ++index;
    }
    return index;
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

/// Of something that is about to give way.
Vec2 shiver(const Moment& moment) {
    const double way = std::fmod(moment.seconds, 0.1) < 0.05 ? 1 : -1;
    return moment.viewport.snap({way * tile_of(moment.now->level()) / 24, 0});
}

} // namespace

double tile_of(const Level& level) {
    return detail::tile_size_of(level.map());
}

Result<Stage> Stage::make(const Level& level, Pictures& pictures) {
    const std::size_t first = pictures.size();
    Result<Scene> scene = Scene::make(level.map(), pictures);
    if (!scene) return scene.error();
    return Stage(level, *std::move(scene), {first, pictures.size()});
}

void Stage::give_back(Pictures& pictures) const {
    for (std::size_t id = pictures_.first; id < pictures_.second; ++id)
        // NOLINTNEXTLINE(*.EnumCastOutOfRange): only the first two have names
        pictures.replace(static_cast<PictureId>(id), Image(1, 1));
}

Stage::Stage(const Level& level, Scene scene, std::pair<std::size_t, std::size_t> pictures)
    : level_(level), scene_(std::move(scene)), pictures_(std::move(pictures)),
      hero_layer_(layer_for_hero(level)) {
    Unpictured unpictured = unpictured_in(level_);
    cells_ = std::move(unpictured.cells);
    for (const std::size_t index : unpictured.objects) actors_.push_back({index, true});
    for (std::size_t i = 0; i < level_.objects().size(); ++i) {
        const LevelObject& object = level_.objects()[i];
        if (object.role < Role::breakable || object.shapes.empty() ||
            &object == level_.spawn_marker())
            continue;
        // What the designer hid is usually laid over a picture of itself.
        const bool shown = object.object->visible && object.layer->look.visible;
        const bool moves = object.role == Role::moving_platform || object.role == Role::enemy ||
                           object.role == Role::crate;
        actors_.push_back({i, !has_picture(*object.object) && (shown || moves)});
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

void Stage::draw(const Moment& moment, std::size_t room, const Cast& cast, Palette& palette,
                 std::vector<Quad>& quads) {
    const Level& level = moment.now->level();
    const LevelRoom& placed = level.rooms()[room];
    sprites_.clear();
    changes_.clear();
    if (const LevelObject* spawn = level_.spawn_marker())
        changes_.push_back({.id = spawn->object->id, .hidden = true});
    const Box near = detail::grown(moment.viewport.box(), 2 * tile_of(level));
    for (const BareCell& cell : cells_) {
        const Box box = cell.box + placed.origin;
        // Play may have cleared it.
        if (near.overlaps(box) &&
            level.map_of(room).layers[cell.layer].int_grid.at(cell.cell.column, cell.cell.row) != 0)
            sprites_.push_back({cell_marker(cell.role, box, moment, palette), hero_layer_});
    }
    for (const Actor& actor : actors_) {
        const LevelObject& object = placed.objects[actor.index];
        const std::optional<Vec2> now = level.offset_of(object);
        Vec2 offset = now ? shown_offset(*now, step_of(object, moment), moment) : Vec2{};
        if (const ThingLook* look = object.role == Role::crumble ? look_of(object, cast) : nullptr;
            look && look->active)
            offset = offset + shiver(moment);
        if (!now || offset != Vec2{}) changes_.push_back({object.object->id, offset, !now});
        if (now && actor.marked && near.overlaps(object.box + offset))
            mark_object(object, offset, moment, cast, palette, hero_layer_, sprites_);
    }
    const std::span<const Sprite> sprites = room == 0 ? cast.sprites : std::span<const Sprite>();
    // Where the character is sorted into its layer by y, so are the markers.
    for (Sprite& sprite : sprites_) {
        sprite.quad.placement.origin = sprite.quad.placement.origin - placed.origin;
        if (!sprites.empty() && sprites.back().y) sprite.y = sprite.quad.bounds().y;
    }
    sprites_.insert(sprites_.end(), sprites.begin(), sprites.end());

    Viewport viewport = moment.viewport;
    viewport.origin = viewport.origin - placed.origin;
    const std::size_t first = quads.size();
    scene_.draw(level.map_of(room), viewport, {moment.seconds, sprites_, changes_}, quads);
    for (Quad& quad : std::span(quads).subspan(first))
        quad.placement.origin = quad.placement.origin + placed.origin;
}

} // namespace ledge::player
