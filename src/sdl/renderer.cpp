// SDL_RenderCopy is exact on every one of SDL's back ends; its flipping, turning and textured
// triangles are not. So a flipped tile gets a small texture of its own, already flipped, and only a
// quad at an angle takes another path.
#include "draw/pixels.hpp"
#include "image/compose.hpp"
#include "sdl/owned.hpp"

#include <ledge/sdl/renderer.hpp>

#include <array>
#include <bit>
#include <map>
#include <numbers>

namespace ledge {
namespace {

using Texture = detail::Owned<SDL_Texture>;

/// What is done to a source before it becomes a texture.
struct Treatment {
    bool swap_axes = false;
    bool flip_x = false;
    bool flip_y = false;
    /// SDL's multiply ignores alpha, so tint and opacity are applied, and the result laid on white.
    bool on_white = false;
    std::uint32_t tint = 0;

    auto operator<=>(const Treatment&) const = default;
};

Treatment treatment_of(const Quad& quad) {
    Treatment treatment;
    if (quad.upright()) {
        const Vec2 diagonal = quad.placement.x_axis + quad.placement.y_axis;
        treatment = {quad.placement.x_axis.x == 0, diagonal.x < 0, diagonal.y < 0};
    }
    if (quad.upright() && quad.blend == LayerBlend::multiply) {
        treatment.on_white = true;
        treatment.tint = std::bit_cast<std::uint32_t>(quad.tint);
    }
    return treatment;
}

Image treated(const Image& image, const SDL_Rect& source, const Treatment& treatment) {
    Image out = treatment.swap_axes ? Image(source.h, source.w) : Image(source.w, source.h);
    for (int y = 0; y < out.height(); ++y) {
        for (int x = 0; x < out.width(); ++x) {
            int u = treatment.flip_x ? out.width() - 1 - x : x;
            int v = treatment.flip_y ? out.height() - 1 - y : y;
            if (treatment.swap_axes) std::swap(u, v);
            out.at(x, y) = image.at(source.x + u, source.y + v);
        }
    }
    if (treatment.on_white) {
        const auto tint = std::bit_cast<Color>(treatment.tint);
        for (Color& pixel : out.pixels())
            pixel = detail::over(detail::times(pixel, tint), white_color);
    }
    return out;
}

Texture upload(SDL_Renderer* renderer, const Image& image) {
    Texture texture(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                      image.width(), image.height()));
    if (!texture) return texture;
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
    if (SDL_UpdateTexture(texture.get(), nullptr, image.pixels().data(), image.width() * 4) != 0) {
        texture.reset();
    }
    return texture;
}

SDL_Rect to_rect(const Box& box) {
    const auto whole = [](double value) {
        return detail::clamp_to_int(value, -(1 << 28), 1 << 28);
    };
    return {whole(box.x), whole(box.y), whole(box.w), whole(box.h)};
}

SDL_BlendMode mode_of(LayerBlend blend) {
    if (blend == LayerBlend::add) return SDL_BLENDMODE_ADD;
    return blend == LayerBlend::multiply ? SDL_BLENDMODE_MUL : SDL_BLENDMODE_BLEND;
}

bool fill(SDL_Renderer* renderer, const Quad& quad, const Viewport& viewport) {
    const bool multiply = quad.blend == LayerBlend::multiply;
    const auto [r, g, b, a] = multiply ? detail::over(quad.tint, white_color) : quad.tint;
    SDL_SetRenderDrawBlendMode(renderer, multiply ? SDL_BLENDMODE_MOD : mode_of(quad.blend));
    if (quad.upright()) {
        const Box screen{0, 0, viewport.width + 0.0, viewport.height + 0.0};
        const SDL_Rect rect = to_rect(detail::common(viewport.to_screen(quad.bounds()), screen));
        SDL_SetRenderDrawColor(renderer, r, g, b, a);
        return SDL_RenderFillRect(renderer, &rect) == 0;
    }
    const Placement placed = viewport.to_screen(quad);
    const auto vertex = [&, color = SDL_Color{r, g, b, a}](Vec2 corner) {
        const Vec2 point = placed.apply(corner);
        return SDL_Vertex{{static_cast<float>(point.x), static_cast<float>(point.y)}, color, {}};
    };
    const std::array corners{vertex({0, 0}), vertex({1, 0}), vertex({1, 1}), vertex({0, 1})};
    constexpr std::array triangles{0, 1, 2, 0, 2, 3};
    return SDL_RenderGeometry(renderer, nullptr, corners.data(), 4, triangles.data(), 6) == 0;
}

/// Drops the source pixels that fall off a screen `length` long, where the target is so much
/// larger than the screen that SDL's software renderer would choke on it.
void crop(int& source_start, int& source_length, double& start, double& size, int length) {
    if (size <= 4.0 * length) return;
    const double scale = size / source_length;
    const int first = detail::clamp_to_int(-start / scale, 0, source_length - 1);
    const int end = detail::clamp_to_int((length - start) / scale + 1, first + 1, source_length);
    source_start += first;
    source_length = end - first;
    start = detail::nearest_whole(start + first * scale);
    size = detail::nearest_whole(source_length * scale);
}

bool copy_upright(SDL_Renderer* renderer, SDL_Texture* texture, SDL_Rect source, const Quad& quad,
                  const Viewport& viewport) {
    Box pixels = viewport.to_screen(quad.bounds());
    crop(source.x, source.w, pixels.x, pixels.w, viewport.width);
    crop(source.y, source.h, pixels.y, pixels.h, viewport.height);
    const SDL_Rect target = to_rect(pixels);
    return SDL_RenderCopy(renderer, texture, &source, &target) == 0;
}

bool copy_turned(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect& source,
                 const Quad& quad, const Viewport& viewport) {
    const Placement placed = viewport.to_screen(quad);
    const Vec2 across = placed.x_axis * source.w;
    const Vec2 down = placed.y_axis * source.h;
    const Vec2 size{std::hypot(across.x, across.y), std::hypot(down.x, down.y)};
    const Vec2 corner = placed.origin + (across + down - size) * 0.5;
    const SDL_Rect target = to_rect(Viewport{}.to_screen({corner.x, corner.y, size.x, size.y}));
    const bool mirrored = across.x * down.y < across.y * down.x;
    const double degrees = std::atan2(across.y, across.x) * 180 / std::numbers::pi;
    return SDL_RenderCopyEx(renderer, texture, &source, &target, degrees, nullptr,
                            mirrored ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE) == 0;
}

} // namespace

