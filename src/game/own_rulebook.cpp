// Ledge's own mechanics, in the order in which they act.
#include "game/journey.hpp"
#include "game/mechanics/bombs.hpp"
#include "game/mechanics/chasers.hpp"
#include "game/mechanics/checkpoints.hpp"
#include "game/mechanics/crates.hpp"
#include "game/mechanics/crumbles.hpp"
#include "game/mechanics/enemies.hpp"
#include "game/mechanics/exits.hpp"
#include "game/mechanics/hazards.hpp"
#include "game/mechanics/lifts.hpp"
#include "game/mechanics/locks.hpp"
#include "game/mechanics/pickups.hpp"
#include "game/mechanics/portals.hpp"
#include "game/mechanics/springs.hpp"
#include "game/mechanics/switches.hpp"
#include "game/mechanics/water.hpp"

namespace ledge::detail {

Rulebook own_rulebook(const MapAddress& first) {
    using namespace mechanics;
    Rulebook rules;
    const auto add = [&]<class... Mechanic>(Mechanic... each) {
        (rules.add(std::make_unique<MechanicOf<Mechanic>>(std::move(each))), ...);
    };
    add(Lifts(), Hazards(), Checkpoints(), Springs(), Bombs(), Exits(first), Portals(), Pickups(),
        Locks(), Switches(), Crumbles(), Water(), Enemies(), Crates(), Chasers());
    rules.own = rules.mechanics.size();
    return rules;
}

} // namespace ledge::detail
