// How one level looks: its map, and the objects that move, vanish or need a marker.
#pragma once

#include "player/shared/markers.hpp"
#include "player/shared/unpictured.hpp"

#include <ledge/draw/scene.hpp>
#include <ledge/game/game.hpp>

#include <span>
#include <vector>

namespace ledge::player {

/// The instant that a frame shows.
struct Moment {
    const Game* before = nullptr; ///< The same as `now` if nothing is to be seen on its way.
    const Game* now = nullptr;
    double share = 1;   ///< Of the way from one to the other.
    double seconds = 0; ///< The clock of animations.
    Viewport viewport = {};

    [[nodiscard]] Vec2 between(Vec2 from, Vec2 to) const { return from + (to - from) * share; }
    [[nodiscard]] Vec2 feet() const { return between(before->box().feet(), now->box().feet()); }
};

/// What all the stages draw with.
struct Palette {
    Pictures pictures;
    Markers markers;

    [[nodiscard]] Quad marker(Marker marker, int later, const Box& box, double zoom) {
        return markers.quad(marker, later, box, zoom, pictures);
    }
};

/// What a frame shows of the game, beside the maps. It is in the level's pixels.
struct Cast {
    std::span<const Sprite> sprites; ///< The character is the last.
    std::span<const Box> sprung;     ///< The springs that have just been used.
    std::span<const ThingLook> looks;
};

class Stage {
public:
    /// Of a room on its own. The map's pictures are added to `pictures`.
    [[nodiscard]] static Result<Stage> make(const Level& level, Pictures& pictures);
    /// Frees them.
    void give_back(Pictures& pictures) const;

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] std::span<const Diagnostic> warnings() const { return scene_.warnings(); }
    [[nodiscard]] Color background() const;
    /// The one of the map's layers that the character is just in front of.
    [[nodiscard]] int hero_layer() const { return hero_layer_; }
    /// Whether the map has nothing to show but collision, as a level sketched in shapes has not.
    [[nodiscard]] bool is_sketch() const;

    /// Appends the map and its markers. It is this one of the rooms of the moment's level, and if
    /// that is the first, the cast's sprites are drawn among its layers.
    void draw(const Moment& moment, std::size_t room, const Cast& cast, Palette& palette,
              std::vector<Quad>& quads);

private:
    /// An object that play may change, or that needs a marker.
    struct Actor {
        std::size_t index = 0; ///< Among the room's objects.
        bool marked = false;
    };

    Stage(const Level& level, Scene scene, std::pair<std::size_t, std::size_t> pictures);

    Level level_;
    Scene scene_;
    std::pair<std::size_t, std::size_t> pictures_; // The first of its own, and the end of them.
    int hero_layer_;
    std::vector<Actor> actors_;
    std::vector<BareCell> cells_;

    // Made anew for each frame, and kept for their memory.
    std::vector<Sprite> sprites_;
    std::vector<ObjectChange> changes_;
};

/// The shorter side of a tile: the measure of effects, and of markers for bare points.
[[nodiscard]] double tile_of(const Level& level);

} // namespace ledge::player
