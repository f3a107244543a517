// `ledge run`: plays a script without a window.
#include "command.hpp"
#include "json.hpp"
#include "trace.hpp"

#include <ledge/game/script.hpp>

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace ledge::app {
namespace {

struct RunFlags {
    MapFlags map;
    std::string input;
    bool trace = false;
};

constexpr std::size_t longest_script = std::size_t{64} << 20;

/// Unlike a map, a script may come through a pipe.
Result<std::string> read_all(std::istream& stream, const std::string& name) {
    std::string text;
    std::array<char, 4096> block{};
    while (stream && text.size() <= longest_script) {
        stream.read(block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (text.size() > longest_script) return Diagnostic{name, 0, "a script is at most 64 MB"};
    if (!stream.eof()) return Diagnostic{name, 0, "this is not a file that can be read"};
    return text;
}

Result<std::vector<ScriptRun>> load_script(const std::string& path) {
    const bool piped = path == "-";
    const std::string name = piped ? "standard input" : path;
    std::ifstream file;
    if (!piped)
        file.open(std::filesystem::path(std::u8string(path.begin(), path.end())), std::ios::binary);
    const Result<std::string> text = read_all(piped ? std::cin : file, name);
    if (!text) return text.error();
    return read_script(*text, name);
}

std::string hash_of(const Game& game) {
    Hash hash;
    game.hash_into(hash);
    return fmt::format("{:016x}", hash.value());
}

Exit run(const RunFlags& flags) {
    std::optional<Level> level = open_level(flags.map);
    if (!level) return Exit::bad_input;
    const Result<std::vector<ScriptRun>> script = load_script(flags.input);
    if (!script) return fail(script.error());

    Game game(*std::move(level));
    std::int64_t deaths = 0;
    for (const ScriptRun& run : *script) {
        for (std::int64_t i = 0; i < run.ticks && std::cout; ++i) {
            game.step(run.input);
            for (const GameEvent& event : game.events())
                deaths += event.type == GameEvent::Type::die ? 1 : 0;
            if (flags.trace) print_tick(game);
        }
    }
    if (!flags.trace) {
        std::cout << fmt::format("ticks {}, box {}, {}, deaths {}, hash {}\n", game.tick(),
                                 json(game.box()), game.grounded() ? "grounded" : "in the air",
                                 deaths, hash_of(game));
    }
    return Exit::done;
}

} // namespace

void print_tick(const Game& game) {
    const std::string events = json_list(game.events(), [](const GameEvent& event) {
        return fmt::format(R"({{"type": "{}"}})", name_of(event.type));
    });
    std::cout << fmt::format(R"({{"tick": {}, "box": {}, "velocity": {}, "grounded": {}, )"
                             R"("events": {}, "hash": "{}"}})"
                             "\n",
                             game.tick(), json(game.box()), json(game.velocity()), game.grounded(),
                             events, hash_of(game));
}

Command run_command() {
    const auto flags = std::make_shared<RunFlags>();
    return {"run", "Play a script without a window",
            with_map_options(
                {map_argument(flags->map),
                 {"--input", "FILE", "The script, or - for standard input", &flags->input, true},
                 {"--trace", "", "Print a line of JSON after each tick", &flags->trace}},
                flags->map),
            [flags] { return run(*flags); },
            "Each line of a script is a count of ticks, then the buttons held:\n"
            "  45 right jump     # of left, right, up, down, jump and dash"};
}

} // namespace ledge::app
