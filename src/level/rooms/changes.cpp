#include "level/rooms/changes.hpp"

#include "collision/quick/indexing.hpp"
#include "collision/saving/saving.hpp"
#include "geometry/boxes.hpp"

namespace ledge::detail {
namespace {

const ShapeStore& shapes_at_baseline(const World& world) {
    const WorldState& state = Access::state(world);
    return state.baseline ? Access::state(*state.baseline).shapes : state.shapes;
}

/// Where it is, is for its own mechanic to tell a search.
bool roams(const Surface& surface) {
    return (surface.layers & (layer_of(Role::moving_platform) | layer_of(Role::chaser))) != 0 ||
           has_role(surface, Role::enemy) || has_role(surface, Role::crate);
}

std::uint64_t key_of_change(const ShapeChange& change, const PlacedShape& loaded) {
    const bool only_moved = !change.removed && !change.outline && change.surface == loaded.surface;
    const bool roaming = roams(loaded.surface);
    const bool walks =
        has_role(loaded.surface, Role::enemy) && !has_role(loaded.surface, Role::moving_platform);
    if ((only_moved && roaming) || (change.removed && walks)) return 0;
    Hash hash;
    hash.add(change.index);
    if (change.removed) return hash.value();
    hash_surface(hash.add(change.outline ? change.outline->hash : 0), change.surface);
    if (!roaming) hash.add(change.position.x).add(change.position.y);
    return hash.value();
}

} // namespace

void ShapeChange::visit_state(Archive& archive) {
    archive(index, removed);
    if (removed) return;
    if (passed(archive, outline != nullptr)) visit_outline(archive, outline);
    visit_offset(archive, position);
    visit_surface(archive, surface);
}

void SleepingBody::visit_state(Archive& archive) {
    visit_body(archive, body);
}

ShapeLedger::ShapeLedger(const Level& level, std::span<const Level* const> rooms)
    : level_(level), rooms_(rooms), now_(Access::state(level.world).shapes),
      loaded_(shapes_at_baseline(level.world)), changed_(now_.changed_since(loaded_)) {}

std::optional<ShapeLedger::Entry> ShapeLedger::find(ShapeId shape) const {
    const std::size_t room = room_of(level_, shape);
    const ShapeId own{shape.index - RoomView(level_, room).first_shape, shape.generation};
    if (!loaded_.find(shape) || !Access::state(rooms_[room]->world).shapes.find(own))
        return std::nullopt;
    return Entry{room, own};
}

template <class Visit>
void ShapeLedger::each_change(const Visit& visit) const {
    for (const std::uint32_t index : changed_) {
        const PlacedShape* loaded = loaded_.at(index);
        const std::optional<Entry> entry = loaded ? find(loaded->id) : std::nullopt;
        if (!entry) continue;
        const PlacedShape* now = now_.find(loaded->id);
        ShapeChange change{entry->own.index, now == nullptr};
        if (now) {
            if (now->collides_as(*loaded) && now->surface == loaded->surface) continue;
            if (now->shape != loaded->shape) change.outline = now->shape;
            change.position =
                now->position - to_offset(level_.rooms()[entry->room].origin).value_or(Point{});
            change.surface = now->surface;
        }
        visit(entry->room, change, *loaded);
    }
}

std::vector<RoomChanges> ShapeLedger::changes() const {
    std::vector<RoomChanges> all(rooms_.size());
    std::vector<ChangeKeys> keys(rooms_.size());
    add_keys(keys);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const RoomView room(level_, i);
        all[i].cells = room.tiles->changes_since(room.data->map, LevelData::tiles_of(*rooms_[i]));
        all[i].key = keys[i];
    }
    each_change([&](std::size_t room, const ShapeChange& change, const PlacedShape& loaded) {
        RoomChanges& changes = all[room];
        changes.shapes.push_back(change);
        if (change.removed) return;
        const Box box =
            to_pixels((change.outline ? change.outline : loaded.shape)->bounds + change.position);
        if (common(box, rooms_[room]->bounds()) != box)
            changes.moved_beyond = around(changes.moved_beyond.value_or(box), box);
    });
    return all;
}

void ShapeLedger::add_keys(std::span<ChangeKeys> keys) const {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        keys[i].add(RoomView(level_, i).tiles->key);
        keys[i].add(LevelData::tiles_of(*rooms_[i]).key, ~std::uint64_t{0});
    }
    each_change([&](std::size_t room, const ShapeChange& change, const PlacedShape& loaded) {
        keys[room].for_layers(loaded.surface.layers) += key_of_change(change, loaded);
    });
}

std::vector<const PlacedShape*> ShapeLedger::own_shapes() const {
    std::vector<const PlacedShape*> own;
    for (const std::uint32_t index : changed_) {
        const PlacedShape* shape = now_.at(index);
        if (shape->shape && !loaded_.find(shape->id)) own.push_back(shape);
    }
    return own;
}

std::uint64_t key_of_own(const PlacedShape& shape, Vec2 origin) {
    const Vec2 position = to_pixels(shape.position) - origin;
    Hash hash;
    hash_surface(hash.add(shape.shape->hash).add(position.x).add(position.y), shape.surface);
    return hash.value();
}

void apply_changes(Level& level, std::size_t room, const RoomChanges& changes) {
    for (const CellChange& change : changes.cells) change_cell(level, room, change);
    WorldState& world = Access::writable_state(level.world);
    const Point origin = to_offset(level.rooms()[room].origin).value_or(Point{});
    for (const ShapeChange& change : changes.shapes) {
        const PlacedShape* loaded =
            world.shapes.at(RoomView(level, room).first_shape + change.index);
        if (!loaded || !loaded->shape) continue;
        const PlacedShape shape{change.outline ? change.outline : loaded->shape,
                                change.position + origin, change.surface, loaded->id};
        if (change.removed || !in_range(shape.bounds())) {
            retire_shape(world, shape.id);
        } else {
            put_shape(world, shape);
        }
    }
}

} // namespace ledge::detail
