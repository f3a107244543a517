#include "map/line_counter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>

namespace ledge::test {
namespace {

TEST(LineCounter, AgreesWithCountingInAnyOrderAndBeyondTheEnd) {
    std::mt19937 random(1);
    for (std::size_t size = 0; size < 400; ++size) {
        const char line_end = size % 3 == 0 ? '\r' : '\n';
        std::string text(size, 'x');
        for (char& c : text)
            if (random() % (1 + size % 100) == 0) c = line_end;
        detail::LineCounter lines(text);
        for (int i = 0; i < 50; ++i) {
            const std::size_t offset = i == 25 ? std::string::npos : random() % (size + 70);
            ASSERT_EQ(lines.line_at(offset),
                      1 + std::ranges::count(text.substr(0, offset), line_end));
        }
    }
}

} // namespace
} // namespace ledge::test
