// A sparse two-dimensional array of pages, for state that snapshots share.
//
// It is a tree with 8 by 8 children to a node, and no deeper than the pages' extent needs. A copy
// costs one pointer. Changing a page that a copy holds too copies that page and the nodes above it,
// however many edits came before.
#pragma once

#include "base/sharing.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

namespace ledge::detail {

/// Columns and rows of pages are within ±2^40.
template <class Page>
class PageTable {
public:
    /// Columns and rows, inclusive.
    struct Range {
        std::int64_t left;
        std::int64_t top;
        std::int64_t right;
        std::int64_t bottom;
    };

    static constexpr std::int64_t far = std::int64_t{1} << 40;
    static constexpr Range everywhere{-far, -far, far, far};

    [[nodiscard]] bool empty() const { return !root_; }

    /// Null if there is none.
    [[nodiscard]] const Page* find(std::int64_t column, std::int64_t row) const {
        if (!reaches(column, row)) return nullptr;
        const void* below = root_.get();
        for (int shift = shift_; shift != 0 && below; shift -= bits)
            below = static_cast<const Node*>(below)->children[slot(column, row, shift)].get();
        if (below) below = static_cast<const Node*>(below)->children[slot(column, row, 0)].get();
        return static_cast<const Page*>(below);
    }

    /// A page that this table alone holds, made or copied first if need be. It stays where it is
    /// until it is erased or the table is copied.
    Page& writable(std::int64_t column, std::int64_t row) {
        widen(column, row);
        std::shared_ptr<void>* below = &root_;
        for (int shift = shift_; shift >= 0; shift -= bits)
            below = &own<Node>(*below).children[slot(column, row, shift)];
        return own<Page>(*below);
    }

    /// Frees the page, and the nodes that it leaves empty.
    void erase(std::int64_t column, std::int64_t row) {
        if (find(column, row)) erase_below(root_, shift_, column, row);
    }

    /// Calls `visit(column, row, page)` for each page in the range, in a fixed order. The cost is
    /// that of the pages that there are.
    template <class Visit>
    void each(const Range& range, const Visit& visit) const {
        if (root_) each_below(root_.get(), shift_, left_, top_, range, visit);
    }

private:
    static constexpr int bits = 3;
    static constexpr std::int64_t side = 1 << bits;

    struct Node {
        std::array<std::shared_ptr<void>, side * side> children; ///< Nodes, or at the bottom pages.
    };

    template <class T>
    static T& own(std::shared_ptr<void>& pointer) {
        if (!pointer) {
            pointer = std::make_shared<T>();
        } else if (!is_sole_owner(pointer)) {
            pointer = std::make_shared<T>(*static_cast<const T*>(pointer.get()));
        }
        return *static_cast<T*>(pointer.get());
    }

    [[nodiscard]] bool reaches(std::int64_t column, std::int64_t row) const {
        return static_cast<std::uint64_t>((column - left_) | (row - top_)) >> shift_ < side;
    }

    [[nodiscard]] std::size_t slot(std::int64_t column, std::int64_t row, int shift) const {
        return static_cast<std::size_t>((((row - top_) >> shift) & (side - 1)) * side +
                                        (((column - left_) >> shift) & (side - 1)));
    }

    // Maps mostly grow to the right and down, so little room is left on the other two sides.
    void widen(std::int64_t column, std::int64_t row) {
        if (!root_) {
            left_ = column - 1;
            top_ = row - 1;
            shift_ = 0;
        }
        while (!reaches(column, row)) {
            const std::int64_t across = column < left_ ? side / 2 : 1;
            const std::int64_t down = row < top_ ? side / 2 : 1;
            auto above = std::make_shared<Node>();
            above->children[static_cast<std::size_t>(down * side + across)] = std::move(root_);
            root_ = std::move(above);
            shift_ += bits;
            left_ -= across << shift_;
            top_ -= down << shift_;
        }
    }

    void erase_below(std::shared_ptr<void>& below, int shift, std::int64_t column,
                     std::int64_t row) {
        if (shift >= 0) {
            auto& children = own<Node>(below).children;
            erase_below(children[slot(column, row, shift)], shift - bits, column, row);
            if (std::ranges::any_of(children, [](const auto& child) { return child != nullptr; }))
                return;
        }
        below.reset();
    }

    template <class Visit>
    static void each_below(const void* below, int shift, std::int64_t left, std::int64_t top,
                           const Range& range, const Visit& visit) {
        const auto first = [&](std::int64_t from) {
            return std::max(from, std::int64_t{}) >> shift;
        };
        const auto last = [&](std::int64_t to) { return std::min(to >> shift, side - 1); };
        const auto& children = static_cast<const Node*>(below)->children;
        for (std::int64_t y = first(range.top - top); y <= last(range.bottom - top); ++y) {
            for (std::int64_t x = first(range.left - left); x <= last(range.right - left); ++x) {
                const void* child = children[static_cast<std::size_t>(y * side + x)].get();
                if (!child) continue;
                if (shift == 0) {
                    visit(left + x, top + y, *static_cast<const Page*>(child));
                } else {
                    each_below(child, shift - bits, left + (x << shift), top + (y << shift), range,
                               visit);
                }
            }
        }
    }

    std::shared_ptr<void> root_;
    std::int64_t left_ = 0; // The first column and row that the root covers.
    std::int64_t top_ = 0;
    int shift_ = 0; // The logarithm of the side of each of the root's children, in pages.
};

} // namespace ledge::detail
