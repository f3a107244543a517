// Owning pointers to SDL's objects.
#pragma once

#include <SDL.h>

#include <memory>

namespace ledge::detail {

struct SdlDeleter {
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
};

template <class T>
using Owned = std::unique_ptr<T, SdlDeleter>;

} // namespace ledge::detail
