// The places where the character can stay, and whether it can get away from each.
#pragma once

#include "check/play.hpp"

#include <deque>

namespace ledge::detail {

class Rests {
public:
    enum class Fate : std::uint8_t { unseen, unsettled, free, trapped };

    /// It keeps `most` plays.
    Rests(double tile, std::size_t most) : cell_(tile / 2), most_(most) {}

    /// Equal for plays that are in the same place, in a level that is the same but for its clocks.
    [[nodiscard]] std::uint64_t key_of(const Play& play) const {
        const Vec2 feet = play.game.box().feet();
        Digits digits;
        digits.add(play.chart).add(play.stage).add(feet.x, cell_).add(feet.y + cell_ / 2, cell_);
        return digits.add(play.keys.places).value();
    }

    [[nodiscard]] Fate fate_of(std::uint64_t key) const {
        const Fate* fate = fates_.find(key);
        return fate ? *fate : Fate::unseen;
    }
    void settle(std::uint64_t key, Fate fate) { fates_[key] = fate; }

    /// Keeps the play, if it is the first in its place.
    void add(const Play& play) {
        Fate& fate = fates_[key_of(play)];
        if (fate != Fate::unseen) return;
        has_left_out = has_left_out || plays.size() >= most_;
        if (plays.size() >= most_) return;
        fate = Fate::unsettled;
        plays.push_back(play);
    }

    std::deque<Play> plays;
    bool has_left_out = false;

private:
    double cell_;
    std::size_t most_;
    FlatMap<Fate> fates_;
};

} // namespace ledge::detail
