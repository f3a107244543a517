#include "player/window/window.hpp"

#include "player/window/panel.hpp"
#include "sdl/owned.hpp"
#include "sdl/pad_buttons.hpp"

#include <ledge/sdl/devices.hpp>
#include <ledge/sdl/renderer.hpp>

#include <array>
#include <chrono>
#include <optional>
#include <utility>

namespace ledge::player {
namespace {

using detail::Binding;
using detail::Owned;

using Command = Workbench::Command;

struct Shortcut {
    SDL_Keycode key;
    Command command;
    bool repeats = false;
};

/// For those of the table of controls, after the ones that are held.
constexpr std::array table_commands{Command::pause, Command::restart, Command::overlay};
static_assert(detail::held_controls + table_commands.size() == detail::bindings.size());

/// Those that a page does not have.
constexpr auto shortcuts = std::to_array<Shortcut>({
    {SDLK_PERIOD, Command::step, true},
    {SDLK_COMMA, Command::step_back, true},
    {SDLK_F5, Command::record},
    {SDLK_F6, Command::watch},
    {SDLK_F8, Command::quick_save},
    {SDLK_F9, Command::quick_load},
    {SDLK_c, Command::check},
    {SDLK_v, Command::watch_route},
    {SDLK_TAB, Command::overlay},
});

constexpr auto key_list = std::to_array<KeyHelp>({
    {"Arrows, W A S D", "Move, climb, crouch"},
    {"Space, Z, K", "Jump; with down, drop through"},
    {"Shift, X, L", "Dash, if the character can"},
    {"R", "Restart"},
    {"Backspace", "Hold to rewind"},
    {"P", "Pause"},
    {"Period, comma", "One tick on, one tick back"},
    {"F5", "Record from the start; stop and save"},
    {"F6", "Watch the last replay"},
    {"F8, F9", "Save the game, load it"},
    {"F2", "Tune the character"},
    {"F3", "Click a thing to see or change its role"},
    {"Tab, `", "Show collision"},
    {"C", "Check the level, and show the route"},
    {"V", "Watch that route"},
    {"F11", "Full screen"},
    {"F1", "This list"},
    {"Esc", "Close this list or the panel; quit"},
});

/// The letter or sign on a key, unless the layout is not a Latin one.
SDL_Keycode meaning_of(const SDL_Keysym& key) {
    if (key.sym < 0x80 || (key.sym & SDLK_SCANCODE_MASK) != 0) return key.sym;
    if (key.scancode == SDL_SCANCODE_PERIOD) return SDLK_PERIOD;
    if (key.scancode == SDL_SCANCODE_COMMA) return SDLK_COMMA;
    const bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return letter ? SDLK_a + static_cast<int>(key.scancode - SDL_SCANCODE_A) : key.sym;
}

/// SDL is running for as long as one of these lives.
struct SdlSession {
    SdlSession() = default;
    SdlSession(const SdlSession&) = delete;
    SdlSession& operator=(const SdlSession&) = delete;
    ~SdlSession() { SDL_Quit(); }
};

Diagnostic sdl_error(const std::string& what) {
    return {.message = what + ": " + SDL_GetError()};
}

std::optional<Diagnostic> start_sdl() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Otherwise Windows stretches the picture on a dense display. SDL knows this hint from 2.24.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return sdl_error("cannot open a display");
    // Finding no display, SDL falls back on one that nobody can see or close.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && !SDL_getenv("SDL_VIDEODRIVER")) {
        return Diagnostic{.message = "there is no display to open a window on; `ledge run` and "
                                     "`ledge render` need none"};
    }
    // Without gamepads, it can still be played.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return std::nullopt;
}

Size desktop_size() {
    SDL_Rect bounds{};
    if (SDL_GetDisplayUsableBounds(0, &bounds) != 0) return {1280, 800};
    return {bounds.w, bounds.h};
}

} // namespace

class Window::State {
public:
    explicit State(Workbench& bench) : bench_(&bench) {}

