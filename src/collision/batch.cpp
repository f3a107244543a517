// The batch path: chooses what the vector code may take, feeds it, and moves the rest one by one.
#include "collision/batch_block.hpp"
#include "collision/full_cells.hpp"
#include "collision/lone_ramp.hpp"
#include "collision/moves.hpp"
#include "collision/scan.hpp"
#include "collision/slope.hpp"

namespace ledge {
namespace detail {
namespace {

const LaneKernel* best_kernel() {
    const LaneKernel* avx2 = avx2_kernel();
    return avx2 ? avx2 : neon_kernel();
}

/// Of those that the mask sees, the one with the most chunks.
const Grid* main_grid(const WorldState& world, Layers mask) {
    const Grid* best = nullptr;
    for (const Grid& grid : world.grids) {
        const GridView view(grid);
        if ((view.latest().layers & mask) != 0 &&
            (!best || view.chunk_count() > GridView(*best).chunk_count()))
            best = &grid;
    }
    return best;
}

bool is_power_of_two(Units size) {
    return std::has_single_bit(static_cast<std::uint64_t>(size));
}

/// Whether 32-bit lanes can find its cells: up to 2048 px, and from 2 px if they have to divide.
bool suits_lanes(const GridView& view) {
    const auto [least, most] = std::minmax({view.x().size(), view.y().size()});
    return most <= 2048 * units_per_pixel &&
           (least >= 2 * units_per_pixel || (is_power_of_two(least) && is_power_of_two(most)));
}

/// Narrows `room` so that it touches none of the shapes that the mask sees. That is only done if
/// they lie around the cells, as a level's edges do; otherwise it returns false.
bool keep_off_shapes(const ShapeStore& shapes, Layers mask, const Rect& cells, Rect& room) {
    Rect narrowed = room;
    Beam beam(room);
    int patience = 16;
    shapes.each(beam, mask, [&](const PlacedShape& shape) {
        const Rect r = shape.thing().bounds;
        if (overlaps(r, cells) || --patience < 0) {
            beam.stop();
        } else if (r.right <= cells.left) {
            narrowed.left = std::max(narrowed.left, r.right + 1);
        } else if (r.left >= cells.right) {
            narrowed.right = std::min(narrowed.right, r.left - 1);
        } else if (r.bottom <= cells.top) {
            narrowed.top = std::max(narrowed.top, r.bottom + 1);
        } else {
            narrowed.bottom = std::min(narrowed.bottom, r.top - 1);
        }
    });
    if (beam.stopped() || narrowed.width() < 0 || narrowed.height() < 0) return false;
    room = narrowed;
    return true;
}

/// What to do with each box.
struct Order {
    const WorldState& world;
    Gait gait;
    Sight sight;
    double max_slope;

    void move_one(const Batch& batch, std::size_t i, const Box& box) const {
        Motion motion;
        move_from(Tier::open_way, world, gait, box, batch.by[i], sight.filter, max_slope, motion);
        record(batch, i, motion);
    }

    static void record(const Batch& batch, std::size_t i, const Motion& motion) {
        batch.boxes[i] = motion.box;
        batch.stops[i] = Stop(motion);
        if (batch.contacts.empty()) return;
        batch.contacts[i] = motion.hit() ? motion.contacts[motion.contacts.size() - 1] : Contact{};
    }
};

/// Moves the boxes of a batch through one grid's bit planes.
class Lanes {
public:
    Lanes(const Order& order, const Grid& grid, bool names_cells)
        : order_(order), grid_(grid), view_(grid), id_(id_of(order.world, grid)) {
        const WorldState& world = order.world;
        const Layers mask = order.sight.filter.mask;
        const Sheet& sheet = view_.latest();
        Rect room = whole_range;
        first_cell_ = {view_.x().index_at(room.left) & -chunk_side,
                       view_.y().index_at(room.top) & -chunk_side};
        if (!view_.is_edited() && (sheet.layers & mask) == solid_layer)
            use_dense(sheet.chunks.dense(), room);
        const auto is_rival = [&](const Grid& other) {
            return &other != &grid && (GridView(other).latest().layers & mask) != 0;
        };
        alone_ = sheet.overhang == 0 && (world.bodies.layers() & mask) == 0 &&
                 std::ranges::none_of(world.grids, is_rival) &&
                 keep_off_shapes(world.shapes, mask, view_.filled(), room);
        frame_.x = axis_of(view_.x(), first_cell_.x, room.left, room.right);
        frame_.y = axis_of(view_.y(), first_cell_.y, room.top, room.bottom);
        frame_.shifts = is_power_of_two(view_.x().size()) && is_power_of_two(view_.y().size());
        frame_.snap = order.gait == Gait::walk ? flush_gap + 1 : 0;
        frame_.slides = order.gait != Gait::sweep;
        frame_.names_cells = names_cells;
    }

