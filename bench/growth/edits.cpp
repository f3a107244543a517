// The memory that edits leave behind, in a grid and in a ring of snapshots.
#include "checked.hpp"
#include "growth.hpp"
#include "motion/dice.hpp"
#include "motion/generated.hpp"
#include "timing.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

namespace bench {
namespace {

/// Measures from when it is made.
class EditMeter {
public:
    void print_row(std::string_view work, int edits) const {
        const double microseconds = stopwatch_.nanoseconds() / edits / 1e3;
        const double bytes = static_cast<double>(heap().held) - static_cast<double>(held_);
        fmt::print("| {} | {:.2f} MB | {:.1f} µs |\n", work, bytes / 1e6, microseconds);
    }

private:
    std::size_t held_ = heap().held;
    Stopwatch stopwatch_;
};

void set_and_clear_cells() {
    constexpr int cells = 400'000;
    ledge::World world(checked(ledge::Grid::make({cell_size, cell_size})));
    const EditMeter meter;
    for (const Tile tile : {full, empty}) {
        Dice dice;
        for (int i = 0; i < cells; ++i) {
            const ledge::Cell cell{dice.between(-100'000, 100'000),
                                   dice.between(-100'000, 100'000)};
            world.grid()->set(cell, tile);
            if (world.overlap(world.grid()->box_of(cell)) != (tile == full))
                throw std::runtime_error("a cell was not set");
        }
    }
    meter.print_row("400,000 scattered cells are set, and then cleared", 2 * cells);
}

/// Each tick makes one edit and takes a snapshot, twice round a ring of 600.
template <class State, class Edit>
void keep_ring(std::string_view work, const State& state, const Edit& edit) {
    constexpr int length = 600;
    const EditMeter meter;
    std::vector<State> ring(length, state);
    for (int tick = 0; tick < 2 * length; ++tick) {
        if (!edit()) throw std::runtime_error("an edit was not made");
        ring[tick % length] = state;
    }
    meter.print_row(work, 2 * length);
}

void replace_shapes() {
    constexpr int side = 100;
    const ledge::Shape block = checked(ledge::Shape::rectangle({0, 0, 24, 24}));
    const auto place = [](int i) {
        const auto [row, column] = std::div(i, side);
        return ledge::Vec2{48.0 * column, 48.0 * row};
    };
    ledge::World world;
    std::vector<ledge::ShapeId> shapes(std::size_t{side} * side);
    for (int i = 0; i < side * side; ++i) shapes[i] = world.add_shape(block, {}, place(i));
    Dice dice;
    keep_ring("A ring of 600 `World`s: each tick, one shape of 10,000 is replaced", world, [&] {
        const int i = dice.between(0, side * side - 1);
        if (!world.remove_shape(shapes[i])) return false;
        shapes[i] = world.add_shape(block, {}, place(i));
        return world.part_at(place(i) + ledge::Vec2{12, 12}).has_value();
    });
}

void set_tiles() {
    constexpr int side = 2000;
    ledge::Level level = as_tiles(Terrain(side, side));
    Dice dice;
    const auto flip_a_tile = [&] {
        const ledge::Cell cell{dice.between(0, side - 1), dice.between(0, side - 1)};
        const auto tile = [&] { return level.map().layers[0].cells.at(cell.column, cell.row); };
        const ledge::Gid gid = tile() == empty ? full : empty;
        const ledge::Vec2 middle = ledge::Vec2{cell.column + 0.5, cell.row + 0.5} * cell_size;
        return level.set_tile(level.map().layers[0], cell, gid) && tile() == gid &&
               level.world.part_at(middle).has_value() == (gid == full);
    };
    keep_ring("A ring of 600 `Level`s: each tick, `set_tile` and `map()` on 2000×2000 cells", level,
              flip_a_tile);
}

} // namespace

void show_edits() {
    fmt::print("## edits\n| Work | Memory added | An edit |\n|---|--:|--:|\n");
    set_and_clear_cells();
    replace_shapes();
    set_tiles();
    fmt::print("\n");
}

} // namespace bench
