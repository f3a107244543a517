// Looks for a way out of each place where the character has stayed.
//
// Each place gets a search of its own, so that a way out is always a real play from there. In one
// search of the whole level, a jump that falls just short would be taken for one that did not.
#pragma once

#include "check/searches.hpp"
#include "route/queue.hpp"

namespace ledge::detail {

class TrapSearch {
public:
    explicit TrapSearch(Searches& searches);

    /// For other searches to add to.
    [[nodiscard]] Rests& rests() { return rests_; }

    /// Call it when they have, and no search is under way.
    void begin();
    /// `exhausted` once every rest is settled.
    SearchStatus advance(std::size_t tries);

    [[nodiscard]] std::vector<Trap> traps() const { return searches_->findings.traps(trapped_); }

private:
    /// False if there are none left.
    bool take_next();
    void search(Care care);
    /// False if the budget has run out.
    bool conclude(SearchStatus status);

    Searches* searches_;
    Rests rests_;
    std::size_t listed_ = 0; // Of the rests' plays, in `waiting_`.
    Queue waiting_;
    const Play* from_ = nullptr;
    Care care_ = Care::coarse;
    std::vector<Findings::Footing> trapped_;
};

} // namespace ledge::detail
