#include "collision/shape_store.hpp"

#include "base/sharing.hpp"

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

void ShapeStore::Slot::set(const PlacedShape& next, BoxTree& tree) {
    const bool stays = next.shape == shape.shape && next.position == shape.position &&
                       next.surface.layers == shape.surface.layers;
    shape = next;
    if (!stays) file_in(tree);
}

void ShapeStore::Slot::file_in(BoxTree& tree) {
    if (leaf != BoxTree::none) tree.remove(leaf);
    leaf = shape.shape ? tree.insert(shape.shape->bounds + shape.position, shape.id.index,
                                     shape.surface.layers)
                       : BoxTree::none;
}

ShapeStore::Slot& ShapeStore::moved_slot(std::uint32_t index) {
    if (const Slot* slot = moved(index))
        return moved_[static_cast<std::size_t>(slot - moved_.data())];
    moved_.emplace_back().shape.id.index = index;
    if (moved_.size() > few) {
        MovedIndex& filed = moved_index_.made();
        for (std::size_t i = filed.places.entries().size(); i < moved_.size(); ++i) {
            filed.places[moved_[i].shape.id.index] = static_cast<std::uint32_t>(i);
            moved_[i].file_in(filed.tree);
        }
    }
    return moved_.back();
}

const PlacedShape* ShapeStore::at(std::uint32_t index) const {
    if (const Slot* slot = changed(index)) return &slot->shape;
    return loaded_ && index < loaded_->slots.size() ? &loaded_->slots[index].shape : nullptr;
}

const PlacedShape* ShapeStore::find(ShapeId id) const {
    const PlacedShape* placed = at(id.index);
    return placed && placed->shape && placed->id == id ? placed : nullptr;
}

ShapeId ShapeStore::add(PlacedShape shape) {
    if (!removed_ || removed_->empty()) {
        shape.id = {count_++, 1};
    } else {
        shape.id = {removed_->back().index, removed_->back().generation + 1};
        own(removed_).pop_back();
    }
    put(shape);
    return shape.id;
}

void ShapeStore::put(const PlacedShape& shape) {
    const std::uint32_t index = shape.id.index;
    const PlacedShape* old = at(index);
    const bool jumped = old && old->id == shape.id && old->position != shape.position;
    hash_ += hash_of(&shape) - hash_of(old);
    layers_ |= shape.surface.layers;
    // An index whose generations have run out is not used again.
    if (!shape.shape && shape.id.generation != ~std::uint32_t{0}) own(removed_).push_back(shape.id);

    const bool moving = shape.travel != Point{} || shape.step != Point{};
    if (!moving && !changed(index) && (!loaded_ || is_sole_owner(loaded_))) {
        Shelf& shelf = own(loaded_);
        if (index >= shelf.slots.size()) shelf.slots.resize(index + 1);
        shelf.slots[index].set(shape, shelf.tree);
        return;
    }
    if (!moving && !jumped && !moved(index)) {
        Overlay& edits = own(edited_);
        edits.slots[index].set(shape, edits.tree);
        return;
    }
    Slot& slot = moved_slot(index);
    if (slot.shape.id != shape.id && slot.travelling) {
        std::erase(travellers_, slot.shape.id);
        slot.travelling = false;
    }
    if (moved_.size() > few) {
        slot.set(shape, moved_index_->tree);
    } else {
        slot.shape = shape;
    }
    if (moving && !slot.travelling) {
        slot.travelling = true;
        travellers_.push_back(shape.id);
    }
}

void ShapeStore::forget_travel() {
    for (const ShapeId id : travellers_) {
        Slot& slot = moved_slot(id.index);
        slot.shape.travel = {};
        slot.travelling = false;
    }
    travellers_.clear();
}

} // namespace ledge::detail