class SdlRenderer::Textures {
public:
    /// The texture for part of a picture. `source` is changed to that part's place in it.
    SDL_Texture* find(SDL_Renderer* renderer, PictureId id,
                      const std::shared_ptr<const Image>& image, SDL_Rect& source,
                      const Treatment& treatment) {
        Picture& picture = pictures_[id];
        if (picture.image != image) picture = {image, upload(renderer, *image)};
        // A picture too large for the graphics card is uploaded a source at a time.
        if (treatment == Treatment{} && picture.whole) return picture.whole.get();

        const PartKey key{{source.x, source.y, source.w, source.h}, treatment};
        if (!picture.parts.contains(key)) {
            make_room(static_cast<double>(source.w) * source.h);
            picture.parts[key] = upload(renderer, treated(*image, source, treatment));
        }
        if (treatment.swap_axes) std::swap(source.w, source.h);
        source.x = source.y = 0;
        return picture.parts[key].get();
    }

private:
    using PartKey = std::pair<std::array<int, 4>, Treatment>;
    struct Picture {
        std::shared_ptr<const Image> image;
        Texture whole;
        std::map<PartKey, Texture> parts;
    };

    /// A fading layer makes new parts on every frame, so now and then they are all dropped.
    void make_room(double pixels) {
        constexpr double most_pixels = 1 << 25;
        constexpr double least_cost = 64 * 64;
        const double cost = std::max(pixels, least_cost);
        part_pixels_ += cost;
        if (part_pixels_ <= most_pixels) return;
        for (auto& entry : pictures_) entry.second.parts.clear();
        part_pixels_ = cost;
    }

    std::map<PictureId, Picture> pictures_;
    double part_pixels_ = 0;
};

SdlRenderer::SdlRenderer(SDL_Renderer* renderer)
    : renderer_(renderer), textures_(std::make_unique<Textures>()) {}
SdlRenderer::SdlRenderer(SdlRenderer&& other) noexcept = default;
SdlRenderer& SdlRenderer::operator=(SdlRenderer&& other) noexcept = default;
SdlRenderer::~SdlRenderer() = default;

bool SdlRenderer::draw(std::span<const Quad> quads, const Pictures& pictures,
                       const Viewport& viewport) {
    if (!textures_) return false;
    const auto draw_one = [&](const Quad& quad) {
        if (quad.picture == PictureId::plain) return fill(renderer_, quad, viewport);
        const Treatment treatment = treatment_of(quad);
        SDL_Rect source = to_rect(quad.source);
        SDL_Texture* texture =
            textures_->find(renderer_, quad.picture, pictures[quad.picture], source, treatment);
        if (!texture) return false;
        const Color tint = treatment.on_white ? white_color : quad.tint;
        SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
        SDL_SetTextureAlphaMod(texture, tint.a);
        SDL_SetTextureBlendMode(texture,
                                treatment.on_white ? SDL_BLENDMODE_MOD : mode_of(quad.blend));
        return quad.upright() ? copy_upright(renderer_, texture, source, quad, viewport)
                              : copy_turned(renderer_, texture, source, quad, viewport);
    };
    bool all_drawn = true;
    for (const Quad& quad : quads) {
        const auto part = detail::visible_part(quad, *pictures[quad.picture], viewport);
        if (part && !draw_one(*part)) all_drawn = false;
    }
    return all_drawn;
}

} // namespace ledge
