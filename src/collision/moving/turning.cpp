// A turn is made in stages so small that nothing can pass through a body in one. After each, the
// bodies that ride the shape or are in its way are moved, each by an exact move.
#include "collision/moving/turning.hpp"

#include "base/sort.hpp"
#include "collision/exact/free_place.hpp"
#include "collision/exact/ground.hpp"
#include "collision/moving/haul.hpp"
#include "collision/moving/passenger.hpp"
#include "collision/quick/indexing.hpp"

#include <ledge/geometry/angle.hpp>

#include <numbers>

namespace ledge::detail {
namespace {

/// A body near the shape, before a stage.
struct Bystander {
    std::uint32_t body;
    bool is_blocked = false;
    bool rides = false;
    bool stands = false;
    bool was_above = false; ///< It had a floor of the shape not far under it.
    Point carry{};
    Rect box{};
};

struct TurningMemory {
    std::vector<const ShapeMove*> moves;
    std::vector<Bystander> near;
};

/// In the world, in pixels.
Vec2 pivot_of(const PlacedShape& shape, const ShapeMove& move) {
    return shape.shape->place_of(move.pivot) + to_pixels(shape.position);
}

/// From the pivot to its furthest point, in pixels, and a little more.
double reach_of(const PlacedShape& shape, const ShapeMove& move) {
    const Box box =
        to_pixels((shape.shape->unturned ? shape.shape->unturned : shape.shape)->bounds);
    return 1 + Vec2{std::max(move.pivot.x - box.x, box.right() - move.pivot.x),
                    std::max(move.pivot.y - box.y, box.bottom() - move.pivot.y)}
                   .length();
}

std::optional<Rect> square_around(Vec2 middle, double reach) {
    return to_rect({middle.x - reach, middle.y - reach, 2 * reach, 2 * reach});
}

class Turner {
public:
    Turner(WorldState& world, const ShapeMove& move, std::vector<Bystander>& near)
        : world_(world), move_(move), near_(near), pivot_(pivot_of(shape(), move)) {}

    void run() {
        if (world_.shapes.moving_place(move_.shape.index) == no_index)
            start_moving(world_, move_.shape.index);
        const double reach = reach_of(shape(), move_);
        const Rect area = square_around(pivot_, reach).value_or(whole_range);
        const std::shared_ptr<const ShapeData> start = shape().shape;
        find_bodies(area);
        // No point goes further in a stage than 2 px, or a quarter of a body's side.
        Units stride = 2 * units_per_pixel;
        for (const Bystander& one : near_) {
            const Rect& box = world_.bodies[one.body].box;
            stride = std::min(stride, std::max<Units>(1, std::min(box.width(), box.height()) / 4));
        }
        constexpr double most_stages = 4096;
        const double arc =
            std::abs(move_.turn) * (std::numbers::pi / 180) * reach * units_per_pixel;
        const double stages =
            near_.empty()
                ? 1
                : std::clamp(std::ceil(arc / static_cast<double>(stride)), 1.0, most_stages);
        depth_ = 4 * static_cast<Units>(std::min(arc / stages, 0x1p16)) + 2 * flush_gap;

        for (int stage = 1; stage <= static_cast<int>(stages); ++stage) {
            if (stage > 1) find_bodies(area);
            for (Bystander& one : near_) look_at(one, move_.turn / stages);
            PlacedShape next = shape();
            next.shape = turned(
                start, stage == static_cast<int>(stages) ? move_.turn : move_.turn * stage / stages,
                move_.pivot);
            world_.shapes.put(std::move(next));
            for (const Bystander& one : near_) make_way(one);
        }
    }

private:
    [[nodiscard]] const PlacedShape& shape() const { return *world_.shapes.find(move_.shape); }

    void find_bodies(const Rect& area) {
        near_.clear();
        const auto offer = [&](std::uint32_t index) {
            const BodySlot& body = world_.bodies[index];
            if (((body.blocked_by.mask | body.senses) & shape().surface.layers) != 0 ||
                body.rides() == Part(move_.shape))
                near_.push_back({index});
        };
        world_.bodies.each(Beam(area), std::nullopt, offer);
        for (std::size_t i = 0; world_.bodies.any_rides() && i < world_.bodies.slots().size();
             ++i) {
            const BodySlot& body = world_.bodies.slots()[i];
            if (body.rides() == Part(move_.shape) && !touches(body.box, area)) offer(body.id.index);
        }
        sort_items(near_, {},
                   [&](const Bystander& one) { return place_of(world_.bodies[one.body]); });
    }

    /// The floor that the shape has under a box, no further down than `depth`. The box is upright.
    [[nodiscard]] std::optional<Hit> floor_under(const BodySlot& body, const Rect& box,
                                                 Units depth) const {
        const Collider collider = shape().collider();
        const Scene scene(collider, body.up);
        if (!in_range(box.grown(depth)) || scene.overlap(box)) return std::nullopt;
        const auto hit = feel(scene, box, {0, 1}, depth);
        return hit && SlopeLimit(body.max_slope).is_floor(hit->normal) ? hit : std::nullopt;
    }

