// Replaces one sample file (--file=NAME) with the input, then makes a level and plays it.
// The file is ledge.toml, play.txt, run.replay, level.tmx or game.ldtk.
#include "level/settings/settings_edit.hpp"
#include "require.hpp"

#include <ledge/game/replay.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace {

using namespace ledge;

struct Setup {
    MemoryFiles files;
    std::string replaced = "level.tmx";
};

Setup& setup() {
    static Setup the_setup;
    return the_setup;
}

void check(const Diagnostic& diagnostic) {
    require(!diagnostic.message.empty(), "a message has a cause");
    require(!diagnostic.message.starts_with("could not be loaded"), "nothing throws by accident");
}

void check(Level& level) {
    for (const Diagnostic& warning : level.report().warnings) check(warning);
    require(std::isfinite(level.spawn.x + level.spawn.y), "the spawn is somewhere");
    for (const LevelObject& object : level.objects()) {
        for (const ShapeId shape : object.shapes) {
            require(level.world.surface(shape).has_value(), "an object's shapes are in the world");
            require(level.origin(shape).object == object.object, "a shape leads to its object");
        }
    }
    const Level loaded = level;
    for (const MapLayer& layer : loaded.map().layers) {
        if (level.set_tile(layer, {1, 1}, 2))
            require(level.set_tile(layer, {1, 1}, 0), "a cell can be cleared");
    }
}

void play(const Replay& replay, Game game) {
    constexpr std::int64_t longest = 130;
    for (const Diagnostic& warning : replay.warnings(game)) check(warning);
    while (const std::optional<GameInput> input = replay.next_input(game)) {
        game.step(*input);
        if (const std::optional<Diagnostic> difference = replay.difference(game))
            check(*difference);
        if (game.tick() == longest) break;
    }
    require(std::isfinite(game.box().x + game.box().y), "the character is somewhere");
}

/// Whatever can be played can be recorded, read back, and played the same.
void check_recording(const Game& start, const std::string& map, const LevelOptions& options) {
    const std::array<ScriptRun, 2> script{{{5, {.right = true}}, {5, {.jump = true}}}};
    const Result<Replay> replay = Replay::read(Replay::record(start, script).text(), "");
    require(static_cast<bool>(replay), "a recording can be read");
    Result<Game> game = replay->start(map, options);
    require(game && replay->warnings(*game).empty(), "a recording starts on its own map");
    while (const std::optional<GameInput> input = replay->next_input(*game)) game->step(*input);
    require(!replay->difference(*game), "a recording plays the same");
}

void check_editing(const std::string& toml) {
    const bool edited = static_cast<bool>(
        detail::with_character_values(toml, "", {{"width", "9"}, {"dash_time", "1"}}));
    require(edited == static_cast<bool>(read_settings(toml, "")), "good settings can be edited");
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const DiskFiles disk;
    for (const std::string folder : {LEDGE_SAMPLES, LEDGE_LEVEL_SAMPLES}) {
        for (const std::string& name : disk.list(folder)) {
            if (Result<std::string> bytes =
                    disk.read(std::string(folder).append("/").append(name), std::size_t{1} << 20))
                setup().files.add(name, *std::move(bytes));
        }
    }
    for (const std::string_view argument : std::span(*argv, static_cast<std::size_t>(*argc))) {
        if (argument.starts_with("--file=")) setup().replaced = argument.substr(7);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    auto& [files, replaced] = setup();
    files.add(replaced, std::string(data, data + size));
    const std::string input = replaced == "run.replay" ? replaced : "play.txt";
    const std::string map = replaced == "game.ldtk" ? replaced : "level.tmx";
    if (replaced == "ledge.toml") check_editing(std::string(data, data + size));

    const Result<Replay> replay = Replay::read(*files.read(input, ~std::size_t{0}), input);
    if (!replay) {
        check(replay.error());
        return 0;
    }
    const Result<Replay> again = Replay::read(replay->text(), input);
    require(again && again->text() == replay->text(), "what is read can be written");

    const LevelOptions options{.load = {.files = &files, .limits = {.cells = 100'000}}};
    const Result<Game> game = replay->start(map, options);
    if (!game) {
        check(game.error());
        return 0;
    }
    play(*replay, *game);
    check_recording(*game, map, options);
    if (Result<Level> level = load_level(map, options); level && replaced != input) check(*level);
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
