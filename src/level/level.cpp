#include "level/level_data.hpp"
#include "map/text.hpp"

namespace ledge {

const Property* Origin::property(std::string_view name) const {
    return detail::property_of({layer, object, tile}, name);
}

std::optional<double> Origin::amount(std::string_view name) const {
    const Property* found = property(name);
    const std::optional<double> value = found ? detail::parse_number(found->text) : std::nullopt;
    return value && *value >= 0 && *value <= max_coordinate ? value : std::nullopt;
}

const Settings& Level::settings() const {
    return data_->settings;
}

View Level::view() const {
    return data_->view;
}

const PlatformerSettings& Level::platformer() const {
    return data_->platformer;
}

const TopDownSettings& Level::top_down() const {
    return data_->top_down;
}

Box Level::bounds() const {
    return data_->bounds;
}

bool Level::in_pit(const Box& box) const {
    const EdgeSettings& edges = data_->settings.edges;
    const Box& content = data_->content;
    return (edges.bottom == Edge::pit && box.y > content.bottom()) ||
           (edges.top == Edge::pit && box.bottom() < content.y) ||
           (edges.left == Edge::pit && box.right() < content.x) ||
           (edges.right == Edge::pit && box.x > content.right());
}

std::span<const LevelObject> Level::objects() const {
    return data_->objects;
}

const LevelObject* Level::object(int id) const {
    const auto found = data_->objects_by_id.find(id);
    return found == data_->objects_by_id.end() ? nullptr : found->second;
}

const LevelObject* Level::spawn_marker() const {
    return data_->spawn_marker;
}

std::span<const MovingPlatform> Level::moving_platforms() const {
    return data_->moving_platforms;
}

std::span<const Neighbour> Level::neighbours() const {
    return data_->neighbours;
}

const LevelReport& Level::report() const {
    return data_->report;
}

Origin Level::origin(Part part) const {
    const Map& loaded = data_->map;
    if (const auto shape = data_->shapes.find(part.shape()); shape != data_->shapes.end()) {
        const auto [layer, object, gid] = shape->second;
        return {layer, object, gid, loaded.tile(gid), 0, layer == nullptr};
    }
    if (part.kind() != Part::Kind::cell) return {};
    for (std::size_t i = 0; i < loaded.layers.size(); ++i) {
        if (!(*tiles_->grids)[i].owns(part.grid())) continue;
        const auto [gid, value] = tiles_->at(loaded, i, part.cell());
        return {&loaded.layers[i], nullptr, gid, loaded.tile(gid), value};
    }
    return {};
}

std::optional<Vec2> Level::offset_of(const LevelObject& object) const {
    return object.shapes.empty() ? Vec2{} : world.position(object.shapes[0]);
}

} // namespace ledge
