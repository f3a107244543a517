#include "player/player.hpp"

#include "draw/pixels.hpp"
#include "player/assets.hpp"
#include "player/status.hpp"

#include <ledge/draw/overlay.hpp>

#include <array>

namespace ledge::player {
namespace {

constexpr Color usual_background{58, 68, 96};
constexpr Color platform_color{226, 148, 64};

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

/// Enough to see a jump or two each way, but no more than there is.
double usual_view_height(const Game& game) {
    const Level& level = game.level();
    const double unit = std::max<double>(game.box().h, level.map().tile_height);
    return std::clamp(level.bounds().h, 8 * unit, 14 * unit);
}

bool has_picture(const MapObject& object) {
    return object.shape == ObjectShape::tile || object.picture.has_value();
}

/// A moving platform that the map gives no picture still has to be seen.
void draw_bare_platform(const Level& level, const LevelObject& platform, Vec2 offset, int layer,
                        std::vector<Sprite>& sprites) {
    const MapObject& object = *platform.object;
    Placement placed = place_object(*platform.layer, object);
    placed.origin = placed.origin + offset;
    const Box box = local_box(level.map(), object);
    if (object.shape == ObjectShape::rectangle && box.w > 0 && box.h > 0) {
        sprites.push_back({box_quad(box, platform_color), layer});
        sprites.back().quad.placement = placed.apply(sprites.back().quad.placement);
        return;
    }
    std::vector<Vec2> points = object.points;
    if (object.shape == ObjectShape::ellipse) points = ellipse_points(box);
    if (object.shape == ObjectShape::capsule) points = capsule_points(box);
    if (points.empty()) points = {{}, object.size};
    if (object.shape != ObjectShape::polyline) points.push_back(points.front());
    for (std::size_t i = 1; i < points.size(); ++i) {
        sprites.push_back(
            {line_quad(placed.apply(points[i - 1]), placed.apply(points[i]), 2, platform_color),
             layer});
    }
}

/// Whether the map has nothing to show but collision, as a level sketched in shapes has not.
bool is_sketch(const Map& map) {
    return std::ranges::none_of(map.layers, [](const MapLayer& layer) {
        return layer.look.visible && (layer.cells.count() > 0 || layer.int_grid.count() > 0 ||
                                      !layer.loose_tiles.empty() || layer.image ||
                                      std::ranges::any_of(layer.objects, has_picture));
    });
}

Vec2 between(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}

} // namespace

Result<Player> Player::make(Level level, const FileReader& files) {
    const MemoryFiles assets = asset_files();
    Pictures pictures;
    Result<Scene> scene = Scene::make(level.map(), pictures);
    if (!scene) return scene.error();
    Result<Hero> hero = Hero::make(level.settings().sprite, files, assets, pictures);
    if (!hero) return hero.error();
    Result<Buttons> buttons = Buttons::make(level, files, assets, pictures);
    if (!buttons) return buttons.error();
    return Player(std::move(level), std::move(pictures), *std::move(scene), *std::move(hero),
                  *std::move(buttons));
}

Player::Player(Level level, Pictures pictures, Scene scene, Hero hero, Buttons buttons)
    : start_(std::move(level)), game_(start_), pictures_(std::move(pictures)),
      scene_(std::move(scene)), hero_(std::move(hero)), buttons_(std::move(buttons)),
      clock_(game_.level().settings().tick_rate), hero_layer_(layer_for_hero(game_.level())),
      overlay_(is_sketch(game_.level().map())) {
    const std::optional<MapColor>& background = game_.level().map().background;
    frame_.background = usual_background;
    if (background && background->a > 0)
        frame_.background = {background->r, background->g, background->b};
    restart();
}

void Player::resize(Size window) {
    if (window == window_) return;
    window_ = window;
    const Layout layout =
        lay_out(window, game_.level().settings().camera, usual_view_height(game_));
    frame_.viewport = layout.screen;
    frame_.place = layout.place;
    buttons_.arrange(layout.place, pictures_);
    Box bounds = game_.level().bounds();
    if (game_.level().view() == View::side) {
        const double height = layout.screen.box().h;
        // The picture does not bob with every small jump.
        camera_.slack.y = height / 8;
        // Height to spare is more sky, not a gap under the ground.
        if (bounds.h < height) bounds = {bounds.x, bounds.bottom() - height, bounds.w, height};
    }
    camera_.bounds = bounds;
    camera_.focus.reset();
}

void Player::restart() {
    game_ = start_;
    hero_.follow(game_);
    remember();
    camera_.focus.reset();
}

void Player::remember() {
    last_feet_ = game_.box().feet();
    last_platforms_.clear();
    for (const MovingPlatform& platform : game_.level().moving_platforms())
        last_platforms_.push_back(game_.level().offset_of(*platform.object).value_or(Vec2{}));
}

void Player::tick(GameInput input, std::span<const Vec2> pointers) {
    std::vector<Vec2> pixels;
    for (const Vec2 share : pointers)
        pixels.push_back({share.x * window_.width, share.y * window_.height});
    buttons_.press(pixels, input);
    has_moved_ = has_moved_ || input != GameInput{};

    remember();
    game_.step(input);
    hero_.follow(game_);
    const auto events = game_.events();
    if (std::ranges::find(events, GameEvent::Type::die, &GameEvent::type) != events.end()) {
        last_feet_ = game_.box().feet();
        camera_.focus.reset();
    }
}

void Player::place_platforms(Vec2 feet) {
    const Level& level = game_.level();
    const Viewport& viewport = frame_.viewport;
    const Vec2 hero_step = game_.box().feet() - last_feet_;
    for (std::size_t i = 0; i < std::min(last_platforms_.size(), level.moving_platforms().size());
         ++i) {
        const LevelObject& platform = *level.moving_platforms()[i].object;
        const Vec2 now = level.offset_of(platform).value_or(Vec2{});
        const Vec2 before = last_platforms_[i];
        Vec2 offset = between(before, now, clock_.share());
        // A rider and its platform, if rounded apart, would shiver against each other.
        const Vec2 step = now - before;
        const Vec2 with_rider = viewport.snap(feet) + viewport.snap(offset - feet);
        offset = viewport.snap(offset);
        if (step.x != 0 && step.x == hero_step.x) offset.x = with_rider.x;
        if (step.y != 0 && step.y == hero_step.y) offset.y = with_rider.y;

        changes_.push_back({platform.object->id, offset});
        if (!has_picture(*platform.object)) {
            draw_bare_platform(level, platform, offset, hero_layer_, sprites_);
        }
    }
}

const Frame& Player::frame() {
    const Level& level = game_.level();
    const Map& map = level.map();
    const Vec2 exact_feet = between(last_feet_, game_.box().feet(), clock_.share());
    Viewport& viewport = frame_.viewport;
    const Vec2 feet = viewport.snap(exact_feet);
    viewport = camera_.follow(feet - viewport.snap({0, game_.box().h / 2}), viewport);

    sprites_.clear();
    changes_.clear();
    place_platforms(exact_feet);
    if (const LevelObject* marker = level.spawn_marker()) {
        changes_.push_back({.id = marker->object->id, .hidden = true});
    }
    sprites_.push_back({hero_.quad(game_, feet, viewport, pictures_), hero_layer_});
    const auto layer = static_cast<std::size_t>(hero_layer_);
    if (level.view() == View::top && layer < map.layers.size() &&
        map.layers[layer].kind == LayerKind::objects && map.layers[layer].draw_by_y) {
        sprites_.back().y = feet.y;
    }

    const double ticks = static_cast<double>(game_.tick()) + clock_.share();
    frame_.level.clear();
    scene_.draw(map, viewport, {ticks / level.settings().tick_rate, sprites_, changes_},
                frame_.level);
    frame_.controls.clear();
    buttons_.draw(pictures_, frame_.controls);
    if (overlay_) {
        draw_collision(level.world, viewport, frame_.level, game_.body());
        draw_body(level.world, game_.body(), game_.contacts(), viewport, frame_.level,
                  feet - game_.box().feet());
        draw_status(state_text(game_), frame_.place, frame_.controls);
    } else if (!has_moved_) {
        draw_status(keys_text(level.view()), frame_.place, frame_.controls);
    }
    return frame_;
}

} // namespace ledge::player
