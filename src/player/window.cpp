#include "player/window.hpp"

#include "sdl/owned.hpp"

#include <ledge/sdl/devices.hpp>
#include <ledge/sdl/renderer.hpp>

#include <chrono>
#include <optional>

namespace ledge::player {
namespace {

using detail::Owned;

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
    explicit State(Player& player) : player_(&player) {}

    std::optional<Diagnostic> open(const std::string& title) {
        if (auto problem = start_sdl()) return problem;
        const Size size = first_window(desktop_size(), player_->game().level().settings().camera);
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
        player_->resize(size);
        for (int due = player_->advance(seconds); due > 0; --due) {
            const DeviceInput held = devices_.take();
            player_->tick(
                {held.left, held.right, held.up, held.down, held.jump, held.dash, held.stick},
                held.pointers);
            if (after_tick) after_tick(player_->game());
        }
        draw(player_->frame(), size);
        return !closed_;
    }

private:
    void handle(const SDL_Event& event) {
        devices_.handle(event);
        if (event.type == SDL_QUIT) closed_ = true;
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) press_key(event.key.keysym.sym);
        if (event.type == SDL_CONTROLLERBUTTONDOWN) {
            if (event.cbutton.button == SDL_CONTROLLER_BUTTON_BACK) press_key(SDLK_TAB);
            if (event.cbutton.button == SDL_CONTROLLER_BUTTON_START) press_key(SDLK_r);
        }
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            quads_ = SdlRenderer(renderer_.get());
            canvas_size_ = {};
        }
    }

    void press_key(SDL_Keycode key) {
        if (key == SDLK_ESCAPE) closed_ = true;
        if (key == SDLK_TAB) player_->show_overlay(!player_->overlay_shown());
        if (key == SDLK_r) player_->restart();
        if (key == SDLK_F11) {
            const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
            SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        }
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
        quads_.draw(frame.level, player_->pictures(), frame.viewport);
        if (canvas) {
            SDL_SetRenderTarget(renderer_.get(), nullptr);
            clear({});
            const SDL_Rect place{static_cast<int>(frame.place.x), static_cast<int>(frame.place.y),
                                 static_cast<int>(frame.place.w), static_cast<int>(frame.place.h)};
            SDL_RenderCopy(renderer_.get(), canvas, nullptr, &place);
        }
        quads_.draw(frame.controls, player_->pictures(), {{}, window.width, window.height});
        SDL_RenderPresent(renderer_.get());
    }

    Player* player_;
    // Each of these is destroyed before those above it.
    SdlSession session_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> canvas_;
    SdlRenderer quads_{nullptr};
    SdlDevices devices_;
    Size canvas_size_;
    bool closed_ = false;
};

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&& other) noexcept = default;
Window& Window::operator=(Window&& other) noexcept = default;
Window::~Window() = default;

Result<Window> Window::open(Player& player, const std::string& title) {
    auto state = std::make_unique<State>(player);
    if (auto problem = state->open(title)) return *problem;
    return Window(std::move(state));
}

bool Window::show_frame(double seconds, const TickHandler& after_tick) {
    return state_->show_frame(seconds, after_tick);
}

void Window::run(const TickHandler& after_tick) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point last = Clock::now();
    for (double seconds = 0; show_frame(seconds, after_tick);) {
        // A hidden window does not wait for the display, and must not spin.
        if (Clock::now() - last < std::chrono::milliseconds(1)) SDL_Delay(2);
        const Clock::time_point now = Clock::now();
        seconds = std::chrono::duration<double>(now - last).count();
        last = now;
    }
}

} // namespace ledge::player
