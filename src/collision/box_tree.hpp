// A balanced tree of rectangles: the broad phase for things of any size that seldom move.
#pragma once

#include "geometry/beam.hpp"

#include <ledge/collision/surface.hpp>

#include <array>
#include <vector>

namespace ledge::detail {

class BoxTree {
public:
    using Node = std::uint32_t;
    static constexpr Node none = ~Node{0};

    /// Returns the leaf, which stays valid until it is removed.
    Node insert(const Rect& bounds, std::uint32_t value, Layers layers = all_layers);
    void remove(Node leaf);
    void clear();

    /// Visits the value of each leaf that the beam touches, of those on the layers of `mask`.
    template <class Visit>
    void each(const Beam& beam, const Visit& visit, Layers mask = all_layers) const {
        if (root_ != none && entries_[root_].is_met(beam, mask)) search(root_, beam, visit, mask);
    }

private:
    struct Entry {
        Rect bounds;
        Node parent;                  // For a free entry, the next free one.
        std::array<Node, 2> children; // A leaf keeps its value in the first.
        std::int32_t height;          // 0 for a leaf.
        Layers layers;                // Of all the leaves beneath.

        [[nodiscard]] bool is_met(const Beam& beam, Layers mask) const {
            return (layers & mask) != 0 && beam.touches(bounds);
        }
    };

    template <class Visit>
    void search(Node node, const Beam& beam, const Visit& visit, Layers mask) const {
        const Entry& entry = entries_[node];
        if (entry.height == 0) return visit(entry.children[0]);
        for (const Node child : entry.children)
            if (entries_[child].is_met(beam, mask)) search(child, beam, visit, mask);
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
