// A world holds grids, shapes and bodies, and moves boxes through them exactly.
//
// Touching is not overlapping; a free box stays free; nothing tunnels; the path is the straight
// line; a box stops flush; seams do not exist; a mirrored level gives the mirrored result; and a
// move costs only what it touches. docs/collision.md has these promises in full.
//
// A world is a value: to take a snapshot, copy it. The const functions allocate nothing, and any
// number of threads may call them on a world that nobody is changing. One that has been moved from
// is empty.
//
// A handle means the same in every copy of the world that gave it out. In any other world it is
// safe, but not told apart: it names whatever has the same number there, or else nothing.
#pragma once

#include <ledge/base/hash.hpp>
#include <ledge/collision/body.hpp>
#include <ledge/collision/grid.hpp>
#include <ledge/collision/motion.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ledge {

class DebugDraw;

namespace detail {

struct WorldState;

/// Owns a world's state. Once moved from, it shows an empty one that all share, until it is
/// changed.
class WorldHolder {
public:
    WorldHolder();
    explicit WorldHolder(const WorldState& state);
    WorldHolder(WorldHolder&& other) noexcept;
    WorldHolder& operator=(WorldHolder&& other) noexcept;
    ~WorldHolder();

    const WorldState& operator*() const { return *state_; }
    const WorldState* operator->() const { return state_; }
    WorldState& operator*();
    WorldState* operator->() { return &**this; }

private:
    WorldState* state_;
};

} // namespace detail

/// One shape's motion in this tick.
struct ShapeMove {
    ShapeId shape;
    Vec2 by;
    /// After that, it turns by this many degrees, clockwise with y down, and by 360 at most.
    double turn = 0;
    /// What it turns about: a point of its `Shape`, as that was before it was placed or turned.
    Vec2 pivot = {}; // NOLINT(readability-redundant-member-init): callers may leave it out
};

class World {
public:
    World();
    /// A world whose grid 0 is this one.
    explicit World(Grid grid);
    World(const World& other);
    World(World&& other) noexcept;
    /// Reuses this world's memory, so that restoring a snapshot allocates nothing once warm.
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    // ---- Moving a box. These only answer: nothing in the world changes.
    // `max_slope` is the steepest floor, in degrees from 0 to 85.

    /// Goes along the line and stops at the first contact. This is the box cast.
    [[nodiscard]] Motion sweep(const Box& box, Vec2 by, const Filter& filter = {},
                               double max_slope = default_max_slope) const;

    /// Sweeps, drops the part of the remaining motion that goes into the face, and goes on.
    [[nodiscard]] Motion move(const Box& box, Vec2 by, const Filter& filter = {},
                              double max_slope = default_max_slope) const;

    /// `move` for things with feet. On a floor it keeps its horizontal speed, follows the ground up
    /// and down, and never slides. It leaves the ground when asked to go up, or where the ground
    /// ends. Pushing into a steep face never gains it height.
    [[nodiscard]] Motion walk(const Box& box, Vec2 by, const Filter& filter = {},
                              double max_slope = default_max_slope) const;

    // ---- Questions. Unusable input gets false, nothing or none.
    // Those with an `out` write as many answers as fit, in a fixed order, and return how many there
    // are.

    /// Whether the box can go all of `distance` that way. It may end in touch.
    [[nodiscard]] bool can_move(const Box& box, Direction direction, double distance,
                                const Filter& filter = {}) const;

    /// Whether the box overlaps anything. One-way surfaces never overlap.
    [[nodiscard]] bool overlap(const Box& box, const Filter& filter = {}) const;

    /// All that the box overlaps.
    [[nodiscard]] std::size_t overlapping(const Box& box, std::span<Part> out,
                                          const Filter& filter = {}) const;

    /// All that the box overlaps or touches, one-way surfaces too, in order. It allocates the list.
    [[nodiscard]] std::vector<Part> parts_in(const Box& box, const Filter& filter = {}) const;

    /// All that lies within 1/64 px of one side and would block it, largest overlap first.
    [[nodiscard]] std::size_t touching(const Box& box, Direction side, std::span<Touch> out,
                                       const Filter& filter = {}) const;

    /// What the point is inside. A point on a surface is outside; one on a seam is inside.
    [[nodiscard]] std::optional<Part> part_at(Vec2 point, const Filter& filter = {}) const;

