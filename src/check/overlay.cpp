#include "geometry/boxes.hpp"

#include <ledge/check/overlay.hpp>

#include <array>
#include <cmath>

namespace ledge {
namespace {

constexpr Color ground_color{0, 230, 90, 170};
constexpr Color route_color{64, 224, 255};
constexpr Color trap_color{255, 32, 32, 110};
constexpr Color unreached_color{255, 0, 220};
constexpr Color error_color{255, 32, 32};
constexpr Color warning_color{255, 200, 0};
constexpr Color stop_color{255, 128, 0};
constexpr Color rim_color{0, 0, 0, 255};

class Pen {
public:
    Pen(const Viewport& viewport, double width, std::vector<Quad>& quads)
        : view_(detail::grown(viewport.box(), 2 * width)), width_(width), quads_(quads) {}

    void fill(const Box& box, Color color) {
        if (box.overlaps(view_)) quads_.push_back(box_quad(detail::common(box, view_), color));
    }

    /// With a dark rim, so that it shows on any map.
    void stroke(std::span<const Vec2> points, Color color) {
        for (const bool rim : {true, false}) {
            for (std::size_t i = 1; i < points.size(); ++i) {
                const Vec2 from = points[i - 1];
                const Vec2 to = points[i];
                if (!view_.overlaps(detail::around({from.x, from.y}, {to.x, to.y}))) continue;
                quads_.push_back(
                    line_quad(from, to, rim ? 2 * width_ : width_, rim ? rim_color : color));
            }
        }
    }

    void frame(const Box& inside, Color color) {
        const Box box = detail::grown(inside, 2 * width_);
        stroke(std::to_array<Vec2>({{box.x, box.y},
                                    {box.right(), box.y},
                                    {box.right(), box.bottom()},
                                    {box.x, box.bottom()},
                                    {box.x, box.y}}),
               color);
    }

    void cross(Vec2 at, Color color) {
        const double arm = 4 * width_;
        stroke(std::array{at + Vec2{-arm, -arm}, at + Vec2{arm, arm}, at, at + Vec2{-arm, arm},
                          at + Vec2{arm, -arm}},
               color);
    }

private:
    Box view_;
    double width_;
    std::vector<Quad>& quads_;
};

} // namespace

void draw_check(const CheckReport& report, const Viewport& viewport, std::vector<Quad>& quads) {
    // A strip of ground is a quarter of a tile thick, which gives the scale of the map.
    const double thickness = report.ground.empty() ? 4 : report.ground.front().h;
    Pen pen(viewport, std::max(thickness * 3 / 8, 1 / viewport.zoom), quads);
    for (const Box& strip : report.ground) pen.fill(strip, ground_color);
    for (const Trap& trap : report.traps) {
        pen.fill(trap.box, trap_color);
        pen.frame(trap.box, error_color);
    }
    for (const std::vector<Vec2>& line : report.trail) pen.stroke(line, route_color);
    for (const Unreached& thing : report.unreached) pen.frame(thing.box, unreached_color);
    if (const auto& end = report.dead_end; end && !end->map) {
        pen.frame(end->box, stop_color);
        pen.cross(end->feet, stop_color);
    }
    if (const auto& margin = report.margin; margin && !margin->map)
        pen.cross(margin->feet, stop_color);
    for (const Problem& problem : report.problems) {
        if (problem.at)
            pen.cross(*problem.at,
                      problem.severity == Severity::error ? error_color : warning_color);
    }
}

} // namespace ledge
