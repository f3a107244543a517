#include "collision/quick/nearby.hpp"

namespace ledge::detail {

bool Nearby::add(const IndexedPiece& piece) {
    if (piece.one_way() && !query_.filter.one_ways) return true;
    if (count_ == capacity) return false;
    others_[count_++] = &piece;
    return true;
}

[[gnu::noinline]] bool Nearby::gather_widely(Rect area) {
    constexpr Units most_searched = 16;
    // The index has cells merged, and so cannot tell which of them a test accepts.
    if (!in_range(area) || query_.filter.accepts) return false;
    const StaticIndex& index = *world_.index;
    const Rect keys = index.in_key_units(area);
    const Rect touched = index.buckets_touching(rect_at({area.right, area.bottom}));
    const Point first{keys.left >> StaticIndex::step_shift, keys.top >> StaticIndex::step_shift};
    const Point last{std::max(first.x, touched.left), std::max(first.y, touched.top)};
    if ((last.x - first.x + 1) * (last.y - first.y + 1) > most_searched) return false;
    for (Units row = first.y; row <= last.y; ++row) {
        for (Units column = first.x; column <= last.x; ++column) {
            const Bucket* bucket = index.buckets.find(column, row);
            if (!bucket) continue;
            if (bucket->crowded) return false;
            const BoundsKey key = key_of_area(index.within({column, row}, area));
            for (const IndexedPiece& piece :
                 PieceRange{bucket->pieces.data(), bucket->matching(key, query_.filter.mask)})
                if (!add(piece)) return false;
        }
    }
    return add_large(area);
}

[[gnu::noinline]] bool Nearby::add_large(Rect area) {
    const StaticIndex& index = *world_.index;
    const Layers mask = query_.filter.mask;
    if (!in_range(area)) return false;
    for (const IndexedPiece& piece : index.large)
        if ((piece.layers & mask) != 0 && touches(piece.reach(), area) && !add(piece)) return false;
    return (index.left_out_layers & mask) == 0 || !touches(index.left_out, area);
}

[[gnu::noinline]] bool Nearby::add_moving(Rect area) {
    const bool may_meet_body = (world_.bodies.layers() & query_.filter.mask) != 0;
    return (!may_meet_body && !world_.shapes.may_have_moving_in(area)) || add_moving(Beam(area));
}

[[gnu::noinline]] bool Nearby::add_moving(const Beam& beam) {
    std::size_t made = 0;
    bool fits = true;
    scan_moving(world_, query_, beam, [&](const Collider& collider) {
        each_indexed_piece(collider, beam.bounds(), [&](const IndexedPiece& piece) {
            fits = fits && made < most_moving && add(*std::construct_at(moving_ + made, piece));
            ++made;
        });
    });
    return fits;
}

[[gnu::noinline]] bool Nearby::has(IndexedPiece::Form form) const {
    return pieces().any_of([&](const IndexedPiece& piece) { return piece.form == form; });
}

[[gnu::noinline]] bool Nearby::encloses(const IndexedPiece& roof, const Rect& box) const {
    const std::optional<Collider> polygon = collider_of(world_, roof.part);
    return polygon && polygon->encloses({box.double_centre()});
}

bool Nearby::overlap(const Rect& box) const {
    using Form = IndexedPiece::Form;
    Part outside;
    for (const IndexedPiece& piece : pieces()) {
        if (!overlaps(piece.reach(), box) || piece.one_way()) continue;
        if (piece.form == Form::ramp ? piece.is_over(box) : overlaps(piece.piece(), box))
            return true;
        if (piece.form != Form::roof || piece.part == outside || !piece.is_over(box)) continue;
        if (encloses(piece, box)) return true;
        outside = piece.part;
    }
    return false;
}

} // namespace ledge::detail
