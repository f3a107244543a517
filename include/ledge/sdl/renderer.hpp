// Draws a list of quads with SDL2. The window, the renderer and the loop stay yours.
#pragma once

#include <ledge/draw/quad.hpp>

#include <memory>
#include <span>

struct SDL_Renderer;

namespace ledge {

class SdlRenderer {
public:
    /// The SDL renderer must outlive this. If SDL resets its device, make a new one of these.
    explicit SdlRenderer(SDL_Renderer* renderer);
    SdlRenderer(SdlRenderer&& other) noexcept;
    SdlRenderer& operator=(SdlRenderer&& other) noexcept;
    ~SdlRenderer();

    /// Draws over the current target, with the viewport's corner at (0, 0), uploading pictures as
    /// they are needed. It changes SDL's draw colour and blend mode. Modes other than `add` and
    /// `multiply` are drawn as `normal`. False if SDL refused a quad: SDL_GetError says why.
    bool draw(std::span<const Quad> quads, const Pictures& pictures, const Viewport& viewport);

private:
    class Textures;

    SDL_Renderer* renderer_;
    std::unique_ptr<Textures> textures_;
};

} // namespace ledge
