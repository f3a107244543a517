#include "player/tools/route_view.hpp"

#include <ledge/check/overlay.hpp>

#include <fmt/format.h>

namespace ledge::player {

RouteView::RouteView(const Game& start)
    : start_(start), check_(std::in_place, start, CheckOptions{.explore = true}) {}

void RouteView::work() {
    using namespace std::chrono_literals;
    if (!check_) return;
    const Clock::time_point end = Clock::now() + 6ms;
    bool running = true;
    while (running && Clock::now() < end) running = check_->advance(32);

    if (const Clock::time_point now = Clock::now(); !running || now >= next_report_) {
        report_ = check_->report();
        // However long a report takes, it gets a small share of the time.
        next_report_ = now + 300ms + 20 * (Clock::now() - now);
    }
    if (!running) check_.reset();
}

std::string RouteView::text() const {
    std::string text = "Check: ";
    switch (report_.verdict) {
    case Verdict::beatable:
        text +=
            fmt::format("beatable in {:.1f} s (V shows how)",
                        static_cast<double>(report_.ticks) / start_.level().settings().tick_rate);
        break;
    case Verdict::no_route: text += report_.proved ? "no route, proved" : "no route"; break;
    case Verdict::no_exit: text += "no exit"; break;
    case Verdict::undecided: text += "undecided"; break;
    }
    if (check_) {
        text += fmt::format(", searching ({} states)", check_->states());
    } else if (report_.complete) {
        text += fmt::format("    unreached: {}    traps: {}", report_.unreached.size(),
                            report_.traps.size());
    }
    if (report_.dead_end) text.append("\nAt the orange cross: ").append(report_.dead_end->text);
    constexpr std::size_t most_shown = 3;
    const std::vector<Problem>& problems = report_.problems;
    for (std::size_t i = 0; i < std::min(problems.size(), most_shown); ++i)
        text.append("\n").append(problems[i].diagnostic.message);
    if (problems.size() > most_shown)
        text += fmt::format("\n`ledge check` lists {} more", problems.size() - most_shown);
    return text;
}

void RouteView::draw(const Level& level, const Viewport& viewport, std::vector<Quad>& quads) const {
    if (level.address() == start_.level().address()) draw_check(report_, viewport, quads);
}

} // namespace ledge::player
