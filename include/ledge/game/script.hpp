// A script is what was held down, tick after tick. As text it has one run of ticks on each line:
//
//     30
//     45 right
//     12 right jump   # a button held from one line to the next is one press
//     20 stick=0.5,0  # half speed to the right
#pragma once

#include <ledge/base/result.hpp>
#include <ledge/game/game.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

struct ScriptRun {
    std::int64_t ticks = 0;
    GameInput input;

    bool operator==(const ScriptRun&) const = default;
};

/// `file` names the text in errors.
[[nodiscard]] Result<std::vector<ScriptRun>> read_script(std::string_view text,
                                                         const std::string& file);

} // namespace ledge
