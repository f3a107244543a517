#include "collision/exact/ray.hpp"

namespace ledge::detail {
namespace {

/// If each of these, taken alone, is inside some solid: the lowest of those that hold the first.
template <std::size_t Count>
std::optional<Part> covering(const Scene& scene, Point point,
                             const std::array<NudgedPoint, Count>& samples) {
    std::array<bool, Count> covered{};
    std::optional<Part> part;
    scene.each_collider(Beam(rect_at(point)), [&](const Collider& collider) {
        if (collider.one_way()) return;
        if (collider.encloses(samples[0])) {
            covered[0] = true;
            if (!part || collider.part < *part) part = collider.part;
        }
        for (std::size_t i = 1; i < Count; ++i)
            covered[i] = covered[i] || collider.encloses(samples[i]);
    });
    return std::ranges::find(covered, false) == covered.end() ? part : std::nullopt;
}

constexpr unsigned on_left = 1;
constexpr unsigned on_right = 2;
constexpr unsigned on_both = 3;

/// How a piece lies against the ray's line.
struct Lie {
    unsigned sides = 0; ///< Where it has material.
    bool on_line = false;
    Point first{}; ///< If it has corners on the line: the earliest and the latest.
    Point last{};
};

/// A direction from the point of contact along some piece's edge.
struct Spoke {
    Point along;
    Part part;
};

class RayCaster {
public:
    RayCaster(const Scene& scene, Point from, Point by)
        : scene_(scene), from_(from), by_(by), beam_(rect_at(from), by) {}

    /// When it is stopped; `at_end` if it is not.
    Fraction first_stop() {
        const Point across{by_.y, -by_.x};
        bool starts_on_edge = false;
        scene_.each_obstacle(beam_, [&](const Obstacle& obstacle) {
            starts_on_edge = starts_on_edge || touches(obstacle.bounds, rect_at(from_));
            consider(obstacle);
        });
        const std::array<NudgedPoint, 2> ahead{
            {{from_ * 2, by_, across}, {from_ * 2, by_, -across}}};
        return starts_on_edge && covering(scene_, from_, ahead) ? at_start : time_;
    }

    /// Of the faces at the point of contact, the ray sees the nearest one on each side of it.
    [[nodiscard]] Contact contact_at(Fraction time) const {
        std::array<std::optional<Spoke>, 2> nearest;
        const Point near = from_ + Point{time.of(by_.x), time.of(by_.y)};
        scene_.each_obstacle(Beam(rect_at(near).grown(1)), [&](const Obstacle& obstacle) {
            each_spoke(obstacle, time, [&](Point along) {
                const int side = sign(cross(by_, along));
                if (side == 0 || !obstacle.blocks(facing(along))) return;
                std::optional<Spoke>& best = nearest[side > 0 ? 1 : 0];
                const int turn = best ? side * sign(cross(best->along, along)) : 1;
                if (turn > 0 || (turn == 0 && obstacle.part < best->part))
                    best = {along, obstacle.part};
            });
        });
        const Spoke blank{{by_.y, -by_.x}, {}};
        const Spoke a = nearest[0].value_or(nearest[1].value_or(blank));
        const Spoke b = nearest[1].value_or(a);
        const std::strong_ordering order = by_levelness(facing(a.along), facing(b.along));
        const Spoke& chosen = std::is_lt(order) || (std::is_eq(order) && a.part < b.part) ? a : b;
        Point normal = facing(chosen.along);
        if (std::is_eq(order) && sign(facing(a.along).x) != sign(facing(b.along).x)) normal.x = 0;
        return {unit_vector(normal), time.value(), chosen.part};
    }

private:
    [[nodiscard]] Units progress(Point point) const { return dot(point - from_, by_); }

    /// The normal of an edge, on the side that the ray comes from.
    [[nodiscard]] Point facing(Point along) const {
        const Point normal{along.y, -along.x};
        return dot(normal, by_) < 0 ? normal : -normal;
    }

    [[nodiscard]] Lie lie_of(const Piece& piece) const {
        Lie lie;
        const auto add = [&](Point corner) {
            const Units side = cross(by_, corner - from_);
            if (side != 0) {
                lie.sides |= side < 0 ? on_left : on_right;
                return;
            }
            if (!lie.on_line || progress(corner) < progress(lie.first)) lie.first = corner;
            if (!lie.on_line || progress(corner) > progress(lie.last)) lie.last = corner;
            lie.on_line = true;
        };
        for (const Point end : ends_of(piece)) add(end);
        if (piece.slant == Slant::none) {
            add({piece.bounds.right, piece.bounds.top});
            add({piece.bounds.left, piece.bounds.bottom});
        }
        return lie;
    }

    [[nodiscard]] bool faces_ray(const Obstacle& obstacle) const {
        const auto [a, b] = ends_of(obstacle);
        return !obstacle.one_way() || (cross(b - a, by_) != 0 && obstacle.blocks(facing(b - a)));
    }

