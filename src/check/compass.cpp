#include "check/compass.hpp"

#include "check/things.hpp"
#include "geometry/boxes.hpp"
#include "route/queue.hpp"
#include "route/terrain.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace ledge::detail {
namespace {

constexpr double most_cells = 1 << 17;
constexpr float unmeasured = 1e7;

constexpr Errands::Set all_done = ~Errands::Set{0};
/// For the distances of all the sets of errands together.
constexpr std::size_t most_distances = 1 << 22;

/// Nothing is impassable: the character may fit where a cell does not.
float cost_of(Going going, bool upward, float wall) {
    switch (going) {
    case Going::open: break;
    case Going::sky: return upward ? 12 : 6;
    case Going::breakable: return 3;
    case Going::wall: return wall;
    }
    return 1;
}

Box box_of_cell(const Chart& chart, int column, int row) {
    return {chart.extent.x + column * chart.cell, chart.extent.y + row * chart.cell, chart.cell,
            chart.cell};
}

/// A cell of a very large map is judged by a sample of it.
Box sample_of(const Chart& chart, int column, int row) {
    return grown(box_of_cell(chart, column, row),
                 std::min(0.0, 2 * tile_of(chart.level) - chart.cell / 2));
}

Going going_in(const World& world, const Box& cell) {
    const Box middle = grown(cell, -cell.w / 4);
    const auto has = [&](Role role) { return world.overlap(middle, {layer_of(role)}); };
    if (has(Role::hazard)) return Going::wall;
    if (!has(Role::solid) || has(Role::moving_platform) || has(Role::exit)) return Going::open;
    // Doors, crates and crumbles share a layer.
    return has(Role::breakable) || has(Role::door) ? Going::breakable : Going::wall;
}

/// How high the character can get from something in this cell.
double lift_from(const Chart& chart, const Box& cell) {
    const World& world = chart.level.world;
    const PlatformerSettings& settings = chart.level.platformer();
    const double jump = settings.jump_height * (1 + settings.extra_jumps) + settings.height;
    if (world.overlap(cell, {layer_of(Role::spring)})) return 3 * jump;
    const Box above{cell.x, cell.y - 1, cell.w, 0.5};
    const bool holds =
        world.ground_below(above, cell.h) || world.overlap(cell, {ladder_layer}) ||
        (settings.wall_jump_speed > 0 && world.overlap(cell)) ||
        std::ranges::any_of(chart.lifts, [&](const Box& lift) { return lift.overlaps(cell); });
    return holds ? jump + cell.h : 0;
}

void add_going(const Chart& chart, std::vector<Going>& going) {
    going.resize(going.size() + static_cast<std::size_t>(chart.columns) * chart.rows);
    // From the bottom up: how much higher it can still get in each column.
    std::vector<double> spare(chart.columns);
    for (int row = chart.rows - 1; row >= 0; --row) {
        for (int column = 0; column < chart.columns; ++column) {
            spare[column] = std::max(spare[column] - chart.cell,
                                     lift_from(chart, sample_of(chart, column, row)));
        }
        for (int column = 0; column < chart.columns; ++column) {
            Going here = going_in(chart.level.world, sample_of(chart, column, row));
            const bool in_reach = std::any_of(spare.begin() + std::max(column - 2, 0),
                                              spare.begin() + std::min(column + 3, chart.columns),
                                              [](double height) { return height > 0; });
            if (here == Going::open && !in_reach && chart.level.view() == View::side)
                here = Going::sky;
            going[chart.first_cell + static_cast<std::size_t>(row) * chart.columns + column] = here;
        }
    }
}

/// About what a level holds.
std::size_t bytes_of(const Level& level) {
    constexpr std::size_t for_any = 16'384;
    constexpr std::size_t for_an_object = 1024;
    constexpr std::size_t for_a_cell = 8;
    std::size_t bytes = for_any + level.objects().size() * for_an_object;
    const auto add = [&](const std::optional<ImageFile>& image) {
        bytes += image && image->bytes ? image->bytes->size() : 0;
    };
    for (const MapLayer& layer : level.map().layers) {
        bytes += (layer.cells.count() + layer.int_grid.count()) * for_a_cell +
                 layer.loose_tiles.size() * sizeof(LooseTile);
        add(layer.image);
    }
    for (const Tileset& tileset : level.map().tilesets) {
        add(tileset.image);
        for (const TileInfo& tile : tileset.tiles) add(tile.image);
    }
    return bytes;
}

} // namespace

Compass::Compass(const Rooms& rooms, const Allowance& time, std::size_t max_bytes) : rooms_(rooms) {
    add_chart(rooms.as_now(rooms.level.address()).value_or(rooms.level));
    for (std::size_t number = 0; number < charts_.size(); ++number) {
        if (number > 0 && time.has_run_out()) return;
        add_doors(number);
        if (bytes_ > max_bytes) return;
    }
    errands_.link();
    if (!errands_.all().empty()) bytes_ += std::min(most_distances, 64 * cells_) * sizeof(float);
    is_complete_ = !has_exit_ || survey(time);
}

