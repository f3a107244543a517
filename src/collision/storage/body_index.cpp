#include "collision/storage/body_index.hpp"

namespace ledge::detail {

// Sides are 32 px, or that times a power of 4. Each size in use costs every search a look, so cells
// are square unless the body is long and thin. A square cell would hold too many of those.
BodyIndex::CellSize BodyIndex::CellSize::to_hold(const Rect& box) {
    const auto shift_for = [](Units side) {
        int shift = 13;
        while (side > Units{1} << shift) shift += 2;
        return shift;
    };
    const int x = shift_for(box.width());
    const int y = shift_for(box.height());
    return {static_cast<std::uint8_t>(x < y ? x + 2 : x),
            static_cast<std::uint8_t>(y < x ? y + 2 : y)};
}

void BodyIndex::put(std::uint32_t index, const Rect& box, Layers layers) {
    if (index >= entries_.size()) entries_.resize(index + 1);
    if (buckets_.size() < 2 * entries_.size()) {
        buckets_.assign(std::bit_ceil(2 * entries_.size()), none);
        for (std::uint32_t i = 0; i < entries_.size(); ++i) link(i);
    }
    const auto narrow = [](Units value) { return static_cast<std::int32_t>(value); };
    Entry entry = entries_[index];
    entry.edges = {narrow(box.left), narrow(box.top), narrow(box.right), narrow(box.bottom)};
    entry.layers = layers;
    entry.size = CellSize::to_hold(box);

    auto bodies = std::ranges::find(classes_, entry.size, &SizeClass::size);
    if (bodies == classes_.end()) bodies = classes_.insert(bodies, {entry.size});
    ++bodies->count;
    bodies->layers |= layers;
    bodies->largest = {std::max(bodies->largest.x, box.width()),
                       std::max(bodies->largest.y, box.height())};
    leave_class(entries_[index]);

    const bool stays = entries_[index].present() && entry.cell() == entries_[index].cell();
    if (!stays) unlink(index);
    entries_[index] = entry;
    if (!stays) link(index);
}

void BodyIndex::remove(std::uint32_t index) {
    unlink(index);
    leave_class(entries_[index]);
    entries_[index] = {};
}

void BodyIndex::leave_class(const Entry& entry) {
    if (!entry.present()) return;
    const auto bodies = std::ranges::find(classes_, entry.size, &SizeClass::size);
    if (--bodies->count == 0) classes_.erase(bodies);
}

[[gnu::noinline]] void BodyIndex::refile(std::uint32_t index, Edges edges) {
    unlink(index);
    entries_[index].edges = edges;
    link(index);
}

inline std::size_t BodyIndex::bucket_of(const Cell& cell) const {
    // Neighbours in a row share a line of memory.
    const std::uint64_t row = static_cast<std::uint64_t>(cell.place.y) +
                              (std::uint64_t{std::bit_cast<std::uint16_t>(cell.size)} << 20U);
    const std::uint64_t start = (row * 0x9e37'79b9'7f4a'7c15U) >> 32U;
    return static_cast<std::size_t>((start + static_cast<std::uint64_t>(cell.place.x)) &
                                    (buckets_.size() - 1));
}

void BodyIndex::link(std::uint32_t index) {
    Entry& entry = entries_[index];
    if (!entry.present()) return;
    std::uint32_t& head = buckets_[bucket_of(entry.cell())];
    entry.previous = none;
    entry.next = head;
    if (head != none) entries_[head].previous = index;
    head = index;
}

void BodyIndex::unlink(std::uint32_t index) {
    const Entry& entry = entries_[index];
    if (!entry.present()) return;
    if (entry.next != none) entries_[entry.next].previous = entry.previous;
    (entry.previous == none ? buckets_[bucket_of(entry.cell())] : entries_[entry.previous].next) =
        entry.next;
}

[[gnu::flatten]] void BodyIndex::search(const SizeClass& bodies, const Rect& area, const Beam& beam,
                                        Visitor<std::uint32_t> visit) const {
    const CellSize size = bodies.size;
    const Rect cells{(area.left - bodies.largest.x) >> size.x,
                     (area.top - bodies.largest.y) >> size.y, area.right >> size.x,
                     area.bottom >> size.y};
    if ((cells.width() + 1) * (cells.height() + 1) > std::ssize(entries_)) {
        for (std::uint32_t i = 0; i < entries_.size() && !beam.stopped(); ++i)
            if (entries_[i].size == size && touches(entries_[i].box(), area)) visit(i);
        return;
    }
    // In a crowd, which buckets are empty and which bodies touch are in no order, so they are
    // listed without branching on either.
    struct Chain {
        std::uint32_t next;
        Point place; // Two cells may share a bucket.
    };
    std::array<Chain, 16> chains;
    std::size_t count = 0;
    const auto follow_chains = [&] { // False once the beam is stopped.
        while (count > 0) {
            const auto [i, place] = chains[--count];
            const Entry& entry = entries_[i];
            chains[count].next = entry.next;
            count += static_cast<std::size_t>(entry.next != none);
            const Rect box = entry.box();
            const Units apart = (area.right - box.left) | (box.right - area.left) |
                                (area.bottom - box.top) | (box.bottom - area.top);
            if (apart < 0 || entry.cell() != Cell{size, place}) continue;
            visit(i);
            if (beam.stopped()) return false;
        }
        return true;
    };
    for (Units y = cells.top; y <= cells.bottom; ++y) {
        for (Units x = cells.left; x <= cells.right; ++x) {
            chains[count] = {buckets_[bucket_of({size, {x, y}})], {x, y}};
            count += static_cast<std::size_t>(chains[count].next != none);
            if (count == chains.size() && !follow_chains()) return;
        }
    }
    follow_chains();
}

} // namespace ledge::detail
