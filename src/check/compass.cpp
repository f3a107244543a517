#include "check/compass.hpp"

#include "check/things.hpp"
#include "geometry/boxes.hpp"
#include "level/tiles.hpp"
#include "route/queue.hpp"
#include "route/terrain.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail {
namespace {

constexpr double most_cells = 1 << 17;
constexpr float unmeasured = 1e7;

enum class Going : std::uint8_t { open, sky, breakable, wall };

/// Nothing is impassable: the character may fit where a cell does not.
float cost_of(Going going, bool upward) {
    switch (going) {
    case Going::open: break;
    case Going::sky: return upward ? 12 : 6;
    case Going::breakable: return 3;
    case Going::wall: return 60;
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
    return has(Role::breakable) ? Going::breakable : Going::wall;
}

/// How high the character can get from something in this cell.
double lift_from(const Chart& chart, const Box& cell) {
    const World& world = chart.level.world;
    const PlatformerSettings& settings = chart.level.platformer();
    const double jump = settings.jump_height * (1 + settings.extra_jumps) + settings.height;
    if (world.overlap(cell, {layer_of(Role::spring)})) return 3 * jump;
    const Box above{cell.x, cell.y - 1, cell.w, 0.5};
    const bool holds = world.ground_below(above, cell.h) || world.overlap(cell, {ladder_layer}) ||
                       (settings.wall_jump_speed > 0 && world.overlap(cell)) ||
                       std::ranges::any_of(chart.lifts, [&](const LiftClock& lift) {
                           return lift.sweep.overlaps(cell);
                       });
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

double period_of(const MovingPlatform& lift) {
    double length = lift.closed ? distance(lift.path.back(), lift.path.front()) : 0;
    for (std::size_t i = 1; i < lift.path.size(); ++i)
        length += distance(lift.path[i - 1], lift.path[i]);
    return (length / lift.speed + lift.wait) * (lift.closed ? 1 : 2);
}

/// About what a level holds. The search loads one more of each that it enters.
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

Compass::Compass(const Level& first, const Allowance& time, std::size_t max_bytes) {
    add_chart(first);
    for (std::size_t number = 0; number < charts_.size(); ++number) {
        if (number > 0 && time.has_run_out()) return;
        add_doors(number);
        if (bytes_ > max_bytes) return;
    }
    is_complete_ = !has_exit_ || measure(time);
}

void Compass::add_chart(const Level& level) {
    Chart chart{.level = level, .extent = extent_of(level), .cell = tile_of(level)};
    const int rate = level.settings().tick_rate;
    for (const MovingPlatform& lift : level.moving_platforms()) {
        if (lift.speed <= 0) continue;
        const bool breaks =
            (lift.object->layers & (layer_of(Role::bomb) | layer_of(Role::breakable))) != 0;
        chart.lifts.push_back(
            {sweep_of(lift), period_of(lift) * rate, lift.speed / rate, lift_count_++, breaks});
    }
    chart.has_ladders = !list_parts(level, ladder_layer).empty();
    chart.has_solid_pickups =
        std::ranges::any_of(list_parts(level, layer_of(Role::pickup)), [&](const Listed& pickup) {
            return layers_removed_with(level, pickup.part) != layer_of(Role::pickup);
        });

    const auto cells = [&](double length) { return std::max(std::ceil(length / chart.cell), 1.0); };
    while (cells(chart.extent.w) * cells(chart.extent.h) > most_cells) chart.cell *= 2;
    chart.columns = static_cast<int>(cells(chart.extent.w));
    chart.rows = static_cast<int>(cells(chart.extent.h));
    chart.first_cell = distances_.size();
    distances_.resize(distances_.size() + static_cast<std::size_t>(chart.columns) * chart.rows,
                      unmeasured);
    bytes_ += (distances_.size() - chart.first_cell) * (sizeof(float) + sizeof(Going)) +
              (charts_.empty() ? 0 : bytes_of(level));
    asked_.emplace(level.address(), charts_.size());
    charts_.push_back(std::move(chart));
}

std::optional<std::size_t> Compass::reach(const MapAddress& map) {
    if (const auto found = asked_.find(map); found != asked_.end()) return found->second;
    std::optional<std::size_t> number;
    if (const Result<Level> level = charts_.front().level.load_linked(map)) {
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

void Compass::add_doors(std::size_t number) {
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

/// Spreads outward from the exits, against the way that the character would go.
bool Compass::measure(const Allowance& time) {
    std::vector<Going> going;
    for (const Chart& chart : charts_) {
        if (time.has_run_out()) return false;
        add_going(chart, going);
    }
    std::ranges::sort(doors_);
    Queue queue;
    const auto offer = [&](std::size_t cell, float distance) {
        if (distance >= distances_[cell]) return;
        distances_[cell] = distance;
        queue.push(distance, static_cast<std::uint32_t>(cell));
    };
    for (const std::size_t cell : exits_) offer(cell, 0);
    while (!queue.empty()) {
        const std::size_t cell = queue.pop();
        const Chart& chart =
            *std::prev(std::ranges::upper_bound(charts_, cell, {}, &Chart::first_cell));
        const auto columns = static_cast<std::size_t>(chart.columns);
        const std::size_t column = (cell - chart.first_cell) % columns;
        const std::size_t row = (cell - chart.first_cell) / columns;
        const float level = distances_[cell] + cost_of(going[cell], false);
        if (column > 0) offer(cell - 1, level);
        if (column + 1 < columns) offer(cell + 1, level);
        if (row > 0)
            offer(cell - columns, going[cell] == Going::sky ? distances_[cell] + 1 : level);
        if (row + 1 < static_cast<std::size_t>(chart.rows))
            offer(cell + columns, distances_[cell] + cost_of(going[cell], true));
        for (const Door& door : std::ranges::equal_range(doors_, cell, {}, &Door::to))
            offer(door.from, level);
    }
    return true;
}

double Compass::distance(std::size_t chart, Vec2 point) const {
    if (!has_exit_) return 0;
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
            least =
                std::min(least, distances_[cell] + std::abs(at.x - column) + std::abs(at.y - row));
        }
    }
    return least;
}

} // namespace ledge::detail
