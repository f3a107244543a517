// Replaces one sample file (--file=NAME) with the input, then makes a level and plays it.
// The file is ledge.toml, play.txt, level.tmx or game.ldtk.
#include "require.hpp"

#include <ledge/game/script.hpp>

#include <algorithm>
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

void play(const Level& level, std::span<const ScriptRun> script) {
    Game game(level);
    for (const ScriptRun& run : script.first(std::min<std::size_t>(script.size(), 6))) {
        for (std::int64_t i = 0; i < std::min<std::int64_t>(run.ticks, 10); ++i)
            game.step(run.input);
    }
    require(std::isfinite(game.box().x + game.box().y), "the character is somewhere");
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
    const Result<std::vector<ScriptRun>> script =
        read_script(*files.read("play.txt", ~std::size_t{0}), "play.txt");
    const bool ldtk = replaced == "game.ldtk";
    Result<Level> level = load_level(ldtk ? replaced : "level.tmx",
                                     {.load = {.files = &files, .limits = {.cells = 100'000}}});
    if (!script || !level) {
        check(script ? level.error() : script.error());
        return 0;
    }
    play(*level, *script);
    check(*level);
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
