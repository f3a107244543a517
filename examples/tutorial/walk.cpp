#include <ledge/game/game.hpp>

#include <iostream>

int main(int argc, char** argv) {
    auto level = ledge::load_level(argc > 1 ? argv[1] : "mine.tmx");
    if (!level) {
        std::cerr << level.error().text() << '\n';
        return 1;
    }
    ledge::Game game{*level};
    while (game.deaths() == 0 && game.tick() < 600) {
        game.step({.right = true});
        for (const ledge::GameEvent& event : game.events())
            std::cout << ledge::name_of(event.type) << " at x = " << event.box.x << '\n';
    }
}
