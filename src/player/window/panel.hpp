// The panel that tunes the character, or shows and changes roles.
#pragma once

#include "player/tools/workbench.hpp"

#include <memory>

struct SDL_Renderer;
struct SDL_Window;
union SDL_Event;

namespace ledge::player {

/// There can be one at a time.
class Panel {
public:
    enum class Page : std::uint8_t { character, roles };

    /// Null in a build without Dear ImGui. The window and the renderer must outlive it.
    [[nodiscard]] static std::unique_ptr<Panel> open(SDL_Window* window, SDL_Renderer* renderer,
                                                     Page page);

    virtual ~Panel() = default;

    /// True if the event is the panel's alone: a click on it, or typing in it.
    [[nodiscard]] virtual bool handle(const SDL_Event& event) = 0;

    /// Draws its widgets, and passes on what is done with them. False once it is closed.
    [[nodiscard]] virtual bool draw(Size window, Workbench& bench) = 0;

    /// Of the window's width, that it covered when last drawn.
    [[nodiscard]] virtual double share() const = 0;
};

} // namespace ledge::player
