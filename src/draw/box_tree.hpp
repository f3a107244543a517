// Finds which of many fixed boxes overlap another, without looking at the rest.
#pragma once

#include <ledge/geometry/box.hpp>

#include <cstddef>
#include <vector>

namespace ledge::detail {

class BoxTree {
public:
    struct Item {
        Box box;
        std::size_t id = 0;
    };

    BoxTree() = default;
    /// Boxes that are not finite are left out.
    explicit BoxTree(std::vector<Item> items);

    /// Appends ids, in no useful order.
    void find(const Box& box, std::vector<std::size_t>& ids) const;

private:
    // The middle item of a range is the root of that range.
    void build(std::size_t begin, std::size_t end);
    void find(std::size_t begin, std::size_t end, const Box& box,
              std::vector<std::size_t>& ids) const;

    std::vector<Item> items_;
    std::vector<Box> reach_; // Around all of the range whose root is at this index.
};

} // namespace ledge::detail
