#include "collision/storage/shape_store.hpp"

#include "base/sharing.hpp"
#include "base/sort.hpp"

#include <utility>

namespace ledge::detail {
namespace {

std::uint64_t hash_of(const PlacedShape* placed) {
    if (!placed || !placed->shape) return 0;
    Hash hash;
    hash.add(placed->id.index).add(placed->id.generation).add(placed->shape->hash);
    hash_surface(hash.add(placed->position.x).add(placed->position.y), placed->surface);
    return hash.value();
}

} // namespace

template <class Tree>
void ShapeStore::Slot::set(const PlacedShape& next, Tree& tree) {
    const bool stays = next.shape == shape.shape && next.position == shape.position &&
                       next.surface.layers == shape.surface.layers;
    shape = next;
    if (stays) return;
    if (leaf != no_node) tree.remove(leaf);
    leaf = next.shape ? tree.insert(next.bounds(), next.id.index, next.surface.layers) : no_node;
}

std::uint64_t ShapeStore::hash() const {
    std::uint64_t sum = still_hash_;
    for (const MovingShape& moving : moving_) sum += hash_of(&moving.shape);
    return sum;
}

ShapeId ShapeStore::next_id() {
    if (last_removed_ == no_index) return {count_++, 1};
    const PlacedShape& old = *at(last_removed_);
    last_removed_ = old.next_removed;
    return {old.id.index, old.id.generation + 1};
}

void ShapeStore::put(PlacedShape shape, Reuse reuse) {
    const std::uint32_t index = shape.id.index;
    layers_ |= shape.surface.layers;
    any_slip_ = any_slip_ || shape.surface.friction != 1 || shape.surface.conveyor != 0;
    // An index whose generations have run out is not used again.
    if (!shape.shape && reuse == Reuse::allowed && shape.id.generation != ~std::uint32_t{0})
        shape.next_removed = std::exchange(last_removed_, index);

    std::uint32_t place = moving_place(index);
    if (place == no_index) {
        // One that is put elsewhere while snapshots are kept is likely to be moved again.
        const PlacedShape* old = still_at(index);
        if (!old || old->id != shape.id || old->position == shape.position ||
            can_change_loaded(index)) {
            still_hash_ -= hash_of(old);
            return put_still(shape);
        }
        place = start_moving(index);
    }
    moving_[place].shape = std::move(shape);
    moving_[place].recent = true;
    file(place);
}

std::vector<std::uint32_t> ShapeStore::free_indices() const {
    std::vector<std::uint32_t> free;
    for (std::uint32_t i = last_removed_; i != no_index; i = at(i)->next_removed) free.push_back(i);
    return free;
}

void ShapeStore::set_indices(std::uint32_t count, std::span<const std::uint32_t> free) {
    count_ = count;
    last_removed_ = no_index;
    for (std::size_t i = free.size(); i > 0; --i) put(*at(free[i - 1]), Reuse::allowed);
}

std::vector<std::uint32_t> ShapeStore::changed_since(const ShapeStore& earlier) const {
    std::vector<std::uint32_t> changed;
    const auto compare = [&](std::uint32_t index) {
        const PlacedShape* now = at(index);
        if (!now || !now->id) return;
        const PlacedShape* then = earlier.at(index);
        const bool same =
            then != nullptr && now->id == then->id && now->shape == then->shape &&
            (!now->shape || (now->position == then->position && now->travel == then->travel &&
                             now->surface == then->surface));
        if (!same) changed.push_back(index);
    };
    if (loaded_ != earlier.loaded_) {
        for (std::uint32_t index = 0; index < count_; ++index) compare(index);
        return changed;
    }
    for (const MovingShape& moving : moving_) compare(moving.shape.id.index);
    if (edited_) {
        edited_->slots.each([&](const Slot& slot) {
            if (slot.shape.id && !find_moving(slot.shape.id.index)) compare(slot.shape.id.index);
        });
    }
    sort_items(changed);
    return changed;
}

void ShapeStore::merge_edits() {
    const std::shared_ptr<const Edited> edited = std::exchange(edited_, nullptr);
    if (!edited) return;
    Loaded& loaded = own(loaded_);
    loaded.slots.resize(std::max<std::size_t>(loaded.slots.size(), count_));
    edited->slots.each([&](const Slot& slot) {
        if (slot.shape.id) loaded.slots[slot.shape.id.index].set(slot.shape, loaded.tree);
    });
}

bool ShapeStore::can_change_loaded(std::uint32_t index) const {
    return (!loaded_ || is_sole_owner(loaded_)) && !find_edited(index);
}

void ShapeStore::put_still(const PlacedShape& shape) {
    const std::uint32_t index = shape.id.index;
    still_hash_ += hash_of(&shape);
    if (can_change_loaded(index)) {
        Loaded& loaded = own(loaded_);
        if (index >= loaded.slots.size()) loaded.slots.resize(index + 1);
        loaded.slots[index].set(shape, loaded.tree);
    } else {
        Edited& edited = own(edited_);
        edited.slots.writable(index).set(shape, edited.tree);
    }
}

std::uint32_t ShapeStore::start_moving(std::uint32_t index) {
    const auto place = static_cast<std::uint32_t>(moving_.size());
    still_hash_ -= hash_of(still_at(index));
    moving_.push_back({*still_at(index)});
    if (place == few) {
        index_moving();
    } else {
        file(place);
    }
    return place;
}

void ShapeStore::file(std::uint32_t place) {
    constexpr Units margin = 32 * units_per_pixel;
    MovingShape& moving = moving_[place];
    const PlacedShape& placed = moving.shape;
    moving_layers_ |= placed.surface.layers;
    constexpr Units far = 2 * max_units;
    const Rect room = placed.shape ? placed.bounds().grown(margin) : Rect{far, far, -far, -far};
    moving.sides = {static_cast<std::int32_t>(room.left), static_cast<std::int32_t>(room.top),
                    static_cast<std::int32_t>(room.right), static_cast<std::int32_t>(room.bottom)};
    if (!is_indexed()) return;
    MovingIndex& index = moving_index_.made();
    index.places[placed.id.index] = place;
    if (moving.leaf != no_node) index.tree.remove(moving.leaf);
    moving.leaf = placed.shape ? index.tree.insert(room, place, placed.surface.layers) : no_node;
}

void ShapeStore::index_moving() {
    moving_index_ = Boxed<MovingIndex>();
    for (std::uint32_t place = 0; place < moving_.size(); ++place) {
        moving_[place].leaf = no_node;
        file(place);
    }
}

std::vector<std::uint32_t> ShapeStore::settle_idle() {
    std::vector<std::uint32_t> settled;
    for (MovingShape& moving : std::exchange(moving_, {})) {
        if (std::exchange(moving.recent, false) || moving.shape.travel != Point{}) {
            moving_.push_back(std::move(moving));
        } else {
            moving.shape.step = {};
            put_still(moving.shape);
            settled.push_back(moving.shape.id.index);
        }
    }
    index_moving();
    moving_limit_ = static_cast<std::uint32_t>(2 * std::max(few, moving_.size()));
    return settled;
}

} // namespace ledge::detail
