// Dear ImGui in an SDL window.
#pragma once

#include "player/shared/layout.hpp"

#include <ledge/sdl/renderer.hpp>

#include <functional>

struct ImGuiContext;
struct SDL_Window;
union SDL_Event;

namespace ledge::player {

/// There can be one at a time.
class Gui {
public:
    /// Both must outlive it.
    Gui(SDL_Window* window, SDL_Renderer* renderer);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// True if the event is the GUI's alone: typing in it, or a click in `area` or on a menu.
    [[nodiscard]] static bool handle(const SDL_Event& event, const Box& area);

    /// Draws the widgets that `lay_out` makes. `window` is in the renderer's pixels.
    void draw(Size window, const std::function<void()>& lay_out);

private:
    ImGuiContext* context_;
    SDL_Renderer* renderer_;
    Pictures pictures_;
    PictureId font_ = PictureId::plain;
    SdlRenderer quads_;
};

} // namespace ledge::player
