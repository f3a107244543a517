// Stands in for window.cpp in a build without SDL.
#include "player/window/window.hpp"

namespace ledge::player {

std::optional<Diagnostic> show_window(Workbench& /*bench*/, const std::string& /*title*/,
                                      const Workbench::TickHandler& /*after_tick*/) {
    return Diagnostic{.message = "this ledge was built without SDL2, so it has no window; "
                                 "`ledge run` and `ledge render` need none"};
}

} // namespace ledge::player
