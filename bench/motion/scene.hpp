// The work that each engine is given: boxes that run, jump and turn at walls on one seeded map.
#pragma once

#include <ledge/collision/world.hpp>

#include <memory>
#include <vector>

namespace bench {

inline constexpr double cell_size = 16;
inline constexpr ledge::Vec2 body_size{12, 24};
inline constexpr double tick_seconds = 1.0 / 60;
inline constexpr double gravity = 900;
inline constexpr double jump_speed = 300;
inline constexpr double top_fall_speed = 400;

enum Tile : std::uint8_t { empty, full, rising, falling };

struct Start {
    ledge::Vec2 corner;
    double speed; ///< px/s, either way.
    int rest;     ///< Ticks on the ground between jumps.
};

struct SceneKind {
    const char* name;
    int columns;
    bool slopes; ///< The ground's steps are ramps.
    bool crowd;  ///< The bodies block each other.
};

struct Scene {
    Scene(const SceneKind& of_kind, int bodies);

    [[nodiscard]] Tile at(int column, int row) const { return tiles[row * kind.columns + column]; }
    [[nodiscard]] ledge::World world() const;

    SceneKind kind;
    int rows = 256;
    std::vector<Tile> tiles;
    std::vector<int> ground; ///< The row of its surface, at the left edge of each column.
    std::vector<Start> starts;
};

/// What a body remembers between ticks, in any engine.
struct Mind {
    double speed;
    int rest;
    int rested = 0;
    bool grounded = false;

    bool wants_to_jump() {
        rested += grounded ? 1 : 0;
        if (rested <= rest) return false;
        rested = 0;
        return true;
    }
};

struct Sample {
    ledge::Box box;
    bool grounded;
};

/// One engine's bodies.
class Runners {
public:
    virtual ~Runners() = default;
    virtual void tick() = 0;
    [[nodiscard]] virtual std::vector<Sample> sample() const = 0;
};

std::unique_ptr<Runners> ledge_runners(const Scene& scene);
std::unique_ptr<Runners> box2d_runners(const Scene& scene);

} // namespace bench
