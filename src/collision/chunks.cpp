#include "collision/chunks.hpp"

#include "base/sharing.hpp"

namespace ledge::detail {

Plane& Chunk::plane(PlaneKey key) {
    if (first_plane.key.layers == 0) first_plane.key = key;
    if (first_plane.key == key) return first_plane;
    for (Plane& other : more_planes)
        if (other.key == key) return other;
    return more_planes.emplace_back(Plane{key});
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

const Chunk* ChunkTable::find_by_hash(Point place) const {
    const auto* slot = chunks_.find(key_of(place));
    return slot ? slot->get() : nullptr;
}

bool ChunkTable::set_dense(Point place, const Chunk* chunk) {
    const auto x = static_cast<std::uint64_t>(place.x - dense_corner_.x);
    const auto y = static_cast<std::uint64_t>(place.y - dense_corner_.y);
    if (x >= dense_width_ || y >= dense_height_) return false;
    dense_[static_cast<std::size_t>(y * dense_width_ + x)] = chunk;
    return true;
}

void ChunkTable::widen_dense() {
    // The margin makes widening rare as a map is filled. The limit keeps the array smaller than the
    // chunks that it points to.
    const Point margin{extent_.width() / 4 + 1, extent_.height() / 4 + 1};
    const auto width = static_cast<std::uint64_t>(extent_.width() + 1 + 2 * margin.x);
    const auto height = static_cast<std::uint64_t>(extent_.height() + 1 + 2 * margin.y);
    if (width * height > 32 * std::uint64_t{size()}) return;
    dense_corner_ = extent_.corner() - margin;
    dense_width_ = width;
    dense_height_ = height;
    dense_.assign(static_cast<std::size_t>(width * height), nullptr);
    for (const auto& entry : chunks_.entries()) set_dense(place_of(entry.key), entry.value.get());
}

} // namespace ledge::detail
