#include "draw/pixels.hpp"
#include "draw/scenery.hpp"

#include <ledge/draw/scene.hpp>

#include <tuple>

namespace ledge {
namespace {

/// By layer, then those with a y in its order, then as given.
std::vector<const Sprite*> in_drawing_order(std::span<const Sprite> sprites) {
    std::vector<const Sprite*> sorted;
    sorted.reserve(sprites.size());
    for (const Sprite& sprite : sprites) sorted.push_back(&sprite);
    std::ranges::sort(sorted, {}, [](const Sprite* sprite) {
        constexpr double last = std::numeric_limits<double>::infinity();
        const double y = sprite->y.value_or(last);
        return std::tuple(sprite->layer, std::isnan(y) ? last : y, sprite);
    });
    return sorted;
}

/// Puts each sprite after the last of a layer's quads that stands no lower than it does.
/// The layer's quads are at the end of the list, one for each footing.
void merge(std::span<const Sprite* const> sprites, std::vector<double>& footings,
           std::vector<Quad>& quads) {
    // Filling from the back moves each quad once.
    std::size_t from = quads.size();
    quads.resize(quads.size() + sprites.size());
    std::size_t to = quads.size();
    for (std::size_t left = sprites.size(); left > 0; --left) {
        const Sprite& sprite = *sprites[left - 1];
        while (sprite.y && !footings.empty() && footings.back() > *sprite.y) {
            quads[--to] = quads[--from];
            footings.pop_back();
        }
        quads[--to] = sprite.quad;
    }
}

Vec2 parallax_shift(const Map& map, const MapLayer& layer, const Viewport& viewport) {
    const Vec2 from_origin = viewport.box().centre() - map.parallax_origin;
    // Whole screen pixels, so that the layer's parts do not slip against each other.
    return viewport.snap(
        {from_origin.x * (1 - layer.look.parallax.x), from_origin.y * (1 - layer.look.parallax.y)});
}

} // namespace

Scene::Scene(std::shared_ptr<const detail::Scenery> scenery) : scenery_(std::move(scenery)) {}

Result<Scene> Scene::make(const Map& map, Pictures& pictures, int max_image_side) {
    if (auto problem = detail::drawing_problem(map)) return *problem;
    return Scene(std::make_shared<const detail::Scenery>(map, pictures, max_image_side));
}

std::span<const Diagnostic> Scene::warnings() const {
    return scenery_->warnings();
}

void Scene::draw(const Map& map, const Viewport& viewport, const SceneState& state,
                 std::vector<Quad>& quads) const {
    // The screen starts at a whole pixel, which may be up to half a pixel from the origin.
    const Viewport screen{viewport.snap(viewport.origin), viewport.width, viewport.height,
                          viewport.zoom};
    const Box view = screen.box();
    const bool usable = std::isfinite(view.right() + view.bottom()) && view.w > 0 && view.h > 0;
    if (!usable) return;

    const std::vector<const Sprite*> sprites = in_drawing_order(state.sprites);
    auto next = sprites.begin();
    for (; next != sprites.end() && (*next)->layer < 0; ++next) quads.push_back((*next)->quad);

    std::vector<double> footings;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const auto end = std::find_if(next, sprites.end(), [&](const Sprite* sprite) {
            return static_cast<std::size_t>(sprite->layer) != index;
        });
        const Vec2 shift = state.parallax ? parallax_shift(map, map.layers[index], screen) : Vec2{};
        footings.clear();
        detail::LayerPass pass(map, index, view, shift, quads);
        pass.seconds = state.seconds;
        pass.footings = next == end ? nullptr : &footings;
        scenery_->draw_layer(pass, state.changes);
        merge({next, end}, footings, quads);
        next = end;
    }
    for (; next != sprites.end(); ++next) quads.push_back((*next)->quad);
}

} // namespace ledge
