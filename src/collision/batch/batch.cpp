// The batch path: chooses what the vector code may take, feeds it, and moves the rest one by one.
#include "collision/batch/block.hpp"
#include "collision/moves.hpp"

namespace ledge {
namespace detail {
namespace {

const LaneKernel* best_kernel() {
    if (const LaneKernel* avx2 = avx2_kernel()) return avx2;
    const LaneKernel* neon = neon_kernel();
    return neon ? neon : wasm_kernel();
}

/// What to do with each box.
struct Order {
    const WorldState& world;
    Gait gait;
    QueryFilter query;
    double max_slope;

    [[gnu::flatten, gnu::noinline]] void move_one(const Batch& batch, std::size_t i,
                                                  const Box& box) const {
        Motion motion;
        move_box(world, gait, box, batch.by[i], query.filter, max_slope, motion);
        batch.boxes[i] = motion.box;
        batch.stops[i] = Stop(motion);
        if (batch.contacts.empty()) return;
        batch.contacts[i] = motion.hit() ? motion.contacts[motion.contacts.size() - 1] : Contact{};
    }
};

/// Moves the boxes of a batch, as far as it can in vector lanes.
class Lanes {
public:
    // NOLINTNEXTLINE(*-member-init): only what is used of the arrays is filled
    Lanes(const Order& order, const Batch& batch) : order_(order) {
        const StaticIndex& index = *order.world.index;
        frame_ = {.index = &index,
                  .filter = order.query.filter,
                  .room = index.complete,
                  .places = index.extent == nowhere ? Rect{} : index.extent,
                  .walks = order.gait == Gait::walk,
                  .slides = order.gait != Gait::sweep,
                  .names_parts = !batch.contacts.empty()};
        list_movers();
        if (place_count() <= std::min(std::ssize(buckets_), 2 * std::ssize(batch.boxes)))
            list_buckets();
    }

    [[nodiscard]] bool is_usable() const {
        return frame_.room.width() >= 0 && frame_.room.height() >= 0 &&
               place_count() < Units{1} << 31;
    }

    /// Returns how many the lanes finished.
    std::size_t run(const LaneKernel& kernel, const Batch& part) {
        const std::size_t count = part.boxes.size();
        kernel.prepare(frame_, part.boxes.data(), part.by.data(), count, block_);
        if (has_unlisted_movers_) leave_those_near_movers(count);
        kernel.resolve(frame_, block_, count, part.boxes.data(), part.stops.data());
        const auto deferred = std::span(block_.deferred).first(block_.deferred_count);
        if (frame_.names_parts) {
            for (const Block::Deferred& box : deferred) part.stops[box.index] = {};
            name_floors(part);
        }
        for (const auto& [box, i] : deferred) order_.move_one(part, i, std::bit_cast<Box>(box));
        return count - deferred.size();
    }

private:
    [[nodiscard]] Units place_count() const {
        return (frame_.places.width() + 1) * (frame_.places.height() + 1);
    }

    void list_buckets() {
        const Rect& places = frame_.places;
        std::fill_n(buckets_.begin(), place_count(), &frame_.index->blank);
        frame_.index->buckets.each(
            PageTable<Bucket>::everywhere, [&](Units column, Units row, const Bucket& bucket) {
                buckets_[static_cast<std::size_t>((row - places.top) * (places.width() + 1) +
                                                  column - places.left)] = &bucket;
            });
        frame_.buckets = buckets_.data();
    }

    void list_movers() {
        Beam all(whole_range);
        std::size_t count = 0;
        has_unlisted_movers_ = (order_.world.bodies.layers() & frame_.filter.mask) != 0;
        if (has_unlisted_movers_) return;
        order_.world.shapes.each_moving(all, frame_.filter.mask, [&](const PlacedShape& shape) {
            if (count == movers_.size()) return all.stop();
            movers_[count++] = shape.bounds();
        });
        has_unlisted_movers_ = all.stopped();
        if (!all.stopped()) frame_.movers = std::span(movers_).first(count);
    }

    [[nodiscard]] Rect box_at(std::size_t i) const {
        return Rect{0, 0, block_.w[i], block_.h[i]} + Point{block_.x[i], block_.y[i]};
    }

    void leave_those_near_movers(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            if (block_.usable[i] == 0) continue;
            Beam beam(box_at(i).grown(flush_gap + 1), {block_.dx[i], block_.dy[i]});
            beam = Beam(beam.bounds());
            scan_moving(order_.world, order_.query, beam,
                        [&](const Collider& /*mover*/) { beam.stop(); });
            if (beam.stopped()) block_.usable[i] = 0;
        }
    }

