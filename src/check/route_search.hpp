// Searches coarsely, and then more and more closely wherever that has left doubts.
#pragma once

#include "check/searches.hpp"

namespace ledge::detail {

class RouteSearch {
public:
    /// With `rests`, it adds to them. All must outlive it.
    RouteSearch(Searches& searches, const Region& region, Rests* rests);

    /// Begins the next search. False if there is none. If the verdict `is_settled`, it only
    /// explores.
    bool begin_next(bool is_settled);
    /// For when the searches for a route have found none.
    void begin_to_explore() {
        pass_.reset();
        begin_next(true);
    }
    /// False once that search has ended.
    bool advance(std::size_t tries);

    /// What was held on each tick of the first route found.
    [[nodiscard]] const std::optional<std::vector<GameInput>>& route() const { return route_; }
    /// Once there is no next search: `exhausted`, `at_goal`, or the limit that was met.
    [[nodiscard]] SearchStatus status() const { return status_; }

private:
    [[nodiscard]] std::optional<Pass> next_pass(bool is_settled);

    Searches* searches_;
    Rests* rests_;
    Targets targets_;
    Doubts left_;
    Doubts doubts_;
    std::optional<Pass> pass_;
    SearchStatus status_ = SearchStatus::running;
    bool needs_more_care_ = false;
    bool has_doubts_ = true;
    std::optional<std::vector<GameInput>> route_;
};

} // namespace ledge::detail
