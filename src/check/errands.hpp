// What may have to be done on the way to an exit: keys and pickups to take, and switches to press.
// Like the compass, they only say what to try first.
#pragma once

#include <ledge/game/game.hpp>

#include <vector>

namespace ledge::detail {

class Errands {
public:
    /// A bit for each. Any after the first 64 are left out.
    using Set = std::uint64_t;

    struct Errand {
        std::size_t chart = 0;
        Box box;
        GameEvent::Type event{};
        /// One of the names of each barrier.
        std::vector<std::uint64_t> opens = {}; // NOLINT(readability-redundant-member-init)
    };

    /// A door, a hazard or the way of a lift, that something can open.
    struct Barrier {
        std::size_t chart = 0;
        Box box;
        bool is_lift = false;
        std::vector<std::uint64_t> names;
        Set opened_by = 0;
    };

    void add_chart(std::size_t chart, const Level& level);
    /// Call it once all have been added.
    void link();

    [[nodiscard]] std::span<const Errand> all() const { return errands_; }
    [[nodiscard]] std::span<const Barrier> barriers() const { return barriers_; }
    [[nodiscard]] Set every() const { return every_; }
    /// Those that an exit waits for.
    [[nodiscard]] Set pickups() const { return pickups_; }

    /// The one that an event in this chart has done or, for a switch, undone.
    [[nodiscard]] Set done_by(std::size_t chart, const GameEvent& event) const;

private:
    std::vector<Errand> errands_;
    std::vector<Errand> coins_;
    std::vector<Barrier> barriers_;
    std::vector<std::vector<Neighbour>> neighbours_; // By chart.
    std::vector<std::string> names_;                 // Likewise.
    Set every_ = 0;
    Set pickups_ = 0;
    bool needs_pickups_ = false;
};

} // namespace ledge::detail
