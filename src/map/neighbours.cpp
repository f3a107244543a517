#include "map/neighbours.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ledge::detail {

Box editor_extent(const Map& map) {
    if (!map.infinite) return map.bounds;
    const double width = map.tile_width;
    const double height = map.tile_height;
    if (map.bounds.w <= 0 || map.bounds.h <= 0) return {0, 0, width, height};
    const Vec2 chunk = Vec2{width, height} * TileGrid::chunk_size;
    const double left = std::floor(map.bounds.x / chunk.x) * chunk.x;
    const double top = std::floor(map.bounds.y / chunk.y) * chunk.y;
    return {left, top, std::ceil(map.bounds.right() / chunk.x) * chunk.x - left,
            std::ceil(map.bounds.bottom() / chunk.y) * chunk.y - top};
}

void link_neighbours(Session& session, const std::string& file, std::span<ProjectMap> maps,
                     std::size_t first) {
    std::vector<std::size_t> by_left(maps.size());
    std::iota(by_left.begin(), by_left.end(), std::size_t{0});
    std::ranges::sort(by_left, {}, [&](std::size_t i) { return maps[i].extent.x; });
    for (auto i = by_left.begin(); i != by_left.end(); ++i) {
        ProjectMap& a = maps[*i];
        for (auto k = i + 1; k != by_left.end() && maps[*k].extent.x <= a.extent.right(); ++k) {
            ProjectMap& b = maps[*k];
            if (a.extent.y > b.extent.bottom() || b.extent.y > a.extent.bottom() ||
                a.depth != b.depth)
                continue;
            session.spend_copied(file, 0, sizeof(ProjectNeighbour) * 16);
            a.neighbours.push_back({first + *k});
            b.neighbours.push_back({first + *i});
        }
    }
    for (ProjectMap& map : maps) {
        std::vector<ProjectNeighbour>& neighbours = map.neighbours;
        std::ranges::sort(neighbours, {}, &ProjectNeighbour::map);
        neighbours.erase(std::ranges::unique(neighbours, {}, &ProjectNeighbour::map).begin(),
                         neighbours.end());
        for (ProjectNeighbour& neighbour : neighbours) {
            const Box& other = maps[neighbour.map - first].box;
            neighbour.offset = {other.x - map.box.x, other.y - map.box.y};
        }
    }
}

} // namespace ledge::detail
