// Levels with one leap, and what simple play makes of them.
#pragma once

#include "support/drawn_level.hpp"

#include <ledge/game/game.hpp>

namespace ledge::test {

inline std::string block(double x, double y, double w, double h,
                         const std::string& type = "solid") {
    return object("type='" + type + "' x='" + std::to_string(x) + "' y='" + std::to_string(y) +
                  "' width='" + std::to_string(w) + "' height='" + std::to_string(h) + "'");
}

/// A floor from 0 to `edge`, and beyond a gap another that is `rise` higher, with the exit on it.
inline Level leap(double edge, double gap, double rise, const std::vector<std::string>& set) {
    const double far = edge + gap;
    return load_drawn(Sketch(static_cast<int>(far / 16) + 6, 10)
                          .objects("o", block(0, 128, edge, 32) +
                                            block(far, 128 - rise, 200, 32 + rise) +
                                            block(far + 70, 120 - rise, 8, 8, "exit"))
                          .player(8, 128),
                      set);
}

/// Whether running from the spawn and jumping on the right tick gets there.
inline bool can_be_leapt(const Level& level) {
    Game running(level);
    for (; running.deaths() == 0 && running.tick() < 200; running.step({.right = true})) {
        Game game = running;
        for (int tick = 0; tick < 200 && game.deaths() == 0; ++tick)
            game.step({.right = true, .jump = true});
        if (game.finished()) return true;
    }
    return false;
}

/// To a quarter of a pixel.
inline double widest_leap(double edge, double rise, const std::vector<std::string>& set) {
    double widest = 16;
    for (int quarters = 512; quarters > 0; quarters /= 2) {
        const double more = quarters / 4.0;
        widest += can_be_leapt(leap(edge, widest + more, rise, set)) ? more : 0;
    }
    return widest;
}

} // namespace ledge::test
