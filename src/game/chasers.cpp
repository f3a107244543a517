// Chasers. Each sleeps at its post until the character comes within its range, follows it there,
// and goes back to sleep once it is home again.
#include "game/rules.hpp"
#include "geometry/boxes.hpp"
#include "route/shared_paths.hpp"

#include <algorithm>
#include <array>

namespace ledge {
namespace {

constexpr double default_range = 8;        // Tiles.
constexpr double longest_range = 64;       // Tiles: finding paths costs in line with the area.
constexpr double default_pace = 2.0 / 3.0; // Of the character's speed.
constexpr double rest_time = 0.75;         // Seconds.

constexpr PathOptions chaser_paths{.avoid = layer_of(Role::hazard),
                                   .ignore = layer_of(Role::moving_platform)};

/// The character's own, with the chaser's size and speed.
template <class Settings>
Settings settings_for(const Level& level, const LevelObject& object, Settings settings) {
    const Box& box = object.box;
    const bool is_figure = box.w >= 1 && box.h >= 1 && std::max(box.w, box.h) <= 4096;
    if (is_figure) {
        settings.width = 0.75 * box.w; // A picture has air around it.
        settings.height = box.h;
    }
    const std::optional<double> speed = level.origin(object.shapes[0]).amount("speed");
    settings.run_speed = std::min(speed.value_or(default_pace * settings.run_speed), 100'000.0);
    return settings;
}

PlatformerSettings side_settings(const Level& level, const LevelObject& object) {
    PlatformerSettings plain = level.platformer();
    plain.extra_jumps = 0;
    return settings_for(level, object, plain);
}

TopDownSettings top_settings(const Level& level, const LevelObject& object) {
    return settings_for(level, object, level.top_down());
}

template <class Paths>
detail::AnyPaths if_made(Result<Paths> paths) {
    return paths ? detail::AnyPaths(*std::move(paths)) : detail::AnyPaths();
}

template <class Character>
Chaser look_of(const LevelObject* object, const Character& character) {
    Chaser chaser{object, character.box(), character.state().velocity, character.state().facing};
    if constexpr (std::is_same_v<Character, Platformer>)
        chaser.grounded = character.state().grounded;
    return chaser;
}

} // namespace

std::vector<detail::Post> detail::posts_in(const Level& level, Atlas& atlas, View view,
                                           double tile) {
    std::vector<Post> posts;
    for (const LevelObject& object : level.objects()) {
        if ((object.layers & layer_of(Role::chaser)) == 0 || object.shapes.empty()) continue;
        const double range =
            level.origin(object.shapes[0]).amount("range").value_or(default_range * tile);
        posts.push_back({&object, grown(object.box, std::min(range, longest_range * tile))});
    }
    const Level* loaded = atlas.level(level.address());
    if (!loaded) return posts;
    PlatformerPathsMaker maker(loaded->world, chaser_paths);
    for (Post& post : posts) {
        const LevelObject& object = *post.object;
        if (!level.offset_of(object)) continue; // It has been blown up.
        post.latest = post.paths = atlas.paths(object, [&] {
            if (view == View::side)
                return if_made(maker.make(post.range, side_settings(level, object)));
            return if_made(TopDownPaths::make(loaded->world, post.range,
                                              top_settings(level, object), chaser_paths));
        });
    }
    return posts;
}

void Game::Rules::chase() {
    const std::vector<detail::Post>& posts = journey().posts;
    std::vector<detail::Pursuer>& pursuers = actors_.pursuers;
    for (std::size_t i = 0; i < posts.size(); ++i) {
        if (posts[i].range.overlaps(game_.box()) &&
            std::ranges::count(pursuers, i, &detail::Pursuer::post) == 0)
            wake(i);
    }
    actors_.chasers.clear();
    for (auto pursuer = pursuers.begin(); pursuer != pursuers.end();) {
        if (pursue(*pursuer)) {
            ++pursuer;
        } else {
            put_to_sleep(*pursuer);
            pursuer = pursuers.erase(pursuer);
        }
    }
}

void Game::Rules::wake(std::size_t index) {
    const detail::Post& post = journey().posts[index];
    if (!level_.offset_of(*post.object)) return; // It has been blown up.
    const LevelObject& object = *post.object;
    const Vec2 feet = object.box.feet();
    if (const auto* side = std::get_if<PlatformerPaths>(&post.paths)) {
        actors_.pursuers.push_back(
            {index,
             detail::SidePursuit{{level_.world, feet, side_settings(level_, object)}, *side}});
    } else if (const auto* top = std::get_if<TopDownPaths>(&post.paths)) {
        actors_.pursuers.push_back(
            {index, detail::TopPursuit{{level_.world, feet, top_settings(level_, object)}, *top}});
    }
}

/// False once it has nothing more to do.
bool Game::Rules::pursue(detail::Pursuer& pursuer) {
    if (std::exchange(pursuer.removed_key, journey().removed_key) != journey().removed_key) {
        const auto update = [&]<class Paths>(Paths& paths) {
            const auto& latest = std::get<Paths>(journey().posts[pursuer.post].latest);
            if (detail::update_from(paths, level_.world, latest))
                change_journey().posts[pursuer.post].latest = paths;
        };
        std::visit([&](auto& pursuit) { update(pursuit.paths); }, pursuer.pursuit);
    }
    const detail::Post& post = journey().posts[pursuer.post];
    const bool hunting = post.range.overlaps(game_.box());
    const Vec2 target = hunting ? game_.box().feet() : post.object->box.feet();
    const bool resting = pursuer.rest_ticks > 0;
    if (resting) --pursuer.rest_ticks;

    const auto [chaser, status] = std::visit(
        [&](auto& pursuit) {
            auto& [character, paths, follower] = pursuit;
            using Input = decltype(follower.steer(paths, character, target));
            character.step(level_.world,
                           resting ? Input{} : follower.steer(paths, character, target));
            return std::pair(look_of(post.object, character), follower.status());
        },
        pursuer.pursuit);
    const bool lost = !post.range.overlaps(chaser.box) || !level_.offset_of(*post.object);
    if (lost || (!hunting && !resting && status != FollowStatus::on_the_way)) return false;

    show_at(*post.object, chaser.box.feet() - post.object->box.feet());
    actors_.chasers.push_back(chaser);
    if (!resting && !gone_ && chaser.box.overlaps(game_.box())) {
        bump(chaser);
        pursuer.rest_ticks = ticks_in(rest_time);
    }
    return true;
}

void Game::Rules::bump(const Chaser& chaser) {
    const Vec2 away = game_.box().centre() - chaser.box.centre();
    const auto way = [](double distance) { return distance < 0 ? -1.0 : 1.0; };
    if (const Platformer* hero = game_.platformer()) {
        const PlatformerSettings& settings = hero->settings();
        knock_back(
            {1.5 * settings.run_speed * way(away.x), -settings.jump_height / settings.jump_time});
        return;
    }
    const Vec2 along =
        std::abs(away.x) >= std::abs(away.y) ? Vec2{way(away.x), 0} : Vec2{0, way(away.y)};
    knock_back(along * (2 * level_.top_down().run_speed));
}

/// Its object moves with it, so that whatever draws objects draws it too.
void Game::Rules::show_at(const LevelObject& object, Vec2 offset) {
    for (const ShapeId shape : object.shapes) {
        const std::optional<Vec2> from = level_.world.position(shape);
        if (from && *from != offset)
            level_.world.move_shapes(std::array{ShapeMove{shape, offset - *from}});
    }
}

void Game::Rules::put_to_sleep(const detail::Pursuer& pursuer) {
    std::visit([&](const auto& pursuit) { level_.world.remove_body(pursuit.character.body()); },
               pursuer.pursuit);
    for (const ShapeId shape : journey().posts[pursuer.post].object->shapes)
        level_.world.set_position(shape, {});
}

void Game::Rules::call_off_chasers() {
    for (const detail::Pursuer& pursuer : actors_.pursuers) put_to_sleep(pursuer);
    actors_.pursuers.clear();
    actors_.chasers.clear();
}

} // namespace ledge
