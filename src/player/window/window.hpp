// The player in a desktop window.
#pragma once

#include "player/tools/workbench.hpp"

#include <memory>
#include <string>

namespace ledge::player {

/// It starts SDL and shuts it down, so there can be one at a time.
class Window {
public:
    /// The workbench must outlive the window. With no display, it is an error.
    [[nodiscard]] static Result<Window> open(Workbench& bench, const std::string& title);

    Window(Window&& other) noexcept;
    Window& operator=(Window&& other) noexcept;
    ~Window();

    using TickHandler = Workbench::TickHandler;

    /// Takes the events that are waiting, plays `seconds`, and draws. False once it is closed.
    bool show_frame(double seconds, const TickHandler& after_tick = {});

private:
    class State;
    explicit Window(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Opens a window, and shows frames in real time until it is closed.
[[nodiscard]] std::optional<Diagnostic> show_window(Workbench& bench, const std::string& title,
                                                    const Workbench::TickHandler& after_tick);

} // namespace ledge::player
