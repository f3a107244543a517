// The nearest free place is against some face. So each face near enough is searched, both ways from
// its point nearest the box, hopping over whatever covers it. That costs the square of the faces,
// so among very many, the motions are first quartered until most can be ruled out at a glance.
#include "collision/exact/free_place.hpp"

#include "base/sort.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace ledge::detail {
namespace {

/// The lattice points just outside a face, numbered along the axis that it is closer to.
class FaceLine {
public:
    explicit FaceLine(const Face& face)
        : steep_(std::abs(face.normal.x) > std::abs(face.normal.y)), normal_(turned(face.normal)),
          depth_(face.depth) {}

    [[nodiscard]] Point at(Units index) const {
        const Units out = ceil_divide(depth_ - normal_.x * index, std::abs(normal_.y));
        return turned({index, sign(normal_.y) * out});
    }

    [[nodiscard]] Units nearest_index() const {
        const Quotient index = scale(depth_, normal_.x, dot(normal_, normal_));
        return static_cast<Units>(index.whole) * sign(depth_) * sign(normal_.x);
    }

    /// The indices that keep within a range of motions.
    [[nodiscard]] std::pair<Units, Units> indices_in(const Rect& motions) const {
        return steep_ ? std::pair(motions.top, motions.bottom)
                      : std::pair(motions.left, motions.right);
    }

    [[nodiscard]] bool passes_through(const Rect& motions) const {
        const auto [low, high] = indices_in(motions);
        const auto [least, most] = std::minmax({turned(at(low)).y, turned(at(high)).y});
        return steep_ ? most >= motions.left && least <= motions.right
                      : most >= motions.top && least <= motions.bottom;
    }

private:
    [[nodiscard]] Point turned(Point p) const { return steep_ ? Point{p.y, p.x} : p; }

    bool steep_;
    Point normal_;
    Units depth_;
};

class Search {
public:
    Search(const Scene& scene, const Rect& box, Units radius)
        : scene_(scene), box_(box), radius_(radius), longest_(radius * radius) {}

    std::optional<Point> run() {
        if (is_trapped()) return std::nullopt;
        const Rect motions = Rect{}.grown(radius_);
        if (has_more_than(crowd, motions)) {
            narrow_down(motions);
        } else {
            search_faces(motions);
        }
        return best_;
    }

private:
    static constexpr std::size_t crowd = 512;
    static constexpr std::size_t handful = 16;

    /// All that the box covers at any of the motions.
    [[nodiscard]] Rect reach_of(const Rect& motions) const {
        return {box_.left + motions.left, box_.top + motions.top, box_.right + motions.right,
                box_.bottom + motions.bottom};
    }

    [[nodiscard]] bool has_more_than(std::size_t obstacles, const Rect& motions) const {
        Beam beam(reach_of(motions));
        scene_.each_obstacle(beam, [&](const Obstacle& /*obstacle*/) {
            if (obstacles-- == 0) beam.stop();
        });
        return beam.stopped();
    }

    [[nodiscard]] static Units shortest_squared(const Rect& motions) {
        const Point way{std::clamp<Units>(0, motions.left, motions.right),
                        std::clamp<Units>(0, motions.top, motions.bottom)};
        return dot(way, way);
    }

    void narrow_down(const Rect& motions) {
        if (shortest_squared(motions) > longest_) return;
        // The box covers this at every one of them.
        const Rect core{box_.left + motions.right, box_.top + motions.bottom,
                        box_.right + motions.left, box_.bottom + motions.top};
        if (core.left < core.right && core.top < core.bottom &&
            (!in_range(core) || scene_.overlap(core)))
            return;
        const auto [left, top, right, bottom] = motions;
        if (right - left <= units_per_pixel || !has_more_than(handful, motions.grown(1)))
            return search_faces(motions);
        const Units x = left + (right - left) / 2;
        const Units y = top + (bottom - top) / 2;
        std::array quarters{Rect{left, top, x, y}, Rect{x, top, right, y}, Rect{left, y, x, bottom},
                            Rect{x, y, right, bottom}};
        sort_items(quarters, {}, [](const Rect& quarter) {
            return std::tuple(shortest_squared(quarter), quarter.top, quarter.left);
        });
        for (const Rect& quarter : quarters) narrow_down(quarter);
    }

