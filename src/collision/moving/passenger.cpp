#include "collision/moving/passenger.hpp"

#include "collision/exact/mover.hpp"

#include <tuple>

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

    template <class Visit>
    void each_mover(Point moved, const Visit& visit) const {
        const Filter& filter = body.blocked_by;
        const Beam near(unite(body.box, body.box + moved).grown(fastest));
        world.shapes.each(near, filter.mask, [&](const PlacedShape& shape) {
            if (shape.step != Point{} && (filter.one_ways || !shape.surface.one_way))
                visit(shape.collider(), moved - shape.step);
        });
    }

    [[nodiscard]] std::optional<Push> first_push(Point moved, bool one_ways) const {
        std::optional<Push> first;
        each_mover(moved, [&](const Collider& mover, Point relative) {
            if (mover.one_way() && !one_ways) return;
            const auto push = push_from(mover, body.box, relative);
            if (push && (!first || rank_of(*push) < rank_of(*first))) first = push;
        });
        return first;
    }

    [[nodiscard]] Point through_still_world(Point wanted) const {
        if (wanted == Point{} || !in_range(body.box + wanted)) return {};
        Scene scene(world, {.filter = body.blocked_by, .still_only = true});
        Motion motion;
        return Mover(scene, body.box, wanted, body.max_slope, motion).run(Gait::walk);
    }

    /// A floor or a ceiling pushes straight up or down, and a wall straight sideways. Where that
    /// way is shut, a face that is slanted enough squeezes the body out the other way.
    [[nodiscard]] std::optional<Point> way_to_push(Point normal, Sides shut) const {
        const Point way =
            SlopeLimit(body.max_slope).is_wall(normal) ? Point{normal.x, 0} : Point{0, normal.y};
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
        }
    }
};

} // namespace

std::optional<Push> push_from(const Collider& mover, const Rect& box, Point relative) {
    if (!in_range(box + relative) || (!mover.one_way() && mover.overlaps(box))) return std::nullopt;
    const auto hit = cast(Scene(mover), box, relative);
    if (!hit) return std::nullopt;
    return Push{*hit, hit->face.depth - dot(hit->face.normal, relative), mover.one_way()};
}

// Of all that it stands on, a body goes with the one nearest its middle. Between two that pull it
// opposite ways, it goes with neither.
bool Passenger::find_support(const WorldState& world) {
    const BodySlot& rider = world.bodies.slots()[body];
    const SlopeLimit slope(rider.max_slope);
    std::optional<std::tuple<Units, bool, bool, Units, Units, Units>> best;
    scan(world, {rider.blocked_by, rider.id}, Beam(rider.box.grown(flush_gap)),
         [&](const Collider& collider) {
             if (!collider.one_way() && collider.overlaps(rider.box)) return;
             if (!standing_on(Scene(collider), rider.box, slope)) return;
             const PlacedShape* shape = world.shapes.find(collider.part.shape());
             const Point step = shape ? shape->step : Point{};
             const BodyId below = collider.part.body();
             const auto rank = std::tuple(distance_along_face(rider.box, collider.bounds, {0, -1}),
                                          static_cast<bool>(below), step != Point{}, step.y,
                                          std::abs(step.x), below ? collider.bounds.left : 0);
             if (best && rank == *best && step != carry) carry.x = 0;
             if (best && rank >= *best) return;
             best = rank;
             carry = step;
             base = below ? below.index : no_index;
         });
    return carry != Point{} || base != no_index;
}

void Passenger::solve(const WorldState& world, Units fastest) {
    const Ride ride{world, world.bodies.slots()[body], fastest};
    const auto push = ride.give_way(*this, true);
    // A one-way shape never crushes: it passes through a body that cannot go with it.
    if (push && push->one_way) ride.give_way(*this, false);
}

std::optional<std::pair<Part, Point>> Passenger::crusher(const WorldState& world,
                                                         Units fastest) const {
    const Ride ride{world, world.bodies.slots()[body], fastest};
    if (const auto push = ride.first_push(moved, false))
        return std::pair(push->hit.part, push->hit.normal);
    std::optional<std::pair<Part, Point>> found;
    const Rect& box = ride.body.box;
    ride.each_mover(moved, [&](const Collider& mover, Point relative) {
        if (!mover.one_way() && in_range(box + relative) && mover.overlaps(box) &&
            mover.overlaps(box + relative) && (!found || mover.part < found->first))
            found = {mover.part, moved - relative};
    });
    return found;
}

} // namespace ledge::detail