    void consider(const Obstacle& obstacle) {
        if (!faces_ray(obstacle)) return;
        const Lie lie = lie_of(obstacle);
        // At the very start, a ray may be leaving a solid, but never a one-way face that it enters.
        const auto counts = [&](Fraction time) {
            return time.num >= (obstacle.one_way() ? 0 : 1) && time < time_;
        };
        if (lie.sides == on_both) {
            const Fraction time = passage(Faces(obstacle, rect_at(from_)), by_).enter;
            if (counts(time)) stop_at(time);
        } else if (lie.on_line) {
            const Fraction time{progress(lie.first), dot(by_, by_)};
            if (counts(time) && is_pinched(lie.first)) stop_at(time);
        }
    }

    void stop_at(Fraction time) {
        time_ = time;
        beam_.shorten(time);
    }

    /// Whether things graze both sides of the ray at a corner. A bare line that lies along the ray
    /// joins whatever it touches, so the search runs back along such lines.
    [[nodiscard]] bool is_pinched(Point corner) const {
        unsigned sides = 0;
        Point back = corner;
        for (bool longer = true; longer && sides != on_both;) {
            longer = false;
            const Point start = back;
            scene_.each_obstacle(
                Beam(rect_at(start), corner - start), [&](const Obstacle& obstacle) {
                    const Lie lie = lie_of(obstacle);
                    if (!lie.on_line || lie.sides == on_both || !faces_ray(obstacle)) return;
                    if (progress(lie.first) > progress(corner) ||
                        progress(lie.last) < progress(start))
                        return;
                    if (!obstacle.one_way() && corner == from_) return;
                    const unsigned solid = lie.sides != 0 ? lie.sides : solid_side(obstacle);
                    sides |= solid;
                    if (solid != 0 || progress(lie.first) >= progress(back) || back == from_)
                        return;
                    back = progress(lie.first) > 0 ? lie.first : from_;
                    longer = true;
                });
        }
        return sides == on_both;
    }

    /// For an edge that lies along the ray: where the inside of its polygon is.
    [[nodiscard]] unsigned solid_side(const Piece& edge) const {
        const Point left{by_.y, -by_.x};
        return ((edge.exposed & sides_of(left)) == 0 ? on_left : 0) |
               ((edge.exposed & sides_of(-left)) == 0 ? on_right : 0);
    }

    template <class Visit>
    void each_spoke(const Piece& piece, Fraction time, const Visit& visit) const {
        Sides at = 0; // The sides of its bounds that the point is on.
        for (const Face& face : Faces(piece, rect_at(from_))) {
            const std::strong_ordering depth = face.depth_at(by_, time);
            if (std::is_lt(depth)) return;
            if (std::is_eq(depth) && face.normal.x * face.normal.y == 0)
                at |= sides_of(face.normal);
        }
        const auto offer = [&](Point along) {
            if ((sides_of(along) & at) == 0) visit(along);
        };
        const auto both_ways = [&](Point along) {
            offer(along);
            offer(-along);
        };
        if (piece.slant != Slant::none) return both_ways(ends_of(piece)[1] - ends_of(piece)[0]);
        if ((at & (side_up | side_down)) != 0) both_ways({1, 0});
        if ((at & (side_left | side_right)) != 0) both_ways({0, 1});
    }

    const Scene& scene_;
    Point from_;
    Point by_;
    Beam beam_;
    Fraction time_ = at_end;
};

} // namespace

std::optional<Part> part_at(const Scene& scene, Point point) {
    bool on_edge = false;
    scene.each_obstacle(Beam(rect_at(point)), [&](const Obstacle& obstacle) {
        on_edge = on_edge || meeting(Faces(obstacle, rect_at(point)), {}, at_start).count > 0;
    });
    const Point p = point * 2;
    if (!on_edge) return covering(scene, point, std::array{NudgedPoint{p}});

    // Any gap in the solid round the point starts beside some edge, and on one side of it.
    const auto covered_beside = [&](Point along) {
        const Point across{along.y, -along.x};
        return covering(scene, point,
                        std::array<NudgedPoint, 4>{{{p, along, -across},
                                                    {p, along, across},
                                                    {p, -along, across},
                                                    {p, -along, -across}}});
    };
    std::optional<Part> part = covered_beside({1, 0});
    if (part && !covered_beside({0, 1})) part.reset();
    scene.each_obstacle(Beam(rect_at(point)), [&](const Obstacle& obstacle) {
        const auto [a, b] = ends_of(obstacle);
        if (part && obstacle.slant != Slant::none && !covered_beside(b - a)) part.reset();
    });
    return part;
}

RayHit cast_ray(const Scene& scene, Point from, Point by) {
    if (const auto part = part_at(scene, from))
        return {
            .hit = true, .embedded = true, .point = to_pixels(from), .contact = {.part = *part}};
    RayCaster caster(scene, from, by);
    const Fraction time = by == Point{} ? at_end : caster.first_stop();
    if (time == at_end) return {.point = to_pixels(from + by), .contact = {.fraction = 1}};
    return {.hit = true,
            .point = {RayPlace::at(from.x, by.x, time).in_pixels(),
                      RayPlace::at(from.y, by.y, time).in_pixels()},
            .contact = caster.contact_at(time)};
}

} // namespace ledge::detail
