// The released interface of `collision`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/collision/batch.hpp>
#include <ledge/collision/body.hpp>
#include <ledge/collision/debug_draw.hpp>
#include <ledge/collision/grid.hpp>
#include <ledge/collision/motion.hpp>
#include <ledge/collision/part.hpp>
#include <ledge/collision/probes.hpp>
#include <ledge/collision/surface.hpp>
#include <ledge/collision/world.hpp>

namespace ledge::released {

void check_collision() {
    static_assert(std::same_as<ShapeId, Handle<ShapeTag>>);
    static_assert(std::same_as<BodyId, Handle<BodyTag>>);
    static_assert(numbered_from_zero<GridId, std::uint32_t>({}));
    static_assert(std::copyable<Cell>);
    expect_fields("Cell", field<std::int32_t>(&Cell::column, 0),
                  field<std::int32_t>(&Cell::row, 0));
    static_assert(std::copyable<Part>);
    static_assert(numbered_from_zero<Part::Kind, std::uint8_t>(
        {Part::Kind::none, Part::Kind::cell, Part::Kind::shape, Part::Kind::body}));
    static_assert(default_max_slope == (50));
    static_assert(std::copyable<Contact>);
    expect_fields("Contact", field<Vec2>(&Contact::normal), field<double>(&Contact::fraction, 0),
                  field<Part>(&Contact::part));
    static_assert(std::copyable<Contacts>);
    static_assert(Contacts::capacity == (8));
    static_assert(std::copyable<Motion>);
    expect_fields("Motion", field<Box>(&Motion::box), field<Vec2>(&Motion::unspent),
                  field<bool>(&Motion::floor, false), field<bool>(&Motion::wall, false),
                  field<bool>(&Motion::ceiling, false), field<bool>(&Motion::embedded, false),
                  field<bool>(&Motion::refused, false), field<Contacts>(&Motion::contacts));
    static_assert(std::copyable<RayHit>);
    expect_fields("RayHit", field<bool>(&RayHit::hit, false), field<bool>(&RayHit::embedded, false),
                  field<bool>(&RayHit::refused, false), field<Vec2>(&RayHit::point),
                  field<Contact>(&RayHit::contact));
    static_assert(std::copyable<Touch>);
    expect_fields("Touch", field<Part>(&Touch::part), field<double>(&Touch::overlap, 0));
    static_assert(std::same_as<Layers, std::uint32_t>);
    static_assert(solid_layer == (1U << 0U));
    static_assert(body_layer == (1U << 1U));
    static_assert(ladder_layer == (1U << 2U));
    static_assert(all_layers == (~Layers{0}));
    static_assert(numbered_from_zero<Direction, std::uint8_t>(
        {Direction::up, Direction::down, Direction::left, Direction::right}));
    static_assert(std::copyable<Surface>);
    expect_fields("Surface", field<Layers>(&Surface::layers, solid_layer),
                  field<std::optional<Direction>>(&Surface::one_way),
                  field<std::uint64_t>(&Surface::user, 0), field<double>(&Surface::friction, 1),
                  field<double>(&Surface::conveyor, 0));
    static_assert(std::copyable<Filter>);
    expect_fields("Filter", field<Layers>(&Filter::mask, solid_layer),
                  field<BodyId>(&Filter::ignore), field<bool>(&Filter::one_ways, true));
    static_assert(std::copyable<Body>);
    expect_fields("Body", field<Box>(&Body::box),
                  field<Surface>(&Body::surface, Surface{.layers = body_layer}),
                  field<Filter>(&Body::blocked_by), field<Layers>(&Body::senses, 0),
                  field<double>(&Body::max_slope, default_max_slope),
                  field<double>(&Body::recovery, 8));
    static_assert(std::copyable<Event>);
    expect_fields("Event", field<Event::Type>(&Event::type, Event::Type::enter),
                  field<BodyId>(&Event::body), field<Part>(&Event::other),
                  field<double>(&Event::fraction, 0), field<Vec2>(&Event::normal));
    static_assert(numbered_from_zero<Event::Type, std::uint8_t>(
        {Event::Type::enter, Event::Type::exit, Event::Type::crush}));
    static_assert(std::same_as<TileId, std::uint32_t>);
    static_assert(std::copyable<Tile>);
    expect_fields("Tile", field<Surface>(&Tile::surface),
                  field<std::optional<Shape>>(&Tile::shape));
    static_assert(std::copyable<Grid>);
    static_assert(std::copyable<ShapeMove>);
    expect_fields("ShapeMove", field<ShapeId>(&ShapeMove::shape), field<Vec2>(&ShapeMove::by));
    static_assert(std::copyable<World>);
    static_assert(std::copyable<Stop>);
    static_assert(std::copyable<Batch>);
    expect_fields("Batch", field<std::span<Box>>(&Batch::boxes),
                  field<std::span<const Vec2>>(&Batch::by), field<std::span<Stop>>(&Batch::stops),
                  field<std::span<Contact>>(&Batch::contacts));
    static_assert(std::copyable<Probe>);
    expect_fields("Probe", field<Vec2>(&Probe::point), field<bool>(&Probe::solid, false));
    static_assert(std::copyable<ProbeSettings>);
    expect_fields("ProbeSettings", field<double>(&ProbeSettings::distance, 1),
                  field<double>(&ProbeSettings::inset, 1), field<Filter>(&ProbeSettings::filter));
}

// Compiled and linked, but never run.
void call_collision() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<std::strong_ordering>(some<const Cell&>() <=> some<const Cell&>());
    gives<Part>(Part());
    gives<Part>(Part(some<GridId>(), some<Cell>()));
    gives<Part>(Part(some<ShapeId>()));
    gives<Part>(Part(some<BodyId>()));
    gives<Part::Kind>(some<const Part&>().kind());
    gives<GridId>(some<const Part&>().grid());
    gives<Cell>(some<const Part&>().cell());
    gives<ShapeId>(some<const Part&>().shape());
    gives<BodyId>(some<const Part&>().body());
    gives<std::strong_ordering>(some<const Part&>() <=> some<const Part&>());
    gives<bool>(some<const Contact&>() == some<const Contact&>());
    gives<Contacts>(Contacts());
    gives<std::size_t>(some<const Contacts&>().size());
    gives<bool>(some<const Contacts&>().empty());
    gives<const Contact*>(some<const Contacts&>().begin());
    gives<const Contact*>(some<const Contacts&>().end());
    gives<const Contact&>(some<const Contacts&>()[some<std::size_t>()]);
    gives<bool>(some<const Motion&>().hit());
    gives<bool>(some<const Touch&>() == some<const Touch&>());
    gives<bool>(some<const Surface&>() == some<const Surface&>());
    gives<bool>(some<const Filter&>() == some<const Filter&>());
    gives<bool>(some<const Body&>() == some<const Body&>());
    gives<bool>(some<const Event&>() == some<const Event&>());
    gives<Result<Grid>>(Grid::make(some<Vec2>()));
    gives<Result<Grid>>(Grid::make(some<Vec2>(), some<Vec2>()));
    gives<bool>(some<Grid&>().define(some<TileId>(), some<const Tile&>()));
    gives<Tile>(some<const Grid&>().tile(some<TileId>()));
    gives<bool>(some<Grid&>().fill(some<std::span<const TileId>>(), some<int>()));
    gives<bool>(some<Grid&>().fill(some<std::span<const TileId>>(), some<int>(), some<Cell>()));
    gives<TileId>(some<const Grid&>().at(some<Cell>()));
    gives<bool>(some<Grid&>().set(some<Cell>(), some<TileId>()));
    gives<Vec2>(some<const Grid&>().cell_size());
    gives<Box>(some<const Grid&>().box_of(some<Cell>()));
    gives<std::optional<Cell>>(some<const Grid&>().cell_at(some<Vec2>()));
    some<const Grid&>().hash_into(some<Hash&>());
    gives<World>(World());
    gives<World>(World(some<Grid>()));
    gives<World>(World(some<const World&>()));
    gives<World>(World(some<World&&>()));
    gives<World&>(some<World&>() = some<const World&>());
    gives<World&>(some<World&>() = some<World&&>());
    gives<Motion>(some<const World&>().sweep(some<const Box&>(), some<Vec2>()));
    gives<Motion>(some<const World&>().sweep(some<const Box&>(), some<Vec2>(),
                                             some<const Filter&>(), some<double>()));
    gives<Motion>(some<const World&>().move(some<const Box&>(), some<Vec2>()));
    gives<Motion>(some<const World&>().move(some<const Box&>(), some<Vec2>(), some<const Filter&>(),
                                            some<double>()));
    gives<Motion>(some<const World&>().walk(some<const Box&>(), some<Vec2>()));
    gives<Motion>(some<const World&>().walk(some<const Box&>(), some<Vec2>(), some<const Filter&>(),
                                            some<double>()));
    gives<bool>(
        some<const World&>().can_move(some<const Box&>(), some<Direction>(), some<double>()));
    gives<bool>(some<const World&>().can_move(some<const Box&>(), some<Direction>(), some<double>(),
                                              some<const Filter&>()));
    gives<bool>(some<const World&>().overlap(some<const Box&>()));
    gives<bool>(some<const World&>().overlap(some<const Box&>(), some<const Filter&>()));
    gives<std::size_t>(
        some<const World&>().overlapping(some<const Box&>(), some<std::span<Part>>()));
    gives<std::size_t>(some<const World&>().overlapping(some<const Box&>(), some<std::span<Part>>(),
                                                        some<const Filter&>()));
    gives<std::size_t>(some<const World&>().touching(some<const Box&>(), some<Direction>(),
                                                     some<std::span<Touch>>()));
    gives<std::size_t>(some<const World&>().touching(
        some<const Box&>(), some<Direction>(), some<std::span<Touch>>(), some<const Filter&>()));
    gives<std::optional<Part>>(some<const World&>().part_at(some<Vec2>()));
    gives<std::optional<Part>>(some<const World&>().part_at(some<Vec2>(), some<const Filter&>()));
    gives<RayHit>(some<const World&>().ray(some<Vec2>(), some<Vec2>()));
    gives<RayHit>(some<const World&>().ray(some<Vec2>(), some<Vec2>(), some<const Filter&>()));
    gives<bool>(some<const World&>().line_of_sight(some<Vec2>(), some<Vec2>()));
    gives<bool>(
        some<const World&>().line_of_sight(some<Vec2>(), some<Vec2>(), some<const Filter&>()));
    gives<std::optional<Contact>>(
        some<const World&>().ground_below(some<const Box&>(), some<double>()));
    gives<std::optional<Contact>>(some<const World&>().ground_below(
        some<const Box&>(), some<double>(), some<const Filter&>()));
    gives<std::optional<Box>>(
        some<const World&>().nearest_free(some<const Box&>(), some<double>()));
    gives<std::optional<Box>>(some<const World&>().nearest_free(some<const Box&>(), some<double>(),
                                                                some<const Filter&>()));
    gives<std::optional<Surface>>(some<const World&>().surface(some<Part>()));
    gives<std::optional<Box>>(some<const World&>().bounds(some<Part>()));
    gives<GridId>(some<World&>().add_grid(some<Grid>()));
    gives<Grid*>(some<World&>().grid());
    gives<Grid*>(some<World&>().grid(some<GridId>()));
    gives<const Grid*>(some<const World&>().grid());
    gives<const Grid*>(some<const World&>().grid(some<GridId>()));
    gives<ShapeId>(some<World&>().add_shape(some<const Shape&>()));
    gives<ShapeId>(
        some<World&>().add_shape(some<const Shape&>(), some<const Surface&>(), some<Vec2>()));
    gives<bool>(some<World&>().remove_shape(some<ShapeId>()));
    gives<bool>(some<World&>().set_shape(some<ShapeId>(), some<const Shape&>()));
    gives<bool>(some<World&>().set_surface(some<ShapeId>(), some<const Surface&>()));
    gives<bool>(some<World&>().set_position(some<ShapeId>(), some<Vec2>()));
    gives<std::optional<Vec2>>(some<const World&>().position(some<ShapeId>()));
    gives<bool>(some<World&>().move_shapes(some<std::span<const ShapeMove>>()));
    gives<BodyId>(some<World&>().add_body(some<const Body&>()));
    gives<bool>(some<World&>().remove_body(some<BodyId>()));
    gives<std::optional<Body>>(some<const World&>().body(some<BodyId>()));
    gives<bool>(some<World&>().set_body(some<BodyId>(), some<const Body&>()));
    gives<Motion>(some<World&>().move_body(some<BodyId>(), some<Vec2>()));
    gives<Motion>(some<World&>().walk_body(some<BodyId>(), some<Vec2>()));
    gives<bool>(some<World&>().drop_through(some<BodyId>()));
    some<World&>().finish_tick(some<std::vector<Event>&>());
    some<const World&>().draw(some<DebugDraw&>(), some<const Box&>());
    some<const World&>().draw(some<DebugDraw&>(), some<const Box&>(), some<Layers>());
    some<const World&>().hash_into(some<Hash&>());
    gives<Stop>(Stop());
    gives<Stop>(Stop(some<const Motion&>()));
    gives<bool>(some<const Stop&>().hit());
    gives<bool>(some<const Stop&>().hit(some<Direction>()));
    gives<bool>(some<const Stop&>().floor());
    gives<bool>(some<const Stop&>().wall());
    gives<bool>(some<const Stop&>().ceiling());
    gives<bool>(some<const Stop&>().embedded());
    gives<bool>(some<const Stop&>().refused());
    gives<bool>(some<const Stop&>() == some<const Stop&>());
    gives<Batch>(some<const Batch&>().slice(some<std::size_t>(), some<std::size_t>()));
    gives<bool>(sweep_all(some<const World&>(), some<const Batch&>()));
    gives<bool>(sweep_all(some<const World&>(), some<const Batch&>(), some<const Filter&>(),
                          some<double>()));
    gives<bool>(move_all(some<const World&>(), some<const Batch&>()));
    gives<bool>(move_all(some<const World&>(), some<const Batch&>(), some<const Filter&>(),
                         some<double>()));
    gives<bool>(walk_all(some<const World&>(), some<const Batch&>()));
    gives<bool>(walk_all(some<const World&>(), some<const Batch&>(), some<const Filter&>(),
                         some<double>()));
    gives<std::string_view>(batch_instructions());
    some<DebugDraw&>().box(some<const Box&>(), some<Part>(), some<const Surface&>());
    some<DebugDraw&>().line(some<Vec2>(), some<Vec2>(), some<Part>(), some<const Surface&>());
    gives<bool>(some<const Probe&>() == some<const Probe&>());
    gives<std::size_t>(probe(some<const World&>(), some<const Box&>(), some<Direction>(),
                             some<std::span<Probe>>()));
    gives<std::size_t>(probe(some<const World&>(), some<const Box&>(), some<Direction>(),
                             some<std::span<Probe>>(), some<const ProbeSettings&>()));
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
