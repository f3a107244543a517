// The panel that tunes the character.
#pragma once

#include "player/workbench.hpp"

#include <map>
#include <string_view>

namespace ledge::player {

class Panel {
public:
    /// Makes its ImGui widgets, and passes on what is done with them. False once it is closed.
    bool lay_out(Workbench& bench);

    /// Of the window's width, that it covered when last laid out.
    [[nodiscard]] double share() const { return share_; }

private:
    void add_slider(Workbench& bench, const Dial& dial);

    double share_ = 0;
    std::map<std::string_view, double> tops_; // Of the sliders. They hold still during a drag.
    std::optional<double> typed_;             // It counts only once the typing has ended.
};

} // namespace ledge::player
