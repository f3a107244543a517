// A character seen from above: it goes any way, slides along walls and slips into doorways.
//
// It is a body in a world plus a little plain data, so a copy of both is a snapshot.
#pragma once

#include <ledge/base/result.hpp>
#include <ledge/character/kept_contacts.hpp>
#include <ledge/collision/world.hpp>

#include <optional>
#include <span>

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

    bool operator==(const TopDownInput&) const = default;
};

struct TopDownState {
    Vec2 velocity;         ///< In px/s: how fast it really went.
    int stunned_ticks = 0; ///< Left of a knock-back.
    bool embedded = false; ///< It is too deep inside a solid to be freed, and cannot move.
    Direction facing = Direction::down; ///< On an exact diagonal, it keeps a facing that fits.

    bool operator==(const TopDownState&) const = default;
};

class TopDown {
public:
    /// Adds its body to the world, with the middle of its bottom edge at `feet`. If the settings or
    /// the place are unusable, it gets no body, and `step` does nothing.
    TopDown(World& world, Vec2 feet, const TopDownSettings& settings = {});
    /// One with no body, to assign to or to load into.
    TopDown() = default;

    /// Plays one tick.
    void step(World& world, const TopDownInput& input);

    // ---- Each of these returns false, with nothing changed, for unusable input.

    /// Its feet stay where they are. Also false if it would grow, and there is no room.
    bool set_settings(World& world, const TopDownSettings& settings);

    /// Puts it somewhere else, at rest.
    bool teleport(World& world, Vec2 feet);

    /// Puts it somewhere else, in the same world or another, and lets it go on as it was going.
    bool transfer(World& from, World& to, Vec2 feet);

    /// For `seconds`, it ignores the input and slides at this velocity.
    bool knock_back(Vec2 velocity, double seconds);

    // ----

    [[nodiscard]] BodyId body() const { return body_; }
    [[nodiscard]] const TopDownSettings& settings() const { return settings_; }

    /// Where it is now, even if it has been carried or pushed since its last step.
    [[nodiscard]] Box box(const World& world) const { return world.bounds(body_).value_or(box_); }

    // As of the last step.
    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] const TopDownState& state() const { return state_; }
    /// The faces that stopped it, in order: three at most.
    [[nodiscard]] std::span<const Contact> contacts() const { return contacts_.all(); }

    /// Adds its state. Its box is in the world's hash, and its settings are in neither.
    void hash_into(Hash& hash) const;
    /// See collision/state.hpp. A save has its settings too. Save its world with it.
    void visit_state(Archive& archive);

private:
    TopDownSettings settings_;
    BodyId body_;
    Box box_;
    TopDownState state_;
    detail::KeptContacts contacts_;
    Vec2 knock_;     // The velocity of a knock-back.
    Vec2 remainder_; // Of speed × time, below one step of the lattice.
};

} // namespace ledge
