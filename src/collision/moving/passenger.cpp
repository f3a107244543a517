#include "collision/moving/passenger.hpp"

#include "collision/exact/mover.hpp"

#include <tuple>
#include <utility>

namespace ledge::detail {
namespace {

/// The earliest, and then the deepest. Ties go by geometry, never by the order of creation.
auto rank_of(const Push& push) {
    const Point normal = push.hit.face.normal;
    const Fraction distance{-push.depth, std::abs(normal.x) + std::abs(normal.y)};
    return std::tuple(push.hit.time, push.one_way, distance, sign(normal.y), sign(normal.x));
}

struct Ride {
    const WorldState& world;
    const BodySlot& body;
    Units fastest;
    Rect box; ///< Where it starts from.

    template <class Visit>
    void each_mover(Point moved, const Visit& visit) const {
        const Beam near(unite(box, box + moved).grown(fastest));
        world.shapes.each(near, body.blocked_by.mask, [&](const PlacedShape& shape) {
            if (shape.step != Point{} && body.is_blocked_by(shape.surface, shape.id))
                visit(shape.collider(), moved - shape.step);
        });
    }

    [[nodiscard]] std::optional<Push> first_push(Point moved, bool one_ways) const {
        std::optional<Push> first;
        each_mover(moved, [&](const Collider& mover, Point relative) {
            if (mover.one_way() && !one_ways) return;
            const auto push = push_from(mover, box, relative);
            if (push && (!first || rank_of(*push) < rank_of(*first))) first = push;
        });
        return first;
    }

    [[nodiscard]] Point through_still_world(Point wanted) const {
        if (wanted == Point{} || !in_range(box + wanted)) return {};
        Scene scene(world, {.filter = body.blocked_by, .still_only = true}, body.up);
        const Turn in = to_upright(body.up);
        Motion motion;
        return from_upright(body.up)(
            Mover(scene, in(box), in(wanted), body.max_slope, motion).run(Gait::walk));
    }

    /// A floor or a ceiling pushes straight up or down, and a wall straight sideways. Where that
    /// way is shut, a face that is slanted enough squeezes the body out the other way.
    [[nodiscard]] std::optional<Point> way_to_push(Point normal, Sides shut) const {
        const bool is_wall = SlopeLimit(body.max_slope).is_wall(to_upright(body.up)(normal));
        const Point way = is_wall != is_sideways(body.up) ? Point{normal.x, 0} : Point{0, normal.y};
        if ((shut & sides_of(way)) == 0) return way;
        const Point other = normal - way;
        if (2 * span_of(other) < span_of(way) || (shut & sides_of(other)) != 0) return std::nullopt;
        return other;
    }

    /// For as long as some shape would run into it, asks for as much more as would clear that face.
    /// Returns the push that it could not escape, if any.
    std::optional<Push> give_way(Passenger& passenger, bool one_ways) const {
        Point wanted = passenger.shoved.clamp(passenger.carry);
        passenger.forced = sides_of(wanted - passenger.carry);
        Sides shut = 0;
        for (std::size_t round = 0;; ++round) {
            const Point got = through_still_world(passenger.hemmed.clamp(wanted));
            passenger.moved = got;
            const auto push = first_push(got, one_ways);
            if (!push || round == Contacts::capacity) return push;
            if (round > 0) shut |= static_cast<Sides>(sides_of(wanted - got) & sides_of(wanted));
            const auto way = way_to_push(push->hit.face.normal, shut);
            if (!way) return push;
            const Units extra = ceil_divide(push->depth, span_of(*way));
            if (way->x != 0) wanted.x = got.x + sign(way->x) * extra;
            if (way->y != 0) wanted.y = got.y + sign(way->y) * extra;
            passenger.forced |= sides_of(*way);
            passenger.pusher = push->hit.part;
        }
    }

    /// Whether the box can stay where it is, and at most be grazed by a corner that passes.
    [[nodiscard]] bool is_only_grazed() const {
        bool clear = true;
        each_mover({}, [&](const Collider& mover, Point relative) {
            if (mover.one_way()) return;
            const bool is_slow = 2 * span_of(relative) <= std::min(box.width(), box.height());
            clear = clear &&
                    (is_slow ? !mover.overlaps(box + relative) : !push_from(mover, box, relative));
        });
        return clear;
    }

