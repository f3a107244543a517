// Saves and loads the bodies, with what has happened to them so far in the tick.
#include "collision/saving/saving.hpp"

#include <set>

namespace ledge::detail {

void visit_body(Archive& archive, Body& body) {
    Filter& filter = body.blocked_by;
    archive(body.box);
    visit_surface(archive, body.surface);
    archive(filter.mask, filter.ignore, filter.one_ways, body.senses, body.max_slope);
    archive(body.recovery, body.leeway, body.up, body.pushes, body.carries, body.rides);
    const bool has_test = passed(archive, filter.accepts != nullptr);
    if (!archive.is_loading()) return;
    if (!has_test) filter.accepts = nullptr;
    if (has_test && !filter.accepts)
        archive.refuse("a body in the save has a filter with a test, and this world's has none");
}

void Leg::visit_state(Archive& archive) {
    Box box = to_pixels(from);
    archive(box, previous);
    visit_offset(archive, by);
    const std::optional<Rect> rect = to_rect(box);
    if (archive.is_loading() && archive.expect(rect && in_range(*rect + by)) && rect) from = *rect;
}

void BodyNote::visit_state(Archive& archive) {
    archive(body, influence, crushed_by);
    visit_offset(archive, crush_normal);
    archive.expect(span_of(crush_normal) <= 2 * max_units);
}

void BodyStore::visit_slot(Archive& archive, std::uint32_t index, const BodyStore& before) {
    BodySlot& slot = slots_[index];
    archive(slot.id.generation);
    if (!passed<bool>(archive, slot.alive)) return;
    const BodySlot* known = archive.is_loading() ? before.find(slot.id) : &slot;
    Body body = known ? known->as_body() : Body{};
    body.rides = slot.rides();
    visit_body(archive, body);
    if (archive.is_loading()) {
        slot.alive = true;
        if (!archive.expect(slot.id && set(slot, body))) return;
    }
    visit_offset(archive, slot.travel);
    archive(slot.last_leg, slot.note, slot.shoved_x, slot.shoved_y);
    const bool holds_on = passed<bool>(archive, slot.holds_on);
    const bool was_carried = passed<bool>(archive, slot.was_carried);
    if (!archive.is_loading()) return;
    slot.holds_on = holds_on;
    slot.was_carried = was_carried;
    archive.expect(span_of({slot.shoved_x, slot.shoved_y}) <= max_units &&
                   (slot.senses == 0 || in_range(slot.box + -slot.travel)));
}

bool BodyStore::has_sound_log(const Log& log) const {
    const auto is_in = [](std::uint32_t index, std::size_t size) {
        return index == no_index || index < size;
    };
    for (std::size_t i = 0; i < log.legs.size(); ++i)
        if (!is_in(log.legs[i].previous, i)) return false;
    return std::ranges::is_sorted(log.brushes) &&
           std::ranges::all_of(log.notes,
                               [&](const BodyNote& note) { return note.body < slots_.size(); }) &&
           std::ranges::all_of(slots_, [&](const BodySlot& slot) {
               return is_in(slot.last_leg, log.legs.size()) && is_in(slot.note, log.notes.size());
           });
}

void BodyStore::visit_state(Archive& archive, const BodyStore& before) {
    std::vector<std::uint32_t> free;
    for (std::uint32_t i = last_removed_; i != no_index; i = slots_[i].link) free.push_back(i);
    // A byte for each, so that their number is held to the size of the save.
    const std::string marks = passed(archive, std::string(slots_.size(), '\0'));
    if (archive.is_loading()) {
        slots_.resize(marks.size());
        for (std::uint32_t i = 0; i < slots_.size(); ++i) slots_[i].id.index = i;
        if (is_indexed()) index_.made();
    }
    for (std::uint32_t i = 0; i < slots_.size() && !archive.has_failed(); ++i)
        visit_slot(archive, i, before);
    Log log = log_.has_value() ? *log_.operator->() : Log{};
    archive(free, log);
    const auto is_free = [&](std::uint32_t i) { return i < slots_.size() && !slots_[i].alive; };
    if (!archive.is_loading() ||
        !archive.expect(has_sound_log(log) && std::ranges::all_of(free, is_free) &&
                        std::set(free.begin(), free.end()).size() == free.size()))
        return;
    log_.made() = std::move(log);
    for (; !free.empty(); free.pop_back())
        slots_[free.back()].link = std::exchange(last_removed_, free.back());
    for (const BodySlot& slot : slots_)
        if (BodySlot* mount = find(slot.rides().body())) mount->may_be_ridden = true;
}

} // namespace ledge::detail
