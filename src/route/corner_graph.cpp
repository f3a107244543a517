#include "route/corner_graph.hpp"

#include "geometry/boxes.hpp"
#include "route/queue.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

namespace ledge::detail {
namespace {

constexpr std::uint32_t no_corner = ~std::uint32_t{0};

double on_lattice(double value) {
    return std::round(value / lattice_step) * lattice_step;
}

bool is_clear(const Motion& motion) {
    return !motion.hit() && !motion.embedded && !motion.refused;
}

auto order_of(const Corner& corner) {
    return std::tuple(corner.at.x, corner.at.y, corner.diagonal);
}

/// Adds the position where the box touches `vertex` with one corner, lying toward `side` of it.
void add_corner(const CornerGraph& graph, Vec2 vertex, Vec2 side, const TerrainPiece& piece,
                std::vector<Corner>& corners) {
    // Nothing would stop a box that strayed a hair into a hazard.
    const double clearance = (piece.layers & graph.options.avoid) != 0 ? 0.25 : 0;
    const Vec2 touch = vertex + side * clearance;
    const Box box = graph.box_at({touch.x - (side.x < 0 ? graph.settings.width : 0),
                                  touch.y - (side.y < 0 ? graph.settings.height : 0)});
    const World& world = graph.terrain.world;
    if (common(box, graph.area) != box || world.overlap(box, graph.filter())) return;
    // Along a straight wall, or where two meet, there is nothing to go round.
    const auto can_go = [&](Vec2 way) {
        return !world.overlap(box + way * (clearance + lattice_step), graph.filter());
    };
    const bool x_open = can_go({-side.x, 0});
    const bool y_open = can_go({0, -side.y});
    if (piece.slant != 0 || (x_open && y_open))
        corners.push_back({{box.x, box.y}, piece.slant != 0 ? 0 : sign_of(side.x * side.y)});
}

std::vector<Corner> find_corners(const CornerGraph& graph) {
    std::vector<Corner> corners;
    for (const TerrainPiece& piece : graph.terrain.pieces) {
        const Box& box = piece.bounds;
        for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
            const Vec2 corner{side.x < 0 ? box.x : box.right(), side.y < 0 ? box.y : box.bottom()};
            if (piece.slant == 0 || piece.slant == sign_of(side.x * side.y)) {
                add_corner(graph, corner, side, piece, corners);
            } else {
                // Beside a slanted line, at each of its ends.
                add_corner(graph, {corner.x, corner.y - side.y * box.h}, side, piece, corners);
                add_corner(graph, {corner.x - side.x * box.w, corner.y}, side, piece, corners);
            }
        }
    }
    std::ranges::sort(corners, {}, order_of);
    corners.erase(std::ranges::unique(corners, {}, order_of).begin(), corners.end());
    return corners;
}

/// The number that each corner had before, if it was there.
std::vector<std::uint32_t> old_numbers(std::span<const Corner> corners, const CornerGraph* before) {
    std::vector<std::uint32_t> numbers(corners.size(), no_corner);
    if (!before) return numbers;
    const std::span old(before->corners.data(), before->corners.size() - 1);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto found = std::ranges::lower_bound(old, order_of(corners[i]), {}, order_of);
        if (found != old.end() && order_of(*found) == order_of(corners[i]))
            numbers[i] = static_cast<std::uint32_t>(found - old.begin());
    }
    return numbers;
}

std::span<const CornerEdge> edges_from(const CornerGraph& graph, std::uint32_t corner) {
    const std::uint32_t first = graph.corners[corner].first_edge;
    return std::span(graph.edges).subspan(first, graph.corners[corner + 1].first_edge - first);
}

bool has_edge(const CornerGraph& graph, std::uint32_t from, std::uint32_t to) {
    return std::ranges::binary_search(edges_from(graph, from), to, {}, &CornerEdge::to);
}

/// The positions at which the graph's box overlaps `obstacle`.
Box positions_in(const CornerGraph& graph, const Box& obstacle) {
    const Box box = graph.box_at({});
    return {obstacle.x - box.w, obstacle.y - box.h, obstacle.w + box.w, obstacle.h + box.h};
}