    /// A one-way shape never crushes: it passes through a body that cannot go with it.
    std::optional<Push> escape(Passenger& passenger) const {
        return give_way(passenger, true) ? give_way(passenger, false) : std::nullopt;
    }
};

/// Twice the distance from the middle of a box to the nearest point at which it rests on something.
/// It is the same however that is cut into cells and edges.
Units distance_to_footing(const Scene& scene, const Rect& box) {
    const Point drop{0, flush_gap + 1};
    Units least = box.width();
    scene.search(Beam(box, drop), [&](const Obstacle& obstacle) {
        const Faces faces(obstacle, box);
        // On a slope it rests on a corner, unless the peak is under it.
        if (faces.top().depth > 0 || faces.top().depth < -flush_gap ||
            !passage(faces, drop).exists())
            return;
        Rect top = obstacle.bounds;
        if (obstacle.slant == Slant::rising) top.left = top.right;
        if (obstacle.slant == Slant::falling) top.right = top.left;
        least = std::min(least, distance_along_face(box, top, {0, -1}));
    });
    return least;
}

/// The least step across a squeeze, within the body's leeway, after which it is not crushed.
std::optional<Point> step_aside(const Ride& ride, const Passenger& passenger, Point squeeze) {
    const BodySlot& body = ride.body;
    const Scene scene(ride.world, {body.blocked_by, body.id});
    if (!in_range(body.box.grown(body.leeway)) || scene.overlap(body.box)) return std::nullopt;
    const auto escapes = [&](Point aside) {
        Passenger trial = passenger;
        const Ride from{ride.world, body, ride.fastest, body.box + aside};
        return !from.escape(trial) || from.is_only_grazed();
    };
    std::optional<Point> best;
    // Up wins a tie.
    for (const Point upright : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
        const Point way = from_upright(body.up)(upright);
        if (cross(way, squeeze) == 0) continue;
        const auto wall = feel(scene, body.box, way, body.leeway);
        const Units most = std::min<Units>(wall ? wall->time.of(1) : body.leeway,
                                           best ? span_of(*best) - 1 : max_units);
        // Too far may be as bad as too near, so it feels its way out before it halves the gap.
        const Units stride = std::max<Units>(1, ceil_divide(body.leeway, 16));
        Units low = 0;
        Units high = std::min(stride, most);
        while (low < high && !escapes(way * high))
            low = std::exchange(high, std::min(high + stride, most));
        if (low == high) continue;
        while (high - low > 1) {
            const Units middle = (low + high) / 2;
            (escapes(way * middle) ? high : low) = middle;
        }
        best = way * high;
    }
    return best;
}

} // namespace

std::optional<Push> push_from(const Collider& mover, const Rect& box, Point relative) {
    if (!in_range(box + relative) || (!mover.one_way() && mover.overlaps(box))) return std::nullopt;
    const auto hit = cast(Scene(mover), box, relative);
    if (!hit) return std::nullopt;
    return Push{*hit, hit->face.depth - dot(hit->face.normal, relative), mover.one_way()};
}

// Of all that it stands on, a body goes with the one nearest its middle. Between two that pull it
// opposite ways, it goes with neither.
Support support_of(const WorldState& world, const BodySlot& body) {
    if (const Part ridden = body.rides(); ridden != Part{}) {
        const PlacedShape* shape = world.shapes.find(ridden.shape());
        if (shape && (shape->step != Point{} || shape->shape->unturned))
            return {ridden, shape->step};
        if (world.bodies.find(ridden.body()) && ridden != Part(body.id)) return {ridden};
    }
    const Turn in = to_upright(body.up);
    const Rect box = in(body.box);
    const SlopeLimit slope(body.max_slope);
    Support support;
    std::optional<std::tuple<Units, bool, bool, Units, Units, Units>> best;
    scan(world, {body.blocked_by, body.id}, Beam(body.box.grown(flush_gap)),
         [&](const Collider& collider) {
             if (!collider.one_way() && collider.overlaps(body.box)) return;
             if (!standing_on(Scene(collider, body.up), box, slope)) return;
             const PlacedShape* shape = world.shapes.find(collider.part.shape());
             const Point step = shape ? in(shape->step) : Point{};
             const Rect bounds = in(collider.bounds);
             const bool is_body = collider.part.kind() == Part::Kind::body;
             const auto rank =
                 std::tuple(distance_to_footing(Scene(collider, body.up), box), is_body,
                            step != Point{}, step.y, std::abs(step.x), is_body ? bounds.left : 0);
             if (best && rank == *best && step != support.step) support.step.x = 0;
             if (best && rank >= *best) return;
             best = rank;
             support = {collider.part, step};
         });
    return {support.part, from_upright(body.up)(support.step)};
}

void Passenger::solve(const WorldState& world, Units fastest) {
    const BodySlot& slot = world.bodies.slots()[body];
    Ride ride{world, slot, fastest, slot.box};
    aside = {};
    const auto push = ride.escape(*this);
    if (!push || slot.leeway == 0) return;
    aside = step_aside(ride, *this, push->hit.face.normal).value_or(Point{});
    if (aside == Point{}) return;
    ride.box = slot.box + aside;
    moved = ride.escape(*this) ? aside : moved + aside;
    forced |= sides_of(aside);
    pusher = push->hit.part;
}

std::optional<std::pair<Part, Point>> Passenger::crusher(const WorldState& world,
                                                         Units fastest) const {
    const BodySlot& slot = world.bodies.slots()[body];
    const Ride ride{world, slot, fastest, slot.box + aside};
    const Point rest = moved - aside;
    if (aside != Point{} && rest == Point{} && ride.is_only_grazed()) return std::nullopt;
    if (const auto push = ride.first_push(rest, false))
        return std::pair(push->hit.part, push->hit.normal);
    std::optional<std::pair<Part, Point>> found;
    const Rect& box = ride.box;
    ride.each_mover(rest, [&](const Collider& mover, Point relative) {
        if (!mover.one_way() && in_range(box + relative) && mover.overlaps(box) &&
            mover.overlaps(box + relative) && (!found || mover.part < found->first))
            found = {mover.part, rest - relative};
    });
    return found;
}

} // namespace ledge::detail
