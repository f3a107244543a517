// Any art at all counts as the picture of solid ground. A ladder may stand before a painted wall,
// so for the other roles a tile counts only if it is seldom used anywhere else.
#include "player/shared/unpictured.hpp"

#include "draw/pixels.hpp"

#include <ledge/map/placement.hpp>

#include <map>
#include <set>

namespace ledge::player {
namespace {

/// A square of the map's own grid.
using Spot = std::pair<int, int>;

bool is_ground(Role role) {
    return role == Role::solid || role == Role::slope;
}

/// Which tiles are drawn where.
class Artwork {
public:
    explicit Artwork(const Map& map)
        : tile_{std::max<double>(map.tile_width, 1), std::max<double>(map.tile_height, 1)} {
        for (const MapLayer& layer : map.layers) {
            if (layer.look.visible && layer.look.parallax == Vec2{1, 1}) add(map, layer);
        }
    }

    /// Call it for all that has a role, before asking `shows`.
    void note(Role role, const Box& box) {
        if (is_ground(role)) return;
        for (const Spot& spot : spots_of(box)) {
            if (!noted_.emplace(role, spot).second) continue;
            for (const Gid gid : tiles_at(spot)) ++uses_by_role_[{role, gid}];
        }
    }

    [[nodiscard]] bool shows(Role role, const Box& box) const {
        const auto covers = [&](const Box& painting) { return painting.overlaps(box); };
        // With no tiles, the level is one painting, ladders and all.
        if ((is_ground(role) || uses_.empty()) && std::ranges::any_of(paintings_, covers))
            return true;
        const auto depicts = [&](Gid gid) {
            const auto with_role = uses_by_role_.find({role, gid});
            return is_ground(role) ||
                   (with_role != uses_by_role_.end() && 2 * with_role->second >= uses_.at(gid));
        };
        const std::vector<Spot> spots = spots_of(box);
        const auto shown = std::ranges::count_if(
            spots, [&](const Spot& spot) { return std::ranges::any_of(tiles_at(spot), depicts); });
        return is_ground(role) ? shown > 0 : 4 * shown >= std::ssize(spots);
    }

private:
    void add(const Map& map, const MapLayer& layer) {
        const auto place = [&](Gid gid, const Placement& placement) {
            const Box source = map.tile(gid).picture.source;
            add(without_flags(gid), placement.bounds({0, 0, source.w, source.h}));
        };
        layer.cells.for_each([&](int column, int row, Gid gid) {
            place(gid, place_cell(map, layer, column, row, gid));
        });
        for (const LooseTile& tile : layer.loose_tiles)
            place(tile.gid, place_loose_tile(map, layer, tile));
        for (const MapObject& object : layer.objects) {
            if (object.visible && object.shape == ObjectShape::tile)
                place(object.gid, place_tile_object(map, layer, object));
        }
        if (layer.image && !layer.repeat_x && !layer.repeat_y)
            paintings_.push_back(Box{0, 0, layer.image_size.x, layer.image_size.y} +
                                 layer.look.offset);
    }

    void add(Gid gid, const Box& box) {
        for (const Spot& spot : spots_of(box)) {
            tiles_[spot].push_back(gid);
            ++uses_[gid];
        }
    }

    /// A line has those on both its sides. Of a vast box, only its first corner is looked at.
    [[nodiscard]] std::vector<Spot> spots_of(Box box) const {
        constexpr int most = 256;
        constexpr int far = 1 << 29;
        if (!detail::has_area(box)) box = detail::grown(box, 1);
        const int left = detail::clamp_to_int(std::floor(box.x / tile_.x), -far, far);
        const int top = detail::clamp_to_int(std::floor(box.y / tile_.y), -far, far);
        const int right = detail::clamp_to_int(std::ceil(box.right() / tile_.x), left, left + most);
        const int bottom = detail::clamp_to_int(std::ceil(box.bottom() / tile_.y), top, top + most);
        std::vector<Spot> spots;
        for (int row = top; row < bottom; ++row)
            for (int column = left; column < right; ++column) spots.emplace_back(column, row);
        return spots;
    }

