#include "check/errands.hpp"

#include "check/things.hpp"
#include "game/mechanics/locks.hpp"
#include "game/mechanics/switches.hpp"

namespace ledge::detail {
namespace {

constexpr std::size_t most_errands = 64;

std::uint64_t name_for_key(const Origin& origin) {
    return hash_state(Role::key, mechanics::text_of(origin, "id"));
}

} // namespace

void Errands::add_chart(std::size_t chart, const Level& level) {
    using mechanics::Switches;
    using Type = GameEvent::Type;
    neighbours_.emplace_back(level.neighbours().begin(), level.neighbours().end());
    names_.push_back(level.address().level);
    const auto is = [&](Part part, Role role) {
        return mechanics::has_role(level.world, part, role);
    };
    const bool may_need = level.settings().version >= 2;
    const Layers sought = layer_of(Role::key) | layer_of(Role::moving_platform) |
                          (may_need ? layer_of(Role::pickup) | layer_of(Role::exit) : 0);
    std::vector<Listed> things = list_parts(level, sought);
    // Most levels have many hazards, and nothing that could turn one off.
    if (std::ranges::any_of(things, [&](const Listed& one) { return is(one.part, Role::switch_); }))
        things = list_parts(level, sought | layer_of(Role::hazard));
    for (const auto& [part, box] : things) {
        const Origin origin = level.origin(part);
        if (is(part, Role::key))
            errands_.push_back({chart, box, Type::key, {name_for_key(origin)}});
        if (is(part, Role::switch_))
            errands_.push_back({chart, box, Type::switch_, Switches::targets_of(level, origin)});
        if (is(part, Role::pickup)) coins_.push_back({chart, box, Type::pickup});
        if (is(part, Role::exit) && mechanics::text_of(origin, "needs") == "pickups")
            needs_pickups_ = may_need;

        Barrier barrier{chart, box, false, Switches::names_of(level, part)};
        if (is(part, Role::door) && mechanics::Locks::is_unlocked(origin)) continue;
        if (is(part, Role::door)) barrier.names.push_back(name_for_key(origin));
        const auto lift =
            std::ranges::find(level.moving_platforms(), origin.placed, &MovingPlatform::object);
        if (lift != level.moving_platforms().end() && is(part, Role::solid)) {
            const Box reach = lift->reach();
            const double above = level.platformer().jump_height + level.platformer().height;
            barrier.box = {reach.x, reach.y - above, reach.w, reach.h + above};
            barrier.is_lift = true;
        }
        if (!barrier.names.empty()) barriers_.push_back(std::move(barrier));
    }
}

void Errands::link() {
    if (needs_pickups_) errands_.insert(errands_.end(), coins_.begin(), coins_.end());
    coins_ = {};
    errands_.resize(std::min(errands_.size(), most_errands));
    for (std::size_t i = 0; i < errands_.size(); ++i) {
        every_ |= Set{1} << i;
        if (errands_[i].event == GameEvent::Type::pickup) pickups_ |= Set{1} << i;
        for (Barrier& barrier : barriers_)
            if (mechanics::Switches::any_in_common(barrier.names, errands_[i].opens))
                barrier.opened_by |= Set{1} << i;
    }
    std::erase_if(barriers_, [](const Barrier& barrier) { return barrier.opened_by == 0; });
}

Errands::Set Errands::done_by(std::size_t chart, const GameEvent& event) const {
    for (std::size_t i = 0; i < errands_.size(); ++i) {
        const Errand& errand = errands_[i];
        if (errand.event != event.type) continue;
        Box box = errand.box;
        if (errand.chart != chart) {
            // It may lie just over a seam.
            const auto next =
                std::ranges::find(neighbours_[chart], names_[errand.chart], &Neighbour::name);
            if (next == neighbours_[chart].end()) continue;
            box = box + Vec2{next->box.x, next->box.y};
        }
        if (box == event.box) return Set{1} << i;
    }
    return 0;
}

} // namespace ledge::detail
