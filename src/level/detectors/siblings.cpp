// The maps of one game are made in one way. To read the others takes time, so these ask only when
// the answer could change the outcome.
#include "level/detectors/detectors.hpp"
#include "level/facts/names.hpp"
#include "map/text.hpp"

#include <algorithm>

namespace ledge::detail::detect {

void ground_of_siblings(const Facts& facts, Claims& claims) {
    constexpr double strength = 0.65;
    std::size_t rivals = 0;
    for (const Claim& claim : claims) {
        if (claim.about != the_ground) continue;
        if (claim.strength >= strength) return;
        ++rivals;
    }
    if (rivals < 2) return;
    for (const Sibling& sibling : facts.siblings.read(facts.settings)) {
        for (const std::string& name : sibling.ground) {
            const auto rival = std::ranges::find_if(claims, [&](const Claim& claim) {
                return claim.about == the_ground && !claim.rules.empty() &&
                       plain_name(claim.rules[0].layer) == plain_name(name);
            });
            if (rival == claims.end()) continue;
            Claim backed = *rival;
            backed.since = "it is the ground of " + quote(sibling.name);
            backed.strength = strength;
            claims.push_back(std::move(backed));
            return;
        }
    }
}

void view_of_siblings(const Facts& facts, Claims& claims) {
    constexpr double strength = 2.5;
    const double lead = lead_of_top(claims);
    if (lead > plain_lead || lead + strength <= lead_needed(facts)) return;
    const Sibling* clear = nullptr;
    for (const Sibling& sibling : facts.siblings.read(facts.settings)) {
        if (!sibling.view) continue;
        if (clear && clear->view != sibling.view) return;
        if (!clear) clear = &sibling;
    }
    if (clear)
        claims.push_back({.since = quote(clear->name) + " in the same game is seen so",
                          .strength = strength,
                          .view = clear->view});
}

} // namespace ledge::detail::detect
