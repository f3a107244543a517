#include "collision/storage/body_store.hpp"

#include "collision/exact/slope.hpp"

#include <utility>

namespace ledge::detail {
namespace {

/// Copies the fields over, if they are all usable.
bool assign(BodySlot& slot, const Body& body) {
    const auto box = to_rect(body.box);
    const auto recovery = to_length(body.recovery);
    if (!box || !recovery || !is_usable_slope(body.max_slope)) return false;
    if (*box != slot.box) slot.travel = {};
    slot.box = *box;
    slot.surface = body.surface;
    slot.blocked_by = body.blocked_by;
    slot.senses = body.senses;
    slot.max_slope = body.max_slope;
    slot.recovery = static_cast<std::int32_t>(*recovery);
    return true;
}

} // namespace

BodyId BodyStore::add(const Body& body) {
    BodySlot slot;
    if (!assign(slot, body)) return {};
    slot.alive = true;
    if (last_removed_ == no_index) {
        slot.id = {static_cast<std::uint32_t>(slots_.size()), 1};
        slots_.push_back(slot);
        if (slot.id.index == few)
            for (const BodySlot& other : slots_)
                if (other.alive) file(other);
    } else {
        BodySlot& old = slots_[last_removed_];
        last_removed_ = old.next_removed;
        slot.id = {old.id.index, old.id.generation + 1};
        old = slot;
    }
    file(slot);
    return slot.id;
}

void BodyStore::file(const BodySlot& slot) {
    layers_ |= slot.surface.layers;
    senses_ |= slot.senses;
    if (is_indexed()) index_.made().put(slot.id.index, slot.box, slot.surface.layers);
}

bool BodyStore::set(BodySlot& slot, const Body& body) {
    if (!assign(slot, body)) return false;
    file(slot);
    return true;
}

void BodyStore::remove(BodySlot& slot) {
    slot.alive = false;
    if (is_indexed()) index_->remove(slot.id.index);
    // An index whose generations have run out is not used again.
    if (slot.id.generation != ~std::uint32_t{0})
        slot.next_removed = std::exchange(last_removed_, slot.id.index);
}

[[gnu::noinline]] void BodyStore::note_leg(BodySlot& slot, Point by) {
    legs_.push_back({slot.box, by, slot.last_leg});
    slot.last_leg = static_cast<std::uint32_t>(legs_.size() - 1);
}

void BodyStore::forget_travel() {
    legs_.clear();
    for (BodySlot& slot : slots_) {
        slot.travel = {};
        slot.last_leg = no_index;
        slot.crushed_by = {};
    }
}

void BodyStore::hash_into(Hash& hash) const {
    for (const BodySlot& slot : slots_) {
        hash.add(slot.id.generation).add(slot.alive);
        if (!slot.alive) continue;
        hash.add(slot.box.left).add(slot.box.top).add(slot.box.right).add(slot.box.bottom);
        hash_surface(hash, slot.surface);
        const Filter& filter = slot.blocked_by;
        hash.add(filter.mask).add(filter.one_ways).add(filter.ignore.index);
        hash.add(filter.ignore.generation)
            .add(slot.senses)
            .add(slot.max_slope)
            .add(Units{slot.recovery});
    }
}

} // namespace ledge::detail
