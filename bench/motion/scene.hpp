// The work that each engine is given: boxes that run, jump and turn at walls on one map.
#pragma once

#include "outline.hpp"
#include "terrain.hpp"

#include <ledge/level/level.hpp>

#include <optional>
#include <vector>

namespace bench {

inline constexpr double tick_seconds = 1.0 / 60;
inline constexpr double longest_ray = 32; ///< In tiles.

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

/// How Ledge moves a scene's boxes.
enum class Call : std::uint8_t {
    move,
    walk,
    move_body, ///< They block each other, in every engine.
};

enum class Spread : std::uint8_t {
    usual,    ///< Half try to start just above the ground, and half among the platforms.
    evenly,   ///< All among the platforms.
    together, ///< All above the ground's first 64 columns.
};

struct Scene {
    /// The terrain as a bare grid, with no bodies yet and no outline.
    Scene(const Terrain& terrain, Call how);

    /// The level as it was loaded, with no bodies yet. They will be like its own character.
    explicit Scene(const ledge::Level& loaded);

    // Each of these two replaces the bodies with that many, clear of the map.

    /// In a crowd, they are clear of each other too.
    void populate(const Terrain& terrain, int bodies, Spread spread = Spread::usual);

    /// They are wherever there is ground within a jump below. Throws if there is next to none.
    void scatter(int bodies);

    /// Plays some ticks, so that every engine starts with the bodies in full swing.
    void settle(int ticks);

    [[nodiscard]] ledge::Vec2 body_size() const { return {hero.width, hero.height}; }
    [[nodiscard]] double jump_speed() const { return 2 * hero.jump_height / hero.jump_time; }
    [[nodiscard]] double gravity() const { return jump_speed() / hero.jump_time; }

    ledge::World world; ///< The map alone.
    ledge::Box bounds;
    double tile = cell_size;
    Call call = Call::walk;
    /// Each body runs at a half to one and a half times its speed.
    ledge::PlatformerSettings hero;
    std::optional<ledge::Level> level;
    Outline outline;

    std::vector<Start> starts;
    /// Where each body starts again once it is below the bounds. Empty if the map has no way out.
    std::vector<ledge::Box> homes;
};

} // namespace bench
