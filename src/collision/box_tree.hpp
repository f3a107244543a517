// A balanced tree of rectangles: the broad phase for things of any size that seldom move.
#pragma once

#include "geometry/beam.hpp"

#include <array>
#include <vector>

namespace ledge::detail {

class BoxTree {
public:
    using Node = std::uint32_t;
    static constexpr Node none = ~Node{0};

    /// Returns the leaf, which stays valid until it is removed.
    Node insert(const Rect& bounds, std::uint32_t value);
    void remove(Node leaf);
    void clear();

    /// Visits the value of each leaf that the beam touches.
    template <class Visit>
    void each(const Beam& beam, const Visit& visit) const {
        if (root_ != none) search(root_, beam, visit);
    }

private:
    struct Entry {
        Rect bounds;
        Node parent;                  // For a free entry, the next free one.
        std::array<Node, 2> children; // A leaf keeps its value in the first.
        std::int32_t height;          // 0 for a leaf.
    };

    template <class Visit>
    void search(Node node, const Beam& beam, const Visit& visit) const {
        const Entry& entry = entries_[node];
        if (!beam.touches(entry.bounds)) return;
        if (entry.height == 0) return visit(entry.children[0]);
        search(entry.children[0], beam, visit);
        search(entry.children[1], beam, visit);
    }

    Node allocate(const Entry& entry);
    void release(Node node);
    [[nodiscard]] Node best_sibling(const Rect& bounds) const;
    void replace(Node parent, Node child, Node with);
    void refit(Node node);
    void mend_from(Node node);

    std::vector<Entry> entries_;
    Node root_ = none;
    Node free_ = none;
};

} // namespace ledge::detail
