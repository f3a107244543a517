// Looks for the route whose tightest moment is widest.
//
// It takes the first leg of a route, eases that, and searches anew from where it ends. When it gets
// to the exit, it bans the flight of the tightest leg, and looks for a way round.
#pragma once

#include "check/legs.hpp"
#include "check/searches.hpp"

namespace ledge::detail {

class ForgivingSearch {
public:
    /// The route finishes the game of the searches.
    ForgivingSearch(Searches& searches, std::vector<GameInput> route, Allowance time);

    /// Adds one leg. False once it has ended.
    bool advance();

    /// The best so far, if any has got to the exit.
    [[nodiscard]] const std::vector<GameInput>& route() const { return best_route_; }
    [[nodiscard]] const std::optional<Margin>& margin() const { return best_margin_; }

private:
    struct Step {
        Game start;
        std::size_t ticks_before = 0;
        RouteLeg leg;
    };

    /// Makes a leg of the next ticks of `ahead_`. False if there is no way on from its end.
    bool try_leg(std::size_t ticks);
    void add_leg();
    /// False if there is no way round to try.
    bool take_stock();
    [[nodiscard]] std::optional<std::vector<GameInput>>
    search_after(std::span<const GameInput> inputs);

    Searches* searches_;
    Allowance time_;
    std::vector<GameInput> behind_;
    Game now_;                     // After that.
    std::vector<GameInput> ahead_; // It finishes that.
    std::vector<Step> steps_;
    std::vector<Ban> bans_;
    std::vector<GameInput> best_route_;
    std::optional<Margin> best_margin_;
};

} // namespace ledge::detail
