#include "collision/random_world.hpp"

#include <algorithm>
#include <array>

namespace ledge::test {
namespace {

constexpr std::int64_t px = 256;
constexpr std::int64_t world_reach = 48 * px;

} // namespace

RandomWorld::RandomWorld(std::uint64_t seed, Kind kind) : random_(seed) {
    constexpr std::array<Spot, 5> cells{{{16 * px, 16 * px},
                                         {16 * px, 15 * px},
                                         {8 * px, 8 * px},
                                         {21 * px, 12 * px},
                                         {4099, 3001}}};
    constexpr std::array<std::int64_t, 5> grains{1, px / 4, px, 4 * px, 8 * px};
    cell_ = cells.at(between(0, 4));
    grain_ = grains.at(between(0, 4));
    if (chance(30)) origin_ = {between(-1, 1) * 3'990'000 * px, between(-1, 1) * 3'990'000 * px};
    add_cells(kind != Kind::full_cells);
    if (kind == Kind::full_cells) return;
    for (std::int64_t i = between(1, 6); i > 0; --i) add_figure(kind == Kind::one_ways);
}

std::int64_t RandomWorld::between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(random_() % static_cast<std::uint64_t>(high - low + 1));
}

std::int64_t RandomWorld::length(std::int64_t low, std::int64_t high) {
    const std::int64_t value = between(low, high);
    return chance(10) ? value : std::max(low, value / grain_ * grain_);
}

Spot RandomWorld::spot(std::int64_t reach) {
    return {length(-reach, reach), length(-reach, reach)};
}

Vec2 RandomWorld::pixels(Spot spot) {
    return {static_cast<double>(spot.x) / px, static_cast<double>(spot.y) / px};
}

Vec2 RandomWorld::point(Spot spot) const {
    return pixels({origin_.x + spot.x, origin_.y + spot.y});
}

Box RandomWorld::box(const Trial& trial) const {
    const Vec2 corner = point(trial.corner);
    return {corner.x, corner.y, pixels(trial.size).x, pixels(trial.size).y};
}

Spot RandomWorld::corner_of(const Box& box) const {
    return {static_cast<std::int64_t>(box.x * px) - origin_.x,
            static_cast<std::int64_t>(box.y * px) - origin_.y};
}

Shape RandomWorld::shape_of(const Figure& figure, Spot offset, bool mirror) {
    std::vector<Vec2> points;
    for (const Spot p : figure.points)
        points.push_back(pixels({offset.x + (mirror ? -p.x : p.x), offset.y + p.y}));
    return *(figure.closed ? Shape::polygon(points) : Shape::polyline(points));
}

void RandomWorld::add_cells(bool shaped) {
    const auto [w, h] = cell_;
    const std::array<Figure, 6> tiles{{{{{0, 0}, {w, 0}, {w, h}, {0, h}}},
                                       {{{0, h}, {w, 0}, {w, h}}},
                                       {{{0, 0}, {w, h}, {0, h}}},
                                       {{{0, 0}, {w, 0}, {w, h}}},
                                       {{{0, h / 2}, {w, h / 2}, {w, h}, {0, h}}},
                                       {{{-w / 2, h}, {w + w / 4, -h / 4}, {w, h}}}}};
    Grid grid = *Grid::make(pixels(cell_), pixels(origin_));
    Grid flipped = *Grid::make(pixels(cell_), pixels({-origin_.x, origin_.y}));
    for (TileId id = 2; id <= tiles.size(); ++id) {
        grid.define(id, {.shape = shape_of(tiles.at(id - 1), {}, false)});
        flipped.define(id, {.shape = shape_of(tiles.at(id - 1), {w, 0}, true)});
    }
    const auto density = static_cast<int>(shaped ? between(0, 20) : between(10, 45));
    for (int row = -3; row < 3; ++row) {
        for (int column = -3; column < 3; ++column) {
            if (!chance(density)) continue;
            const auto id = static_cast<TileId>(shaped && chance(60) ? between(2, 6) : 1);
            grid.set({column, row}, id);
            flipped.set({-1 - column, row}, id);
            Figure& figure = figures_.emplace_back(tiles.at(id - 1));
            for (Spot& p : figure.points) p = {p.x + column * w, p.y + row * h};
        }
    }
    world_.add_grid(grid);
    mirrored_.add_grid(flipped);
}

