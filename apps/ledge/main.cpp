// The command line. To add a command, give it an `add_` function here and a line in `dispatch`.
#include "commands.hpp"
#include "player/assets.hpp"

#include <CLI/CLI.hpp>

#include <exception>
#include <iostream>
#include <memory>

namespace ledge::app {
namespace {

/// The commands, and the status of the one that ran.
struct Program {
    CLI::App app{"Plays, inspects and queries Tiled and LDtk levels.", "ledge"};
    Exit status = Exit::done;
};

template <class Flags>
struct Command {
    CLI::App& options;
    Flags& flags;
};

void add_map_flags(CLI::App& command, MapFlags& flags) {
    command
        .add_option("MAP", flags.map,
                    "A Tiled map or world, an LDtk project, or a built-in level: classic, hills")
        ->required()
        ->type_name("");
    command.add_option("--set", flags.set, "One setting, over ledge.toml; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command.add_option("--solid", flags.solid, "This layer is the solid one; repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_option("--level", flags.level, "Which level of a project or map of a world")
        ->type_name("NAME");
    command.add_flag("--strict", flags.strict, "Warnings are errors");
}

/// Adds a command that takes a map.
template <class Flags>
Command<Flags> add_command(Program& program, const char* name, const char* help,
                           Exit (*action)(const Flags&)) {
    auto flags = std::make_shared<Flags>();
    CLI::App& options = *program.app.add_subcommand(name, help);
    add_map_flags(options, flags->map);
    options.callback([&program, flags, action] { program.status = action(*flags); });
    return {options, *flags};
}

void add_play(Program& program) {
    auto [options, flags] = add_command(program, "play", "Play a level in a window", play);
    flags.map.map = player::default_level;
    options.get_option("MAP")->required(false)->capture_default_str();
    options.add_flag("--overlay", flags.overlay, "Start with collision shown; Tab switches it");
    options.add_flag("--trace", flags.trace, "Print a line of JSON after each tick");
    options.footer("Arrows or WASD move, Space jumps, Tab shows collision, R restarts, Esc quits.");
}

void add_render(Program& program) {
    auto [options, flags] = add_command(program, "render", "Draw the whole map to a PNG", render);
    options.add_option("-o,--output", flags.output, "The picture to write")
        ->type_name("FILE.png")
        ->required();
    options.add_flag("--collision", flags.collision, "Lay the shapes over it, coloured by role");
    options.add_flag("--no-outlines", flags.no_outlines, "Leave out objects that have no picture");
}

void add_info(Program& program) {
    auto [options, flags] =
        add_command(program, "info", "Say what is in a map, what Ledge made of it, and why", info);
    options.add_flag("--json", flags.json, "Print one line of JSON");
    options.add_flag("--cells", flags.cells, "List each tile layer's cells too");
}

void add_query(Program& program) {
    add_command(program, "query", "Answer questions about collision, a line of JSON for each",
                query)
        .options.footer(R"(Each line of standard input is one of:
  {"op": "overlap", "box": [x,y,w,h]}
  {"op": "sweep", "box": [x,y,w,h], "by": [dx,dy]}     or "move", or "walk"
  {"op": "ray", "from": [x,y], "by": [dx,dy]})");
}

void add_run(Program& program) {
    auto [options, flags] = add_command(program, "run", "Play a script without a window", run);
    options.add_option("--input", flags.input, "The script, or - for standard input")
        ->type_name("FILE")
        ->required();
    options.add_flag("--trace", flags.trace, "Print a line of JSON after each tick");
    options.footer("Each line of a script is a count of ticks, then the buttons held:\n"
                   "  45 right jump     # of left, right, up, down, jump and dash");
}

Exit dispatch(int argc, const char* const* argv) {
    Program program;
    program.app.set_version_flag("--version", "ledge " LEDGE_VERSION);
    program.app.require_subcommand(0, 1);
    add_play(program);
    add_info(program);
    add_query(program);
    add_run(program);
    add_render(program);

    try {
        program.app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        program.app.exit(request);
        return Exit::done;
    } catch (const CLI::ParseError& error) {
        const auto chosen = program.app.get_subcommands();
        const std::string name = chosen.empty() ? "" : chosen.front()->get_name() + " ";
        return fail({.message = error.what() + ("; see `ledge " + name + "--help`")});
    }
    if (program.app.get_subcommands().empty()) {
        std::cerr << program.app.help();
        return Exit::bad_input;
    }
    return program.status;
}

} // namespace
} // namespace ledge::app

int main(int argc, char** argv) {
    using ledge::app::fail;
    try {
        const ledge::app::Exit status = ledge::app::dispatch(argc, argv);
        if (std::cout.flush()) return static_cast<int>(status);
        return static_cast<int>(fail({.message = "cannot write to standard output"}));
    } catch (const std::exception& error) {
        return static_cast<int>(fail({.message = error.what()}));
    }
}
