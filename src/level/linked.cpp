// The ways from one level to another: where portals and exits lead, and loading what is there.
#include "level/rooms/joined.hpp"
#include "level/settings/character_keys.hpp"
#include "map/paths.hpp"

#include <set>

namespace ledge {

const MapAddress& Level::address() const {
    return data_->address;
}

std::optional<MapAddress> Level::destination(const Origin& door) const {
    const Property* map = door.property("map");
    if (!map || map->text.empty()) {
        const Property* target = detail::target_property(door);
        map = target ? target->members.find("level") : nullptr;
    }
    if (!map || map->text.empty()) return std::nullopt;
    const detail::LevelData& data = *detail::RoomView(*this, door.room).data;
    if (map->type != PropertyType::file && data.address.level.empty() && map->text == data.map.name)
        return data.address;
    const std::string path = map->type == PropertyType::file
                                 ? map->text
                                 : detail::join_path(detail::folder_of(data.map.file), map->text);
    const detail::IndexedProject* home = data.source.home.get();
    for (const std::string* name : {&path, &map->text}) {
        if (const auto index = home ? home->find(*name) : std::nullopt)
            return home->address_of(*index);
    }
    return MapAddress{path, {}};
}

std::optional<Vec2> Level::arrival(const Origin& portal) const {
    const Property* target = detail::target_property(portal);
    if (!target) {
        const Property* map = portal.property("map");
        return map && !map->text.empty() ? std::optional(spawn) : std::nullopt;
    }
    if (target->type == PropertyType::point) {
        // It gives the middle of a cell.
        const Vec2 middle{target->members.number("x").value_or(0),
                          target->members.number("y").value_or(0)};
        return middle + portal.layer->look.offset + Vec2{0, data_->map.tile_height / 2.0};
    }
    const LevelObject* object = detail::object_named_by(*data_, *target);
    if (!object) return std::nullopt;
    return object->box.feet() + offset_of(*object).value_or(Vec2{});
}

std::vector<MapAddress> Level::linked_maps() const {
    std::set<MapAddress> maps;
    for (const Neighbour& neighbour : neighbours()) maps.insert({address().file, neighbour.name});
    for (const Part door :
         world.parts_in(data_->content, {layer_of(Role::portal) | layer_of(Role::exit)})) {
        if (origin(door).room != 0) continue;
        if (auto map = destination(origin(door))) maps.insert(*std::move(map));
    }
    maps.erase(address());
    return {maps.begin(), maps.end()};
}

Result<Level> Level::load_linked(const MapAddress& address) const {
    const detail::LevelData& data = *data_;
    if (data.address.file.empty())
        return Diagnostic{address.file, 0, "a level that was made in code leads to no other map"};
    if (data.load.files && data.reader_lifetime.expired())
        return Diagnostic{address.file, 0,
                          "cannot be loaded, because the level's FileReader no longer exists"};
    LevelOptions options{.load = data.load,
                         .level = address.level,
                         .settings = detail::settled(*this),
                         .read_settings_file = false};
    options.settings.spawn.reset();
    detail::LevelSource source = data.source;
    source.keeps_character = true;
    Result<Level> level = detail::LevelData::read(address.file, options, source);
    if (level || options.settings.solid.empty()) return level;
    // The layers that were named for this map need not be in that one.
    options.settings.solid.clear();
    return detail::LevelData::read(address.file, options, source);
}

} // namespace ledge
