#include "collision/chunks.hpp"

#include "base/sharing.hpp"

namespace ledge::detail {

Plane& Chunk::plane(PlaneKey key) {
    if (key.layers == solid_layer) return key.shaped ? solid_shaped : solid_full;
    for (auto& [its_key, other] : other_planes)
        if (its_key == key) return other;
    return other_planes.emplace_back(key, Plane{}).second;
}

const Chunk& Chunk::blank() {
    static const Chunk chunk;
    return chunk;
}

Chunk& ChunkTable::writable(Point place, const Chunk* original) {
    std::shared_ptr<Chunk>& slot = chunks_[key_of(place)];
    const bool added = !slot;
    if (added && original) slot = std::make_shared<Chunk>(*original);
    Chunk& chunk = own(slot);
    extent_ = unite(extent_, rect_at(place));
    if (!set_dense(place, &chunk) && added) widen_dense();
    return chunk;
}

[[gnu::noinline]] const Chunk& ChunkTable::at_by_hash(Point place) const {
    const auto* slot = chunks_.find(key_of(place));
    return slot ? **slot : *blank_;
}

bool ChunkTable::set_dense(Point place, const Chunk* chunk) {
    if (!dense_.reaches(place)) return false;
    dense_.chunks[dense_.index_of(place)] = chunk;
    return true;
}

void ChunkTable::widen_dense() {
    // The margin makes widening rare as a map is filled. The limit keeps the array smaller than the
    // chunks that it points to.
    const Point margin{extent_.width() / 4 + 1, extent_.height() / 4 + 1};
    const auto width = static_cast<std::uint64_t>(extent_.width() + 1 + 2 * margin.x);
    const auto height = static_cast<std::uint64_t>(extent_.height() + 1 + 2 * margin.y);
    if (width * height > 32 * std::uint64_t{size()}) return;
    dense_.corner = extent_.corner() - margin;
    dense_.width = width;
    dense_.height = height;
    dense_.chunks.assign(static_cast<std::size_t>(width * height), blank_);
    for (const auto& entry : chunks_.entries()) set_dense(place_of(entry.key), entry.value.get());
}

} // namespace ledge::detail
