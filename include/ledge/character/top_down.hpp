// A character seen from above: it goes any way, slides along walls and slips into doorways.
//
// It is a body in a world plus a little plain data, so a copy of both is a snapshot.
#pragma once

#include <ledge/base/result.hpp>
#include <ledge/collision/world.hpp>

#include <optional>

namespace ledge {

/// In pixels and seconds. The defaults suit 16 px tiles.
struct TopDownSettings {
    double width = 12;
    double height = 12;
    double run_speed = 90; ///< The same in every direction.
    /// Heading straight at a corner that it misses by no more than this, it steps aside.
    double corner_allowance = 4;
    int tick_rate = 60; ///< Calls to `step` in a second.
    Layers blocked_by = solid_layer;
    Layers senses = 0; ///< See `Body::senses`.

    /// The first setting that is unusable, and why.
    [[nodiscard]] std::optional<Diagnostic> problem() const;

    bool operator==(const TopDownSettings&) const = default;
};

struct TopDownInput {
    Vec2 move; ///< A stick, or -1, 0 and 1 from buttons. Anything longer than 1 is shortened.
};

struct TopDownState {
    Vec2 velocity;         ///< In px/s: how fast it really went.
    bool embedded = false; ///< It is too deep inside a solid to be freed, and cannot move.
    Direction facing = Direction::down; ///< On an exact diagonal, it keeps a facing that fits.

    bool operator==(const TopDownState&) const = default;
};

class TopDown {
public:
    /// Adds its body to the world, with the middle of its bottom edge at `feet`. If the settings or
    /// the place are unusable, it gets no body, and `step` does nothing.
    TopDown(World& world, Vec2 feet, const TopDownSettings& settings = {});

    /// Plays one tick.
    void step(World& world, const TopDownInput& input);

    /// Puts it somewhere else, at rest. False, with nothing changed, for an unusable place.
    bool teleport(World& world, Vec2 feet);

    [[nodiscard]] BodyId body() const { return body_; }
    [[nodiscard]] const TopDownSettings& settings() const { return settings_; }

    // As of the last step.
    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] const TopDownState& state() const { return state_; }
    [[nodiscard]] const Contacts& contacts() const { return contacts_; }

    void hash_into(Hash& hash) const;

private:
    TopDownSettings settings_;
    BodyId body_;
    Box box_;
    TopDownState state_;
    Contacts contacts_;
    Vec2 remainder_; // Of speed × time, below one step of the lattice.
};

} // namespace ledge
