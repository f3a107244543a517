// An SDL window that reads devices, counts ticks and draws quads.
#pragma once

#include <ledge/sdl/devices.hpp>
#include <ledge/sdl/renderer.hpp>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <memory>
#include <span>
#include <stdexcept>

class Window {
public:
    Window(const char* title, const ledge::Viewport& size)
        : window_(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   size.width, size.height, 0)),
          renderer_(SDL_CreateRenderer(window_.get(), -1, 0)), painter_(renderer_.get()) {
        if (!renderer_) throw std::runtime_error(SDL_GetError());
        SDL_RenderSetVSync(renderer_.get(), 1);
    }

    /// Reads events. False once the window is closed.
    [[nodiscard]] bool open() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return false;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) return false;
            devices_.handle(event);
        }
        return true;
    }

    /// True once for each tick that is due, so that the game runs at one speed on any display.
    [[nodiscard]] bool tick_due(int tick_rate) {
        const double now = static_cast<double>(SDL_GetTicks64()) / 1000;
        next_tick_ = std::max(next_tick_, now - 0.1); // After a stall, do not race to catch up.
        if (now < next_tick_) return false;
        next_tick_ += 1.0 / tick_rate;
        return true;
    }

    /// Call it once a tick.
    [[nodiscard]] ledge::DeviceInput input() { return devices_.take(); }

    void show(std::span<const ledge::Quad> quads, const ledge::Pictures& pictures,
              const ledge::Viewport& view) {
        SDL_SetRenderDrawColor(renderer_.get(), 84, 140, 228, 255);
        SDL_RenderClear(renderer_.get());
        painter_.draw(quads, pictures, view);
        SDL_RenderPresent(renderer_.get());
        SDL_Delay(1); // Without vsync, this leaves time for other programs.
    }

private:
    struct Sdl {
        Sdl() {
            SDL_SetMainReady();
            if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
            SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
        Sdl(const Sdl&) = delete;
        Sdl& operator=(const Sdl&) = delete;
        ~Sdl() { SDL_Quit(); }
    };
    struct Destroy {
        void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
        void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    };

    Sdl sdl_;
    std::unique_ptr<SDL_Window, Destroy> window_;
    std::unique_ptr<SDL_Renderer, Destroy> renderer_;
    ledge::SdlRenderer painter_;
    ledge::SdlDevices devices_;
    double next_tick_ = 0;
};
