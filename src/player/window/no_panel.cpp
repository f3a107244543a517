// Stands in for panel.cpp in a build without Dear ImGui.
#include "player/window/panel.hpp"

namespace ledge::player {

std::unique_ptr<Panel> Panel::open(SDL_Window* /*window*/, SDL_Renderer* /*renderer*/,
                                   Page /*page*/) {
    return nullptr;
}

} // namespace ledge::player
