// The work that each engine is given: boxes that run, jump and turn at walls on one seeded map.
#pragma once

#include <ledge/collision/world.hpp>

#include <vector>

namespace bench {

inline constexpr double cell_size = 16;
inline constexpr ledge::Vec2 body_size{12, 24};
inline constexpr double tick_seconds = 1.0 / 60;
inline constexpr double gravity = 900;
inline constexpr double jump_speed = 300;
inline constexpr double top_fall_speed = 400;

enum Tile : std::uint8_t { empty, full, rising, falling };

/// What a body remembers between ticks, in any engine.
struct Mind {
    int rest; ///< Ticks on the ground between jumps.
    int wait; ///< Of those, still to come.

    /// Call it once a tick.
    bool jumps(bool grounded) {
        wait -= grounded ? 1 : 0;
        if (wait >= 0) [[likely]]
            return false;
        wait = rest;
        return true;
    }
};

struct Start {
    ledge::Box box;
    ledge::Vec2 velocity; ///< In px/s.
    Mind mind;
};

struct SceneKind {
    int columns = 1024;
    int rows = 256;
    bool slopes = false; ///< The ground's steps are ramps.
    bool crowd = false;  ///< The bodies block each other.
};

struct Scene {
    explicit Scene(const SceneKind& of_kind);

    [[nodiscard]] Tile at(int column, int row) const { return tiles[row * kind.columns + column]; }

    enum class Spread : std::uint8_t {
        usual,    ///< Half try to start just above the ground, and half among the platforms.
        evenly,   ///< All among the platforms.
        together, ///< All above the ground's first 64 columns.
    };

    /// Replaces the bodies with that many, each clear of the map and, in a crowd, of the others.
    void populate(int bodies, Spread spread = Spread::usual);

    /// Plays some ticks, so that every engine starts with the bodies in full swing.
    void settle(int ticks);

    /// The ground's surface from the top of the left wall to that of the right, with no point in a
    /// straight line; and the platforms, each as one rectangle.
    [[nodiscard]] std::vector<ledge::Vec2> surface() const;
    [[nodiscard]] std::vector<ledge::Box> platforms() const;

    SceneKind kind;
    std::vector<Tile> tiles;
    std::vector<int> ground; ///< The row of its surface, at the left edge of each column.
    ledge::World world;      ///< The map alone.
    std::vector<Start> starts;
};

} // namespace bench
