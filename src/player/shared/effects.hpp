// Dust, sparks and blasts. Each is drawn from its event and its age alone, so it rewinds too.
#pragma once

#include "player/shared/stage.hpp"

#include <cstdint>
#include <deque>
#include <vector>

namespace ledge::player {

class Effects {
public:
    /// Call it after each tick, which ended at `seconds`.
    void follow(const Game& before, const Game& now, double seconds);
    /// Drops those that begin later.
    void go_back_to(double seconds);

    void draw(const Moment& moment, Palette& palette, int layer,
              std::vector<Sprite>& sprites) const;

    /// The springs that have just been used.
    [[nodiscard]] std::vector<Box> sprung(double seconds) const;

    /// From 1, just after the view has cut to another place, down to 0.
    [[nodiscard]] double darkness(double seconds) const;

private:
    struct Burst {
        GameEvent event;
        double seconds = 0;
    };

    /// Calls `visit(burst, age)` for those that are less than a second old.
    void each_recent(double seconds, const auto& visit) const;

    std::deque<Burst> bursts_; // Oldest first.
};

} // namespace ledge::player