    /// With parts to name, the only contact that the lanes take is with a floor, at the start.
    void name_floors(const Batch& part) const {
        std::array<std::uint8_t, Block::capacity> standing;
        std::size_t count = 0;
        // Listed first, so that there is no branch to mispredict.
        for (std::size_t i = 0; i < part.contacts.size(); ++i) {
            part.contacts[i] = {};
            standing[count] = static_cast<std::uint8_t>(i);
            count += part.stops[i].hit() ? 1 : 0;
        }
        for (const std::size_t i : std::span(standing).first(count))
            part.contacts[i] = {
                {0, -1}, 0, part_met(order_.world, block_.pieces[i][block_.floor[i]], box_at(i))};
    }

    const Order& order_;
    LaneFrame frame_;
    bool has_unlisted_movers_ = false;
    std::array<Rect, 16> movers_;
    Block block_;
    std::array<const Bucket*, 6144> buckets_;
};

bool move_checked(const World& world, Gait gait, const Batch& batch, const Filter& filter,
                  double max_slope) {
    const std::size_t count = batch.boxes.size();
    if (batch.by.size() != count || batch.stops.size() != count ||
        (!batch.contacts.empty() && batch.contacts.size() != count))
        return false;
    move_batch(world, gait, batch, filter, max_slope);
    return true;
}

[[gnu::noinline]] std::pair<std::size_t, std::size_t>
move_in_lanes(const LaneKernel& kernel, const Order& order, const Batch& batch) {
    const std::size_t count = batch.boxes.size() / lane_group * lane_group;
    Lanes lanes(order, batch);
    if (!lanes.is_usable()) return {};
    std::size_t finished = 0;
    for (std::size_t done = 0; done < count; done += Block::capacity)
        finished += lanes.run(kernel, batch.slice(done, std::min(Block::capacity, count - done)));
    return {count, finished};
}

} // namespace

std::size_t move_batch(const World& owner, Gait gait, const Batch& batch, const Filter& filter,
                       double max_slope) {
    const Order order{Access::state(owner), gait, {filter}, max_slope};
    const LaneKernel* kernel = best_kernel();
    const auto [taken, finished] =
        kernel && batch.boxes.size() >= lane_group && is_usable_slope(max_slope) && !filter.accepts
            ? move_in_lanes(*kernel, order, batch)
            : std::pair<std::size_t, std::size_t>();
    for (std::size_t i = taken; i < batch.boxes.size(); ++i)
        order.move_one(batch, i, batch.boxes[i]);
    return finished;
}

} // namespace detail

Stop::Stop(const Motion& motion)
    : bits_((motion.floor ? floor_bit : 0) | (motion.wall ? wall_bit : 0) |
            (motion.ceiling ? ceiling_bit : 0) | (motion.embedded ? embedded_bit : 0) |
            (motion.refused ? refused_bit : 0)) {
    for (const Contact& contact : motion.contacts) {
        const Vec2 normal = contact.normal;
        const Direction sideways = normal.x < 0 ? Direction::right : Direction::left;
        const Direction upright = normal.y < 0 ? Direction::down : Direction::up;
        bits_ |= side_bit(std::abs(normal.x) > std::abs(normal.y) ? sideways : upright);
    }
}

Batch Batch::slice(std::size_t first, std::size_t count) const {
    const auto cut = [&](auto all) {
        const auto rest = all.subspan(std::min(first, all.size()));
        return rest.first(std::min(count, rest.size()));
    };
    return {cut(boxes), cut(by), cut(stops), cut(contacts)};
}

bool sweep_all(const World& world, const Batch& batch, const Filter& filter, double max_slope) {
    return detail::move_checked(world, detail::Gait::sweep, batch, filter, max_slope);
}

bool move_all(const World& world, const Batch& batch, const Filter& filter, double max_slope) {
    return detail::move_checked(world, detail::Gait::move, batch, filter, max_slope);
}

bool walk_all(const World& world, const Batch& batch, const Filter& filter, double max_slope) {
    return detail::move_checked(world, detail::Gait::walk, batch, filter, max_slope);
}

bool ray_all(const World& world, std::span<const Ray> rays, std::span<RayHit> hits,
             const Filter& filter) {
    if (hits.size() != rays.size()) return false;
    for (std::size_t i = 0; i < rays.size(); ++i)
        hits[i] = world.ray(rays[i].from, rays[i].by, filter);
    return true;
}

std::string_view batch_instructions() {
    const detail::LaneKernel* kernel = detail::best_kernel();
    return kernel ? kernel->name : "scalar";
}

} // namespace ledge
