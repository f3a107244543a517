// Ways for enemies to get about, and followers that turn them into input.
//
//     auto paths = ledge::PlatformerPaths::make(world, bounds, enemy.settings());
//     enemy.step(world, follower.steer(*paths, enemy, hero.box().feet()));
//
// Paths are values whose copies share their data, so any number of followers, snapshots and
// threads may use one. A follower is a little plain data, and acts alike on every platform.
// All places are the middle of a character's feet.
#pragma once

#include <ledge/base/moved.hpp>
#include <ledge/character/platformer.hpp>
#include <ledge/character/top_down.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ledge {

struct PathOptions {
    /// Paths keep clear of whatever is on these layers, such as hazards.
    Layers avoid = 0;
    /// Shapes on these layers are left out, as bodies always are. Name what moves, such as lifts.
    Layers ignore = 0;
};

enum class PathMove : std::uint8_t { walk, climb, jump, drop };

struct PathStep {
    PathMove move = PathMove::walk;
    Vec2 to;

    bool operator==(const PathStep&) const = default;
};

struct Path {
    std::vector<PathStep> steps;
    double seconds = 0; ///< Roughly.

    bool operator==(const Path&) const = default;
};

enum class FollowStatus : std::uint8_t { on_the_way, arrived, no_path };

namespace detail {

struct SideGraph;
struct CornerGraph;

/// One way from a place to another, as orders that are given afresh on each tick.
struct Manoeuvre {
    PathMove move = PathMove::walk;
    bool from_ladder = false;
    bool to_ladder = false;
    bool through = false; ///< It begins by dropping through its floor, or letting go of its ladder.
    int run = 0;          ///< -1 or 1 if it may also begin at full speed that way.
    int hold = 0;         ///< Ticks for which jump is held.
    int extra_jumps = 0;
    int max_ticks = 0;
    Vec2 from;
    double takeoff = 0; ///< It runs to this x before it jumps.
    double via = 0;     ///< It makes for this x until its feet have passed the height `clear`.
    double clear = 0;
    Vec2 aim;

    void hash_into(Hash& hash) const;
};

/// How far a manoeuvre has got.
struct Flight {
    int ticks = 0;
    int jumps = 0;
    int held = 0;
    bool left = false;
    bool cleared = false;
};

} // namespace detail

/// The places where one kind of side-view character can stand or hold a ladder, and the walks,
/// climbs, jumps and drops between them. Each has been played with a real `Platformer`.
class PlatformerPaths {
public:
    /// For the places within `area`. An error if that or the settings are unusable.
    static Result<PlatformerPaths> make(const World& world, const Box& area,
                                        const PlatformerSettings& settings,
                                        const PathOptions& options = {});

    /// What `make` would give for each area. Where they overlap, that takes less time.
    static std::vector<Result<PlatformerPaths>> make_each(const World& world,
                                                          std::span<const Box> areas,
                                                          const PlatformerSettings& settings,
                                                          const PathOptions& options = {});

    /// Call it after cells or shapes change. It finds what did, and plays again only the moves that
    /// came near. The result is what `make` would give. False if nothing that matters has changed.
    bool update(const World& world);

    /// The quickest way. A point in the air stands for the place below it.
    [[nodiscard]] std::optional<Path> find(Vec2 from, Vec2 to) const;

    /// From left to right, about half a tile apart. Valid until `update`.
    [[nodiscard]] std::span<const Vec2> places() const;

private:
    friend struct detail::Access;
    explicit PlatformerPaths(std::shared_ptr<const detail::SideGraph> data);

    detail::Kept<const detail::SideGraph> data_;
};

class PlatformerFollower {
public:
    /// The input for this tick. The character must have the settings that the paths were made for.
    /// The target may move, the paths may be updated and the character may be knocked anywhere.
    [[nodiscard]] PlatformerInput steer(const PlatformerPaths& paths, const Platformer& character,
                                        Vec2 target);

    /// As of the last call to `steer`.
    [[nodiscard]] FollowStatus status() const { return status_; }

    void hash_into(Hash& hash) const;
    /// See collision/state.hpp.
    void visit_state(Archive& archive);

private:
    class Tick;
    enum class Phase : std::uint8_t { unplanned, waiting, last_stretch, approach, manoeuvre };
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    Phase phase_ = Phase::unplanned;
    FollowStatus status_ = FollowStatus::on_the_way;
    bool careful_ = false; // Its last move went wrong, so it begins the next from rest.
    int idle_ticks_ = 0;
    std::uint64_t ground_ = 0; // Tells the paths that it planned on from any others.
    std::uint32_t goal_ = none;
    std::uint32_t surface_ = none;
    std::uint32_t link_ = none;
    std::uint32_t shunned_ = none; // A link that went wrong even from rest.
    Vec2 last_feet_;
    detail::Manoeuvre manoeuvre_;
    detail::Flight flight_;
};

/// The straight ways between corners, for a box of one size seen from above.
class TopDownPaths {
public:
    /// For boxes that stay within `area`. An error if that or the settings are unusable.
    static Result<TopDownPaths> make(const World& world, const Box& area,
                                     const TopDownSettings& settings,
                                     const PathOptions& options = {});

    /// As for `PlatformerPaths`.
    bool update(const World& world);

    /// The shortest way, at any angle. A point where the box does not fit stands for the nearest
    /// one where it does, within the box's own size.
    [[nodiscard]] std::optional<Path> find(Vec2 from, Vec2 to) const;

private:
    friend struct detail::Access;
    explicit TopDownPaths(std::shared_ptr<const detail::CornerGraph> data);

    detail::Kept<const detail::CornerGraph> data_;
};

class TopDownFollower {
public:
    /// As for `PlatformerFollower`.
    [[nodiscard]] TopDownInput steer(const TopDownPaths& paths, const TopDown& character,
                                     Vec2 target);

    [[nodiscard]] FollowStatus status() const { return status_; }

    void hash_into(Hash& hash) const;
    /// See collision/state.hpp.
    void visit_state(Archive& archive);

private:
    FollowStatus status_ = FollowStatus::on_the_way;
    bool last_stretch_ = false;
    std::uint64_t ground_ = 0; // Tells the paths that it planned on from any others.
    Vec2 target_;
    Vec2 waypoint_;
    Vec2 expected_; // Where its last input should have taken it.
};

} // namespace ledge
