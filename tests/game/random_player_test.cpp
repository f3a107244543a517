// A seeded player mashes the buttons on every real map.
#include "game/playing.hpp"
#include "support/corpus.hpp"

#include <filesystem>
#include <random>

namespace ledge::test {
namespace {

void play_at_random(const Level& level, bool agile, int ticks) {
    Game game(level);
    PlatformerSettings settings = level.platformer();
    if (agile) {
        settings.extra_jumps = 1;
        settings.wall_slide_speed = settings.climb_speed;
        settings.wall_jump_speed = settings.run_speed;
        settings.dash_distance = settings.jump_height;
        settings.crouch_height = settings.height * 0.6;
        game.set_character(settings);
    }
    std::mt19937 random(agile ? 8 : 7);
    const auto one_in = [&](unsigned n) { return random() % n == 0; };
    GameInput input;
    for (int tick = 0; tick < ticks && !game.finished(); ++tick) {
        if (one_in(10)) input = {one_in(4), one_in(2), one_in(4), one_in(6), one_in(2), one_in(4)};
        // It would take hours to wander over a large map.
        if (one_in(60)) {
            const Box area = game.level().bounds();
            const auto share = [&] { return static_cast<double>(random() % 1024) / 1024; };
            game.teleport({area.x + area.w * share(), area.y + area.h * share()});
        }
        game.step(input);
        ASSERT_FALSE(game.level().world.overlap(game.box())) << "at tick " << tick;
    }
}

TEST(RealLevels, ARandomPlayerNeverEndsATickInsideASolid) {
    LEDGE_NEEDS_CORPUS();
    int played = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_folder())) {
        const std::string path = entry.path().generic_string();
        const auto ending = entry.path().extension();
        if (ending != ".tmx" && ending != ".tmj" && ending != ".json" && ending != ".ldtk" &&
            ending != ".world")
            continue;
        SCOPED_TRACE(path);
        const Result<Level> level = load_level(path);
        if (!level) {
            // Tilesets and templates have the ending of a map too.
            const Result<Map> map = load_map(path);
            EXPECT_TRUE(!map || map->orientation != Orientation::orthogonal)
                << level.error().text();
        } else if (level->report().spawn) {
            for (const bool agile : {false, true}) play_at_random(*level, agile, 600);
            ++played;
        }
    }
    EXPECT_GE(played, 95);
}

} // namespace
} // namespace ledge::test
