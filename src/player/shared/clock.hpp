// Turns the uneven time between frames into whole ticks, and a share of the next one.
#pragma once

#include <algorithm>

namespace ledge::player {

class TickClock {
public:
    explicit TickClock(int tick_rate) : tick_rate_(tick_rate) {}

    /// How many ticks are due. After a long stall the game resumes; it does not race to catch up.
    [[nodiscard]] int advance(double seconds) {
        constexpr double longest_frame = 0.25;
        still_ = false;
        if (seconds > 0) share_ += std::min(seconds, longest_frame) * tick_rate_;
        // Frames exactly a tick long must give one tick each, whatever the rounding.
        const int due = static_cast<int>(share_ + 1e-9);
        share_ -= due;
        return due;
    }

    /// Until the next `advance`, the share is 1.
    void hold_still() { still_ = true; }

    /// How far time is from the last tick to the next, from 0 to 1.
    [[nodiscard]] double share() const { return still_ ? 1 : std::max(share_, 0.0); }

private:
    int tick_rate_;
    double share_ = 0;
    bool still_ = false;
};

} // namespace ledge::player
