// The program's commands, written out for man and for the shells.
#pragma once

#include "../ledge/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::app {

[[nodiscard]] std::string man_page(std::span<const Command> commands);
[[nodiscard]] std::string bash_completion(std::span<const Command> commands);
[[nodiscard]] std::string zsh_completion(std::span<const Command> commands);
[[nodiscard]] std::string fish_completion(std::span<const Command> commands);

inline std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        parts.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
    }
    return parts;
}

inline std::string with_backslashes(std::string_view text, std::string_view special) {
    std::string out;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) out += '\\';
        out += c;
    }
    return out;
}

inline bool is_positional(const Option& option) {
    return !option.names.starts_with('-');
}

inline bool is_switch(const Option& option) {
    return std::holds_alternative<bool*>(option.target);
}

inline bool is_repeatable(const Option& option) {
    return std::holds_alternative<std::vector<std::string>*>(option.target);
}

} // namespace ledge::app
