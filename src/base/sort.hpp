// The core's sort. Its callers leave no ties that matter, since libraries order those differently.
#pragma once

#include <algorithm>
#include <functional>

namespace ledge::detail {

template <class Range, class Less = std::ranges::less, class Key = std::identity>
void sort_items(Range&& items, Less less = {}, Key key = {}) {
#ifdef __OPTIMIZE_SIZE__
    // Each use of libc++'s own sort adds 4 KB to a page's download.
    std::ranges::make_heap(items, less, key);
    std::ranges::sort_heap(items, less, key);
#else
    std::ranges::sort(items, less, key);
#endif
}

} // namespace ledge::detail
