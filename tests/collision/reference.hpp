// Collision the slow and obvious way, in rational arithmetic, sharing nothing with the core.
//
// A box overlaps a polygon if clipping the polygon to the box leaves some area, and a line if it
// leaves a point that is strictly inside. That can change only at the times when a corner of one is
// in line with a side of the other, so a sweep tests for overlap between each two such times.
#pragma once

#include "collision/random_world.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace ledge::test {

using Ratio = mpq_class;
using Exact = std::array<Ratio, 2>;

inline Exact exact(Spot spot) {
    return {Ratio(static_cast<double>(spot.x)), Ratio(static_cast<double>(spot.y))};
}

inline Exact advanced(const Exact& from, const Exact& by, const Ratio& time) {
    return {from[0] + by[0] * time, from[1] + by[1] * time};
}

class Reference {
public:
    /// Keeps only the figures that a trial could come near.
    Reference(const std::vector<Figure>& figures, const Trial& trial) : size_(exact(trial.size)) {
        const auto is_near = [&](const Figure& figure, std::int64_t Spot::* axis) {
            const auto [low, high] = std::ranges::minmax(figure.points, {}, axis);
            const std::int64_t start = trial.corner.*axis;
            return high.*axis + 8 >= start + std::min<std::int64_t>(0, trial.by.*axis) &&
                   low.*axis - 8 <=
                       start + trial.size.*axis + std::max<std::int64_t>(0, trial.by.*axis);
        };
        for (const Figure& figure : figures)
            if (is_near(figure, &Spot::x) && is_near(figure, &Spot::y)) figures_.push_back(figure);
    }

    /// For a box of another size.
    void resize(const Exact& size) { size_ = size; }

    [[nodiscard]] bool overlaps(const Exact& corner) const {
        return std::ranges::any_of(
            figures_, [&](const Figure& f) { return !f.one_way && overlaps(f, corner); });
    }

    /// When a box that starts free is first stopped, if it is before the end of the motion.
    [[nodiscard]] std::optional<Ratio> sweep(const Exact& corner, const Exact& by) const {
        std::optional<Ratio> first;
        for (const Figure& figure : figures_) {
            const auto time = entry(figure, corner, by);
            if (time && (!first || *time < *first)) first = time;
        }
        return first;
    }

    /// Among level and upright faces only: stops, gives up the blocked axis, and goes on.
    /// Where neither axis alone is blocked, the box is on a corner, and the level face wins.
    [[nodiscard]] Exact move(Exact corner, Exact by) const {
        while (const auto time = sweep(corner, by)) {
            corner = advanced(corner, by, *time);
            by = advanced({0, 0}, by, 1 - *time);
            const bool wall = overlaps(advanced(corner, {sgn(by[0]), 0}, hair));
            const bool floor = overlaps(advanced(corner, {0, sgn(by[1])}, hair));
            by.at(wall && !floor ? 0 : 1) = 0;
        }
        return advanced(corner, by, 1);
    }

    /// Less than any distance that matters.
    const Ratio hair{1, 1'000'000'000'000};

private:
    /// What is left of a chain of points on one side of a level or upright line.
    static std::vector<Exact> clipped(const std::vector<Exact>& ring, std::size_t axis,
                                      const Ratio& line, int keep) {
        std::vector<Exact> result;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Exact& a = ring[i];
            const Exact& b = ring[(i + 1) % ring.size()];
            const int a_side = sgn(a.at(axis) - line) * keep;
            if (a_side >= 0) result.push_back(a);
            if (a_side * sgn(b.at(axis) - line) * keep < 0)
                result.push_back(advanced(a, {b[0] - a[0], b[1] - a[1]},
                                          (line - a.at(axis)) / (b.at(axis) - a.at(axis))));
        }
        return result;
    }

    [[nodiscard]] std::vector<Exact> clipped(std::vector<Exact> ring, const Exact& corner) const {
        for (const std::size_t axis : {0, 1})
            ring = clipped(clipped(ring, axis, corner.at(axis), 1), axis,
                           corner.at(axis) + size_.at(axis), -1);
        return ring;
    }

    [[nodiscard]] bool edge_overlaps(Spot a, Spot b, const Exact& corner) const {
        const std::vector<Exact> rest = clipped({exact(a), exact(b)}, corner);
        return !rest.empty() &&
               std::ranges::all_of(std::array<std::size_t, 2>{0, 1}, [&](std::size_t axis) {
                   Ratio mean = 0;
                   for (const Exact& point : rest) mean += point.at(axis) / rest.size();
                   return mean > corner.at(axis) && mean < corner.at(axis) + size_.at(axis);
               });
    }

    [[nodiscard]] bool overlaps(const Figure& figure, const Exact& corner) const {
        const std::size_t count = figure.points.size();
        for (std::size_t i = 0; i < count - (figure.closed ? 0 : 1); ++i)
            if (edge_overlaps(figure.points[i], figure.points[(i + 1) % count], corner))
                return true;
        if (!figure.closed) return false;
        // With no edge in the box, the signed area is the box's own, times how often it is wound
        // round.
        std::vector<Exact> ring;
        for (const Spot point : figure.points) ring.push_back(exact(point));
        ring = clipped(ring, corner);
        Ratio area = 0;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Exact& next = ring[(i + 1) % ring.size()];
            area += ring[i][0] * next[1] - ring[i][1] * next[0];
        }
        return area != 0;
    }

    [[nodiscard]] std::vector<Ratio> times_in_line(const Figure& figure, const Exact& corner,
                                                   const Exact& by) const {
        std::vector<Ratio> times{0, 1};
        for (std::size_t i = 0; i < figure.points.size(); ++i) {
            const Exact a = exact(figure.points[i]);
            const Exact b = exact(figure.points[(i + 1) % figure.points.size()]);
            for (const Exact& normal :
                 {Exact{1, 0}, Exact{0, 1}, Exact{a[1] - b[1], b[0] - a[0]}}) {
                const Ratio speed = normal[0] * by[0] + normal[1] * by[1];
                for (int k = 0; k < 4 && speed != 0; ++k) {
                    const Ratio time = (normal[0] * (a[0] - corner[0] - size_[0] * (k % 2)) +
                                        normal[1] * (a[1] - corner[1] - size_[1] * (k / 2))) /
                                       speed;
                    if (sgn(time) > 0 && time < 1) times.push_back(time);
                }
            }
        }
        std::ranges::sort(times);
        times.erase(std::ranges::unique(times).begin(), times.end());
        return times;
    }

    [[nodiscard]] std::optional<Ratio> entry(const Figure& figure, const Exact& corner,
                                             const Exact& by) const {
        if (figure.one_way && overlaps(figure, corner)) return std::nullopt;
        const std::vector<Ratio> times = times_in_line(figure, corner, by);
        for (std::size_t i = 0; i + 1 < times.size(); ++i) {
            if (!overlaps(figure, advanced(corner, by, (times[i] + times[i + 1]) / 2))) continue;
            if (figure.one_way && !is_on_top(figure, advanced(corner, by, times[i]), by)) break;
            return times[i];
        }
        return std::nullopt;
    }

    /// Whether the box, having just gone in, would be out again if it were lifted a little.
    [[nodiscard]] bool is_on_top(const Figure& line, const Exact& corner, const Exact& by) const {
        if (line.points[0].x == line.points[1].x) return false;
        const Exact inside = advanced(corner, by, hair * hair);
        return !overlaps(line, advanced(inside, {0, -1}, hair));
    }

    Exact size_;
    std::vector<Figure> figures_;
};

} // namespace ledge::test