    void look_at(Bystander& one, double degrees) const {
        const BodySlot& body = world_.bodies[one.body];
        one.box = body.box;
        one.is_blocked = body.is_blocked_by(shape().surface, move_.shape);
        const Rect box = to_upright(body.up)(body.box);
        const auto floor = one.is_blocked ? floor_under(body, box, depth_) : std::nullopt;
        one.was_above = floor.has_value();
        one.rides = body.rides() == Part(move_.shape);
        one.stands = !one.rides && floor && floor->time.of(1) <= flush_gap &&
                     support_of(world_, body).part == Part(move_.shape);
        if (!one.rides && !one.stands) return;
        // It goes with the corner that it stands on, or else with its middle.
        Point twice = box.double_centre();
        if (one.stands) twice = {twice.x - sign(floor->normal.x) * box.width(), 2 * box.bottom};
        const Vec2 arm = to_pixels(from_upright(body.up)(twice)) * 0.5 - pivot_;
        one.carry = to_offset(rotated_by_degrees(arm, degrees) - arm).value_or(Point{});
    }

    void make_way(const Bystander& one) {
        BodySlot& body = world_.bodies[one.body];
        if ((body.senses & shape().surface.layers) != 0 && !one.is_blocked &&
            shape().collider().overlaps(body.box))
            world_.bodies.note_brush({body.id, move_.shape});
        // Another body may have moved it already.
        Point by =
            one.rides || one.stands ? one.carry - (body.box.corner() - one.box.corner()) : Point{};
        if (one.was_above) {
            // A floor lifts straight up, and one who stands on it stays on it.
            const Turn out = from_upright(body.up);
            const Rect above = to_upright(body.up)(body.box + by) + Point{0, -depth_};
            if (const auto floor = floor_under(body, above, 2 * depth_)) {
                const Units sink = floor->time.of(1) - depth_;
                if (one.stands || sink < 0) by = by + out(Point{0, sink});
            }
        }
        const Point made = drag(world_, body, by, move_.shape);
        if (one.rides || one.stands) {
            world_.bodies.note_carry(body, made, move_.shape);
        } else {
            world_.bodies.note_push(body, made, move_.shape);
        }
        if (one.is_blocked && !shape().surface.one_way) push_out(body);
    }

    void push_out(BodySlot& body) {
        const Collider collider = shape().collider();
        if (!collider.overlaps(body.box)) return;
        const std::optional<Point> out = way_out(Scene(collider), body.box, depth_);
        if (out) world_.bodies.note_push(body, drag(world_, body, *out, move_.shape), move_.shape);
        if (!collider.overlaps(body.box)) return;
        // That way is shut, but it may be squeezed out another. It never goes so far as to be
        // through something.
        const Units limit =
            std::min(depth_ + body.leeway, std::min(body.box.width(), body.box.height()) / 2);
        if (const auto aside =
                way_out(Scene(world_, {body.blocked_by, body.id}), body.box, limit)) {
            world_.bodies.advance(body, *aside);
            world_.bodies.note_push(body, *aside, move_.shape);
        } else {
            world_.bodies.note_crush(body, move_.shape, out.value_or(Point{}));
        }
    }

    WorldState& world_;
    const ShapeMove& move_;
    std::vector<Bystander>& near_;
    Vec2 pivot_;
    Units depth_ = 0; // The most that a face can come at a body, along an axis, in a stage.
};

} // namespace

[[gnu::noinline]] bool can_turn(const PlacedShape& shape, const ShapeMove& move) {
    return std::abs(move.turn) <= 360 && to_point(move.pivot) &&
           square_around(shape.shape->place_of(move.pivot), reach_of(shape, move)) &&
           square_around(pivot_of(shape, move) + move.by, reach_of(shape, move));
}

void turn_shapes(WorldState& world, std::span<const ShapeMove> moves) {
    if (std::ranges::all_of(moves, [](const ShapeMove& move) { return move.turn == 0; })) return;
    auto& memory = world.scratch.turning<TurningMemory>();
    memory.moves.clear();
    for (const ShapeMove& move : moves)
        if (move.turn != 0) memory.moves.push_back(&move);
    // In order of place, never of creation.
    sort_items(memory.moves, {}, [&](const ShapeMove* move) {
        const Rect bounds = world.shapes.find(move->shape)->bounds();
        return std::tuple(-bounds.bottom, bounds.left, bounds.top, bounds.right, move->shape);
    });
    for (const ShapeMove* move : memory.moves) Turner(world, *move, memory.near).run();
}

} // namespace ledge::detail
