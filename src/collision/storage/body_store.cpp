#include "collision/storage/body_store.hpp"

#include "collision/exact/slope.hpp"

#include <utility>

namespace ledge::detail {
namespace {

/// Copies the fields over, if they are all usable.
bool assign(BodySlot& slot, const Body& body) {
    const auto box = to_rect(body.box);
    const auto recovery = to_length(body.recovery);
    const auto leeway = to_length(body.leeway);
    if (!box || !recovery || !leeway || body.up > Direction::right ||
        !is_usable_slope(body.max_slope))
        return false;
    if (*box != slot.box) slot.travel = {};
    slot.box = *box;
    slot.surface = body.surface;
    slot.blocked_by = body.blocked_by;
    slot.senses = body.senses;
    slot.max_slope = body.max_slope;
    slot.recovery = static_cast<std::int32_t>(*recovery);
    slot.leeway = static_cast<std::int32_t>(*leeway);
    slot.up = body.up;
    slot.pushes = body.pushes;
    slot.carries = body.carries;
    slot.is_plain = body.up == Direction::up && body.pushes == 0 && !body.carries;
    return true;
}

} // namespace

Body BodySlot::as_body() const {
    return Body{.box = to_pixels(box),
                .surface = surface,
                .blocked_by = blocked_by,
                .senses = senses,
                .max_slope = max_slope,
                .recovery = to_pixels(recovery),
                .leeway = to_pixels(leeway),
                .up = up,
                .pushes = pushes,
                .carries = carries,
                .rides = holds_on ? Part{} : rides()};
}

BodyId BodyStore::add(const Body& body) {
    BodySlot slot;
    if (!assign(slot, body)) return {};
    slot.alive = true;
    set_rides(slot, body.rides);
    if (last_removed_ == no_index) {
        slot.id = {static_cast<std::uint32_t>(slots_.size()), 1};
        slots_.push_back(slot);
        if (slot.id.index == few)
            for (const BodySlot& other : slots_)
                if (other.alive) file(other);
    } else {
        BodySlot& old = slots_[last_removed_];
        last_removed_ = old.link;
        slot.id = {old.id.index, old.id.generation + 1};
        old = slot;
    }
    file(slot);
    return slot.id;
}

void BodyStore::file(const BodySlot& slot) {
    layers_ |= slot.surface.layers;
    senses_ |= slot.senses;
    blocked_by_ |= slot.blocked_by.mask;
    if (is_indexed()) index_.made().put(slot.id.index, slot.box, slot.surface.layers);
}

bool BodyStore::set(BodySlot& slot, const Body& body) {
    const Rect before = slot.box;
    if (!assign(slot, body)) return false;
    if (!slot.holds_on || body.rides != Part{} || slot.box != before) set_rides(slot, body.rides);
    file(slot);
    return true;
}

void BodyStore::set_rides(BodySlot& slot, Part part) {
    riders_ -= slot.ridden_kind != Part::Kind::none ? 1 : 0;
    riders_of_bodies_ -= slot.ridden_kind == Part::Kind::body ? 1 : 0;
    const ShapeId shape = part.shape();
    slot.ridden = shape ? BodyId{shape.index, shape.generation} : part.body();
    slot.ridden_kind = slot.ridden ? part.kind() : Part::Kind::none;
    slot.holds_on = false;
    if (BodySlot* mount = find(part.body())) mount->may_be_ridden = true;
    riders_ += slot.ridden ? 1 : 0;
    riders_of_bodies_ += slot.ridden_kind == Part::Kind::body ? 1 : 0;
}

void BodyStore::remove(BodySlot& slot) {
    set_rides(slot, {});
    slot.alive = false;
    if (is_indexed()) index_->remove(slot.id.index);
    // An index whose generations have run out is not used again.
    if (slot.id.generation != ~std::uint32_t{0})
        slot.link = std::exchange(last_removed_, slot.id.index);
}

[[gnu::noinline]] void BodyStore::note_leg(BodySlot& slot, Point by) {
    std::vector<Leg>& legs = log_.made().legs;
    legs.push_back({slot.box, by, slot.last_leg});
    slot.last_leg = static_cast<std::uint32_t>(legs.size() - 1);
}

BodyNote& BodyStore::note_of(BodySlot& slot) {
    std::vector<BodyNote>& notes = log_.made().notes;
    if (slot.note == no_index) {
        slot.note = static_cast<std::uint32_t>(notes.size());
        notes.push_back({slot.id.index});
    }
    return notes[slot.note];
}

void BodyStore::note_carry(BodySlot& slot, Point by, Part carrier) {
    if (by == Point{}) return;
    Influence& influence = note_of(slot).influence;
    influence.carried = influence.carried + to_pixels(by);
    influence.carried_by = carrier;
    slot.was_carried = true;
}

void BodyStore::note_push(BodySlot& slot, Point by, Part pusher) {
    if (by == Point{}) return;
    Influence& influence = note_of(slot).influence;
    influence.pushed = influence.pushed + to_pixels(by);
    influence.pushed_by = pusher;
    slot.shoved_x =
        static_cast<std::int32_t>(std::clamp(slot.shoved_x + by.x, -max_units, max_units));
    slot.shoved_y =
        static_cast<std::int32_t>(std::clamp(slot.shoved_y + by.y, -max_units, max_units));
}

void BodyStore::note_crush(BodySlot& slot, Part crusher, Point normal) {
    BodyNote& note = note_of(slot);
    note.crushed_by = crusher;
    note.crush_normal = normal;
}

void BodyStore::note_brush(const Overlap& brush) {
    std::vector<Overlap>& brushes = log_.made().brushes;
    const auto place = std::ranges::lower_bound(brushes, brush);
    if (place == brushes.end() || *place != brush) brushes.insert(place, brush);
}

void BodyStore::forget_travel() {
    if (log_.has_value()) {
        log_->legs.clear();
        log_->notes.clear();
        log_->brushes.clear();
    }
    for (BodySlot& slot : slots_) {
        slot.travel = {};
        slot.last_leg = slot.note = no_index;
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
        if (!slot.is_plain) hash.add(static_cast<int>(slot.up)).add(slot.pushes).add(slot.carries);
        if (slot.ridden && !slot.holds_on)
            hash.add(static_cast<int>(slot.ridden_kind))
                .add(slot.ridden.index)
                .add(slot.ridden.generation);
    }
}

} // namespace ledge::detail
