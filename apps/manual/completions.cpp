#include "manual.hpp"
#include "player/shared/assets.hpp"

#include <fmt/ranges.h>

namespace ledge::app {
namespace {

constexpr std::string_view map_endings = "tmx|tmj|json|world|ldtk";

/// What to offer for a value. It is told from what the help calls the value.
enum class Offer : std::uint8_t { nothing, map, file, folder };

Offer offer_for(const Option& option) {
    const std::string_view value = is_positional(option) ? option.names : option.value;
    if (value.starts_with("MAP")) return Offer::map;
    if (value.starts_with("FILE")) return Offer::file;
    return value.starts_with("DIR") ? Offer::folder : Offer::nothing;
}

std::string built_in_names() {
    std::vector<std::string> names = player::asset_files().list("");
    std::erase_if(names, [](const std::string& name) { return !player::built_in_level(name); });
    return fmt::format("{}", fmt::join(names, " "));
}

std::string_view bash_offer(const Option& option) {
    switch (offer_for(option)) {
    case Offer::map: return "map";
    case Offer::file: return "file";
    case Offer::folder: return "folder";
    default: return "nothing";
    }
}

std::string bash_case(const Command& command) {
    std::string flags = "--help";
    std::string values;
    std::string_view argument = "nothing";
    for (const Option& option : command.options) {
        if (is_positional(option)) {
            argument = bash_offer(option);
            continue;
        }
        const std::vector<std::string_view> names = split(option.names, ',');
        flags += fmt::format(" {}", fmt::join(names, " "));
        if (is_switch(option)) continue;
        values +=
            fmt::format("        {}) offer={} ;;\n", fmt::join(names, " | "), bash_offer(option));
    }
    return fmt::format(R"(    {})
        flags='{}' argument={}
        case $before in
{}        esac
        ;;
)",
                       command.name, flags, argument, values);
}

/// For the inside of single quotes.
std::string zsh_text(std::string_view text) {
    std::string out;
    for (const char c : with_backslashes(text, "\\[]:$`")) {
        if (c == '\'') out += R"('\')";
        out += c;
    }
    return out;
}

std::string_view zsh_offer(const Option& option) {
    switch (offer_for(option)) {
    case Offer::map: return "_ledge_maps";
    case Offer::file: return "_files";
    case Offer::folder: return "_files -/";
    default: return " ";
    }
}

std::string zsh_case(const Command& command) {
    std::string out =
        fmt::format("    {}) _arguments -S '(- *)--help[Print the help]'", command.name);
    for (const Option& option : command.options) {
        const std::string_view many = is_repeatable(option) ? "*" : "";
        if (is_positional(option)) {
            out += fmt::format(" \\\n        '{}:{}:{}'", many, zsh_text(option.names),
                               zsh_offer(option));
            continue;
        }
        for (const std::string_view name : split(option.names, ',')) {
            const std::string_view joint = name.starts_with("--") ? "=" : "+";
            out += fmt::format(" \\\n        '{}{}{}[{}]", many, name,
                               is_switch(option) ? "" : joint, zsh_text(option.help));
            if (!is_switch(option))
                out += fmt::format(":{}:{}", zsh_text(option.value), zsh_offer(option));
            out += "'";
        }
    }
    return out + " ;;\n";
}

std::string_view fish_offer(const Option& option) {
    switch (offer_for(option)) {
    case Offer::map: return "-a '(__ledge_maps)'";
    case Offer::file: return "-F";
    case Offer::folder: return "-a '(__fish_complete_directories)'";
    default: return "-f";
    }
}

std::string fish_line(const Command& command, const Option& option) {
    std::string out = fmt::format("complete -c ledge -n '__ledge_in {}'", command.name);
    if (is_positional(option)) return fmt::format("{} {}\n", out, fish_offer(option));
    for (const std::string_view name : split(option.names, ',')) {
        const bool is_long = name.starts_with("--");
        out += fmt::format(" -{} {}", is_long ? 'l' : 's', name.substr(is_long ? 2 : 1));
    }
    if (!is_switch(option)) out += fmt::format(" -r {}", fish_offer(option));
    return fmt::format("{} -d '{}'\n", out, with_backslashes(option.help, "\\'"));
}

} // namespace

std::string bash_completion(std::span<const Command> commands) {
    std::vector<std::string_view> names;
    std::string cases;
    for (const Command& command : commands) {
        names.push_back(command.name);
        cases += bash_case(command);
    }
    return fmt::format(R"sh(# Completes the ledge program's command line in bash.
_ledge() {{
    local word=$2 before=$3 flags='' argument='' offer='' name
    # Bash breaks --flag=value at the sign.
    if [[ $before == = ]]; then before=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
    if [[ $word == = ]]; then word=; fi
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W '{} --help --version' -- "$word")
        return
    fi
    case ${{COMP_WORDS[1]}} in
{}    esac
    if [[ -z $offer && $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$word")
        return
    fi
    compopt -o filenames 2>/dev/null
    case ${{offer:-$argument}} in
    file) mapfile -t COMPREPLY < <(compgen -f -- "$word") ;;
    folder) mapfile -t COMPREPLY < <(compgen -d -- "$word") ;;
    map)
        mapfile -t COMPREPLY < <(compgen -d -W '{}' -- "$word")
        while IFS= read -r name; do
            if [[ $name =~ [.]({})$ ]]; then COMPREPLY+=("$name"); fi
        done < <(compgen -f -- "$word")
        ;;
    esac
}}
complete -F _ledge ledge
)sh",
                       fmt::join(names, " "), cases, built_in_names(), map_endings);
}

std::string zsh_completion(std::span<const Command> commands) {
    std::string names;
    std::string cases;
    for (const Command& command : commands) {
        names += fmt::format("    '{}:{}'\n", command.name, zsh_text(command.help));
        cases += zsh_case(command);
    }
    return fmt::format(R"sh(#compdef ledge

_ledge_maps() {{
    _alternative 'levels:built-in level:({})' 'files:map:_files -g "*.({})(-.)"'
}}

local curcontext=$curcontext state state_descr line
local -A opt_args
local -a ledge_commands=(
{})
_arguments -C '(- *)--help[Print the help]' '(- *)--version[Print the version]' \
    '1:command:->command' '*::argument:->argument' && return
if [[ $state == command ]]; then
    _describe command ledge_commands
else
    case $words[1] in
{}    esac
fi
)sh",
                       built_in_names(), map_endings, names, cases);
}

std::string fish_completion(std::span<const Command> commands) {
    std::string out = fmt::format(R"sh(# Completes the ledge program's command line in fish.
function __ledge_in
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"
end

function __ledge_maps
    printf '%s\tBuilt-in level\n' {}
    __fish_complete_path (commandline -ct) | string match -r '.*(?:/|[.](?:{}))(?:\t.*)?$'
end

complete -c ledge -f
complete -c ledge -l help -d 'Print the help'
complete -c ledge -n __ledge_in -l version -d 'Print the version'
)sh",
                                  built_in_names(), map_endings);
    for (const Command& command : commands) {
        out += fmt::format("\ncomplete -c ledge -n __ledge_in -a {} -d '{}'\n", command.name,
                           with_backslashes(command.help, "\\'"));
        for (const Option& option : command.options) out += fish_line(command, option);
    }
    return out;
}

} // namespace ledge::app
