// A small game on Ledge's rules (lifts, pickups, keys, enemies and the rest) and one of its own.
// The character's size, feel and frames are in ledge.toml.
#include "balloons.hpp"
#include "loading.hpp"
#include "window.hpp"

#include <ledge/check/check.hpp>
#include <ledge/draw/camera.hpp>
#include <ledge/draw/scene.hpp>
#include <ledge/draw/sprite.hpp>
#include <ledge/game/game.hpp>

#include <iostream>

namespace {

constexpr ledge::Viewport screen{.origin = {}, .width = 1024, .height = 640, .zoom = 1};

ledge::Pose pose_of(const ledge::Game& game) {
    if (game.platformer() && game.platformer()->state().climbing) return ledge::Pose::climb;
    if (!game.grounded()) return game.velocity().y < 0 ? ledge::Pose::jump : ledge::Pose::fall;
    return game.velocity().x != 0 ? ledge::Pose::run : ledge::Pose::idle;
}

/// All that it takes to draw one map.
class View {
public:
    explicit View(const ledge::Level& level)
        : address(level.address()), scene_(checked(ledge::Scene::make(level.map(), pictures_))),
          hero_(checked(ledge::SpriteSheet::make(
              level.settings().sprite, load_image(level.settings().sprite.sheet), pictures_))),
          camera_{.bounds = level.bounds(), .slack = {0, 80}, .look_ahead = {0.3, 0}} {}

    void draw(const ledge::Game& game, Window& window) {
        const ledge::Level& level = game.level();
        const double seconds = static_cast<double>(game.tick()) / level.settings().tick_rate;
        const ledge::Viewport view =
            camera_.track(game.box().centre(), game.velocity(),
                          seconds - std::exchange(seconds_, seconds), screen);

        // Lifts have moved, and what was collected or blown up is gone.
        std::vector<ledge::ObjectChange> changes;
        for (const ledge::LevelObject& object : level.objects()) {
            const std::optional<ledge::Vec2> offset = level.offset_of(object);
            changes.push_back(
                {object.object->id, view.snap(offset.value_or(ledge::Vec2{})), !offset});
        }

        std::vector<ledge::Quad> quads;
        scene_.draw(level.map(), view, {.seconds = seconds, .sprites = {}, .changes = changes},
                    quads);
        quads.push_back(hero_.quad(pose_of(game), seconds, view.snap(game.box().feet()),
                                   game.facing() == ledge::Direction::left));
        for (const ledge::Quad& quad : game.looks().quads) quads.push_back(quad);
        window.show(quads, pictures_, view);
    }

    ledge::MapAddress address;

private:
    ledge::Pictures pictures_;
    ledge::Scene scene_;
    ledge::SpriteSheet hero_;
    ledge::Camera camera_;
    double seconds_ = 0; // Of the last frame.
};

ledge::Game start(const ledge::Level& level) {
    ledge::Game game{level};
    game.add(Balloons{});
    return game;
}

/// As `ledge check`, but with this game's own mechanics.
bool can_be_finished(const ledge::Level& level) {
    ledge::LevelCheck check{start(level)};
    check.advance();
    std::cout << ledge::name_of(check.report().verdict) << '\n';
    return check.report().verdict == ledge::Verdict::beatable;
}

void play(const ledge::Level& first) {
    ledge::Game game = start(first);
    Window window{"Game", screen};
    View view{first};
    while (window.open()) {
        while (window.tick_due(game.level().settings().tick_rate)) {
            const ledge::DeviceInput in = window.input();
            game.step({in.left, in.right, in.up, in.down, in.jump, in.dash, in.stick});

            // Your sounds go here.
            for (const ledge::GameEvent& event : game.events()) {
                if (event.type == ledge::GameEvent::Type::exit)
                    std::cout << "Finished, with " << game.pickups() << " coins\n";
            }
            if (game.finished()) game = start(game.next_level() ? *game.next_level() : first);
        }
        if (view.address != game.level().address()) view = View{game.level()};
        view.draw(game, window);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const bool only_check = argc > 1 && std::string_view(argv[1]) == "--check";
    const int named = only_check ? 2 : 1;
    const ledge::Level level =
        checked(ledge::load_level(argc > named ? argv[named] : GAME_FOLDER "/level.tmx"));
    if (only_check) return can_be_finished(level) ? 0 : 1;
    play(level);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