bool passes_through(Vec2 from, Vec2 to, const Box& box) {
    if (!box.overlaps(around({from.x, from.y}, {to.x, to.y}))) return false;
    // It does if the corners of the box are not all to one side of the line.
    const Vec2 way = to - from;
    const Vec2 middle = box.centre() - from;
    return 2 * std::abs(way.x * middle.y - way.y * middle.x) <
           std::abs(way.x) * box.h + std::abs(way.y) * box.w;
}

bool is_wall(const Grid& grid, Cell cell, Layers mask) {
    const TileId id = grid.at(cell);
    if (id == 0) return false;
    const Tile tile = grid.tile(id);
    return !tile.shape && !tile.surface.one_way && (tile.surface.layers & mask) != 0;
}

/// The row or column of wall that goes through a cell, for a few cells each way.
Box run_through(const Grid& grid, Cell cell, bool upright, Layers mask) {
    constexpr int reach = 8;
    const auto at = [&](int steps) {
        return upright ? Cell{cell.column, cell.row + steps} : Cell{cell.column + steps, cell.row};
    };
    int first = 0;
    int last = 0;
    while (first > -reach && is_wall(grid, at(first - 1), mask)) --first;
    while (last < reach && is_wall(grid, at(last + 1), mask)) ++last;
    return around(grid.box_of(at(first)), grid.box_of(at(last)));
}

/// Sweeps between one point and many. A wall that stopped one sweep stops most others that go
/// about the same way, and is much quicker to test.
class Lookout {
public:
    Lookout(const CornerGraph& graph, Vec2 at, bool outward)
        : graph_(graph), at_(at), outward_(outward) {}

    bool is_known_shut(Vec2 other) {
        const auto hides = [&](const Box& wall) { return passes_through(at_, other, wall); };
        std::uint8_t& likeliest = likeliest_[sector_of(other - at_)];
        const std::span walls = std::span(walls_).first(std::min(found_, walls_.size()));
        if (!walls.empty() && hides(walls[likeliest])) return true;
        const auto wall = std::ranges::find_if(walls, hides);
        if (wall == walls.end()) return false;
        likeliest = static_cast<std::uint8_t>(wall - walls.begin());
        return true;
    }

    bool sees(Vec2 other) {
        if (is_known_shut(other)) return false;
        // Sweeping outward finds the nearest wall, which hides the most.
        const World& world = graph_.terrain.world;
        Filter filter = graph_.filter();
        filter.one_ways = outward_;
        const Motion motion = world.sweep(graph_.box_at(at_), other - at_, filter);
        if (!motion.hit()) return outward_ ? is_clear(motion) : graph_.is_open(other, at_);
        const Part part = motion.contacts[0].part;
        const Grid* grid = part.kind() == Part::Kind::cell ? world.grid(part.grid()) : nullptr;
        if (!grid || !is_wall(*grid, part.cell(), filter.mask)) return false;
        const Box wall =
            run_through(*grid, part.cell(), motion.contacts[0].normal.x != 0, filter.mask);
        walls_[found_++ % walls_.size()] = grown(positions_in(graph_, wall), -lattice_step);
        return false;
    }

private:
    static constexpr std::size_t sectors = 128;

    static std::size_t sector_of(Vec2 way) {
        const double share = way.x / std::max(std::abs(way.x) + std::abs(way.y), lattice_step);
        return static_cast<std::size_t>((share + 1) * (sectors / 4.0 - 0.01)) +
               (way.y < 0 ? sectors / 2 : 0);
    }

    const CornerGraph& graph_;
    Vec2 at_;
    bool outward_;
    std::array<Box, 64> walls_{}; ///< The latest that were found.
    std::size_t found_ = 0;
    std::array<std::uint8_t, sectors> likeliest_{}; ///< The wall that last hid something that way.
};

} // namespace

CornerGraph::CornerGraph(const World& world, const Box& within, const TopDownSettings& character,
                         const PathOptions& asked)
    : area(within), settings(character), options(asked),
      terrain(world, grown(within, 1), character.blocked_by | asked.avoid, asked.ignore) {
    settings.width = on_lattice(settings.width);
    settings.height = on_lattice(settings.height);
}