    void run(const LaneKernel& kernel, const Batch& part, Block& block) const {
        const std::size_t count = part.boxes.size();
        kernel.prepare(frame_, part.boxes.data(), part.by.data(), count, block);
        if (!frame_.chunks) {
            fetch(count, block);
        } else if ((view_.latest().shaped_layers & solid_layer) != 0) {
            for (std::size_t i = 0; i < count; i += lane_group)
                block.fetch<lane_group>(frame_.chunks, &Chunk::solid_shaped, i, block.shaped);
        }
        if (!alone_) leave_those_near_others(count, block);
        kernel.resolve(frame_, block, count, part.boxes.data(), part.stops.data());
        if (frame_.names_cells) name_cells(block, part);
        for (const auto& [box, i] : std::span(block.deferred).first(block.deferred_count)) {
            if (block.usable[i] != 0) {
                finish(block, part, i);
            } else {
                order_.move_one(part, i, std::bit_cast<Box>(box));
            }
        }
    }

private:
    void use_dense(const ChunkTable::Dense& dense, Rect& room) {
        const Point first = dense.corner * chunk_side;
        const Point end =
            first +
            Point{static_cast<Units>(dense.width), static_cast<Units>(dense.height)} * chunk_side;
        const Rect area{view_.x().start_of(first.x), view_.y().start_of(first.y),
                        view_.x().start_of(end.x) - 1, view_.y().start_of(end.y) - 1};
        if (dense.chunks.empty() || !in_range(area)) return;
        frame_.chunks = dense.chunks.data();
        frame_.chunks_across = static_cast<std::int32_t>(dense.width);
        first_cell_ = first;
        room = area;
    }

    static LaneAxis axis_of(const GridAxis& axis, Units first_cell, Units low, Units high) {
        const auto narrow = [](Units value) { return static_cast<std::int32_t>(value); };
        const Units origin = axis.start_of(first_cell);
        return {narrow(origin),
                narrow(low - origin),
                narrow(high - low),
                narrow(axis.size()),
                std::countr_zero(static_cast<std::uint64_t>(axis.size())),
                1 / static_cast<float>(axis.size())};
    }

    [[gnu::flatten]] void fetch(std::size_t count, Block& block) const {
        for (std::size_t i = 0; i < count; ++i) {
            const Window window =
                view_.window(first_cell_.x + block.across[i], first_cell_.y + block.down[i],
                             order_.sight.filter.mask);
            block.full[i] = static_cast<std::int32_t>(window.full);
            block.shaped[i] = static_cast<std::int32_t>(window.shaped);
        }
    }

    void leave_those_near_others(std::size_t count, Block& block) const {
        for (std::size_t i = 0; i < count; ++i) {
            if (block.usable[i] == 0) continue;
            const Rect box = box_in(block, i);
            const Rect area = unite(box, box + Point{block.dx[i], block.dy[i]}).grown(flush_gap);
            if (sole_grid(order_.world, order_.sight, area, &grid_) != &grid_) block.usable[i] = 0;
        }
    }

    static Rect box_in(const Block& block, std::size_t i) {
        return Rect{0, 0, block.w[i], block.h[i]} + Point{block.x[i], block.y[i]};
    }

