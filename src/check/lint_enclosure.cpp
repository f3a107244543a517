// An exit that is walled in. A check proves that too, but lint can be run alone.
#include "base/flat_map.hpp"
#include "check/problems.hpp"
#include "check/things.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>
#include <array>

namespace ledge::detail {
namespace {

/// A larger space is taken for the level itself.
constexpr std::size_t largest_enclosure = 4096;

bool is_wall(const Level& level, const Grid& grid, Cell cell) {
    const Box box = grid.box_of(cell);
    if (!box.overlaps(level.bounds())) {
        const std::optional<Part> beyond = level.world.part_at(box.centre());
        if (beyond && level.origin(*beyond).edge) return true;
    }
    const Tile tile = grid.tile(grid.at(cell));
    return tile.surface.layers == solid_layer && !tile.shape && !tile.surface.one_way;
}

/// Whether no way leads from outside the cells round `exit`, nor from any of `entries`.
bool is_walled_in(const Level& level, const Grid& grid, const Box& exit,
                  std::span<const Box> entries) {
    // What is in a wall can still be touched from beside it.
    const Box reach = grown(exit, lattice_step);
    const std::optional<Cell> first = grid.cell_at({reach.x, reach.y});
    const std::optional<Cell> last = grid.cell_at({reach.right(), reach.bottom()});
    if (!first || !last) return false;
    FlatMap<bool> seen;
    std::vector<Cell> pending;
    const auto offer = [&](Cell cell) {
        const std::uint64_t key = std::uint64_t{static_cast<std::uint32_t>(cell.row)} << 32U |
                                  static_cast<std::uint32_t>(cell.column);
        if (seen.find(key) || is_wall(level, grid, cell)) return;
        seen[key] = true;
        pending.push_back(cell);
    };
    const Vec2 size = grid.cell_size();
    if (reach.w / size.x + reach.h / size.y > 256) return false;
    for (int row = first->row; row <= last->row; ++row) {
        for (int column = first->column; column <= last->column; ++column) {
            const Box box = grid.box_of({column, row});
            if (box.overlaps({exit.x, reach.y, exit.w, reach.h}) ||
                box.overlaps({reach.x, exit.y, reach.w, exit.h}))
                offer({column, row});
        }
    }
    while (!pending.empty() && seen.entries().size() <= largest_enclosure) {
        const auto [column, row] = pending.back();
        pending.pop_back();
        const Box box = grid.box_of({column, row});
        if (std::ranges::any_of(entries, [&](const Box& entry) { return entry.overlaps(box); }))
            return false;
        for (const int way : {-1, 1}) {
            offer({column + way, row});
            offer({column, row + way});
        }
    }
    return pending.empty();
}

} // namespace

void lint_enclosure(Problems& problems) {
    const Level& level = problems.level;
    const Grid* grid = level.world.grid();
    const std::vector<Listed> exits = list_parts(level, layer_of(Role::exit));
    if (!grid || exits.empty()) return;
    std::vector<Box> entries{character_at(level, level.spawn)};
    for (const Listed& checkpoint : list_parts(level, layer_of(Role::checkpoint)))
        entries.push_back(checkpoint.box);
    for (const Listed& portal : list_parts(level, layer_of(Role::portal))) {
        const Origin origin = level.origin(portal.part);
        if (level.destination(origin)) return; // Another map may lead back to anywhere.
        if (const std::optional<Vec2> feet = level.arrival(origin))
            entries.push_back(character_at(level, *feet));
    }
    const auto is_shut = [&](const Listed& exit) {
        return is_walled_in(level, *grid, exit.box, entries);
    };
    const EdgeSettings& edges = level.settings().edges;
    const bool ends_at_edge =
        std::ranges::count(std::array{edges.left, edges.right, edges.top, edges.bottom},
                           Edge::exit) > 0;
    if (ends_at_edge || !level.neighbours().empty() || !std::ranges::all_of(exits, is_shut)) return;
    problems.add("exit_walled_in", Severity::warning, level.origin(exits[0].part),
                 {exits[0].box.x, exits[0].box.y},
                 "is an exit with solid tiles all round it; open a way to it");
}

} // namespace ledge::detail
