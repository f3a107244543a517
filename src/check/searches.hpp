// What the searches of one check share.
#pragma once

#include "check/play_rules.hpp"

namespace ledge::detail {

/// A search of plays, within what is left of a check's budget.
class Searches {
public:
    /// The compass must be complete. All must outlive it.
    Searches(const Game& start, const Compass& maps, const CheckOptions& asked);

    /// It may have `most` states, at most.
    Search<PlayRules>& begin(const Pass& pass, const Play& from,
                             std::size_t most = ~std::size_t{0});
    /// Counts its states, and lets go of its memory.
    void end();

    [[nodiscard]] Play play_after(std::span<const GameInput> inputs) const;

    /// Of those that have ended, and the one that has not.
    [[nodiscard]] std::size_t states() const { return ended_ + (current ? current->states() : 0); }
    [[nodiscard]] std::size_t states_left() const;
    /// About how much one play holds.
    [[nodiscard]] std::size_t play_bytes() const { return sizeof(Play) + heap_bytes_; }

    const Game& game;
    const Compass& compass;
    const CheckOptions& options;
    Findings findings;
    std::optional<Search<PlayRules>> current;

private:
    std::size_t heap_bytes_;
    std::size_t ended_ = 0;
};

/// What is held on each tick of the route that a search from that play has found, if it has.
[[nodiscard]] std::optional<std::vector<GameInput>> inputs_of_route(Search<PlayRules>& search,
                                                                    const Play& from);

} // namespace ledge::detail