void Compass::add_chart(const Level& level) {
    Chart chart{.level = level, .extent = extent_of(level), .cell = tile_of(level)};
    for (const MovingPlatform& lift : level.moving_platforms()) chart.lifts.push_back(lift.reach());
    chart.has_ladders = !level.neighbours().empty() || !list_parts(level, ladder_layer).empty();

    const auto cells = [&](double length) { return std::max(std::ceil(length / chart.cell), 1.0); };
    while (cells(chart.extent.w) * cells(chart.extent.h) > most_cells) chart.cell *= 2;
    chart.columns = static_cast<int>(cells(chart.extent.w));
    chart.rows = static_cast<int>(cells(chart.extent.h));
    chart.first_cell = cells_;
    cells_ += static_cast<std::size_t>(chart.columns) * chart.rows;
    errands_.add_chart(charts_.size(), level);
    bytes_ += (cells_ - chart.first_cell) * (sizeof(float) + sizeof(Going)) +
              (charts_.empty() ? 0 : bytes_of(level));
    asked_.emplace(level.address(), charts_.size());
    charts_.push_back(std::move(chart));
}

std::optional<std::size_t> Compass::reach(const MapAddress& map) {
    if (const auto found = asked_.find(map); found != asked_.end()) return found->second;
    std::optional<std::size_t> number;
    if (const Level* level = rooms_.load(map)) {
        // The name of a world or a project stands for one of its maps.
        if (!asked_.contains(level->address())) add_chart(*level);
        number = asked_[level->address()];
    }
    asked_.emplace(map, number);
    return number;
}

std::size_t Compass::number_of(const MapAddress& map) const {
    const auto found = asked_.find(map);
    return found == asked_.end() ? 0 : found->second.value_or(0);
}

void Compass::add_edge_exits(std::size_t number) {
    const Chart& chart = charts_[number];
    const EdgeSettings& edges = chart.level.settings().edges;
    if (std::ranges::count(std::array{edges.left, edges.right, edges.top, edges.bottom},
                           Edge::exit) == 0)
        return;
    has_exit_ = true;
    for (int row = 0; row < chart.rows; ++row) {
        for (int column = 0; column < chart.columns; ++column) {
            const Box cell = box_of_cell(chart, column, row);
            const Box near = grown(cell, chart.cell / 2);
            const auto is_by = [&](const Neighbour& other) { return other.extent.overlaps(near); };
            if (chart.level.world.overlap(near, {layer_of(Role::exit)}) &&
                std::ranges::none_of(chart.level.neighbours(), is_by))
                exits_.push_back(cell_at(number, cell.centre()));
        }
    }
}

void Compass::add_doors(std::size_t number) {
    add_edge_exits(number);
    const Level level = charts_[number].level;
    for (const Listed& exit : list_parts(level, layer_of(Role::exit))) {
        has_exit_ = true;
        const Box& box = exit.box;
        // A tall flag is as good at its top as at its foot.
        for (const double share : {0.01, 0.25, 0.5, 0.75, 0.99})
            exits_.push_back(cell_at(number, {box.centre().x, box.y + share * box.h}));
    }
    for (const Listed& portal : list_parts(level, layer_of(Role::portal))) {
        const Origin origin = level.origin(portal.part);
        const std::optional<MapAddress> map = level.destination(origin);
        const std::optional<std::size_t> other = map ? reach(*map) : number;
        const std::optional<Vec2> feet =
            other ? charts_[*other].level.arrival(origin) : std::nullopt;
        if (other && feet)
            doors_.push_back(
                {cell_at(*other, *feet - Vec2{0, 1}), cell_at(number, portal.box.centre())});
    }
    for (const Neighbour& neighbour : level.neighbours()) {
        if (neighbour.depth == 0) add_border(number, neighbour);
    }
}

void Compass::add_border(std::size_t number, const Neighbour& neighbour) {
    const std::optional<std::size_t> other =
        reach({charts_[number].level.address().file, neighbour.name});
    if (!other) return;
    const Chart& chart = charts_[number];
    const Box near = grown(neighbour.extent, chart.cell);
    for (int row = 0; row < chart.rows; ++row) {
        for (int column = 0; column < chart.columns; ++column) {
            const Vec2 middle = box_of_cell(chart, column, row).centre();
            if (!near.overlaps({middle.x, middle.y})) continue;
            doors_.push_back({cell_at(*other, middle - Vec2{neighbour.box.x, neighbour.box.y}),
                              cell_at(number, middle)});
        }
    }
}

std::size_t Compass::cell_at(std::size_t chart, Vec2 point) const {
    const Chart& in = charts_[chart];
    const auto index = [&](double offset, int count) {
        return static_cast<std::size_t>(std::clamp(offset / in.cell, 0.0, count - 1.0));
    };
    return in.first_cell + index(point.y - in.extent.y, in.rows) * in.columns +
           index(point.x - in.extent.x, in.columns);
}

