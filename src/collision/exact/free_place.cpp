// The nearest free place is against some face. So each face near enough is searched, both ways from
// its point nearest the box, hopping over whatever covers it.
#include "collision/exact/free_place.hpp"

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
        scene_.each_obstacle(Beam(box_.grown(radius_)), [this](const Obstacle& obstacle) {
            if (obstacle.one_way()) return;
            const Rect& r = obstacle.bounds;
            const Rect against{r.left - box_.right, r.top - box_.bottom, r.right - box_.left,
                               r.bottom - box_.top};
            for (const Face& face : Faces(obstacle, box_))
                search(FaceLine(face), intersect(against, Rect{}.grown(radius_)));
        });
        return best_;
    }

private:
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
