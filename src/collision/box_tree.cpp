#include "collision/box_tree.hpp"

#include <utility>

namespace ledge::detail {

BoxTree::Node BoxTree::insert(const Rect& bounds, std::uint32_t value, Layers layers) {
    const Node leaf = allocate({bounds, none, {value, none}, 0, layers});
    if (root_ == none) return root_ = leaf;
    const Node sibling = best_sibling(bounds);
    const Node fork = allocate({bounds, none, {sibling, leaf}, 1, layers});
    replace(entries_[sibling].parent, sibling, fork);
    entries_[sibling].parent = fork;
    entries_[leaf].parent = fork;
    mend_from(fork);
    return leaf;
}

void BoxTree::remove(Node leaf) {
    const Node fork = entries_[leaf].parent;
    release(leaf);
    if (fork == none) {
        root_ = none;
        return;
    }
    const auto [first, second] = entries_[fork].children;
    const Node above = entries_[fork].parent;
    replace(above, fork, first == leaf ? second : first);
    release(fork);
    mend_from(above);
}

void BoxTree::clear() {
    entries_.clear();
    root_ = none;
    free_ = none;
}

BoxTree::Node BoxTree::allocate(const Entry& entry) {
    if (free_ == none) {
        entries_.push_back(entry);
        return static_cast<Node>(entries_.size() - 1);
    }
    const Node node = std::exchange(free_, entries_[free_].parent);
    entries_[node] = entry;
    return node;
}

void BoxTree::release(Node node) {
    entries_[node].parent = std::exchange(free_, node);
}

// Goes down to a leaf, so that no insertion unbalances a fork by more than one rotation mends.
// At each fork it takes the child whose perimeter grows least, counting a little of the perimeter
// itself, so that one huge rectangle does not attract all the rest.
BoxTree::Node BoxTree::best_sibling(const Rect& bounds) const {
    const auto cost = [&](Node child) {
        const Rect& before = entries_[child].bounds;
        const Rect after = unite(before, bounds);
        return 8 * (after.width() + after.height()) - 7 * (before.width() + before.height());
    };
    Node node = root_;
    while (entries_[node].height > 0) {
        const auto [first, second] = entries_[node].children;
        node = cost(first) <= cost(second) ? first : second;
    }
    return node;
}

void BoxTree::replace(Node parent, Node child, Node with) {
    entries_[with].parent = parent;
    if (parent == none) {
        root_ = with;
        return;
    }
    std::array<Node, 2>& children = entries_[parent].children;
    children[children[0] == child ? 0 : 1] = with;
}

void BoxTree::refit(Node node) {
    Entry& entry = entries_[node];
    const Entry& first = entries_[entry.children[0]];
    const Entry& second = entries_[entry.children[1]];
    entry.bounds = unite(first.bounds, second.bounds);
    entry.layers = first.layers | second.layers;
    entry.height = 1 + std::max(first.height, second.height);
}

void BoxTree::mend_from(Node node) {
    const auto shorter_first = [&](Node fork) {
        const auto [first, second] = entries_[fork].children;
        return entries_[first].height <= entries_[second].height ? std::pair(first, second)
                                                                 : std::pair(second, first);
    };
    for (; node != none; node = entries_[node].parent) {
        const auto [low, tall] = shorter_first(node);
        if (entries_[tall].height > entries_[low].height + 1) {
            const Node tallest = shorter_first(tall).second;
            replace(tall, tallest, low);
            replace(node, low, tallest);
            refit(tall);
        }
        refit(node);
    }
}

} // namespace ledge::detail
