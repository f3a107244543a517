// The released interface of `game`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/game/game.hpp>
#include <ledge/game/replay.hpp>
#include <ledge/game/script.hpp>

namespace ledge::released {

void check_game() {
    static_assert(std::copyable<GameInput>);
    expect_fields("GameInput", field<bool>(&GameInput::left, false),
                  field<bool>(&GameInput::right, false), field<bool>(&GameInput::up, false),
                  field<bool>(&GameInput::down, false), field<bool>(&GameInput::jump, false),
                  field<bool>(&GameInput::dash, false), field<Vec2>(&GameInput::stick));
    static_assert(std::copyable<GameEvent>);
    expect_fields("GameEvent", field<GameEvent::Type>(&GameEvent::type, GameEvent::Type::jump),
                  field<Box>(&GameEvent::box));
    static_assert(numbered_from_zero<GameEvent::Type, std::uint8_t>(
        {GameEvent::Type::jump, GameEvent::Type::land, GameEvent::Type::dash,
         GameEvent::Type::spring, GameEvent::Type::pickup, GameEvent::Type::checkpoint,
         GameEvent::Type::portal, GameEvent::Type::cross, GameEvent::Type::light,
         GameEvent::Type::explode, GameEvent::Type::shatter, GameEvent::Type::hit,
         GameEvent::Type::crush, GameEvent::Type::die, GameEvent::Type::exit}));
    static_assert(std::copyable<LitBomb>);
    expect_fields("LitBomb", field<Part>(&LitBomb::part), field<int>(&LitBomb::ticks_left, 0));
    static_assert(std::copyable<Chaser>);
    expect_fields("Chaser", field<const LevelObject*>(&Chaser::object, nullptr),
                  field<Box>(&Chaser::box), field<Vec2>(&Chaser::velocity),
                  field<Direction>(&Chaser::facing, Direction::right),
                  field<bool>(&Chaser::grounded, true));
    static_assert(std::copyable<Respawn>);
    expect_fields("Respawn", field<MapAddress>(&Respawn::map), field<Vec2>(&Respawn::feet),
                  field<std::optional<Box>>(&Respawn::checkpoint));
    static_assert(std::copyable<Game>);
    static_assert(std::copyable<ScriptRun>);
    expect_fields("ScriptRun", field<std::int64_t>(&ScriptRun::ticks, 0),
                  field<GameInput>(&ScriptRun::input));
    static_assert(simulation_version >= (1));
    static_assert(std::copyable<Replay>);
}

// Compiled and linked, but never run.
void call_game() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<bool>(some<const GameInput&>() == some<const GameInput&>());
    gives<bool>(some<const GameEvent&>() == some<const GameEvent&>());
    gives<std::string_view>(name_of(some<GameEvent::Type>()));
    gives<bool>(some<const LitBomb&>() == some<const LitBomb&>());
    gives<Game>(Game(some<Level>()));
    some<Game&>().step(some<const GameInput&>());
    gives<const Level&>(some<const Game&>().level());
    gives<std::int64_t>(some<const Game&>().tick());
    gives<std::span<const GameEvent>>(some<const Game&>().events());
    gives<const Platformer*>(some<const Game&>().platformer());
    gives<const TopDown*>(some<const Game&>().top_down());
    gives<BodyId>(some<const Game&>().body());
    gives<const Box&>(some<const Game&>().box());
    gives<Vec2>(some<const Game&>().velocity());
    gives<Direction>(some<const Game&>().facing());
    gives<bool>(some<const Game&>().grounded());
    gives<std::span<const Contact>>(some<const Game&>().contacts());
    gives<int>(some<const Game&>().pickups());
    gives<int>(some<const Game&>().deaths());
    gives<const Respawn&>(some<const Game&>().respawn());
    gives<std::span<const LitBomb>>(some<const Game&>().lit_bombs());
    gives<std::span<const Chaser>>(some<const Game&>().chasers());
    gives<bool>(some<const Game&>().finished());
    gives<const Level*>(some<const Game&>().next_level());
    gives<std::vector<Diagnostic>>(some<const Game&>().load_errors());
    gives<bool>(some<Game&>().light(some<Part>()));
    gives<bool>(some<Game&>().teleport(some<Vec2>()));
    gives<bool>(some<Game&>().set_character(some<PlatformerSettings>()));
    gives<bool>(some<Game&>().set_character(some<TopDownSettings>()));
    some<const Game&>().hash_into(some<Hash&>());
    gives<std::uint64_t>(some<const Game&>().progress_key());
    gives<bool>(some<const ScriptRun&>() == some<const ScriptRun&>());
    gives<Result<std::vector<ScriptRun>>>(
        read_script(some<std::string_view>(), some<const std::string&>()));
    gives<Replay>(Replay::record(some<Game>(), some<std::span<const ScriptRun>>()));
    gives<Result<Replay>>(Replay::read(some<std::string_view>(), some<const std::string&>()));
    gives<std::string>(some<const Replay&>().text());
    gives<bool>(some<const Replay&>().is_bare_script());
    gives<std::span<const ScriptRun>>(some<const Replay&>().script());
    gives<std::int64_t>(some<const Replay&>().ticks());
    gives<Result<Game>>(some<const Replay&>().start(some<const std::string&>()));
    gives<Result<Game>>(
        some<const Replay&>().start(some<const std::string&>(), some<const LevelOptions&>()));
    gives<std::vector<Diagnostic>>(some<const Replay&>().warnings(some<const Game&>()));
    gives<std::optional<GameInput>>(some<const Replay&>().next_input(some<const Game&>()));
    gives<std::optional<Diagnostic>>(some<const Replay&>().difference(some<const Game&>()));
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