    std::optional<Diagnostic> open(const std::string& title) {
        if (auto problem = start_sdl()) return problem;
        const Size size =
            first_window(desktop_size(), bench_->player().game().level().settings().camera);
        window_.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED,
                                       SDL_WINDOWPOS_CENTERED, size.width, size.height,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
        if (!window_) return sdl_error("cannot open a window");
        renderer_.reset(SDL_CreateRenderer(window_.get(), -1,
                                           SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE));
        if (!renderer_)
            renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_SOFTWARE));
        if (!renderer_) return sdl_error("cannot draw in the window");
        quads_ = SdlRenderer(renderer_.get());
        // Otherwise holding a letter may bring up a list of its accents.
        SDL_StopTextInput();
        return std::nullopt;
    }

    bool show_frame(double seconds, const TickHandler& after_tick) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
        Size size;
        SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
        bench_->player().resize(size);
        const auto take = [&] {
            const DeviceInput held = devices_.take();
            return Held{
                {held.left, held.right, held.up, held.down, held.jump, held.dash, held.stick},
                held.pointers};
        };
        bench_->play(seconds, take, after_tick);
        draw(bench_->frame(keys_shown_ ? key_list : std::span<const KeyHelp>{},
                           panel_ ? panel_->share() : 0),
             size);
        if (panel_ && !panel_->draw(size, *bench_)) panel_.reset();
        if (!panel_ || page_ != Panel::Page::roles) bench_->stop_inspecting();
        SDL_RenderPresent(renderer_.get());
        return !closed_;
    }

