// Plays manoeuvres with the real controller, and remembers how each went.
#pragma once

#include "route/side_graph.hpp"

#include <functional>

namespace ledge::detail {

/// Outcomes that were found for another graph.
struct EarlierTrials {
    const FlatMap<Outcome>* outcomes = nullptr;
    /// Whether one that swept this box would go the same way again.
    std::function<bool(const Box&)> stands = nullptr;
};

class Trials {
public:
    /// Outcomes are kept in the graph.
    Trials(SideGraph& graph, const EarlierTrials& earlier);

    /// Whether it can stay there.
    [[nodiscard]] bool holds(Vec2 feet, bool on_ladder);

    /// Begins this far to the right of the manoeuvre's start, at rest or at full speed.
    [[nodiscard]] Outcome play(const Manoeuvre& manoeuvre, double offset = 0, int run = 0);

    /// A manoeuvre between two places, with nothing special about it.
    [[nodiscard]] Manoeuvre plain(PathMove move, PlaceNumber from, PlaceNumber to) const;

private:
    bool begin(Vec2 feet, bool on_ladder);
    /// False if it leaves the view, or meets something that is to be avoided.
    bool step(const PlatformerInput& input);
    bool settle(Vec2 feet);
    bool fly(const Manoeuvre& manoeuvre, int& ticks);
    bool brake();

    SideGraph& graph_;
    const EarlierTrials& earlier_;
    const SideBrief& brief_;
    World world_;
    Platformer fresh_;
    Platformer character_;
    Body body_;
    Box swept_;
};

} // namespace ledge::detail