    /// For a box that has only this grid's cells near it.
    [[gnu::flatten, gnu::noinline]] void finish(const Block& block, const Batch& part,
                                                std::size_t i) const {
        const Rect box = box_in(block, i);
        const Point by{block.dx[i], block.dy[i]};
        const auto near = [&](const Block::Ints& cells) {
            return static_cast<std::uint32_t>(cells[i] & (block.clear[i] | block.ground[i]));
        };
        const std::uint32_t shaped = near(block.shaped);
        const auto end_at = [&](Point moved, bool level, bool upright, bool floor) {
            part.boxes[i] = to_pixels(box + moved);
            part.stops[i] = StopBits::of(by, level, upright, floor);
        };
        if (frame_.names_cells) {
            // The short ways do not name what was met.
        } else if (shaped != 0) {
            if (const auto end = over_ramp(near(block.full), shaped, box, by))
                return end_at(end->moved, end->pressed, false, end->floor);
        } else if (frame_.slides && FullCellMove::suits(view_, box, by)) {
            if (const auto end =
                    FullCellMove(view_, id_, box, by).solve(order_.gait, order_.sight.filter.mask))
                return end_at(end->moved, end->level != 0, end->upright != 0, end->floor);
        }
        Motion motion;
        move_checked(shaped != 0 ? Tier::stride : Tier::full_cells, order_.world, order_.sight,
                     order_.gait, box, by, order_.max_slope, motion);
        Order::record(part, i, motion);
    }

    /// From the cells of its window that are near the box.
    [[nodiscard]] std::optional<RampMove> over_ramp(std::uint32_t full, std::uint32_t shaped,
                                                    const Rect& box, Point by) const {
        if ((full | (shaped & (shaped - 1))) != 0 || !alone_) return std::nullopt;
        const Rect swept = unite(box, box + by);
        const Point corner{view_.x().index_at(swept.left) & ~3, view_.y().index_at(swept.top)};
        const int bit = std::countr_zero(shaped);
        const auto end =
            over_lone_ramp(placed_tile(view_, id_, corner.x + (bit & 7), corner.y + (bit >> 3)),
                           order_.gait, box, by, SlopeLimit(order_.max_slope));
        // Above the window or the frame, there may be a ceiling.
        const Units headroom =
            box.top - std::max(view_.y().start_of(corner.y), Units{frame_.y.origin} + frame_.y.low);
        return end && -end->moved.y <= headroom ? end : std::nullopt;
    }

    void name_cells(const Block& block, const Batch& part) const {
        for (std::size_t i = 0; i < part.contacts.size(); ++i) {
            // Chosen by its address, so that there is no branch to mispredict.
            const Part cell = part_of(id_, first_cell_.x + block.under_column[i],
                                      first_cell_.y + block.under_row[i]);
            Contact unwanted;
            part.contacts[i] = {};
            *(part.stops[i].hit() ? &part.contacts[i] : &unwanted) = {{0, -1}, 0, cell};
        }
    }

    const Order& order_;
    const Grid& grid_;
    GridView view_;
    GridId id_;
    LaneFrame frame_;
    Point first_cell_{}; // At the frame's origin.
    bool alone_ = false; // Nothing but the grid's cells is within the frame.
};

bool move_batch(const World& owner, Gait gait, const Batch& batch, const Filter& filter,
                double max_slope) {
    const std::size_t count = batch.boxes.size();
    if (batch.by.size() != count || batch.stops.size() != count ||
        (!batch.contacts.empty() && batch.contacts.size() != count))
        return false;
    const Order order{Access::state(owner), gait, {filter}, max_slope};
    std::size_t done = 0;
    const LaneKernel* kernel = best_kernel();
    const Grid* grid = main_grid(order.world, filter.mask);
    if (kernel && grid && count >= lane_group && suits_lanes(GridView(*grid)) &&
        is_usable_slope(max_slope)) {
        const Lanes lanes(order, *grid, !batch.contacts.empty());
        Block block;
        block.shaped = {};
        while (count - done >= lane_group) {
            const std::size_t size =
                std::min(Block::capacity, (count - done) / lane_group * lane_group);
            lanes.run(*kernel, batch.slice(done, size), block);
            done += size;
        }
    }
    for (; done < count; ++done) order.move_one(batch, done, batch.boxes[done]);
    return true;
}

} // namespace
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
    return detail::move_batch(world, detail::Gait::sweep, batch, filter, max_slope);
}

bool move_all(const World& world, const Batch& batch, const Filter& filter, double max_slope) {
    return detail::move_batch(world, detail::Gait::move, batch, filter, max_slope);
}

bool walk_all(const World& world, const Batch& batch, const Filter& filter, double max_slope) {
    return detail::move_batch(world, detail::Gait::walk, batch, filter, max_slope);
}

std::string_view batch_instructions() {
    const detail::LaneKernel* kernel = detail::best_kernel();
    return kernel ? kernel->name : "scalar";
}

} // namespace ledge
