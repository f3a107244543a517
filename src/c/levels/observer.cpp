#include "c/levels/observer.hpp"

#include "c/core/context.hpp"
#include "draw/pixels.hpp"
#include "level/rooms/joined.hpp"

#include <set>

namespace ledge::c {
namespace {

/// A hair, so that what only touches a tile is not in it.
constexpr double hair = 4 * lattice_step;

int tile_index(double pixels, double size) {
    constexpr int far = 1 << 28;
    return detail::clamp_to_int(std::floor(pixels / size), -far, far);
}

/// The tiles that a box lies in. A level line is in those below it.
TileArea tiles_under(const Box& box, Vec2 tile) {
    const int column = tile_index(box.x + hair, tile.x);
    const int row = tile_index(box.y + hair, tile.y);
    return {column, row, std::max(tile_index(box.right() - hair, tile.x) - column, 0) + 1,
            std::max(tile_index(box.bottom() - hair, tile.y) - row, 0) + 1};
}

struct RoleWindow {
    TileArea area;
    std::span<std::uint8_t> roles;

    /// Calls `visit(column, row, roles)` for each row of `other` that is in the window.
    void each_row(const TileArea& other, const auto& visit) const {
        const int left = std::max(area.column, other.column);
        const int width = std::min(area.column + area.columns, other.column + other.columns) - left;
        const int end =
            width > 0 ? std::min(area.row + area.rows, other.row + other.rows) : area.row;
        for (int row = std::max(area.row, other.row); row < end; ++row)
            visit(left, row,
                  roles.subspan((row - area.row) * area.columns + left - area.column, width));
    }

    void paint(const TileArea& tiles, Role role) const {
        each_row(tiles, [role](int /*column*/, int /*row*/, std::span<std::uint8_t> line) {
            for (std::uint8_t& one : line) one = std::max(one, static_cast<std::uint8_t>(role));
        });
    }
};

bool can_move(const Level& room, Role role, const Origin& origin) {
    return role == Role::enemy || role == Role::crate || role == Role::chaser ||
           (origin.placed != nullptr && std::ranges::count(room.moving_platforms(), origin.placed,
                                                           &MovingPlatform::object) > 0);
}

bool can_go(Role role) {
    return role == Role::breakable || role == Role::pickup || role == Role::bomb ||
           role == Role::key || role == Role::door || role == Role::crumble;
}

} // namespace

Observer::Chart Observer::chart_of(const Level& room) {
    Chart made{room, {1.0 * room.map().tile_width, 1.0 * room.map().tile_height}};
    const Vec2 tile = made.tile;
    // The walls around a level show as one more tile.
    made.area = tiles_under(detail::grown(room.bounds(), room.neighbours().empty() ? 1 : 0), tile);
    const auto [left, top, columns, rows] = made.area;
    if (std::int64_t{columns} * rows > 1 << 26)
        fail(LEDGE_NO_MEMORY, "this level is too large to observe");
    made.roles.resize(static_cast<std::size_t>(columns) * rows);
    // A switch can take away any object.
    const bool has_switch =
        std::ranges::count(room.objects(), Role::switch_, &LevelObject::role) > 0;
    std::set<Part> listed;
    for (int i = 0; i < columns * rows; ++i) {
        const int row = top + i / columns;
        const Box box{(left + i % columns) * tile.x + hair, row * tile.y, tile.x - 2 * hair,
                      tile.y - hair};
        for (const Part part : room.world.parts_in(box, {.mask = all_layers})) {
            const Thing thing{part, room.world.bounds(part).value_or(Box{}),
                              main_role(room.world.surface(part).value_or(Surface{}))};
            if (thing.role == Role::spawn ||
                (thing.box.h > 0 && thing.box.bottom() <= box.y + hair))
                continue;
            const Origin origin = room.origin(part);
            const bool moves = can_move(room, thing.role, origin);
            if (!moves && !can_go(thing.role) && (!has_switch || origin.object == nullptr))
                made.roles[i] = std::max(made.roles[i], static_cast<std::uint8_t>(thing.role));
            else if (listed.insert(part).second)
                (moves ? made.moving : made.still).push_back(thing);
        }
    }
    std::ranges::sort(made.still, {}, [](const Thing& thing) { return thing.box.x; });
    for (const Thing& thing : made.still) made.widest = std::max(made.widest, thing.box.w);
    return made;
}

const Observer::Chart& Observer::chart(const Game& game, std::size_t room) {
    const void* key = detail::RoomView(game.level(), room).data;
    if (const auto known = charts_.find(key); known != charts_.end()) return known->second;
    // Games that were made apart load their later rooms apart, so charts must not pile up.
    if (charts_.size() >= 1024) charts_.clear();
    const Level* loaded = game.rooms().load(game.level().rooms()[room].address);
    return charts_.emplace(key, chart_of(loaded ? *loaded : game.level())).first->second;
}

void Observer::observe(const Game& game, int columns, std::span<std::uint8_t> roles) {
    std::ranges::fill(roles, std::uint8_t{0});
    const Level& level = game.level();
    const std::span<const LevelRoom> rooms = level.rooms();
    const int rows = static_cast<int>(roles.size()) / columns;
    const Vec2 middle = game.box().centre();
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const Chart& room = chart(game, index);
        const Vec2 origin = rooms[index].origin;
        const RoleWindow window{{tile_index(middle.x - origin.x, room.tile.x) - columns / 2,
                                 tile_index(middle.y - origin.y, room.tile.y) - rows / 2, columns,
                                 rows},
                                roles};
        window.each_row(room.area, [&](int column, int row, std::span<std::uint8_t> line) {
            const std::uint8_t* charted =
                &room.roles[(row - room.area.row) * room.area.columns + column - room.area.column];
            if (index == 0) std::memcpy(line.data(), charted, line.size());
            for (std::size_t i = 0; index > 0 && i < line.size(); ++i)
                line[i] = std::max(line[i], charted[i]);
        });

        const detail::RoomView joined(level, index);
        const Box seen{window.area.column * room.tile.x, window.area.row * room.tile.y,
                       columns * room.tile.x, rows * room.tile.y};
        const auto paint = [&](const Thing& thing) {
            const std::optional<Box> box = level.world.bounds(joined.in_level(thing.part));
            if (box && seen.overlaps(detail::grown(*box + -origin, hair)))
                window.paint(tiles_under(*box + -origin, room.tile), thing.role);
        };
        for (auto thing = std::ranges::lower_bound(room.still, seen.x - room.widest, {},
                                                   [](const Thing& one) { return one.box.x; });
             thing != room.still.end() && thing->box.x < seen.right(); ++thing) {
            if (seen.overlaps(detail::grown(thing->box, hair))) paint(*thing);
        }
        for (const Thing& thing : room.moving) paint(thing);
    }
}

} // namespace ledge::c
