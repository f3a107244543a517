// Levels are proved with every mechanic: Ledge's own, and a user's.
#include "check/checked.hpp"
#include "support/mechanic_scenes.hpp"

namespace ledge::test {
namespace {

class OneThingApart : public testing::TestWithParam<MechanicScene> {};

TEST_P(OneThingApart, OneIsBeatable) {
    LEDGE_NEEDS_OPTIMISED();
    EXPECT_EQ(name_of(checked(GetParam().with(GetParam().beatable)).verdict), "beatable");
}

TEST_P(OneThingApart, TheOtherHasNoRoute) {
    LEDGE_NEEDS_OPTIMISED();
    EXPECT_EQ(name_of(checked(GetParam().with(GetParam().unbeatable)).verdict), "no_route");
}

INSTANTIATE_TEST_SUITE_P(Mechanics, OneThingApart, testing::ValuesIn(mechanic_scenes()),
                         testing::PrintToStringParamName());

/// Ringing a bell so many times brings down all that is breakable. Nothing in the level shows how
/// often it has rung.
struct Bell {
    static constexpr std::string_view name = "bell";
    static constexpr Role role = Role::checkpoint;
    int rings_left = 0;

    void touch(GameContext& play, const GameTouch& /*touch*/) {
        if (rings_left <= 0) return;
        if (--rings_left > 0) return;
        Level& level = play.level();
        for (const Part wall : level.world.parts_in(level.bounds(), {layer_of(Role::breakable)}))
            level.remove(wall);
    }
};

/// A button of the game's own finishes it, at the right of the level.
struct Prayer {
    static constexpr std::string_view name = "prayer";
    static constexpr std::uint32_t buttons = 1U << 5U;

    static void after_move(GameContext& play) {
        if (play.input().buttons == buttons && play.box().x > 32) std::ignore = play.finish();
    }
};

template <class Mechanic>
std::string_view verdict_under(Mechanic mechanic, const Rows& rows) {
    Game game(load_mechanics(rows));
    game.add(mechanic);
    LevelCheck check(game);
    check.advance();
    return name_of(check.report().verdict);
}

TEST(Check, ProvesLevelsWithAMechanicOfTheGamesOwn) {
    LEDGE_NEEDS_OPTIMISED();
    const Rows belfry{"#####", "C.SxE", "#####"};
    EXPECT_EQ(verdict_under(Bell{3}, belfry), "beatable");
    EXPECT_EQ(verdict_under(Bell{0}, belfry), "no_route");
    EXPECT_EQ(verdict_under(Prayer{}, {"####", "S...", "####"}), "beatable");
    EXPECT_EQ(verdict_under(Prayer{}, {"####", "S#..", "####"}), "no_route");
}

} // namespace
} // namespace ledge::test