void RandomWorld::add_figure(bool one_ways) {
    const Spot a = spot(world_reach);
    const auto near = [&](Spot p, std::int64_t reach) {
        const Spot step = spot(reach);
        return Spot{p.x + step.x, p.y + step.y};
    };
    const Spot b = near(a, world_reach);
    Figure figure;
    switch (between(0, 5)) {
    case 0: figure = {{a, b, near(a, world_reach)}}; break;
    case 1: figure = {{a, {b.x, a.y}, b, {a.x, b.y}}}; break;
    case 2: // Concave or self-crossing, as often as not.
        figure = {{a, near(a, 24 * px), b, near(b, 24 * px), near(a, 24 * px)}};
        break;
    case 3: // A thin wedge, opened by about a box's size.
        figure = {{near(a, 9 * px), near(b, 8 * px), b, a}, false};
        break;
    case 4:
        for (const Vec2 p : ellipse_points({0, 0, static_cast<double>(between(2, 40)), 20}, 0.5))
            figure.points.push_back({a.x + static_cast<std::int64_t>(p.x * px),
                                     a.y + static_cast<std::int64_t>(p.y * px)});
        break;
    default: figure = {{a, b, near(b, world_reach)}, false};
    }
    if (one_ways && chance(50)) figure = {{a, {b.x, chance(40) ? a.y : b.y}}, false, true};
    const auto [first, last] = std::ranges::unique(figure.points);
    figure.points.erase(first, last);
    if (figure.points.size() < 2) return;
    Surface surface;
    if (figure.one_way) surface.one_way = Direction::up;
    world_.add_shape(shape_of(figure, origin_, false), surface);
    mirrored_.add_shape(shape_of(figure, {-origin_.x, origin_.y}, true), surface);
    figures_.push_back(figure);
}

Spot RandomWorld::motion() {
    constexpr std::array<std::int64_t, 5> reaches{8, 2 * px, 8 * px, 8 * px, 120 * px};
    Spot by = spot(reaches.at(between(0, 4)));
    if (by == Spot{}) by = {between(-3 * px, 3 * px), between(-3 * px, 3 * px)};
    if (chance(12)) by.x = 0;
    if (chance(12)) by.y = 0;
    if (chance(10)) by.y = by.x * between(-1, 1);
    return by;
}

Spot RandomWorld::motion_toward_something(const Trial& from) {
    if (figures_.empty() || chance(30)) return motion();
    const Spot vertex = random_vertex();
    const Spot miss = spot(6 * px);
    return {vertex.x + miss.x - from.corner.x, vertex.y + miss.y - from.corner.y};
}

Spot RandomWorld::random_vertex() {
    const std::vector<Spot>& points = figures_[between(0, std::ssize(figures_) - 1)].points;
    return points[between(0, std::ssize(points) - 1)];
}

Trial RandomWorld::trial() {
    Trial trial{spot(world_reach), {length(1, 20 * px), length(1, 20 * px)}, motion()};
    if (chance(15)) trial.size = {cell_.x * between(1, 2), cell_.y};
    if (chance(3)) trial.size = {between(1, 3), between(1, 3)};
    if (chance(2)) trial.size = {length(1, 90 * px), length(1, 9 * px)};
    if (figures_.empty() || chance(50)) return trial;
    // Some way through the motion, or at its start, a corner of the box is on a vertex.
    const Spot vertex = random_vertex();
    const std::int64_t lead = between(0, 1);
    trial.corner = {vertex.x - between(0, 1) * trial.size.x - lead * trial.by.x,
                    vertex.y - between(0, 1) * trial.size.y - lead * trial.by.y};
    const std::int64_t stretch = between(1, 2);
    trial.by = {trial.by.x * stretch, trial.by.y * stretch};
    return trial;
}

} // namespace ledge::test