    [[nodiscard]] std::span<const Gid> tiles_at(const Spot& spot) const {
        const auto found = tiles_.find(spot);
        return found == tiles_.end() ? std::span<const Gid>() : found->second;
    }

    Vec2 tile_;
    std::map<Spot, std::vector<Gid>> tiles_;
    std::vector<Box> paintings_;
    std::map<Gid, int> uses_;
    std::map<std::pair<Role, Gid>, int> uses_by_role_;
    std::set<std::pair<Role, Spot>> noted_;
};

/// Of each layer, the values that have a tile somewhere. Where they have none, as deep in a wall,
/// that is meant.
std::vector<std::set<std::uint32_t>> painted_values(const std::vector<MapLayer>& layers) {
    std::vector<std::set<std::uint32_t>> painted;
    for (const MapLayer& layer : layers) {
        std::set<std::uint32_t>& values = painted.emplace_back();
        layer.int_grid.for_each([&](int column, int row, std::uint32_t value) {
            if (layer.cells.at(column, row) != 0) values.insert(value);
        });
    }
    return painted;
}

/// Those of IntGrids that have tiles, but none for that value. One with no tiles shows its colours.
std::vector<BareCell> bare_cells(const Level& level) {
    const std::vector<MapLayer>& layers = level.map().layers;
    std::vector<BareCell> cells;
    if (std::ranges::all_of(layers, [](const MapLayer& one) { return one.int_values.empty(); }))
        return cells;
    const std::vector<std::set<std::uint32_t>> painted = painted_values(layers);
    for (const Part part : level.world.parts_in(level.bounds(), {.mask = all_layers})) {
        const Origin origin = level.origin(part);
        const std::optional<Surface> surface = level.world.surface(part);
        if (part.kind() != Part::Kind::cell || origin.int_value == 0 || !surface) continue;
        const MapLayer& layer = *origin.layer;
        const std::size_t index = index_of(level, layer);
        const auto [column, row] = part.cell();
        const bool is_painted = layer.cells.count() > 0 || !layer.loose_tiles.empty();
        const Role role = main_role(*surface);
        if (!layer.look.visible || !is_painted || role == Role::none || role == Role::spawn ||
            painted[index].contains(origin.int_value))
            continue;
        const double width = layer.cell_width;
        const double height = layer.cell_height;
        cells.push_back({index, part.cell(),
                         Box{column * width, row * height, width, height} + layer.look.offset,
                         role == Role::solid && surface->one_way ? Role::one_way : role});
    }
    return cells;
}

} // namespace

bool has_picture(const MapObject& object) {
    return object.shape == ObjectShape::tile || object.picture.has_value();
}

std::size_t index_of(const Level& level, const MapLayer& layer) {
    // The level's objects point into the map as it was loaded, which `map()` may be a copy of.
    const std::vector<MapLayer>& layers = level.map().layers;
    const auto found = std::ranges::find_if(layers, [&](const MapLayer& other) {
        return other.id == layer.id && other.name == layer.name && other.kind == layer.kind;
    });
    return static_cast<std::size_t>(found - layers.begin());
}

Unpictured unpictured_in(const Level& level) {
    Unpictured found{.cells = bare_cells(level)};
    const std::span<const LevelObject> objects = level.objects();
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const LevelObject& one = objects[i];
        if (one.role != Role::none && one.role < Role::breakable && !one.shapes.empty() &&
            one.object->visible && one.layer->look.visible && !has_picture(*one.object))
            found.objects.push_back(i);
    }
    if (found.objects.empty() && found.cells.empty()) return found;

    Artwork art(level.map());
    for (const std::size_t i : found.objects) art.note(objects[i].role, objects[i].box);
    for (const BareCell& cell : found.cells) art.note(cell.role, cell.box);
    std::erase_if(found.objects,
                  [&](std::size_t i) { return art.shows(objects[i].role, objects[i].box); });
    std::erase_if(found.cells,
                  [&](const BareCell& cell) { return art.shows(cell.role, cell.box); });
    return found;
}

} // namespace ledge::player
