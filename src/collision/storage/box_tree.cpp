#include "collision/storage/box_tree.hpp"

#include <utility>

namespace ledge::detail {

template <class Entries>
TreeNode BasicBoxTree<Entries>::insert(const Rect& bounds, std::uint32_t value, Layers layers) {
    const TreeNode leaf = allocate({bounds, no_node, {value, no_node}, 0, layers});
    if (root_ == no_node) return root_ = leaf;
    const TreeNode sibling = best_sibling(bounds);
    const TreeNode fork = allocate({bounds, no_node, {sibling, leaf}, 1, layers});
    replace(entries_[sibling].parent, sibling, fork);
    entries_.writable(sibling).parent = fork;
    entries_.writable(leaf).parent = fork;
    mend_from(fork);
    return leaf;
}

template <class Entries>
void BasicBoxTree<Entries>::remove(TreeNode leaf) {
    const TreeNode fork = entries_[leaf].parent;
    release(leaf);
    if (fork == no_node) {
        root_ = no_node;
        return;
    }
    const auto [first, second] = entries_[fork].children;
    const TreeNode above = entries_[fork].parent;
    replace(above, fork, first == leaf ? second : first);
    release(fork);
    mend_from(above);
}

template <class Entries>
TreeNode BasicBoxTree<Entries>::allocate(const TreeEntry& entry) {
    if (free_ == no_node) {
        entries_.writable(count_) = entry;
        return count_++;
    }
    const TreeNode node = std::exchange(free_, entries_[free_].parent);
    entries_.writable(node) = entry;
    return node;
}

template <class Entries>
void BasicBoxTree<Entries>::release(TreeNode node) {
    entries_.writable(node).parent = std::exchange(free_, node);
}

// Goes down to a leaf, so that no insertion unbalances a fork by more than one rotation mends.
// At each fork it takes the child whose perimeter grows least, counting a little of the perimeter
// itself, so that one huge rectangle does not attract all the rest.
template <class Entries>
TreeNode BasicBoxTree<Entries>::best_sibling(const Rect& bounds) const {
    const auto cost = [&](TreeNode child) {
        const Rect& before = entries_[child].bounds;
        const Rect after = unite(before, bounds);
        return 8 * (after.width() + after.height()) - 7 * (before.width() + before.height());
    };
    TreeNode node = root_;
    while (entries_[node].height > 0) {
        const auto [first, second] = entries_[node].children;
        node = cost(first) <= cost(second) ? first : second;
    }
    return node;
}

template <class Entries>
void BasicBoxTree<Entries>::replace(TreeNode parent, TreeNode child, TreeNode with) {
    entries_.writable(with).parent = parent;
    if (parent == no_node) {
        root_ = with;
        return;
    }
    std::array<TreeNode, 2>& children = entries_.writable(parent).children;
    children[children[0] == child ? 0 : 1] = with;
}

template <class Entries>
void BasicBoxTree<Entries>::refit(TreeNode node) {
    TreeEntry entry = entries_[node];
    const TreeEntry& first = entries_[entry.children[0]];
    const TreeEntry& second = entries_[entry.children[1]];
    entry.bounds = unite(first.bounds, second.bounds);
    entry.layers = first.layers | second.layers;
    entry.height = 1 + std::max(first.height, second.height);
    if (entry != entries_[node]) entries_.writable(node) = entry;
}

template <class Entries>
void BasicBoxTree<Entries>::mend_from(TreeNode node) {
    const auto shorter_first = [&](TreeNode fork) {
        const auto [first, second] = entries_[fork].children;
        return entries_[first].height <= entries_[second].height ? std::pair(first, second)
                                                                 : std::pair(second, first);
    };
    for (; node != no_node; node = entries_[node].parent) {
        const auto [low, tall] = shorter_first(node);
        if (entries_[tall].height > entries_[low].height + 1) {
            const TreeNode tallest = shorter_first(tall).second;
            replace(tall, tallest, low);
            replace(node, low, tallest);
            refit(tall);
        }
        refit(node);
    }
}

template class BasicBoxTree<FlatTreeEntries>;
template class BasicBoxTree<PagedArray<TreeEntry, 8>>;

} // namespace ledge::detail