    void search_faces(const Rect& motions) {
        scene_.each_obstacle(Beam(reach_of(motions.grown(1))), [&](const Obstacle& obstacle) {
            if (obstacle.one_way()) return;
            const Rect& r = obstacle.bounds;
            const Rect against{r.left - box_.right, r.top - box_.bottom, r.right - box_.left,
                               r.bottom - box_.top};
            for (const Face& face : Faces(obstacle, box_)) {
                const FaceLine line(face);
                if (line.passes_through(motions)) search(line, intersect(against, motions));
            }
        });
    }

    /// Whether one obstacle alone covers every place within the radius. A large box can lie over
    /// thousands, and this spares it a search along each of their faces.
    [[nodiscard]] bool is_trapped() const {
        const auto is_deep = [this](const Face& face) {
            return face.depth > radius_ * (std::abs(face.normal.x) + std::abs(face.normal.y));
        };
        Beam beam(box_);
        scene_.each_obstacle(beam, [&](const Obstacle& obstacle) {
            if (!obstacle.one_way() && std::ranges::all_of(Faces(obstacle, box_), is_deep))
                beam.stop();
        });
        return beam.stopped();
    }

    void search(const FaceLine& line, const Rect& motions) {
        const auto [low, high] = line.indices_in(motions);
        if (low > high) return;
        const Units start = std::clamp(line.nearest_index(), low, high);
        search(line, start, low);
        if (start < high) search(line, start + 1, high);
    }

    void search(const FaceLine& line, Units index, Units last) {
        const int direction = sign(last - index);
        while (true) {
            const Point way = line.at(index);
            // Rounding outward can make a point up to a step further off than the next one.
            if (span_of(way) > radius_ + 1 || dot(way, way) > longest_ + 2 * radius_ + 1) return;
            if (!in_range(box_ + way)) return;
            if (!scene_.overlap(box_ + way)) return offer(way);
            const Units remaining = std::abs(last - index);
            if (remaining == 0) return;
            const Fraction hop = next_chance(box_ + way, line.at(last) - way);
            index += direction * std::clamp<Units>(hop.of(remaining), 1, remaining);
        }
    }

    /// The first time along a motion when an overlapping box might be free.
    [[nodiscard]] Fraction next_chance(const Rect& box, Point by) const {
        Fraction clear = at_start;
        Beam beam(box);
        scene_.each_obstacle(beam, [&](const Obstacle& obstacle) {
            if (!obstacle.one_way() && overlaps(obstacle, box))
                clear = std::max(clear, passage(Faces(obstacle, box), by).exit);
            if (clear >= at_end) beam.stop(); // No hop goes further.
        });
        if (clear > at_start) return clear;
        // It is wholly inside a polygon, and has at least to reach an edge.
        Fraction edge = at_end;
        scene_.each_obstacle(Beam(box, by), [&](const Obstacle& obstacle) {
            const Passage through = passage(Faces(obstacle, box), by);
            if (through.exists() && through.enter >= at_start) edge = std::min(edge, through.enter);
        });
        return edge;
    }

    void offer(Point way) {
        const auto rank = [](Point p) { return std::tuple(dot(p, p), p.y, p.x); };
        if (dot(way, way) > longest_ || (best_ && rank(*best_) <= rank(way))) return;
        best_ = way;
        longest_ = dot(way, way);
    }

    const Scene& scene_;
    Rect box_;
    Units radius_;
    Units longest_; // Squared.
    std::optional<Point> best_;
};

} // namespace

std::optional<Point> way_out(const Scene& scene, const Rect& box, Units limit) {
    if (!scene.overlap(box)) return Point{};
    // Further than this, products of distances would overflow.
    limit = std::min(limit, max_units / 32);
    // Widening by stages makes the cost follow the answer, not the limit.
    for (Units radius = 8 * units_per_pixel;; radius *= 2) {
        const auto way = Search(scene, box, std::min(radius, limit)).run();
        if (way || radius >= limit) return way;
    }
}

} // namespace ledge::detail