    /// Follows a line to the first face that it crosses. Grazing is no hit, nor is arriving
    /// exactly at the end; but a ray never slips between two things that touch.
    [[nodiscard]] RayHit ray(Vec2 from, Vec2 by, const Filter& filter = {}) const;

    [[nodiscard]] bool line_of_sight(Vec2 from, Vec2 to, const Filter& filter = {}) const;

    /// The first face beneath the box, if it is no more than `distance` down.
    /// The contact's fraction is of that distance.
    [[nodiscard]] std::optional<Contact> ground_below(const Box& box, double distance,
                                                      const Filter& filter = {}) const;

    /// The nearest place within `limit` pixels where the box overlaps nothing. Of two as near, the
    /// higher wins, then the one further left.
    [[nodiscard]] std::optional<Box> nearest_free(const Box& box, double limit,
                                                  const Filter& filter = {}) const;

    /// The surface of a cell's tile, a shape or a body. Nothing if it is gone.
    [[nodiscard]] std::optional<Surface> surface(Part part) const;

    /// The smallest box around it. Nothing if it is gone.
    [[nodiscard]] std::optional<Box> bounds(Part part) const;

    // ---- Grids. A world may have several, each with its own cell size and origin.

    GridId add_grid(Grid grid);

    /// Null if there is no such grid. Valid until a grid is added or the world is assigned to.
    [[nodiscard]] Grid* grid(GridId id = {});
    [[nodiscard]] const Grid* grid(GridId id = {}) const;

    // ---- Shapes. Those that return bool change nothing and return false for a stale handle or
    // unusable input.

    /// Places a shape, moved by `position`. Null if it would lie out of range.
    ShapeId add_shape(const Shape& shape, const Surface& surface = {}, Vec2 position = {});
    bool remove_shape(ShapeId id);

    /// Gives it another outline, which is not turned.
    bool set_shape(ShapeId id, const Shape& shape);

    /// With no layers, it is switched off.
    bool set_surface(ShapeId id, const Surface& surface);

    /// Puts it somewhere else at once, carrying and pushing nothing.
    bool set_position(ShapeId id, Vec2 position);
    [[nodiscard]] std::optional<Vec2> position(ShapeId id) const;

    /// How far it has been turned, in degrees between -360 and 360.
    [[nodiscard]] std::optional<double> angle(ShapeId id) const;

    /// Moves shapes together, each named once. Nothing stops them: they carry the bodies that stand
    /// on them, push those in their way, and crush those with nowhere to go. Call it once a tick,
    /// before moving the bodies.
    bool move_shapes(std::span<const ShapeMove> moves);

    // ---- Bodies

    /// Null if a field is unusable.
    BodyId add_body(const Body& body);
    bool remove_body(BodyId id);
    [[nodiscard]] std::optional<Body> body(BodyId id) const;

    /// Changes anything about it. A new box is a jump: nothing on the way is hit or sensed.
    bool set_body(BodyId id, const Body& body);

    /// As `move` and `walk`, with the body's own box, filter and slope, and it stays where it ends.
    Motion move_body(BodyId id, Vec2 by);
    Motion walk_body(BodyId id, Vec2 by);

    /// Sinks it just into the one-way floor that it stands on, so that it falls through.
    /// False, with nothing changed, if it stands on none, or on anything solid too.
    bool drop_through(BodyId id);

    /// How it has been carried and pushed since `finish_tick`.
    [[nodiscard]] Influence influence(BodyId id) const;

    /// Ends the tick, and replaces `events` with what happened in it: body by body, and for each
    /// in the order of its path. Call it once a tick if any body senses anything.
    void finish_tick(std::vector<Event>& events);

    // ----

    /// Reports all that lies in `view` on the layers of `mask`.
    void draw(DebugDraw& out, const Box& view, Layers mask = all_layers) const;

    /// Adds all that affects what happens next.
    void hash_into(Hash& hash) const;

    /// From now on, `save_state` writes only the cells and shapes that differ from those that it
    /// has now, and `load_state` needs a world with the same baseline. A level's world has one.
    void set_baseline();

    /// See state.hpp.
    void visit_state(Archive& archive);

private:
    friend struct detail::Access;

    detail::WorldHolder state_;
};

} // namespace ledge
