// Making, copying and filling worlds.
#include "c/core/held_world.hpp"

#include <limits>

namespace ledge::c {
namespace {

class BareWorld final : public Copyable<BareWorld> {
public:
    explicit BareWorld(std::uint32_t first_owner) : Copyable(Kind::bare, first_owner) {}

    [[nodiscard]] const World& world() const override { return world_; }
    [[nodiscard]] World& edit() override { return world_; }

private:
    World world_;
};

Surface surface_of(const ledge_surface* given) {
    if (given == nullptr) return {};
    const ledge_surface& own = sized(given, "surface");
    Surface surface{own.layers, std::nullopt, own.user, own.friction, own.conveyor};
    if (choice(own.one_way, LEDGE_DIRECTION_RIGHT, "direction") != LEDGE_DIRECTION_NONE)
        surface.one_way = static_cast<Direction>(own.one_way - 1);
    require(std::isfinite(own.friction + own.conveyor), "a surface");
    return surface;
}

Shape shape_of(ledge_outline outline, const ledge_vec2* given, std::uint32_t count) {
    std::vector<Vec2> points;
    for (const ledge_vec2& point : need(given, count, "points")) points.push_back(from_c(point));
    if (choice(outline, LEDGE_OUTLINE_RECTANGLE, "outline") != LEDGE_OUTLINE_RECTANGLE) {
        return take(outline == LEDGE_OUTLINE_POLYGON ? Shape::polygon(points)
                                                     : Shape::polyline(points),
                    LEDGE_BAD_ARGUMENT);
    }
    if (count != 2) fail(LEDGE_BAD_ARGUMENT, "a rectangle has two points");
    const Vec2 size = points[1] - points[0];
    return take(Shape::rectangle({points[0].x, points[0].y, size.x, size.y}), LEDGE_BAD_ARGUMENT);
}

Grid& grid_of(HeldWorld& world, std::uint32_t number) {
    Grid* grid = world.edit().grid(GridId{number});
    if (grid == nullptr) fail(LEDGE_BAD_HANDLE, "this world has no grid " + std::to_string(number));
    return *grid;
}

} // namespace
} // namespace ledge::c

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_world_create(ledge_context* context, ledge_world* world) {
    return guarded(context, [&] {
        ledge_world& out = need(world, "world");
        out = {context->add(std::make_unique<BareWorld>(context->new_owner()))};
    });
}

ledge_status ledge_world_destroy(ledge_context* context, ledge_world world) {
    return guarded(context, [&] { context->destroy<HeldWorld>(world.bits); });
}

ledge_status ledge_world_copy(ledge_context* context, ledge_world world, ledge_world* copy) {
    return guarded(context, [&] {
        ledge_world& out = need(copy, "copy");
        out = {context->add(held(context, world).copy())};
    });
}

ledge_status ledge_world_restore(ledge_context* context, ledge_world world, ledge_world snapshot) {
    return guarded(context, [&] {
        HeldWorld& target = held(context, world);
        const HeldWorld& source = held(context, snapshot);
        if (source.owner != target.owner || source.kind != target.kind)
            fail(LEDGE_BAD_HANDLE, "this snapshot is of another world");
        if (&source != &target) target.restore(source);
    });
}

ledge_status ledge_world_hash(ledge_context* context, ledge_world world, uint64_t* hash) {
    return guarded(context, [&] {
        Hash all;
        held(context, world).hash_into(all);
        need(hash, "hash") = all.value();
    });
}

ledge_status ledge_surface_defaults(ledge_context* context, ledge_surface* surface) {
    return guarded(context, [&] {
        const Surface usual;
        sized(surface,
              "surface") = {sizeof *surface, usual.layers,        usual.user, usual.friction,
                            usual.conveyor,  to_c(usual.one_way), 0};
    });
}

ledge_status ledge_grid_add(ledge_context* context, ledge_world world, const ledge_vec2* cell_size,
                            const ledge_vec2* origin, uint32_t* grid) {
    return guarded(context, [&] {
        std::uint32_t& out = need(grid, "grid");
        Result<Grid> made =
            Grid::make(from_c(need(cell_size, "cell_size")), from_c(need(origin, "origin")));
        out = static_cast<std::uint32_t>(
            held(context, world).edit().add_grid(take(std::move(made), LEDGE_BAD_ARGUMENT)));
    });
}

ledge_status ledge_grid_define(ledge_context* context, ledge_world world, uint32_t grid,
                               uint32_t tile, const ledge_vec2* points, uint32_t count,
                               const ledge_surface* surface_or_null) {
    return guarded(context, [&] {
        Grid& target = grid_of(held(context, world), grid);
        if (tile == 0) fail(LEDGE_BAD_ARGUMENT, "tile 0 is always empty");
        Tile kind{surface_of(surface_or_null)};
        if (count > 0) kind.shape = shape_of(LEDGE_OUTLINE_POLYGON, points, count);
        require(target.define(tile, kind), "a tile");
    });
}

ledge_status ledge_grid_fill(ledge_context* context, ledge_world world, uint32_t grid,
                             int32_t column, int32_t row, uint32_t columns, const uint32_t* tiles,
                             uint32_t count) {
    return guarded(context, [&] {
        Grid& target = grid_of(held(context, world), grid);
        if (columns == 0 || columns > std::numeric_limits<std::int32_t>::max() ||
            count % columns != 0)
            fail(LEDGE_BAD_ARGUMENT, "the tiles must be whole rows of one length");
        require(target.fill(need(tiles, count, "tiles"), static_cast<int>(columns), {column, row}),
                "a block of cells");
    });
}

ledge_status ledge_shape_add(ledge_context* context, ledge_world world, ledge_outline outline,
                             const ledge_vec2* points, uint32_t count,
                             const ledge_surface* surface_or_null, ledge_part* shape) {
    return guarded(context, [&] {
        ledge_part& out = need(shape, "shape");
        HeldWorld& target = held(context, world);
        const Surface surface = surface_of(surface_or_null);
        const ShapeId added = target.edit().add_shape(shape_of(outline, points, count), surface);
        require(static_cast<bool>(added), "a shape");
        out = target.to_c(added);
    });
}

ledge_status ledge_shapes_move(ledge_context* context, ledge_world world,
                               const ledge_shape_move* moves, uint32_t count) {
    return guarded(context, [&] {
        HeldWorld& target = held(context, world);
        std::vector<ShapeMove> all;
        for (const ledge_shape_move& move : need(moves, count, "moves"))
            all.push_back(
                {target.present(&move.shape, Part::Kind::shape).shape(), from_c(move.by)});
        require(target.edit().move_shapes(all), "moves, which name each shape once,");
    });
}

ledge_status ledge_part_describe(ledge_context* context, ledge_world world, const ledge_part* part,
                                 ledge_part_info* info) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        const Part found = source.present(part);
        const Surface surface = source.world().surface(found).value_or(Surface{});
        need(info, "info") = {to_c(source.world().bounds(found).value_or(Box{})), surface.user,
                              surface.layers, to_c(surface.one_way)};
        source.describe(found, *info);
    });
}

ledge_status ledge_part_remove(ledge_context* context, ledge_world world, const ledge_part* part) {
    return guarded(context, [&] {
        HeldWorld& target = held(context, world);
        target.remove(target.present(part));
    });
}
