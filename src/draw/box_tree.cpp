#include "draw/box_tree.hpp"

#include "draw/pixels.hpp"

#include <span>

namespace ledge::detail {

BoxTree::BoxTree(std::vector<Item> items) : items_(std::move(items)) {
    std::erase_if(items_, [](const Item& item) {
        return !std::isfinite(item.box.right() + item.box.bottom());
    });
    reach_.resize(items_.size());
    build(0, items_.size());
}

void BoxTree::build(std::size_t begin, std::size_t end) {
    if (begin == end) return;
    const std::span<Item> range = std::span(items_).subspan(begin, end - begin);
    Box reach = range.front().box;
    for (const Item& item : range) reach = around(reach, item.box);

    const std::size_t middle = (begin + end) / 2;
    const auto along = reach.w > reach.h ? &Vec2::x : &Vec2::y;
    std::ranges::nth_element(range, range.begin() + static_cast<std::ptrdiff_t>(middle - begin), {},
                             [along](const Item& item) { return item.box.centre().*along; });
    reach_[middle] = reach;
    build(begin, middle);
    build(middle + 1, end);
}

void BoxTree::find(const Box& box, std::vector<std::size_t>& ids) const {
    find(0, items_.size(), box, ids);
}

void BoxTree::find(std::size_t begin, std::size_t end, const Box& box,
                   std::vector<std::size_t>& ids) const {
    const std::size_t middle = (begin + end) / 2;
    if (begin == end || !overlaps(reach_[middle], box)) return;
    if (overlaps(items_[middle].box, box)) ids.push_back(items_[middle].id);
    find(begin, middle, box, ids);
    find(middle + 1, end, box, ids);
}

} // namespace ledge::detail
