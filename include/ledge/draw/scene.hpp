// A scene turns what a viewport sees of a map into quads, with a game's own sprites sorted in.
// The work is in proportion to what is on the screen, whatever the size of the map.
//
//     ledge::Pictures pictures;
//     auto scene = ledge::Scene::make(level.map(), pictures);
//     scene->draw(level.map(), viewport, {.seconds = now, .sprites = sprites}, quads);
#pragma once

#include <ledge/base/moved.hpp>
#include <ledge/draw/quad.hpp>
#include <ledge/map/map.hpp>

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ledge {

namespace detail {
class Scenery;
}

/// Something of the game's own, and where it goes among the map's layers.
struct Sprite {
    static constexpr int behind_all = -1;
    static constexpr int before_all = std::numeric_limits<int>::max();

    Quad quad = {};

    /// It is drawn just in front of this one of Map::layers, even if that is hidden.
    int layer = before_all;

    /// If set, it is drawn within that layer instead: in front of the tiles and objects that stand
    /// no lower than this, and behind the rest. A tile stands on the bottom of its cell, a Tiled
    /// object on its anchor, and an LDtk entity on its bottom edge.
    std::optional<double> y = std::nullopt;
};

/// An object that is not to be drawn as the map has it.
struct ObjectChange {
    int id = 0; ///< Its MapObject::id.
    Vec2 offset = {};
    bool hidden = false;
};

/// What differs from one frame to the next.
struct SceneState {
    double seconds = 0; ///< The clock of animated tiles.
    std::span<const Sprite> sprites;
    std::span<const ObjectChange> changes; ///< Each object at most once.
    bool parallax = true;                  ///< If false, every layer moves with the map.
};

/// Immutable. Copies share their data.
class Scene {
public:
    /// Adds the map's images to `pictures`. Those that it shows are decoded now, and any other when
    /// it is first asked for. A map that is not orthogonal is an error.
    [[nodiscard]] static Result<Scene> make(const Map& map, Pictures& pictures,
                                            int max_image_side = default_image_side);

    /// The images that the map shows, but that could not be decoded. Placeholders are drawn for
    /// them, as for the missing images and stray tile ids that the map's own warnings name.
    [[nodiscard]] std::span<const Diagnostic> warnings() const;

    /// Appends quads, from back to front. `map` is the one that the scene was made from, or a copy.
    /// Its cells and its layers' looks may have changed since; to move an object, use `changes`.
    void draw(const Map& map, const Viewport& viewport, const SceneState& state,
              std::vector<Quad>& quads) const;

private:
    explicit Scene(std::shared_ptr<const detail::Scenery> scenery);

    detail::Kept<const detail::Scenery> scenery_;
};

} // namespace ledge