bool Compass::survey(const Allowance& time) {
    for (const Chart& chart : charts_) {
        if (time.has_run_out()) return false;
        add_going(chart, going_);
    }
    std::ranges::sort(doors_);
    distances_[all_done] = measure(all_done);
    return true;
}

std::vector<Going> Compass::going_with(Errands::Set done) const {
    std::vector<Going> going = going_;
    for (const Errands::Barrier& barrier : errands_.barriers()) {
        const bool is_open = (barrier.opened_by & done) != 0;
        const auto columns = static_cast<std::size_t>(charts_[barrier.chart].columns);
        const Box box = grown(barrier.box, -lattice_step);
        const std::size_t first = cell_at(barrier.chart, {box.x, box.y});
        const std::size_t across = cell_at(barrier.chart, {box.right(), box.y}) - first;
        const std::size_t last = cell_at(barrier.chart, {box.x, box.bottom()});
        for (std::size_t left = first; left <= last && across < columns; left += columns) {
            for (Going& cell : std::span(going).subspan(left, across + 1)) {
                if (!barrier.is_lift) cell = is_open ? Going::open : Going::wall;
                if (barrier.is_lift && !is_open && cell == Going::open) cell = Going::sky;
            }
        }
    }
    return going;
}

const std::vector<float>& Compass::distances(Errands::Set done) const {
    const auto found = distances_.find((errands_.every() & ~done) == 0 ? all_done : done);
    if (found != distances_.end()) return found->second;
    if (distances_.size() * cells_ > most_distances) return distances_.at(all_done);
    return distances_[done] = measure(done);
}

/// Spreads outward from the exits and the errands, against the way that the character would go.
std::vector<float> Compass::measure(Errands::Set done) const {
    const std::vector<Going> going = going_with(done);
    // A way round for a key is often long, and must still beat the way through a wall.
    const float wall = errands_.barriers().empty() ? 60 : 600;
    std::vector<float> field(cells_, unmeasured);
    Queue queue;
    const auto offer = [&](std::size_t cell, float distance) {
        if (distance >= field[cell]) return;
        field[cell] = distance;
        queue.push(distance, static_cast<std::uint32_t>(cell));
    };
    const Errands::Set pickups_left = errands_.pickups() & ~done;
    const Errands::Set left = errands_.every() & ~done;
    const std::size_t open_exits = pickups_left == 0 ? exits_.size() : 0;
    for (const std::size_t cell : std::span(exits_).first(open_exits)) offer(cell, 0);
    for (std::size_t i = 0; i < errands_.all().size(); ++i) {
        const Errands::Errand& errand = errands_.all()[i];
        const std::size_t cell = cell_at(errand.chart, errand.box.centre());
        const Errands::Set bit = Errands::Set{1} << i;
        if ((left & bit) == 0) continue;
        // With few left, it can afford to measure every order of doing them.
        const Errands::Set then = std::popcount(left) <= 5 ? done | bit : all_done;
        offer(cell, pickups_left != 0 ? 0 : distances(then)[cell] + 1);
    }
    while (!queue.empty()) {
        const std::size_t cell = queue.pop();
        const Chart& chart =
            *std::prev(std::ranges::upper_bound(charts_, cell, {}, &Chart::first_cell));
        const auto columns = static_cast<std::size_t>(chart.columns);
        const std::size_t column = (cell - chart.first_cell) % columns;
        const std::size_t row = (cell - chart.first_cell) / columns;
        const float level = field[cell] + cost_of(going[cell], false, wall);
        if (column > 0) offer(cell - 1, level);
        if (column + 1 < columns) offer(cell + 1, level);
        const float falling = going[cell] == Going::sky ? field[cell] + 1 : level;
        if (row > 0) offer(cell - columns, falling);
        if (row + 1 < static_cast<std::size_t>(chart.rows))
            offer(cell + columns, field[cell] + cost_of(going[cell], true, wall));
        for (const Door& door : std::ranges::equal_range(doors_, cell, {}, &Door::to))
            offer(door.from, level);
    }
    return field;
}

double Compass::distance(std::size_t chart, Vec2 point, Errands::Set done) const {
    if (!has_exit_) return 0;
    const std::vector<float>& field = distances(done);
    // By the best of the four nearest cells, so that it falls smoothly along the way.
    const Chart& in = charts_[chart];
    const Vec2 at = (point - Vec2{in.extent.x, in.extent.y}) * (1 / in.cell) - Vec2{0.5, 0.5};
    const double left = std::floor(at.x);
    const double top = std::floor(at.y);
    double least = 2.0 * unmeasured;
    for (const double y : {top, top + 1}) {
        for (const double x : {left, left + 1}) {
            const double column = std::clamp(x, 0.0, in.columns - 1.0);
            const double row = std::clamp(y, 0.0, in.rows - 1.0);
            const auto cell = in.first_cell + static_cast<std::size_t>(row * in.columns + column);
            least = std::min(least, field[cell] + std::abs(at.x - column) + std::abs(at.y - row));
        }
    }
    return least;
}

} // namespace ledge::detail
