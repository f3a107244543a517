// A stage with a side-view character on it.
#pragma once

#include "collision/stage.hpp"

#include <ledge/character/platformer.hpp>

namespace ledge::test {

class SideView : public Stage {
protected:
    /// The character has the usual box of the tests.
    void spawn(double x, double feet, PlatformerSettings settings = {}) {
        settings.width = 8;
        hero_.emplace(world, flip(Vec2{x + 4, feet}), settings);
    }

    void hold(int ticks, PlatformerInput input = {}) {
        input.move = flip(Vec2{input.move, 0}).x;
        for (int tick = 0; tick < ticks; ++tick) hero_->step(world, input);
    }

    [[nodiscard]] Box box() const { return flip(hero_->box()); }
    [[nodiscard]] const PlatformerState& state() const { return hero_->state(); }
    [[nodiscard]] Platformer& hero() { return *hero_; }

private:
    std::optional<Platformer> hero_;
};

} // namespace ledge::test
