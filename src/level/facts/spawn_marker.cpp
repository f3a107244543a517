#include "level/facts/spawn_marker.hpp"

namespace ledge::detail {
namespace {

/// A thing's own mark counts for more than its layer's, and "player" for more than "spawn".
int claim_of(const LayerItem& item, const Marks& marks) {
    if (marks.stated()) return sure_claim + (marks.carrier == Carrier::layer ? 1 : 2);
    if (marks.rank != Rule::Rank::strong &&
        (says(item, Hint::not_player) || hints(item.subject.layer->name, Hint::not_player)))
        return 0;
    return 1 + 2 * static_cast<int>(marks.rank) + (marks.carrier == Carrier::layer ? 0 : 3);
}

std::string source_of(const LayerItem& item, const Marks& marks) {
    const MapObject* object = item.subject.object;
    if (!object) return marks.source;
    return marks.carrier == Carrier::layer ? describe(*object) + " in " + marks.source
                                           : describe(*object);
}

} // namespace

SpawnMarker find_spawn_marker(const Survey& survey) {
    SpawnMarker best;
    for (const LayerSurvey& layer : survey) {
        for (const LayerItem& item : layer.items) {
            const Marks marks = judge(layer.plan, item, item.shapes[0]);
            if (!has(marks.roles, Role::spawn)) continue;
            const int claim = claim_of(item, marks);
            if (claim > best.claim)
                best = {&item, claim, item.count - 1, source_of(item, marks), marks};
            else if (claim == best.claim && best.item)
                best.rivals += item.count;
        }
    }
    return best;
}

bool says(const LayerItem& item, Hint hint) {
    const MapObject* object = item.subject.object;
    return object != nullptr && (hints(object->name, hint) || hints(object->class_name, hint));
}

} // namespace ledge::detail
