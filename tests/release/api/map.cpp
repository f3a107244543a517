// The released interface of `map`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/map/files.hpp>
#include <ledge/map/layer.hpp>
#include <ledge/map/load.hpp>
#include <ledge/map/map.hpp>
#include <ledge/map/object.hpp>
#include <ledge/map/placement.hpp>
#include <ledge/map/properties.hpp>
#include <ledge/map/tile_grid.hpp>
#include <ledge/map/tileset.hpp>

namespace ledge::released {

void check_map() {
    static_assert(std::copyable<DiskFiles>);
    static_assert(std::copyable<MemoryFiles>);
    static_assert(std::copyable<Properties>);
    expect_fields("Properties", field<std::vector<Property>>(&Properties::items));
    static_assert(numbered_from_zero<PropertyType, std::uint8_t>(
        {PropertyType::string, PropertyType::integer, PropertyType::real, PropertyType::boolean,
         PropertyType::color, PropertyType::file, PropertyType::object, PropertyType::point,
         PropertyType::record, PropertyType::list}));
    static_assert(std::copyable<Property>);
    expect_fields("Property", field<std::string>(&Property::name),
                  field<PropertyType>(&Property::type, PropertyType::string),
                  field<std::string>(&Property::type_name), field<std::string>(&Property::text),
                  field<double>(&Property::number, 0), field<Properties>(&Property::members));
    static_assert(std::same_as<Gid, std::uint32_t>);
    static_assert(gid_flip_x == (0x8000'0000));
    static_assert(gid_flip_y == (0x4000'0000));
    static_assert(gid_flip_diagonal == (0x2000'0000));
    static_assert(gid_hex_turn == (0x1000'0000));
    static_assert(std::copyable<TileArea>);
    expect_fields("TileArea", field<int>(&TileArea::column, 0), field<int>(&TileArea::row, 0),
                  field<int>(&TileArea::columns, 0), field<int>(&TileArea::rows, 0));
    static_assert(std::copyable<TileGrid>);
    static_assert(TileGrid::chunk_size == (16));
    static_assert(TileGrid::max_index == (1 << 29));
    static_assert(
        std::same_as<TileGrid::ChunkCells,
                     std::array<Gid, std::size_t{TileGrid::chunk_size} * TileGrid::chunk_size>>);
    static_assert(std::copyable<TileGrid::Chunk>);
    expect_fields("TileGrid::Chunk", field<int>(&TileGrid::Chunk::column, 0),
                  field<int>(&TileGrid::Chunk::row, 0),
                  field<const TileGrid::ChunkCells*>(&TileGrid::Chunk::cells, nullptr));
    static_assert(numbered_from_zero<ObjectShape, std::uint8_t>(
        {ObjectShape::rectangle, ObjectShape::ellipse, ObjectShape::capsule, ObjectShape::point,
         ObjectShape::polygon, ObjectShape::polyline, ObjectShape::tile, ObjectShape::text}));
    static_assert(std::copyable<ObjectText>);
    expect_fields(
        "ObjectText", field<std::string>(&ObjectText::text),
        field<std::string>(&ObjectText::font, "sans-serif"),
        field<int>(&ObjectText::pixel_size, 16),
        field<Color>(&ObjectText::color, Color{0, 0, 0, 255}),
        field<std::string>(&ObjectText::horizontal_align, "left"),
        field<std::string>(&ObjectText::vertical_align, "top"),
        field<bool>(&ObjectText::wrap, false), field<bool>(&ObjectText::bold, false),
        field<bool>(&ObjectText::italic, false), field<bool>(&ObjectText::underline, false),
        field<bool>(&ObjectText::strikeout, false), field<bool>(&ObjectText::kerning, true));
    static_assert(std::copyable<EntityPicture>);
    expect_fields("EntityPicture", field<int>(&EntityPicture::tileset, 0),
                  field<Box>(&EntityPicture::source), field<Box>(&EntityPicture::target));
    static_assert(std::copyable<MapObject>);
    expect_fields(
        "MapObject", field<int>(&MapObject::id, 0), field<std::string>(&MapObject::name),
        field<std::string>(&MapObject::class_name),
        field<ObjectShape>(&MapObject::shape, ObjectShape::rectangle),
        field<Vec2>(&MapObject::position), field<Vec2>(&MapObject::size),
        field<double>(&MapObject::rotation, 0), field<std::vector<Vec2>>(&MapObject::points),
        field<Gid>(&MapObject::gid, 0), field<std::optional<ObjectText>>(&MapObject::text),
        field<bool>(&MapObject::visible, true), field<double>(&MapObject::opacity, 1),
        field<Properties>(&MapObject::properties), field<std::string>(&MapObject::iid),
        field<std::vector<std::string>>(&MapObject::tags),
        field<std::optional<Color>>(&MapObject::color),
        field<std::optional<EntityPicture>>(&MapObject::picture), field<int>(&MapObject::line, 0));
    static_assert(std::copyable<ImageFile>);
    expect_fields("ImageFile", field<std::string>(&ImageFile::path),
                  field<std::shared_ptr<const std::string>>(&ImageFile::bytes),
                  field<int>(&ImageFile::width, 0), field<int>(&ImageFile::height, 0),
                  field<std::optional<Color>>(&ImageFile::transparent));
    static_assert(std::copyable<TileFrame>);
    expect_fields("TileFrame", field<std::uint32_t>(&TileFrame::tile, 0),
                  field<int>(&TileFrame::milliseconds, 0));
    static_assert(std::copyable<TileInfo>);
    expect_fields("TileInfo", field<std::uint32_t>(&TileInfo::id, 0),
                  field<std::string>(&TileInfo::class_name),
                  field<Properties>(&TileInfo::properties),
                  field<std::vector<std::string>>(&TileInfo::tags),
                  field<std::vector<MapObject>>(&TileInfo::shapes),
                  field<std::vector<TileFrame>>(&TileInfo::animation),
                  field<double>(&TileInfo::probability, 1),
                  field<std::optional<ImageFile>>(&TileInfo::image), field<Box>(&TileInfo::source));
    static_assert(std::copyable<WangColor>);
    expect_fields("WangColor", field<std::string>(&WangColor::name),
                  field<std::string>(&WangColor::class_name),
                  field<Color>(&WangColor::color, white_color), field<int>(&WangColor::tile, -1),
                  field<double>(&WangColor::probability, 1),
                  field<Properties>(&WangColor::properties));
    static_assert(std::copyable<WangTile>);
    expect_fields("WangTile", field<std::uint32_t>(&WangTile::tile, 0),
                  field<std::array<std::uint8_t, 8>>(&WangTile::colors));
    static_assert(std::copyable<WangSet>);
    expect_fields("WangSet", field<std::string>(&WangSet::name),
                  field<std::string>(&WangSet::class_name), field<std::string>(&WangSet::type),
                  field<int>(&WangSet::tile, -1), field<std::vector<WangColor>>(&WangSet::colors),
                  field<std::vector<WangTile>>(&WangSet::tiles),
                  field<Properties>(&WangSet::properties));
    static_assert(numbered_from_zero<Alignment, std::uint8_t>(
        {Alignment::top_left, Alignment::top, Alignment::top_right, Alignment::left,
         Alignment::centre, Alignment::right, Alignment::bottom_left, Alignment::bottom,
         Alignment::bottom_right}));
    static_assert(std::copyable<TilePicture>);
    expect_fields("TilePicture", field<const ImageFile*>(&TilePicture::image, nullptr),
                  field<Box>(&TilePicture::source));
    static_assert(std::copyable<Tileset>);
    expect_fields(
        "Tileset", field<std::string>(&Tileset::name), field<std::string>(&Tileset::class_name),
        field<std::string>(&Tileset::file), field<Gid>(&Tileset::first_gid, 1),
        field<int>(&Tileset::tile_width, 0), field<int>(&Tileset::tile_height, 0),
        field<std::optional<ImageFile>>(&Tileset::image), field<int>(&Tileset::margin, 0),
        field<int>(&Tileset::spacing, 0), field<int>(&Tileset::columns, 0),
        field<int>(&Tileset::tile_count, 0), field<Vec2>(&Tileset::tile_offset),
        field<Alignment>(&Tileset::object_alignment, Alignment::bottom_left),
        field<bool>(&Tileset::fit_to_grid, false), field<bool>(&Tileset::preserve_aspect, false),
        field<std::vector<TileInfo>>(&Tileset::tiles),
        field<std::vector<WangSet>>(&Tileset::wang_sets),
        field<std::vector<std::string>>(&Tileset::tags), field<Properties>(&Tileset::properties));
    static_assert(numbered_from_zero<LayerKind, std::uint8_t>(
        {LayerKind::tiles, LayerKind::objects, LayerKind::image, LayerKind::group}));
    static_assert(numbered_from_zero<LayerBlend, std::uint8_t>(
        {LayerBlend::normal, LayerBlend::add, LayerBlend::multiply, LayerBlend::screen,
         LayerBlend::overlay, LayerBlend::darken, LayerBlend::lighten, LayerBlend::color_dodge,
         LayerBlend::color_burn, LayerBlend::hard_light, LayerBlend::soft_light,
         LayerBlend::difference, LayerBlend::exclusion}));
    static_assert(numbered_from_zero<RenderOrder, std::uint8_t>(
        {RenderOrder::right_down, RenderOrder::right_up, RenderOrder::left_down,
         RenderOrder::left_up}));
    static_assert(std::copyable<LayerLook>);
    expect_fields(
        "LayerLook", field<Vec2>(&LayerLook::offset), field<Vec2>(&LayerLook::parallax, Vec2{1, 1}),
        field<double>(&LayerLook::opacity, 1), field<Color>(&LayerLook::tint, white_color),
        field<bool>(&LayerLook::visible, true));
    static_assert(std::copyable<LooseTile>);
    expect_fields("LooseTile", field<Vec2>(&LooseTile::position), field<Gid>(&LooseTile::gid, 0),
                  field<double>(&LooseTile::opacity, 1));
    static_assert(std::copyable<IntGridValue>);
    expect_fields("IntGridValue", field<std::uint32_t>(&IntGridValue::value, 0),
                  field<std::string>(&IntGridValue::name), field<std::string>(&IntGridValue::group),
                  field<Color>(&IntGridValue::color, white_color));
    static_assert(std::copyable<MapLayer>);
    expect_fields(
        "MapLayer", field<LayerKind>(&MapLayer::kind, LayerKind::tiles),
        field<int>(&MapLayer::id, 0), field<std::string>(&MapLayer::name),
        field<std::string>(&MapLayer::class_name), field<int>(&MapLayer::parent, -1),
        field<LayerLook>(&MapLayer::look), field<LayerLook>(&MapLayer::own),
        field<LayerBlend>(&MapLayer::blend, LayerBlend::normal),
        field<Properties>(&MapLayer::properties), field<int>(&MapLayer::line, 0),
        field<int>(&MapLayer::cell_width, 0), field<int>(&MapLayer::cell_height, 0),
        field<TileArea>(&MapLayer::area), field<TileGrid>(&MapLayer::cells),
        field<std::vector<LooseTile>>(&MapLayer::loose_tiles), field<TileGrid>(&MapLayer::int_grid),
        field<std::vector<IntGridValue>>(&MapLayer::int_values),
        field<std::vector<MapObject>>(&MapLayer::objects), field<bool>(&MapLayer::draw_by_y, true),
        field<std::optional<Color>>(&MapLayer::color),
        field<std::optional<ImageFile>>(&MapLayer::image), field<Box>(&MapLayer::image_source),
        field<Vec2>(&MapLayer::image_size), field<bool>(&MapLayer::repeat_x, false),
        field<bool>(&MapLayer::repeat_y, false));
    static_assert(numbered_from_zero<MapFormat, std::uint8_t>({MapFormat::tiled, MapFormat::ldtk}));
    static_assert(numbered_from_zero<Orientation, std::uint8_t>(
        {Orientation::orthogonal, Orientation::isometric, Orientation::staggered,
         Orientation::hexagonal, Orientation::oblique}));
    static_assert(std::copyable<TileRef>);
    expect_fields("TileRef", field<const Tileset*>(&TileRef::tileset, nullptr),
                  field<std::uint32_t>(&TileRef::id, 0),
                  field<const TileInfo*>(&TileRef::tile, nullptr),
                  field<TilePicture>(&TileRef::picture));
    static_assert(std::copyable<Map>);
    expect_fields(
        "Map", field<std::string>(&Map::file), field<std::string>(&Map::name),
        field<std::string>(&Map::class_name), field<MapFormat>(&Map::format, MapFormat::tiled),
        field<Orientation>(&Map::orientation, Orientation::orthogonal),
        field<RenderOrder>(&Map::render_order, RenderOrder::right_down),
        field<int>(&Map::tile_width, 0), field<int>(&Map::tile_height, 0),
        field<int>(&Map::columns, 0), field<int>(&Map::rows, 0), field<bool>(&Map::infinite, false),
        field<Box>(&Map::bounds), field<int>(&Map::hex_side, 0),
        field<bool>(&Map::stagger_x, false), field<bool>(&Map::stagger_even, false),
        field<Vec2>(&Map::skew), field<std::optional<Color>>(&Map::background),
        field<Vec2>(&Map::parallax_origin), field<Properties>(&Map::properties),
        field<std::vector<Tileset>>(&Map::tilesets), field<std::vector<MapLayer>>(&Map::layers),
        field<std::vector<Diagnostic>>(&Map::warnings),
        field<std::vector<std::string>>(&Map::files));
    static_assert(std::copyable<LoadLimits>);
    expect_fields("LoadLimits", field<std::size_t>(&LoadLimits::file_bytes, std::size_t{256} << 20),
                  field<std::size_t>(&LoadLimits::cells, 64'000'000),
                  field<std::size_t>(&LoadLimits::objects, 1'000'000),
                  field<std::size_t>(&LoadLimits::shape_points, 10'000),
                  field<std::size_t>(&LoadLimits::values, 16'000'000),
                  field<std::size_t>(&LoadLimits::layers, 65'536),
                  field<std::size_t>(&LoadLimits::maps, 10'000), field<int>(&LoadLimits::depth, 64),
                  field<int>(&LoadLimits::image_side, 16'384));
    static_assert(std::copyable<LoadOptions>);
    expect_fields("LoadOptions", field<const FileReader*>(&LoadOptions::files, nullptr),
                  field<LoadLimits>(&LoadOptions::limits),
                  field<std::string>(&LoadOptions::tiled_project),
                  field<bool>(&LoadOptions::read_images, true));
    static_assert(std::copyable<ProjectNeighbour>);
    expect_fields("ProjectNeighbour", field<std::size_t>(&ProjectNeighbour::map, 0),
                  field<Vec2>(&ProjectNeighbour::offset));
    static_assert(std::copyable<ProjectMap>);
    expect_fields("ProjectMap", field<std::string>(&ProjectMap::name),
                  field<std::string>(&ProjectMap::file), field<std::string>(&ProjectMap::iid),
                  field<std::string>(&ProjectMap::world), field<Box>(&ProjectMap::box),
                  field<int>(&ProjectMap::depth, 0),
                  field<std::vector<ProjectNeighbour>>(&ProjectMap::neighbours));
    static_assert(std::copyable<Project>);
    expect_fields("Project", field<std::string>(&Project::file),
                  field<std::vector<ProjectMap>>(&Project::maps),
                  field<std::vector<Diagnostic>>(&Project::warnings));
    static_assert(std::copyable<Placement>);
    expect_fields("Placement", field<Vec2>(&Placement::x_axis, Vec2{1, 0}),
                  field<Vec2>(&Placement::y_axis, Vec2{0, 1}), field<Vec2>(&Placement::origin));
}

// Compiled and linked, but never run.
void call_map() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<Result<std::string>>(
        some<const FileReader&>().read(some<const std::string&>(), some<std::size_t>()));
    gives<std::vector<std::string>>(some<const FileReader&>().list(some<const std::string&>()));
    gives<std::weak_ptr<const void>>(some<const FileReader&>().lifetime());
    gives<Result<std::string>>(
        some<const DiskFiles&>().read(some<const std::string&>(), some<std::size_t>()));
    gives<std::vector<std::string>>(some<const DiskFiles&>().list(some<const std::string&>()));
    gives<MemoryFiles>(MemoryFiles());
    gives<MemoryFiles>(
        MemoryFiles(some<std::initializer_list<std::pair<std::string, std::string>>>()));
    some<MemoryFiles&>().add(some<const std::string&>(), some<std::string>());
    gives<Result<std::string>>(
        some<const MemoryFiles&>().read(some<const std::string&>(), some<std::size_t>()));
    gives<std::vector<std::string>>(some<const MemoryFiles&>().list(some<const std::string&>()));
    gives<const Property*>(some<const Properties&>().find(some<std::string_view>()));
    gives<std::optional<std::string_view>>(
        some<const Properties&>().text(some<std::string_view>()));
    gives<std::optional<double>>(some<const Properties&>().number(some<std::string_view>()));
    gives<std::optional<bool>>(some<const Properties&>().flag(some<std::string_view>()));
    gives<std::optional<Color>>(some<const Properties&>().color(some<std::string_view>()));
    keep(some<const Properties&>().begin());
    keep(some<const Properties&>().end());
    gives<bool>(some<const Properties&>() == some<const Properties&>());
    gives<bool>(some<const Property&>() == some<const Property&>());
    gives<Gid>(without_flags(some<Gid>()));
    gives<bool>(some<const TileArea&>() == some<const TileArea&>());
    gives<Gid>(some<const TileGrid&>().at(some<int>(), some<int>()));
    gives<bool>(some<TileGrid&>().set(some<int>(), some<int>(), some<Gid>()));
    gives<std::size_t>(some<const TileGrid&>().count());
    gives<TileArea>(some<const TileGrid&>().bounds());
    gives<std::vector<TileGrid::Chunk>>(some<const TileGrid&>().chunks());
    gives<const TileGrid::ChunkCells*>(some<const TileGrid&>().chunk_at(some<int>(), some<int>()));
    gives<bool>(some<const TileGrid&>() == some<const TileGrid&>());
    gives<bool>(some<const ObjectText&>() == some<const ObjectText&>());
    gives<bool>(some<const EntityPicture&>() == some<const EntityPicture&>());
    gives<bool>(some<const MapObject&>() == some<const MapObject&>());
    gives<bool>(some<const TileFrame&>() == some<const TileFrame&>());
    gives<const TileInfo*>(some<const Tileset&>().find(some<std::uint32_t>()));
    gives<std::optional<TilePicture>>(some<const Tileset&>().picture(some<std::uint32_t>()));
    gives<bool>(some<const LayerLook&>() == some<const LayerLook&>());
    gives<bool>(some<const LooseTile&>() == some<const LooseTile&>());
    gives<std::string_view>(name_of(some<Orientation>()));
    gives<bool>(static_cast<bool>(some<const TileRef&>()));
    gives<TileRef>(some<const Map&>().tile(some<Gid>()));
    gives<const MapLayer*>(some<const Map&>().find_layer(some<std::string_view>()));
    gives<MapLayer*>(some<Map&>().find_layer(some<std::string_view>()));
    gives<const MapObject*>(some<const Map&>().find_object(some<int>()));
    gives<const MapObject*>(some<const Map&>().find_object(some<std::string_view>()));
    gives<Result<std::size_t>>(some<const Project&>().find(some<std::string_view>()));
    gives<Result<Map>>(load_map(some<const std::string&>()));
    gives<Result<Map>>(load_map(some<const std::string&>(), some<const LoadOptions&>()));
    gives<Result<Project>>(load_project(some<const std::string&>()));
    gives<Result<Project>>(load_project(some<const std::string&>(), some<const LoadOptions&>()));
    gives<Result<Map>>(load_map(some<const Project&>(), some<std::size_t>()));
    gives<Result<Map>>(
        load_map(some<const Project&>(), some<std::size_t>(), some<const LoadOptions&>()));
    gives<Vec2>(some<const Placement&>().apply(some<Vec2>()));
    gives<Placement>(some<const Placement&>().apply(some<const Placement&>()));
    gives<Box>(some<const Placement&>().bounds(some<Box>()));
    gives<bool>(some<const Placement&>() == some<const Placement&>());
    gives<Placement>(place_cell(some<const Map&>(), some<const MapLayer&>(), some<int>(),
                                some<int>(), some<Gid>()));
    gives<Placement>(
        place_loose_tile(some<const Map&>(), some<const MapLayer&>(), some<const LooseTile&>()));
    gives<Placement>(
        place_tile_object(some<const Map&>(), some<const MapLayer&>(), some<const MapObject&>()));
    gives<Placement>(place_object(some<const MapLayer&>(), some<const MapObject&>()));
    gives<Placement>(place_object(some<const MapObject&>()));
    gives<Box>(local_box(some<const Map&>(), some<const MapObject&>()));
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