private:
    void handle(const SDL_Event& event) {
        if (panel_ && panel_->handle(event)) return;
        if (panel_ && page_ == Panel::Page::roles && event.type == SDL_MOUSEBUTTONDOWN)
            return inspect(event.button.x, event.button.y);
        devices_.handle(event);
        switch (event.type) {
        case SDL_QUIT: closed_ = true; break;
        case SDL_KEYDOWN: press_key(event.key.keysym, event.key.repeat != 0); break;
        case SDL_CONTROLLERAXISMOTION:
            if (std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 2)
                bench_->player().use(Device::gamepad);
            break;
        case SDL_KEYUP:
            if (event.key.keysym.sym == SDLK_BACKSPACE) bench_->set_rewinding(false);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            set_button(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
            break;
        case SDL_CONTROLLERDEVICEREMOVED: bench_->set_rewinding(false); break;
        case SDL_RENDER_DEVICE_RESET:
            quads_ = SdlRenderer(renderer_.get());
            canvas_size_ = {};
            panel_.reset();
            break;
        default: break;
        }
    }

    void set_button(int button, bool down) {
        if (button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER) bench_->set_rewinding(down);
        if (!down) return;
        bench_->player().use(Device::gamepad);
        obey_table([&](const Binding& binding) { return has_pad_button(binding, button); });
    }

    void obey_table(const auto& is_pressed) {
        for (std::size_t i = 0; i < table_commands.size(); ++i) {
            if (is_pressed(detail::bindings[detail::held_controls + i]))
                bench_->obey(table_commands[i]);
        }
    }

    void press_key(const SDL_Keysym& pressed, bool repeated) {
        const SDL_Keycode key = meaning_of(pressed);
        const auto shortcut = std::ranges::find(shortcuts, key, &Shortcut::key);
        if (shortcut != shortcuts.end() && (shortcut->repeats || !repeated))
            bench_->obey(shortcut->command);
        if (repeated) return;
        bench_->player().use(Device::keyboard);
        obey_table([&](const Binding& binding) {
            return binding.letter != 0 ? key == binding.letter
                                       : binding.keys[0].scancode == pressed.scancode;
        });
        if (key == SDLK_BACKSPACE) bench_->set_rewinding(true);
        if (key == SDLK_F1) keys_shown_ = !keys_shown_;
        if (key == SDLK_F2) switch_panel(Panel::Page::character);
        if (key == SDLK_F3) switch_panel(Panel::Page::roles);
        if (key == SDLK_ESCAPE) {
            closed_ = closed_ || (!keys_shown_ && !panel_);
            keys_shown_ = false;
            panel_.reset();
        }
        if (key == SDLK_F11) {
            const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
            SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        }
    }

    /// The mouse is in the window's units, which on a dense display are not its pixels.
    void inspect(int x, int y) {
        int units = 0;
        int pixels = 0;
        SDL_GetWindowSize(window_.get(), &units, nullptr);
        SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
        bench_->inspect(Vec2{1.0 * x, 1.0 * y} * (1.0 * pixels / std::max(units, 1)));
    }

    void switch_panel(Panel::Page page) {
        if (std::exchange(panel_, nullptr) && page == page_) return;
        page_ = page;
        panel_ = Panel::open(window_.get(), renderer_.get(), page);
        if (!panel_) bench_->say("This ledge was built without Dear ImGui, so it has no panel");
    }

    void clear(Color color) {
        SDL_SetRenderDrawColor(renderer_.get(), color.r, color.g, color.b, 255);
        SDL_RenderClear(renderer_.get());
    }

    /// What the level is drawn on when it does not simply fill the window.
    SDL_Texture* canvas_for(const Frame& frame, Size window) {
        const Size size{frame.viewport.width, frame.viewport.height};
        if (size == window) return nullptr;
        if (size != canvas_size_) {
            canvas_size_ = size;
            canvas_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_TARGET, size.width, size.height));
        }
        const bool shrunk = frame.place.w != size.width || frame.place.h != size.height;
        SDL_SetTextureScaleMode(canvas_.get(), shrunk ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        return canvas_.get();
    }

    void draw(const Frame& frame, Size window) {
        SDL_Texture* canvas = canvas_for(frame, window);
        SDL_SetRenderTarget(renderer_.get(), canvas);
        clear(frame.background);
        quads_.draw(frame.level, bench_->player().pictures(), frame.viewport);
        if (canvas) {
            SDL_SetRenderTarget(renderer_.get(), nullptr);
            clear({});
            const SDL_Rect place{static_cast<int>(frame.place.x), static_cast<int>(frame.place.y),
                                 static_cast<int>(frame.place.w), static_cast<int>(frame.place.h)};
            SDL_RenderCopy(renderer_.get(), canvas, nullptr, &place);
        }
        quads_.draw(frame.controls, bench_->player().pictures(), {{}, window.width, window.height});
    }

    Workbench* bench_;
    // Each of these is destroyed before those above it.
    SdlSession session_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> canvas_;
    SdlRenderer quads_{nullptr};
    SdlDevices devices_;
    std::unique_ptr<Panel> panel_; // While it is open.
    Panel::Page page_ = Panel::Page::character;
    Size canvas_size_;
    bool keys_shown_ = false;
    bool closed_ = false;
};

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

Result<Window> Window::open(Workbench& bench, const std::string& title) {
    auto state = std::make_unique<State>(bench);
    if (auto problem = state->open(title)) return *problem;
    return Window(std::move(state));
}

bool Window::show_frame(double seconds, const TickHandler& after_tick) {
    return state_->show_frame(seconds, after_tick);
}

std::optional<Diagnostic> show_window(Workbench& bench, const std::string& title,
                                      const Workbench::TickHandler& after_tick) {
    Result<Window> window = Window::open(bench, title);
    if (!window) return window.error();
    using Clock = std::chrono::steady_clock;
    Clock::time_point last = Clock::now();
    for (double seconds = 0; window->show_frame(seconds, after_tick);) {
        // A hidden window does not wait for the display, and must not spin.
        if (Clock::now() - last < std::chrono::milliseconds(1)) SDL_Delay(2);
        const Clock::time_point now = Clock::now();
        seconds = std::chrono::duration<double>(now - last).count();
        last = now;
    }
    return std::nullopt;
}

} // namespace ledge::player
