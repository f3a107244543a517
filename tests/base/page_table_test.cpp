#include "base/page_table.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <vector>

namespace ledge::test {
namespace {

using Table = detail::PageTable<int>;
using Pages = std::map<std::pair<std::int64_t, std::int64_t>, int>;

Pages pages_in(const Table& table, const Table::Range& range = Table::everywhere) {
    Pages pages;
    table.each(range, [&](std::int64_t column, std::int64_t row, int page) {
        EXPECT_EQ(*table.find(column, row), page);
        pages[{column, row}] = page;
    });
    return pages;
}

TEST(PageTable, EveryCopyKeepsThePagesThatItHad) {
    std::mt19937 random(1);
    std::vector<std::pair<Table, Pages>> copies(1);
    for (int edit = 1; edit < 400; ++edit) {
        auto [table, pages] = copies[random() % copies.size()];
        const std::int64_t reach = edit % 9 == 0 ? 100'000'000 : 12;
        const auto any = [&] { return static_cast<std::int64_t>(random()) % (2 * reach) - reach; };
        const std::pair place{any(), any()};
        table.writable(place.first, place.second) = pages[place] = edit;
        if (edit % 3 == 0) {
            table.erase(pages.begin()->first.first, pages.begin()->first.second);
            pages.erase(pages.begin());
        }
        copies.emplace_back(table, pages);
    }
    for (const auto& [table, pages] : copies) EXPECT_EQ(pages_in(table), pages);
}

TEST(PageTable, ARangeListsOnlyItsOwnPages) {
    Table table;
    for (const int i : {-900, -3, 0, 7, 8, 70}) table.writable(i, -i) = i;
    EXPECT_EQ(pages_in(table, {-3, -7, 69, 900}),
              (Pages{{{-3, 3}, -3}, {{0, 0}, 0}, {{7, -7}, 7}}));
    EXPECT_EQ(table.find(1, 1), nullptr);
}

TEST(PageTable, ErasingTheLastPageLeavesNothing) {
    Table table;
    for (const int i : {5, -5000}) table.writable(i, i) = 1;
    for (const int i : {5, 6, -5000}) table.erase(i, i);
    EXPECT_TRUE(table.empty());
}

} // namespace
} // namespace ledge::test
