// Doors that nothing opens, and switches that do nothing.
#include "check/problems.hpp"
#include "check/things.hpp"
#include "game/mechanics/locks.hpp"
#include "game/mechanics/switches.hpp"
#include "map/text.hpp"

#include <iterator>
#include <set>

namespace ledge::detail {
namespace {

using mechanics::Switches;

/// Of a level and all that it leads to.
struct Openers {
    std::set<std::string> keys;
    std::set<std::uint64_t> targets; ///< That switches name.
    std::set<std::uint64_t> names;   ///< Of all that can be switched.

    void add(const Level& level) {
        for (const auto& [part, box] : list_parts(level, Switches::target_layers)) {
            const Origin origin = level.origin(part);
            if (mechanics::has_role(level.world, part, Role::key))
                keys.insert(mechanics::text_of(origin, "id"));
            if (mechanics::has_role(level.world, part, Role::switch_))
                std::ranges::copy(Switches::targets_of(level, origin),
                                  std::inserter(targets, targets.end()));
            for (const std::uint64_t name : Switches::names_of(level, part)) names.insert(name);
        }
    }
};

/// Nothing if time ran out.
std::optional<Openers> openers_for(Problems& problems) {
    Openers openers;
    std::set<MapAddress> seen{problems.level.address()};
    for (std::vector pending{problems.level}; !pending.empty();) {
        if (problems.is_out_of_time()) return std::nullopt;
        const Level level = pending.back();
        pending.pop_back();
        openers.add(level);
        for (const MapAddress& map : level.linked_maps()) {
            if (!seen.insert(map).second) continue;
            if (Result<Level> other = level.load_linked(map)) pending.push_back(*std::move(other));
        }
    }
    return openers;
}

} // namespace

void lint_locks(Problems& problems) {
    const Level& level = problems.level;
    std::vector<Listed> things = list_parts(level, layer_of(Role::door));
    const auto is = [&](Part part, Role role) {
        return mechanics::has_role(level.world, part, role);
    };
    std::erase_if(things, [&](const Listed& thing) {
        return !is(thing.part, Role::door) && !is(thing.part, Role::switch_);
    });
    const std::optional<Openers> openers = things.empty() ? std::nullopt : openers_for(problems);
    if (!openers) return;
    std::set<std::tuple<const MapLayer*, const MapObject*, Gid>> seen;
    for (const auto& [part, box] : things) {
        const Origin origin = level.origin(part);
        if (!seen.emplace(origin.layer, origin.object, origin.gid).second) continue;
        const std::string id = mechanics::text_of(origin, "id");
        if (is(part, Role::switch_)) {
            if (Switches::any_in_common(Switches::targets_of(level, origin), openers->names))
                continue;
            problems.add(
                "switch_without_target", Severity::warning, origin, {box.x, box.y},
                "is a switch that does nothing; give it a property \"target\" that names a "
                "door, a lift or a hazard");
        } else if (!openers->keys.contains(id) && !mechanics::Locks::is_unlocked(origin) &&
                   !Switches::any_in_common(Switches::names_of(level, part), openers->targets)) {
            problems.add("door_never_opens", Severity::warning, origin, {box.x, box.y},
                         "is a door that nothing opens; add a key " +
                             (id.empty() ? "with no id" : "with the id " + quote(id)) +
                             ", or a switch whose \"target\" names the door");
        }
    }
}

} // namespace ledge::detail
