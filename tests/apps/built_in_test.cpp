// After a change to the level or to the simulation, tools/record_islands.py makes the replay anew.
#include "apps/starter_project.hpp"

#include <ledge/game/replay.hpp>

#include <gmock/gmock.h>

#include <set>

namespace ledge::test {
namespace {

constexpr const char* islands_replay = LEDGE_SOURCE_DIR "/tests/apps/islands.replay";

void note_what_happened(const Game& game, std::set<std::string>& seen) {
    for (const GameEvent& event : game.events()) seen.emplace(name_of(event.type));
    const PlatformerState& state = game.platformer()->state();
    if (state.climbing) seen.emplace("climb");
    if (state.sliding) seen.emplace("slide");
    if (state.crouching) seen.emplace("crouch");
    if (state.wall_jumped) seen.emplace("wall jump");
    if (!game.chasers().empty()) seen.emplace("chaser");
    if (!state.grounded) return;
    const Surface floor = game.level().world.surface(state.floor).value_or(Surface{});
    seen.emplace(name_of(role_of(floor.layers)));
    if (game.level().origin(state.floor).amount("friction")) seen.emplace("ice");
    if (state.carried < 0) seen.emplace("conveyor");
}

TEST(BuiltInLevel, IsFinishedByItsRecordedRun) {
    const Printed run = run_ledge_in(
        TempFolder{}, {"run", "islands", "--strict", "--trace", "--input", islands_replay});
    const std::string end =
        run.text.substr(run.text.size() - std::min<std::size_t>(run.text.size(), 500));
    EXPECT_EQ(run.status, 0) << end;
    EXPECT_THAT(end, testing::HasSubstr("\"exit\""));
}

TEST(BuiltInLevel, ShowsEveryMoveAndRuleOnTheWay) {
    const Result<Replay> replay = Replay::read(read_file(islands_replay), islands_replay);
    ASSERT_TRUE(replay) << replay.error().text();
    Result<Game> game = replay->start(LEDGE_SOURCE_DIR "/assets/islands/islands.tmx", {});
    ASSERT_TRUE(game) << game.error().text();
    std::set<std::string> seen;
    while (const std::optional<GameInput> input = replay->next_input(*game)) {
        game->step(*input);
        note_what_happened(*game, seen);
        if (game->finished()) break;
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"slope", "slide", "one_way", "climb", "crouch",
                                             "moving_platform", "spring", "wall jump", "dash",
                                             "ice", "conveyor", "portal", "explode", "shatter",
                                             "pickup", "checkpoint", "chaser", "exit"}));
    EXPECT_EQ(game->deaths(), 0);
}

} // namespace
} // namespace ledge::test
