// Spikes that only their picture tells from the ground.
#include "level/detectors/detectors.hpp"
#include "level/facts/names.hpp"
#include "level/facts/words.hpp"

namespace ledge::detail::detect {

void spiky_pictures(const Facts& facts, Claims& claims) {
    // A layer with more kinds of tile is a painting that has been cut up.
    constexpr std::size_t most_kinds = 64;
    for (const LayerSurvey& layer : facts.survey)
        if (has(roles_in(layer), Role::hazard)) return;
    for (const LayerSurvey& layer : facts.survey) {
        // Pictures cost time to decode, so only ground that is itself a guess is looked at.
        const bool is_guessed = layer.plan.marks.inferred && layer.plan.marks.roles == solid_layer;
        if (!is_guessed || is_int_grid(layer) || layer.items.size() > most_kinds) continue;
        for (const LayerItem& item : layer.items) {
            const TileRef& tile = item.subject.tile;
            if (!item.is_cells() || !tile || item.shapes[0].marks.found ||
                4 * item.count > layer.cells || !facts.pictures.shows_spikes(tile))
                continue;
            const std::string what =
                "tile " + std::to_string(tile.id) + " in " + describe(*layer.layer);
            claims.push_back({what,
                              what + " is a hazard",
                              "its picture shows spikes",
                              0.5,
                              {rule_for(facts.map, item.subject, Role::hazard)}});
        }
    }
}

} // namespace ledge::detail::detect
