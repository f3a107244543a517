// What a game observes, beside what queries of each tile say.
#include "c/calling.hpp"

#include <array>
#include <cmath>

namespace ledge::test {
namespace {

class Observing : public CInterface {
protected:
    /// The highest role of all that lies in a tile.
    std::uint8_t role_in(ledge_world game, double x, double y, double side) {
        ledge_filter all{sizeof all};
        ledge_filter_defaults(c, &all);
        all.mask = ~0U;
        const ledge_box inside{x + 0.02, y + 0.02, side - 0.04, side - 0.04};
        std::array<ledge_part, 32> parts{};
        std::uint32_t count = 0;
        ledge_parts_in(c, game, &inside, &all, parts.data(), parts.size(), &count);
        ledge_role highest = LEDGE_ROLE_NONE;
        for (std::uint32_t i = 0; i < count; ++i) {
            ledge_part_info info{};
            ledge_part_describe(c, game, &parts.at(i), &info);
            if (info.role != LEDGE_ROLE_SPAWN) highest = std::max(highest, info.role);
        }
        return static_cast<std::uint8_t>(highest);
    }

    /// Of the 11 by 9 tiles that are seen, how many within the room are not as queries say.
    int count_wrong(ledge_world game, const ledge_box& box, std::array<int, 32>& seen) {
        ledge_level_info room{};
        ledge_level_describe(c, game, &room);
        const double side = room.tile_size.x;
        std::array<std::uint8_t, 99> roles{};
        EXPECT_EQ(ledge_game_observe_all(c, &game, 11, 9, roles.data(), 1), LEDGE_OK);
        int wrong = 0;
        for (int i = 0; i < 99; ++i) {
            const int row = i / 11;
            const double x = (std::floor((box.x + box.w / 2) / side) + i % 11 - 5) * side;
            const double y = (std::floor((box.y + box.h / 2) / side) + row - 4) * side;
            ++seen.at(roles[i]);
            // A crate is a body while it is in play, and its shape is switched off.
            if (x >= 0 && y >= 0 && y < room.bounds.h && roles[i] != LEDGE_ROLE_CRATE &&
                x < room.bounds.w)
                wrong += roles[i] == role_in(game, x, y, side) ? 0 : 1;
        }
        return wrong;
    }
};

TEST_F(Observing, FollowsWhatIsTakenAndWhatMovesAlongARouteThroughRooms) {
    for (const char* path : {"assets/mine/mine.world", "assets/islands/islands.tmx"}) {
        const ledge_world game = game_of(path);
        ledge_check check{};
        ledge_check_create(c, game, &check);
        for (ledge_bool running = 1; running != 0;) ledge_check_advance(c, check, 1000, &running);
        std::vector<ledge_run> route(2000);
        std::uint32_t runs = 0;
        ledge_check_route(c, check, route.data(), 2000, &runs);
        route.resize(runs);
        ledge_game_state state{};
        std::array<int, 32> seen{};
        for (const ledge_run& run : route) {
            for (int tick = 0; tick < run.ticks; ++tick)
                ledge_game_step(c, game, &run.input, &state);
            ASSERT_EQ(count_wrong(game, state.character.box, seen), 0) << path << " " << state.tick;
        }
        EXPECT_TRUE(state.finished);
        EXPECT_GT(std::ranges::count_if(seen, [](int times) { return times > 0; }), 8);
    }
}

} // namespace
} // namespace ledge::test