void CornerGraph::build(const CornerGraph* before, const Box& changed) {
    corners = find_corners(*this);
    const std::vector<std::uint32_t> old = old_numbers(corners, before);
    const Box disturbed = grown(positions_in(*this, changed), 1);
    const bool has_one_ways = std::ranges::any_of(terrain.pieces, &TerrainPiece::one_way);
    // Whether the way from a to b is open, and whether the way back is. The lookout is at a.
    const auto joins = [&](std::uint32_t a, std::uint32_t b,
                           Lookout& lookout) -> std::pair<bool, bool> {
        const Vec2 from = corners[a].at;
        const Vec2 to = corners[b].at;
        if (from == to || !corners[a].is_grazed(to - from) || !corners[b].is_grazed(to - from))
            return {false, false};
        if (before && old[a] != no_corner && old[b] != no_corner &&
            !passes_through(from, to, disturbed)) {
            const bool there = has_edge(*before, old[a], old[b]);
            return {there, has_one_ways ? has_edge(*before, old[b], old[a]) : there};
        }
        const bool there = lookout.sees(to);
        return {there, has_one_ways ? !lookout.is_known_shut(to) && is_open(to, from) : there};
    };

    std::vector<std::vector<CornerEdge>> lists(corners.size());
    for (std::uint32_t a = 0; a < corners.size(); ++a) {
        Lookout lookout(*this, corners[a].at, true);
        for (std::uint32_t b = a + 1; b < corners.size(); ++b) {
            const auto [there, back] = joins(a, b, lookout);
            if (!there && !back) continue;
            const auto length = static_cast<float>(distance(corners[a].at, corners[b].at));
            if (there) lists[a].push_back({b, length});
            if (back) lists[b].push_back({a, length});
        }
        corners[a].first_edge = static_cast<std::uint32_t>(edges.size());
        edges.insert(edges.end(), lists[a].begin(), lists[a].end());
        lists[a] = {};
    }
    corners.push_back({.first_edge = static_cast<std::uint32_t>(edges.size())});
}

bool CornerGraph::is_open(Vec2 from, Vec2 to) const {
    return is_clear(terrain.world.sweep(box_at(from), to - from, filter()));
}

std::optional<Vec2> CornerGraph::position_for(Vec2 feet) const {
    const Box box = box_at(feet - Vec2{settings.width / 2, settings.height});
    const double size = std::max(box.w, box.h);
    if (!box.overlaps(grown(area, size))) return std::nullopt;
    const Box inside{std::max(area.x, std::min(box.x, area.right() - box.w)),
                     std::max(area.y, std::min(box.y, area.bottom() - box.h)), box.w, box.h};
    const std::optional<Box> free = terrain.world.nearest_free(inside, size, filter());
    return free ? std::optional(Vec2{free->x, free->y}) : std::nullopt;
}

std::optional<std::vector<Vec2>> CornerGraph::way(Vec2 from, Vec2 to) const {
    if (is_open(from, to)) return std::vector{to};
    struct Best {
        double length = std::numeric_limits<double>::infinity();
        std::uint32_t before = no_corner;
        bool settled = false;
    };
    const auto count = static_cast<std::uint32_t>(corners.size() - 1);
    std::vector<Best> best(count);
    Queue queue;
    Lookout start(*this, from, true);
    Lookout end(*this, to, false);
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec2 at = corners[i].at;
        if (!corners[i].is_grazed(at - from) || !start.sees(at)) continue;
        best[i].length = distance(from, at);
        queue.push(best[i].length + distance(at, to), i);
    }

    while (!queue.empty()) {
        const std::uint32_t corner = queue.pop();
        const Vec2 at = corners[corner].at;
        if (best[corner].settled) continue;
        best[corner].settled = true;
        if (corners[corner].is_grazed(to - at) && end.sees(at)) {
            std::vector<Vec2> points{to};
            for (std::uint32_t i = corner; i != no_corner; i = best[i].before)
                if (corners[i].at != from) points.push_back(corners[i].at);
            std::ranges::reverse(points);
            return points;
        }
        for (const CornerEdge& edge : edges_from(*this, corner)) {
            const double length = best[corner].length + edge.length;
            if (best[edge.to].settled || length >= best[edge.to].length) continue;
            best[edge.to] = {length, corner};
            queue.push(length + distance(corners[edge.to].at, to), edge.to);
        }
    }
    return std::nullopt;
}

} // namespace ledge::detail
