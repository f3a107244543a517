// A command as plain data. The parser, the man page and the shell completions are all made from it.
#pragma once

#include "common.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ledge::app {

struct Option {
    /// Where the value goes. A list makes the option repeatable, and a bool makes it a switch.
    using Target =
        std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<double>*>;

    std::string_view names; ///< "-o,--output", or "MAP" for a positional argument.
    std::string_view value; ///< What to call its value: "FILE.png".
    std::string_view help;
    Target target;
    bool required = false;
};

struct Command {
    std::string_view name;
    std::string_view help;
    std::vector<Option> options;
    std::function<Exit()> action; ///< Owns what the options point to.
    std::string_view footer;
};

/// The MAP argument. It is required unless `flags` already names one.
[[nodiscard]] Option map_argument(MapFlags& flags);

/// `own`, followed by the options that say how to make a level of a map.
[[nodiscard]] std::vector<Option> with_map_options(std::vector<Option> own, MapFlags& flags);

/// All of them, in the order of the help.
[[nodiscard]] std::vector<Command> commands();

Command play_command();
Command check_command();
Command info_command();
Command query_command();
Command run_command();
Command render_command();
Command new_command();
Command init_command();
Command export_command();

} // namespace ledge::app
