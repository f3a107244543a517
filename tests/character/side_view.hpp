// A stage with a side-view character on it.
#pragma once

#include "collision/stage.hpp"

#include <ledge/character/platformer.hpp>

namespace ledge::test {

inline PlatformerSettings instant() {
    return PlatformerSettings::preset(PlatformerPreset::tight);
}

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

    /// Holds on, and returns the least height that the feet had after any tick.
    double highest_feet(int ticks, const PlatformerInput& input = {}) {
        double highest = box().bottom();
        for (int tick = 0; tick < ticks; ++tick) {
            hold(1, input);
            highest = std::min(highest, box().bottom());
        }
        return highest;
    }

    [[nodiscard]] Vec2 velocity() const { return flip(state().velocity); }
    [[nodiscard]] Box box() const { return flip(hero_->box()); }
    [[nodiscard]] const PlatformerState& state() const { return hero_->state(); }
    [[nodiscard]] Platformer& hero() { return *hero_; }

private:
    std::optional<Platformer> hero_;
};

} // namespace ledge::test
