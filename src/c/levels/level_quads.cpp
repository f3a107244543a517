#include "c/levels/level_quads.hpp"

#include "c/core/context.hpp"
#include "draw/pixels.hpp"
#include "level/level_data.hpp"

namespace ledge::c {

void LevelQuads::draw_room(const Level& level, std::size_t index, const Level& loaded,
                           Viewport viewport, double seconds) {
    const LevelRoom& room = level.rooms()[index];
    auto scene = scenes_.find(room.address);
    if (scene == scenes_.end()) {
        const Map& map = detail::LevelData::of(loaded).map;
        scene =
            scenes_.emplace(room.address, take(Scene::make(map, pictures_), LEDGE_BAD_DATA)).first;
    }
    changes_.clear();
    const LevelObject* spawn = loaded.spawn_marker();
    for (const LevelObject& object : room.objects) {
        const std::optional<Vec2> offset = level.offset_of(object);
        const bool hidden = !offset || (spawn != nullptr && spawn->object->id == object.object->id);
        if (hidden || offset != Vec2{})
            changes_.push_back({object.object->id, offset.value_or(Vec2{}), hidden});
    }
    viewport.origin = viewport.origin - room.origin;
    room_.clear();
    scene->second.draw(level.map_of(index), viewport, {seconds, {}, changes_}, room_);
}

std::span<const Quad> LevelQuads::of(const Level& level, const Rooms* rooms, const Box& view,
                                     std::int64_t tick) {
    const Vec2 corner{std::floor(view.x), std::floor(view.y)};
    const Viewport viewport{corner, static_cast<int>(std::ceil(view.right() - corner.x)),
                            static_cast<int>(std::ceil(view.bottom() - corner.y))};
    quads_.clear();
    for (std::size_t i = 0; i < level.rooms().size(); ++i) {
        const LevelRoom& room = level.rooms()[i];
        const Level* loaded = rooms ? rooms->load(room.address) : &level;
        if (loaded == nullptr || (i > 0 && !room.bounds.overlaps(view))) continue;
        draw_room(level, i, *loaded, viewport,
                  static_cast<double>(tick) / level.settings().tick_rate);
        for (Quad quad : room_) {
            quad.placement.origin = quad.placement.origin + room.origin;
            // A neighbour's backdrop must not cover the room that the character is in.
            if (i > 0 && detail::common(quad.bounds(), room.bounds) != quad.bounds()) continue;
            if (const auto part = detail::visible_part(quad, *pictures_[quad.picture], viewport))
                quads_.push_back(*part);
        }
    }
    return quads_;
}

} // namespace ledge::c
