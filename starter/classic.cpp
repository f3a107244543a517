// The classic scene: a tile map, a sprite that runs and jumps, and three buttons on the screen.
// The character's size, speed and frames are in ledge.toml.
#include "loading.hpp"
#include "window.hpp"

#include <ledge/draw/camera.hpp>
#include <ledge/draw/scene.hpp>
#include <ledge/draw/sprite.hpp>
#include <ledge/level/level.hpp>

#include <iostream>

namespace {

constexpr ledge::Viewport screen{.origin = {}, .width = 960, .height = 672, .zoom = 2};

struct Button {
    Button(const std::string& name, double x, ledge::Pictures& pictures)
        : place{x, 264, 64, 64},
          normal(pictures.add(load_image(GAME_FOLDER "/art/" + name + ".png"))),
          pressed(pictures.add(load_image(GAME_FOLDER "/art/" + name + "_pressed.png"))) {}

    /// Whether its key, the mouse or a finger holds it down.
    bool update(bool key, const ledge::DeviceInput& input) {
        held = key || std::ranges::any_of(input.pointers, [&](ledge::Vec2 pointer) {
                   const double x = pointer.x * screen.box().w;
                   const double y = pointer.y * screen.box().h;
                   return x >= place.x && x < place.right() && y >= place.y && y < place.bottom();
               });
        return held;
    }

    [[nodiscard]] ledge::Quad quad(ledge::Vec2 corner) const {
        return ledge::picture_quad(held ? pressed : normal, {0, 0, 128, 128},
                                   {corner.x + place.x, corner.y + place.y, place.w, place.h});
    }

    ledge::Box place; ///< From the view's corner, in the map's pixels.
    ledge::PictureId normal;
    ledge::PictureId pressed;
    bool held = false;
};

ledge::Pose pose_of(const ledge::PlatformerState& state) {
    if (!state.grounded) return state.velocity.y < 0 ? ledge::Pose::jump : ledge::Pose::fall;
    return state.velocity.x != 0 ? ledge::Pose::run : ledge::Pose::idle;
}

void play() {
    ledge::Level level = checked(ledge::load_level(GAME_FOLDER "/level.tmx"));
    const ledge::Settings& settings = level.settings();
    ledge::Platformer hero{level.world, level.spawn, level.platformer()};

    ledge::Pictures pictures;
    const auto scene = checked(ledge::Scene::make(level.map(), pictures));
    const auto sheet = checked(
        ledge::SpriteSheet::make(settings.sprite, load_image(settings.sprite.sheet), pictures));
    Button left{"left", 8, pictures};
    Button right{"right", 80, pictures};
    Button jump{"jump", 408, pictures};

    Window window{"Classic", screen};
    ledge::Camera camera{.bounds = level.bounds()};
    std::vector<ledge::Quad> quads;
    double seconds = 0;
    while (window.open()) {
        while (window.tick_due(settings.tick_rate)) {
            const ledge::DeviceInput input = window.input();
            double move = input.stick.x;
            if (left.update(input.left, input)) move -= 1;
            if (right.update(input.right, input)) move += 1;
            hero.step(level.world, {.move = move, .jump = jump.update(input.jump, input)});
            if (level.in_pit(hero.box())) hero.teleport(level.world, level.spawn);
            seconds += 1.0 / settings.tick_rate;
        }

        const ledge::Viewport view = camera.follow(hero.box().feet(), screen);
        quads.clear();
        scene.draw(level.map(), view, {.seconds = seconds, .sprites = {}, .changes = {}}, quads);
        quads.push_back(sheet.quad(pose_of(hero.state()), seconds, view.snap(hero.box().feet()),
                                   hero.state().facing == ledge::Direction::left));
        for (const Button* button : {&left, &right, &jump})
            quads.push_back(button->quad(view.origin));
        window.show(quads, pictures, view);
    }
}

} // namespace

int main() try { play(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
