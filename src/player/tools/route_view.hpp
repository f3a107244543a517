// `ledge check`, a slice in each frame, with what it has found so far laid over the level.
#pragma once

#include <ledge/check/check.hpp>
#include <ledge/draw/quad.hpp>

#include <chrono>
#include <string>
#include <vector>

namespace ledge::player {

class RouteView {
public:
    explicit RouteView(const Game& start);

    /// Searches for a few milliseconds.
    void work();

    [[nodiscard]] const Game& start() const { return start_; }
    [[nodiscard]] const CheckReport& report() const { return report_; }
    [[nodiscard]] bool done() const { return !check_; }

    /// The verdict or the progress, and the first problems.
    [[nodiscard]] std::string text() const;

    /// Nothing unless `level` is the one where the check began.
    void draw(const Level& level, const Viewport& viewport, std::vector<Quad>& quads) const;

private:
    using Clock = std::chrono::steady_clock;

    Game start_;
    std::optional<LevelCheck> check_; // Dropped at the end, with its memory.
    CheckReport report_;
    Clock::time_point next_report_;
};

} // namespace ledge::player
