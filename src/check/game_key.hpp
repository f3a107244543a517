// What a game's mechanics say of its state, at the resolution of a search.
#pragma once

#include <ledge/game/game.hpp>

#include <cmath>
#include <set>

namespace ledge::detail {

/// Something that repeats, such as a lift.
struct Cycle {
    double period = 0;      ///< In ticks.
    double pace = 0;        ///< Pixels a tick.
    bool own_clock = false; ///< It does not keep to the game's.

    /// How far into its round it is, in pixels, with a wait counted as if it went on.
    [[nodiscard]] double phase_at(std::int64_t tick) const {
        const auto time = static_cast<double>(tick);
        return (time - std::floor(time / period) * period) * pace;
    }

    auto operator<=>(const Cycle&) const = default;
};

/// Packs small whole numbers, so that many cost one round of the hash.
class Digits {
public:
    template <std::integral Number>
    Digits& add(Number digit) {
        value_ = value_ * 0x9e37'79b9'7f4a'7c15U + static_cast<std::uint64_t>(digit) + 1;
        return *this;
    }

    /// The step that `value` lies in. Rounding errors at a step's very edge go upward.
    Digits& add(double value, double step) {
        const double steps = std::fmax(std::fmin(value / step + 0x1p-20, 0x1p30), -0x1p30);
        return add(static_cast<std::int64_t>(steps + 0x1p31));
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

struct Resolution {
    /// If rough, what moves counts only from near by. Else all does, but for cycles not `kept`.
    bool rough = true;
    double tile = 0;
    double grain = 0;      ///< In pixels.
    int ticks = 1;         ///< From one choice to the next.
    double near = 0;       ///< In pixels.
    double speed_band = 1; ///< In px/s.
    std::vector<Cycle> kept;
};

/// Each hash is a sum, so the order of the things in it is of no account.
struct GameKeys {
    std::uint64_t lasting = 0;    ///< What has been done.
    std::uint64_t incidental = 0; ///< What is left of the level.
    std::uint64_t fine = 0;       ///< Places and clocks, to the search's grain.
    std::uint64_t coarse = 0;     ///< The same, to a couple of tiles.
    std::uint64_t places = 0;     ///< Of what stays where it is put, at any resolution alike.
    double progress = 0;          ///< In tiles.
    bool has_clocks = false;      ///< Waiting would change them.
    bool has_movers = false;      ///< Near by or not.
    bool has_passing = false;     ///< A mechanic has state that changes as it pleases.
    bool has_timers = false;
    bool is_rounded = false; ///< A finer search would tell more apart.
};

/// Adds to `met` the cycles within reach of `passed`.
[[nodiscard]] GameKeys keys_of(const Game& game, const Resolution& resolution, const Box& passed,
                               std::set<Cycle>& met);

} // namespace ledge::detail
