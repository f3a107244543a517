#include "check/doubts.hpp"

#include "check/game_key.hpp"
#include "geometry/boxes.hpp"

namespace ledge::detail {

Doubts::Doubts(const Targets& targets)
    : targets_(&targets), touched_(targets.region().plan().implies.size()) {
    // What lies behind a gate is in doubt for itself.
    for (const region::Gate& gate : targets.region().plan().gates) touched_[gate.touched] = true;
}

std::uint64_t Doubts::key_of(Stage stage, const Patch& patch) {
    return Digits().add(stage).add(patch.plane).add(patch.column).add(patch.row).value();
}

void Doubts::visit(Stage stage, std::size_t chart, Vec2 feet, bool stands) {
    const Patch patch = targets_->patch_at(chart, feet);
    const std::uint64_t key = key_of(stage, patch);
    const std::uint64_t visit = 2 * key + (stands ? 1 : 0);
    if (std::exchange(last_visit_, visit) == visit) return;
    const std::uint8_t mark = stands ? passed | stood : passed;
    std::uint8_t& marks = marks_[key];
    if ((marks & mark) == mark) return;
    if ((marks & passed) == 0) visits_.emplace_back(stage, patch);
    marks |= mark;
    marks_[key_of(any_stage, patch)] |= mark;
}

void Doubts::touch(std::size_t chart, const Box& thing) {
    const Region& region = targets_->region();
    const region::ChartPlace& place = region.planes().places[chart];
    const Box box = thing + place.origin;
    if (!touches_.emplace(place.plane, box.centre().x, box.centre().y).second) return;
    for (const region::Touchable& other : region.plan().touchables) {
        // The cells of a flag are one thing, but pickups are not.
        const double margin = other.role == Role::pickup ? -lattice_step : lattice_step;
        if (other.plane == place.plane && grown(box, margin).overlaps(other.reach))
            touched_[other.touched] = true;
    }
}

bool Doubts::is_marked(Stage stage, const Patch& patch, Mark mark) const {
    const std::uint8_t* marks = marks_.find(key_of(stage, patch));
    return marks != nullptr && (*marks & mark) != 0;
}

bool Doubts::is_met(Stage stage, const Target& target) const {
    if (target.kind == Target::Kind::thing) return touched_[target.fact];
    // A spring or an exit may keep it off one tile of a floor, and a hold's zone is generous.
    const bool is_floor = target.kind == Target::Kind::floor;
    const int rows = is_floor ? 0 : 1;
    const auto [plane, column, row] = target.patch;
    for (const int x : {column, column - 1, column + 1}) {
        for (int y = row - rows; y <= row + rows; ++y)
            if (is_marked(stage, {plane, x, y}, is_floor ? stood : passed)) return true;
    }
    return false;
}

bool Doubts::is_any_missed(Stage stage) {
    if (!targets_->region().is_known()) return true;
    const std::span<const Target> all = targets_->all();
    std::uint32_t& next = anywhere_[stage];
    while (next < all.size() && (all[next].kind == Target::Kind::hold || is_met(stage, all[next])))
        ++next;
    return next < all.size();
}

bool Doubts::is_any_thing_missed() {
    if (!targets_->region().is_known()) return true;
    const std::span<const Target> all = targets_->all();
    while (next_thing_ < all.size() &&
           (all[next_thing_].kind != Target::Kind::thing || touched_[all[next_thing_].fact]))
        ++next_thing_;
    return next_thing_ < all.size();
}

bool Doubts::covers(Stage stage, std::size_t chart, Vec2 feet) {
    return covers(stage, targets_->patch_at(chart, feet));
}

bool Doubts::covers_any_visit() {
    return std::ranges::any_of(
        visits_, [&](const auto& visit) { return covers(visit.first, visit.second); });
}

bool Doubts::covers(Stage stage, const Patch& patch) {
    if (!targets_->region().is_known()) return true;
    if (is_merged_) stage = any_stage;
    Cursors& at = near_[key_of(stage, patch)];
    if (!at.has_begun) {
        const auto [first, last] = targets_->around(patch);
        at = {first, first, last, true};
    }
    // A hold matters only as a way up to something.
    const std::span<const Target> all = targets_->all();
    while (at.any < at.end &&
           (all[at.any].kind == Target::Kind::hold || is_met(stage, all[at.any])))
        ++at.any;
    if (at.any == at.end) return false;
    while (at.in_range < at.end &&
           (!targets_->can_fly(patch, all[at.in_range].patch) || is_met(stage, all[at.in_range])))
        ++at.in_range;
    return at.in_range < at.end;
}

} // namespace ledge::detail
