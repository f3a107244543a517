// The command line.
#include "command.hpp"

#include <CLI/CLI.hpp>

#include <exception>
#include <iostream>
#include <type_traits>

#ifdef _WIN32
#include <windows.h>

#include <filesystem>
#endif

namespace ledge::app {
namespace {

void add_option(CLI::App& parser, const Option& option) {
    const std::string names(option.names);
    const std::string help(option.help);
    std::visit(
        [&]<class Value>(Value* target) {
            if constexpr (std::is_same_v<Value, bool>) {
                parser.add_flag(names, *target, help);
            } else {
                CLI::Option& added = *parser.add_option(names, *target, help);
                added.type_name(std::string(option.value))->required(option.required);
                if (added.nonpositional()) added.allow_extra_args(false);
                if constexpr (std::is_same_v<Value, std::string>) added.capture_default_str();
            }
        },
        option.target);
}

Exit dispatch(int argc, const char* const* argv) {
    CLI::App app{"Plays, inspects, checks and exports Tiled and LDtk levels.", "ledge"};
    app.set_version_flag("--version", "ledge " LEDGE_VERSION);
    app.require_subcommand(0, 1);
    Exit status = Exit::done;
    const std::vector<Command> all = commands();
    for (const Command& command : all) {
        CLI::App& parser =
            *app.add_subcommand(std::string(command.name), std::string(command.help));
        for (const Option& option : command.options) add_option(parser, option);
        parser.footer(std::string(command.footer));
        parser.callback([&] { status = command.action(); });
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::done;
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        const std::string name = chosen.empty() ? "" : chosen.front()->get_name() + " ";
        return fail({.message = error.what() + ("; see `ledge " + name + "--help`")});
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return Exit::bad_input;
    }
    return status;
}

int run_program(int argc, const char* const* argv) {
    try {
        const Exit status = dispatch(argc, argv);
        if (std::cout.flush()) return static_cast<int>(status);
        return static_cast<int>(fail({.message = "cannot write to standard output"}));
    } catch (const std::exception& error) {
        return static_cast<int>(fail({.message = error.what()}));
    }
}

} // namespace
} // namespace ledge::app

#ifdef _WIN32
// Windows gives `main` its arguments in a code page that holds few letters. Ledge's are UTF-8.
int wmain(int argc, wchar_t** argv) {
    SetConsoleOutputCP(CP_UTF8);
    std::vector<std::string> words;
    for (int i = 0; i < argc; ++i) {
        const std::u8string word = std::filesystem::path(argv[i]).u8string();
        words.emplace_back(word.begin(), word.end());
    }
    std::vector<const char*> arguments;
    for (const std::string& word : words) arguments.push_back(word.c_str());
    return ledge::app::run_program(argc, arguments.data());
}
#else
int main(int argc, char** argv) {
    return ledge::app::run_program(argc, argv);
}
#endif
