// How one level looks: its map, and the objects that move, vanish or need a marker.
#pragma once

#include "player/markers.hpp"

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

class Stage {
public:
    /// The map's pictures are added to its own copy of `pictures`.
    [[nodiscard]] static Result<Stage> make(const Level& level, Pictures pictures, Markers markers);

    /// Whether this is the level that it was made of, or a copy.
    [[nodiscard]] bool shows(const Level& level) const {
        return &level.settings() == &level_.settings();
    }

    [[nodiscard]] Pictures& pictures() { return pictures_; }
    [[nodiscard]] const Pictures& pictures() const { return pictures_; }
    [[nodiscard]] std::span<const Diagnostic> warnings() const { return scene_.warnings(); }
    [[nodiscard]] Color background() const;
    /// The one of the map's layers that the character is just in front of.
    [[nodiscard]] int hero_layer() const { return hero_layer_; }
    /// Whether the map has nothing to show but collision, as a level sketched in shapes has not.
    [[nodiscard]] bool is_sketch() const;

    [[nodiscard]] Quad marker(Marker marker, int later, const Box& box, double zoom) {
        return markers_.quad(marker, later, box, zoom, pictures_);
    }

    /// Appends the map, its markers, and `sprites`, of which the character is the last. `sprung`
    /// has the boxes of the springs that have just been used.
    void draw(const Moment& moment, std::span<const Sprite> sprites, std::span<const Box> sprung,
              std::vector<Quad>& quads);

private:
    /// An object that play may change, or that needs a marker.
    struct Actor {
        const LevelObject* object = nullptr;
        Role role = Role::none;
        bool marked = false;
    };

    Stage(const Level& level, Pictures pictures, Markers markers, Scene scene);

    void mark(const Actor& actor, Vec2 offset, const Moment& moment, std::span<const Box> sprung);
    void add_marker(Marker marker, int later, const Box& box, const Moment& moment);
    void add_hazard(const Box& box, const Moment& moment);
    void add_chaser(const LevelObject& object, const Box& box, const Moment& moment);
    void add_outline(const LevelObject& object, Vec2 offset, Color color);

    Level level_; // Keeps the actors' objects alive.
    Pictures pictures_;
    Markers markers_;
    Scene scene_;
    int hero_layer_;
    std::vector<Actor> actors_;

    // Made anew for each frame, and kept for their memory.
    std::vector<Sprite> sprites_;
    std::vector<ObjectChange> changes_;
};

/// The shorter side of a tile: the measure of effects, and of markers for bare points.
[[nodiscard]] double tile_of(const Level& level);

} // namespace ledge::player
