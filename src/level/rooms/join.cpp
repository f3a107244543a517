// Puts the cells and shapes of several rooms into one world.
#include "base/access.hpp"
#include "collision/quick/indexing.hpp"
#include "collision/storage/grid_view.hpp"
#include "level/rooms/edges.hpp"
#include "level/rooms/joined.hpp"

namespace ledge::detail {
namespace {

/// It shares its cells with the grid.
Grid moved_by(const Grid& grid, Point by) {
    auto data = std::make_shared<GridData>(GridView(grid).data());
    data->x = {data->x.size(), data->x.start_of(0) + by.x};
    data->y = {data->y.size(), data->y.start_of(0) + by.y};
    return Access::make<Grid>(std::move(data));
}

void add_ground(World& world, const JoinedRoom& room) {
    const WorldState& from = Access::state(room.loaded.world);
    const Point by = to_offset(room.origin).value_or(Point{});
    for (const Grid& grid : from.grids) {
        const GridView view(grid);
        const bool fits =
            view.data().extent == nowhere || in_range(view.reach_of(view.data().extent) + by);
        world.add_grid(fits ? moved_by(grid, by) : *Grid::make({1, 1}));
    }
    WorldState& to = Access::writable_state(world);
    to.shapes.set_indices(room.first_shape + room.shapes, {});
    for (std::uint32_t i = 0; i < room.shapes; ++i) {
        const PlacedShape* own = from.shapes.at(i);
        if (!own || !own->id) continue;
        PlacedShape shape{own->shape,
                          own->position + by,
                          own->surface,
                          {room.first_shape + i, own->id.generation}};
        if (shape.shape && (!in_range(shape.bounds()) || room.loaded.origin(own->id).edge))
            shape.shape = nullptr;
        put_shape(to, std::move(shape), Reuse::never);
    }
}

void add_objects(JoinedRoom& room) {
    const std::span<const LevelObject> own = room.loaded.objects();
    for (LevelObject object : own) {
        object.box = object.box + room.origin;
        object.room_origin = room.origin;
        for (ShapeId& shape : object.shapes) shape.index += room.first_shape;
        room.objects.push_back(std::move(object));
    }
    for (MovingPlatform platform : room.loaded.moving_platforms()) {
        platform.object = &room.objects[static_cast<std::size_t>(platform.object - own.data())];
        room.platforms.push_back(std::move(platform));
    }
}

std::shared_ptr<LevelTiles> tiles_for(const JoinedRoom& room) {
    auto tiles = std::make_shared<LevelTiles>(LevelData::tiles_of(room.loaded));
    for (LayerGrids& grids : own(tiles->grids)) grids.move(room.first_grid, room.origin);
    return tiles;
}

} // namespace

Level join_rooms(std::span<const Level* const> rooms) {
    Level level = *rooms.front();
    if (rooms.size() == 1) return level;
    const auto joined = std::make_shared<Joined>();
    std::vector<std::shared_ptr<LevelTiles>> guests;
    WorldState& world = Access::writable_state(level.world);
    for (const Level* loaded : rooms) {
        const WorldState& own = Access::state(loaded->world);
        const Vec2 origin = offset_between(level, *loaded);
        JoinedRoom& room = joined->rooms.emplace_back(
            JoinedRoom{.loaded = *loaded,
                       .origin = origin,
                       .grids = static_cast<std::uint32_t>(own.grids.size()),
                       .shapes = own.shapes.count()});
        if (loaded == rooms.front()) {
            joined->shown.push_back(level.rooms()[0]);
            continue;
        }
        room.first_grid = static_cast<std::uint32_t>(world.grids.size());
        room.first_shape = world.shapes.count();
        add_ground(level.world, room);
        add_objects(room);
        guests.push_back(tiles_for(room));
        joined->shown.push_back(
            {loaded->address(), origin, loaded->bounds() + origin, room.objects, room.platforms});
    }
    replace_edges(level, *joined);
    level.world.set_baseline();
    LevelTiles& tiles = LevelData::own_tiles(level);
    tiles.joined = joined;
    tiles.guests = std::move(guests);
    return level;
}

Vec2 offset_between(const Level& from, const Level& to) {
    const Vec2 offset = LevelData::of(to).place - LevelData::of(from).place;
    return to_pixels(to_point(offset).value_or(Point{}));
}

bool can_join(const Level& first, const Level& other) {
    const LevelData& a = LevelData::of(first);
    const LevelData& b = LevelData::of(other);
    return !a.address.level.empty() && a.address.file == b.address.file && a.plane == b.plane &&
           to_point(b.place - a.place) && to_rect(b.content + (b.place - a.place));
}

RoomView::RoomView(const Level& level, std::size_t index)
    : data(&LevelData::of(level)), tiles(&LevelData::tiles_of(level)) {
    if (index == 0 || index > tiles->guests.size()) return;
    const JoinedRoom& room = tiles->joined->rooms[index];
    data = &LevelData::of(room.loaded);
    first_shape = room.first_shape;
    first_grid = room.first_grid;
    tiles = tiles->guests[index - 1].get();
}

std::size_t room_of(const Level& level, ShapeId shape) {
    const Joined* joined = LevelData::tiles_of(level).joined.get();
    for (std::size_t i = 1; joined && i < joined->rooms.size(); ++i)
        if (shape.index - joined->rooms[i].first_shape < joined->rooms[i].shapes) return i;
    return 0;
}

double gap_between(Vec2 point, const Box& box) {
    return std::max(
        {box.x - point.x, point.x - box.right(), box.y - point.y, point.y - box.bottom()});
}

std::size_t room_at(const Level& level, Vec2 point) {
    const std::span<const LevelRoom> rooms = level.rooms();
    if (rooms.size() == 1 || gap_between(point, rooms[0].bounds) <= 0) return 0;
    const auto nearest = std::ranges::min_element(rooms, {}, [&](const LevelRoom& room) {
        const bool is_beside = point.x < room.bounds.x || point.x > room.bounds.right();
        return std::pair(is_beside, std::max(gap_between(point, room.bounds), 0.0));
    });
    return static_cast<std::size_t>(nearest - rooms.begin());
}

LevelTiles& own_tiles(Level& level, std::size_t room) {
    LevelTiles& tiles = LevelData::own_tiles(level);
    return room == 0 ? tiles : own(tiles.guests[room - 1]);
}

} // namespace ledge::detail
