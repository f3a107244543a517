#include "collision/body_store.hpp"

#include "collision/slope.hpp"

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
    slot.recovery = *recovery;
    return true;
}

} // namespace

BodyId BodyStore::add(const Body& body) {
    BodySlot slot;
    if (!assign(slot, body)) return {};
    slot.alive = true;
    if (removed_.empty()) {
        slot.id = {static_cast<std::uint32_t>(slots_.size()), 1};
        slots_.push_back(slot);
    } else {
        slot.id = {removed_.back().index, removed_.back().generation + 1};
        removed_.pop_back();
        slots_[slot.id.index] = slot;
    }
    index_.put(slot.id.index, slot.box, slot.surface.layers);
    return slot.id;
}

bool BodyStore::set(BodySlot& slot, const Body& body) {
    if (!assign(slot, body)) return false;
    index_.put(slot.id.index, slot.box, slot.surface.layers);
    return true;
}

void BodyStore::remove(BodySlot& slot) {
    slot.alive = false;
    index_.remove(slot.id.index);
    // An index whose generations have run out is not used again.
    if (slot.id.generation != ~std::uint32_t{0}) removed_.push_back(slot.id);
}

void BodyStore::note_leg(BodySlot& slot, Point by) {
    if (by == Point{}) return;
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
        hash.add(filter.ignore.generation).add(slot.senses).add(slot.max_slope).add(slot.recovery);
    }
}

} // namespace ledge::detail
