// The released interface of `level`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/level/level.hpp>
#include <ledge/level/roles.hpp>
#include <ledge/level/settings.hpp>

namespace ledge::released {

void check_level() {
    static_assert(numbered_from_zero<Role, std::uint8_t>(
        {Role::none, Role::solid, Role::ladder, Role::one_way, Role::slope, Role::breakable,
         Role::moving_platform, Role::hazard, Role::pickup, Role::checkpoint, Role::spring,
         Role::portal, Role::bomb, Role::exit, Role::spawn, Role::chaser}));
    static_assert(first_game_layer == (20));
    static_assert(std::copyable<Rule>);
    expect_fields(
        "Rule", field<Role>(&Rule::role, Role::none), field<std::string>(&Rule::name),
        field<std::string>(&Rule::layer), field<std::string>(&Rule::class_name),
        field<std::string>(&Rule::property), field<std::optional<std::string>>(&Rule::value),
        field<std::string>(&Rule::tileset), field<std::optional<std::uint32_t>>(&Rule::first_tile),
        field<std::optional<std::uint32_t>>(&Rule::last_tile),
        field<std::optional<std::uint32_t>>(&Rule::int_value), field<Layers>(&Rule::layers, 0),
        field<std::optional<Direction>>(&Rule::direction),
        field<bool>(&Rule::ground_if_alone, false),
        field<Rule::Rank>(&Rule::rank, Rule::Rank::stated));
    static_assert(numbered_from_zero<Rule::Rank, std::uint8_t>(
        {Rule::Rank::weak, Rule::Rank::usual, Rule::Rank::strong, Rule::Rank::stated}));
    static_assert(numbered_from_zero<View, std::uint8_t>({View::side, View::top}));
    static_assert(numbered_from_zero<Edge, std::uint8_t>({Edge::wall, Edge::open, Edge::pit}));
    static_assert(std::copyable<EdgeSettings>);
    expect_fields("EdgeSettings", field<std::optional<Edge>>(&EdgeSettings::left),
                  field<std::optional<Edge>>(&EdgeSettings::right),
                  field<std::optional<Edge>>(&EdgeSettings::top),
                  field<std::optional<Edge>>(&EdgeSettings::bottom));
    static_assert(std::copyable<CharacterSettings>);
    expect_fields("CharacterSettings",
                  field<std::optional<PlatformerPreset>>(&CharacterSettings::preset),
                  field<std::optional<double>>(&CharacterSettings::width),
                  field<std::optional<double>>(&CharacterSettings::height),
                  field<std::optional<double>>(&CharacterSettings::run_speed),
                  field<std::optional<double>>(&CharacterSettings::acceleration_time),
                  field<std::optional<double>>(&CharacterSettings::braking_time),
                  field<std::optional<double>>(&CharacterSettings::air_acceleration_time),
                  field<std::optional<double>>(&CharacterSettings::air_braking_time),
                  field<std::optional<double>>(&CharacterSettings::jump_height),
                  field<std::optional<double>>(&CharacterSettings::jump_time),
                  field<std::optional<double>>(&CharacterSettings::release_gravity),
                  field<std::optional<double>>(&CharacterSettings::gravity_scale),
                  field<std::optional<double>>(&CharacterSettings::max_fall_speed),
                  field<std::optional<double>>(&CharacterSettings::coyote_time),
                  field<std::optional<double>>(&CharacterSettings::jump_buffer),
                  field<std::optional<double>>(&CharacterSettings::corner_allowance),
                  field<std::optional<double>>(&CharacterSettings::step_height),
                  field<std::optional<double>>(&CharacterSettings::max_slope),
                  field<std::optional<double>>(&CharacterSettings::lift_momentum),
                  field<std::optional<double>>(&CharacterSettings::climb_speed),
                  field<std::optional<int>>(&CharacterSettings::extra_jumps),
                  field<std::optional<double>>(&CharacterSettings::wall_slide_speed),
                  field<std::optional<double>>(&CharacterSettings::wall_jump_speed),
                  field<std::optional<double>>(&CharacterSettings::wall_jump_time),
                  field<std::optional<double>>(&CharacterSettings::dash_distance),
                  field<std::optional<double>>(&CharacterSettings::dash_time),
                  field<std::optional<double>>(&CharacterSettings::dash_cooldown),
                  field<std::optional<double>>(&CharacterSettings::crouch_height),
                  field<std::optional<double>>(&CharacterSettings::crouch_speed));
    static_assert(std::copyable<SpriteSettings>);
    expect_fields(
        "SpriteSettings", field<std::string>(&SpriteSettings::sheet),
        field<int>(&SpriteSettings::frame_width, 0), field<int>(&SpriteSettings::frame_height, 0),
        field<double>(&SpriteSettings::frame_time, 0.1), field<Vec2>(&SpriteSettings::offset),
        field<std::vector<int>>(&SpriteSettings::idle),
        field<std::vector<int>>(&SpriteSettings::run),
        field<std::vector<int>>(&SpriteSettings::jump),
        field<std::vector<int>>(&SpriteSettings::fall),
        field<std::vector<int>>(&SpriteSettings::climb),
        field<std::vector<int>>(&SpriteSettings::wall_slide),
        field<std::vector<int>>(&SpriteSettings::dash),
        field<std::vector<int>>(&SpriteSettings::crouch),
        field<std::vector<int>>(&SpriteSettings::crawl),
        field<std::vector<int>>(&SpriteSettings::idle_up),
        field<std::vector<int>>(&SpriteSettings::idle_down),
        field<std::vector<int>>(&SpriteSettings::run_up),
        field<std::vector<int>>(&SpriteSettings::run_down));
    static_assert(std::copyable<ButtonPictures>);
    expect_fields("ButtonPictures", field<std::string>(&ButtonPictures::normal),
                  field<std::string>(&ButtonPictures::pressed));
    static_assert(std::copyable<ButtonSettings>);
    expect_fields(
        "ButtonSettings", field<std::optional<bool>>(&ButtonSettings::show),
        field<ButtonPictures>(&ButtonSettings::left), field<ButtonPictures>(&ButtonSettings::right),
        field<ButtonPictures>(&ButtonSettings::up), field<ButtonPictures>(&ButtonSettings::down),
        field<ButtonPictures>(&ButtonSettings::jump), field<ButtonPictures>(&ButtonSettings::dash));
    static_assert(std::copyable<CameraSettings>);
    expect_fields("CameraSettings", field<int>(&CameraSettings::width, 0),
                  field<int>(&CameraSettings::height, 0));
    static_assert(std::copyable<Settings>);
    expect_fields(
        "Settings", field<std::optional<View>>(&Settings::view),
        field<int>(&Settings::tick_rate, 60), field<CharacterSettings>(&Settings::character),
        field<EdgeSettings>(&Settings::edges), field<std::optional<Vec2>>(&Settings::spawn),
        field<std::vector<std::string>>(&Settings::solid),
        field<std::vector<Rule>>(&Settings::rules, default_rules()),
        field<bool>(&Settings::guess, true), field<SpriteSettings>(&Settings::sprite),
        field<ButtonSettings>(&Settings::buttons), field<CameraSettings>(&Settings::camera));
    static_assert(settings_version >= (1));
    static_assert(std::copyable<LevelObject>);
    expect_fields("LevelObject", field<const MapObject*>(&LevelObject::object, nullptr),
                  field<const MapLayer*>(&LevelObject::layer, nullptr),
                  field<Box>(&LevelObject::box), field<Layers>(&LevelObject::layers, 0),
                  field<std::vector<ShapeId>>(&LevelObject::shapes));
    static_assert(std::copyable<MovingPlatform>);
    expect_fields("MovingPlatform", field<const LevelObject*>(&MovingPlatform::object, nullptr),
                  field<std::vector<Vec2>>(&MovingPlatform::path),
                  field<bool>(&MovingPlatform::closed, false),
                  field<double>(&MovingPlatform::speed, 0),
                  field<double>(&MovingPlatform::wait, 0));
    static_assert(std::copyable<Origin>);
    expect_fields("Origin", field<const MapLayer*>(&Origin::layer, nullptr),
                  field<const MapObject*>(&Origin::object, nullptr), field<Gid>(&Origin::gid, 0),
                  field<TileRef>(&Origin::tile), field<std::uint32_t>(&Origin::int_value, 0),
                  field<bool>(&Origin::edge, false));
    static_assert(std::copyable<MapAddress>);
    expect_fields("MapAddress", field<std::string>(&MapAddress::file),
                  field<std::string>(&MapAddress::level));
    static_assert(std::copyable<Neighbour>);
    expect_fields("Neighbour", field<std::string>(&Neighbour::name), field<Box>(&Neighbour::box),
                  field<int>(&Neighbour::depth, 0));
    static_assert(std::copyable<LevelReport>);
    expect_fields("LevelReport", field<std::optional<Vec2>>(&LevelReport::spawn),
                  field<std::string>(&LevelReport::spawn_source),
                  field<std::vector<LevelReport::Use>>(&LevelReport::roles),
                  field<std::vector<LevelReport::Decision>>(&LevelReport::decisions),
                  field<std::vector<Diagnostic>>(&LevelReport::warnings));
    static_assert(std::copyable<LevelReport::Use>);
    expect_fields("LevelReport::Use", field<Role>(&LevelReport::Use::role, Role::none),
                  field<std::string>(&LevelReport::Use::source),
                  field<std::size_t>(&LevelReport::Use::count, 0));
    static_assert(std::copyable<LevelReport::Decision>);
    expect_fields("LevelReport::Decision", field<std::string>(&LevelReport::Decision::topic),
                  field<std::string>(&LevelReport::Decision::text));
    static_assert(std::copyable<Level>);
    keep(field<World>(&Level::world));
    keep(field<Vec2>(&Level::spawn));
    static_assert(std::copyable<LevelOptions>);
    expect_fields("LevelOptions", field<LoadOptions>(&LevelOptions::load),
                  field<std::string>(&LevelOptions::level),
                  field<Settings>(&LevelOptions::settings),
                  field<bool>(&LevelOptions::read_settings_file, true),
                  field<std::vector<std::string>>(&LevelOptions::set),
                  field<std::vector<std::string>>(&LevelOptions::solid));
}

// Compiled and linked, but never run.
void call_level() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<std::string_view>(name_of(some<Role>()));
    gives<Layers>(layer_of(some<Role>()));
    gives<Role>(role_of(some<Layers>()));
    gives<bool>(some<const Rule&>() == some<const Rule&>());
    gives<std::vector<Rule>>(default_rules());
    gives<bool>(some<const EdgeSettings&>() == some<const EdgeSettings&>());
    gives<bool>(some<const CharacterSettings&>() == some<const CharacterSettings&>());
    gives<bool>(some<const SpriteSettings&>() == some<const SpriteSettings&>());
    gives<bool>(some<const ButtonPictures&>() == some<const ButtonPictures&>());
    gives<bool>(some<const ButtonSettings&>() == some<const ButtonSettings&>());
    gives<bool>(some<const CameraSettings&>() == some<const CameraSettings&>());
    gives<bool>(some<const Settings&>() == some<const Settings&>());
    gives<Result<Settings>>(read_settings(some<std::string_view>(), some<const std::string&>()));
    gives<Result<Settings>>(
        read_settings(some<std::string_view>(), some<const std::string&>(), some<Settings>()));
    gives<Result<Settings>>(with_setting(some<std::string_view>()));
    gives<Result<Settings>>(with_setting(some<std::string_view>(), some<Settings>()));
    gives<const Property*>(some<const Origin&>().property(some<std::string_view>()));
    gives<std::optional<double>>(some<const Origin&>().amount(some<std::string_view>()));
    gives<std::strong_ordering>(some<const MapAddress&>() <=> some<const MapAddress&>());
    gives<const Map&>(some<const Level&>().map());
    gives<const Settings&>(some<const Level&>().settings());
    gives<View>(some<const Level&>().view());
    gives<const PlatformerSettings&>(some<const Level&>().platformer());
    gives<const TopDownSettings&>(some<const Level&>().top_down());
    gives<Box>(some<const Level&>().bounds());
    gives<bool>(some<const Level&>().in_pit(some<const Box&>()));
    gives<std::span<const LevelObject>>(some<const Level&>().objects());
    gives<const LevelObject*>(some<const Level&>().object(some<int>()));
    gives<const LevelObject*>(some<const Level&>().spawn_marker());
    gives<std::span<const MovingPlatform>>(some<const Level&>().moving_platforms());
    gives<Origin>(some<const Level&>().origin(some<Part>()));
    gives<bool>(some<Level&>().set_tile(some<const MapLayer&>(), some<Cell>(), some<Gid>()));
    gives<bool>(some<Level&>().set_tile(some<const MapLayer&>(), some<Cell>(), some<Gid>(),
                                        some<std::uint32_t>()));
    gives<bool>(some<Level&>().remove(some<Part>()));
    gives<std::optional<Vec2>>(some<const Level&>().offset_of(some<const LevelObject&>()));
    gives<const LevelReport&>(some<const Level&>().report());
    gives<const MapAddress&>(some<const Level&>().address());
    gives<std::span<const Neighbour>>(some<const Level&>().neighbours());
    gives<std::optional<MapAddress>>(some<const Level&>().destination(some<const Origin&>()));
    gives<std::optional<Vec2>>(some<const Level&>().arrival(some<const Origin&>()));
    gives<std::vector<MapAddress>>(some<const Level&>().linked_maps());
    gives<Result<Level>>(some<const Level&>().load_linked(some<const MapAddress&>()));
    gives<Result<Level>>(load_level(some<const std::string&>()));
    gives<Result<Level>>(load_level(some<const std::string&>(), some<const LevelOptions&>()));
    gives<Result<Level>>(make_level(some<Map>()));
    gives<Result<Level>>(make_level(some<Map>(), some<const Settings&>()));
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
