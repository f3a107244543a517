// The obstacles that one move or query has to reckon with.
//
// A move asks about the same few pieces many times, so a scene can gather them once. Questions that
// reach further, or places too crowded to gather, go to the world each time, with the same answers.
#pragma once

#include "collision/storage/broad_phase.hpp"
#include "collision/storage/upright.hpp"

#include <memory>

namespace ledge::detail {

class Scene {
public:
    /// All that goes in and comes out is in the coordinates in which `up` is up.
    Scene(const WorldState& world, const QueryFilter& query, Direction up = Direction::up)
        : world_(&world), query_(query), up_(up) {}

    /// A scene of one collider alone.
    explicit Scene(const Collider& only, Direction up = Direction::up) : only_(&only), up_(up) {}

    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() = default;

    /// Gathers what lies around a box that is about to move. False if the box is embedded.
    bool start(const Rect& box, Point by);

    /// This alone is in the world's coordinates, whichever way is up.
    void each_collider(const Beam& beam, Visitor<Collider> visit) const;

    /// May visit an obstacle more than once, and some that the beam misses.
    template <class Visit>
    void each_obstacle(const Beam& beam, const Visit& visit) const {
        if (!has_gathered(beam)) return search(beam, visit);
        for (std::size_t i = 0; i < count_; ++i)
            if (touches(gathered_[i].bounds, beam.bounds())) visit(gathered_[i]);
    }

    [[nodiscard]] bool has_gathered(const Beam& beam) const {
        return contains(covered_, beam.bounds());
    }

    /// The same from where they are stored, with each cell on its own.
    void search(const Beam& beam, Visitor<Obstacle> visit) const;

    /// Whether it may have gathered several cells as one obstacle, or one obstacle twice.
    [[nodiscard]] bool is_merged() const { return merged_; }

    /// The same scene with nothing gathered.
    [[nodiscard]] Scene unmerged() const { return {*world_, query_, up_}; }

    /// The part that a box meets in an obstacle.
    [[nodiscard]] Part part_met(const Obstacle& obstacle, const Rect& box) const {
        return obstacle.merged ? nearest_cell(*world_, obstacle.part.grid(), obstacle.bounds, box)
                               : obstacle.part;
    }

    /// Whether the box overlaps anything that is not one-way.
    [[nodiscard]] bool overlap(Rect box) const;

private:
    static constexpr std::size_t capacity = 48;

    const WorldState* world_ = nullptr;
    const Collider* only_ = nullptr;
    QueryFilter query_;
    Direction up_;
    bool merged_ = false;
    Rect covered_ = nowhere;
    std::size_t count_ = 0;
    union {
        // NOLINTNEXTLINE(*-avoid-c-arrays, *-identifier-naming): elements are made one at a time
        Obstacle gathered_[capacity];
    };
};

} // namespace ledge::detail
