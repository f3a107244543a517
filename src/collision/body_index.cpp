#include "collision/body_index.hpp"

namespace ledge::detail {

void BodyIndex::put(std::uint32_t index, const Rect& box, Layers layers) {
    if (index >= entries_.size()) entries_.resize(index + 1);
    if (buckets_.size() < 2 * entries_.size()) {
        buckets_.assign(std::bit_ceil(2 * entries_.size()), none);
        for (std::uint32_t i = 0; i < entries_.size(); ++i) link(i);
    }
    const auto narrow = [](Units value) { return static_cast<std::int32_t>(value); };
    const Units side = std::max(box.width(), box.height());
    Entry entry = entries_[index];
    entry.edges = {narrow(box.left), narrow(box.top), narrow(box.right), narrow(box.bottom)};
    entry.layers = layers;
    entry.level = 0;
    while (side > Units{1} << shift_of(entry.level)) ++entry.level;
    levels_ |= 1U << entry.level;
    largest_[entry.level] = std::max(largest_[entry.level], narrow(side));

    const bool stays = entries_[index].present() && entry.cell() == entries_[index].cell();
    if (!stays) unlink(index);
    entries_[index] = entry;
    if (!stays) link(index);
}

void BodyIndex::remove(std::uint32_t index) {
    unlink(index);
    entries_[index] = {};
}

[[gnu::noinline]] void BodyIndex::refile(std::uint32_t index, Edges edges) {
    unlink(index);
    entries_[index].edges = edges;
    link(index);
}

std::size_t BodyIndex::bucket_of(const Cell& cell) const {
    // Neighbours in a row share a line of memory.
    const std::uint64_t row = static_cast<std::uint64_t>(cell.place.y) * level_count + cell.level;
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

void BodyIndex::search(std::size_t level, const Rect& area, Visitor<std::uint32_t> visit) const {
    const int shift = shift_of(level);
    const Units reach = largest_[level];
    const Rect cells{(area.left - reach) >> shift, (area.top - reach) >> shift, area.right >> shift,
                     area.bottom >> shift};
    if ((cells.width() + 1) * (cells.height() + 1) > std::ssize(entries_)) {
        for (std::uint32_t i = 0; i < entries_.size(); ++i)
            if (entries_[i].level == level && touches(entries_[i].box(), area)) visit(i);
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
    const auto follow_chains = [&] {
        while (count > 0) {
            const auto [i, place] = chains[--count];
            const Entry& entry = entries_[i];
            chains[count].next = entry.next;
            count += entry.next != none ? 1 : 0;
            const Rect box = entry.box();
            const Units apart = (area.right - box.left) | (box.right - area.left) |
                                (area.bottom - box.top) | (box.bottom - area.top);
            if (apart >= 0 && entry.cell() == Cell{level, place}) visit(i);
        }
    };
    for (Units y = cells.top; y <= cells.bottom; ++y) {
        for (Units x = cells.left; x <= cells.right; ++x) {
            chains[count] = {buckets_[bucket_of({level, {x, y}})], {x, y}};
            count += chains[count].next != none ? 1 : 0;
            if (count == chains.size()) follow_chains();
        }
    }
    follow_chains();
}

} // namespace ledge::detail
