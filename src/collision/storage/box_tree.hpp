// A balanced tree of rectangles: the broad phase for things of any size that seldom move.
#pragma once

#include "base/paged_array.hpp"
#include "geometry/beam.hpp"

#include <ledge/collision/surface.hpp>

#include <array>
#include <vector>

namespace ledge::detail {

using TreeNode = std::uint32_t;
inline constexpr TreeNode no_node = ~TreeNode{0};

struct TreeEntry {
    Rect bounds;
    TreeNode parent;                  ///< For a free entry, the next free one.
    std::array<TreeNode, 2> children; ///< A leaf keeps its value in the first.
    std::int32_t height;              ///< 0 for a leaf.
    Layers layers;                    ///< Of all the leaves beneath.

    bool operator==(const TreeEntry&) const = default;

    [[nodiscard]] bool is_met(const Beam& beam, Layers mask) const {
        return (layers & mask) != 0 && beam.touches(bounds);
    }
};

/// A tree's entries in one block of memory, which assigning reuses.
class FlatTreeEntries {
public:
    const TreeEntry& operator[](TreeNode node) const { return entries_[node]; }
    TreeEntry& writable(TreeNode node) {
        return node < entries_.size() ? entries_[node] : entries_.emplace_back();
    }

private:
    std::vector<TreeEntry> entries_;
};

template <class Entries>
class BasicBoxTree {
public:
    /// Returns the leaf, which stays valid until it is removed.
    TreeNode insert(const Rect& bounds, std::uint32_t value, Layers layers = all_layers);
    void remove(TreeNode leaf);

    void clear() {
        root_ = free_ = no_node;
        count_ = 0;
    }

    /// Visits the value of each leaf that the beam touches, of those on the layers of `mask`.
    template <class Visit>
    void each(const Beam& beam, const Visit& visit, Layers mask = all_layers) const {
        if (root_ != no_node && entries_[root_].is_met(beam, mask))
            search(entries_[root_], beam, visit, mask);
    }

private:
    template <class Visit>
    void search(const TreeEntry& entry, const Beam& beam, const Visit& visit, Layers mask) const {
        if (entry.height == 0) return visit(entry.children[0]);
        for (const TreeNode child : entry.children)
            if (const TreeEntry& below = entries_[child]; below.is_met(beam, mask))
                search(below, beam, visit, mask);
    }

    TreeNode allocate(const TreeEntry& entry);
    void release(TreeNode node);
    [[nodiscard]] TreeNode best_sibling(const Rect& bounds) const;
    void replace(TreeNode parent, TreeNode child, TreeNode with);
    void refit(TreeNode node);
    void mend_from(TreeNode node);

    Entries entries_;
    TreeNode count_ = 0;
    TreeNode root_ = no_node;
    TreeNode free_ = no_node;
};

using BoxTree = BasicBoxTree<FlatTreeEntries>;

/// Slower to search, but its copies share all that has not changed.
using PagedBoxTree = BasicBoxTree<PagedArray<TreeEntry, 8>>;

} // namespace ledge::detail
