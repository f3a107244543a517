#include <ledge/base/result.hpp>

#include <gtest/gtest.h>

#include <memory>

namespace ledge {
namespace {

TEST(Diagnostic, NamesAsMuchOfThePlaceAsItKnows) {
    EXPECT_EQ((Diagnostic{"cave.tmx", 41, "bad"}.text()), "cave.tmx:41: bad");
    EXPECT_EQ((Diagnostic{"cave.tmx", 0, "bad"}.text()), "cave.tmx: bad");
    EXPECT_EQ((Diagnostic{"", 3, "bad"}.text()), "line 3: bad");
    EXPECT_EQ((Diagnostic{"", 0, "bad"}.text()), "bad");
}

TEST(Result, HoldsAValueOrAnError) {
    Result<std::unique_ptr<int>> good = std::make_unique<int>(7);
    ASSERT_TRUE(good);
    EXPECT_EQ(**std::move(good), 7);

    const Result<int> bad = Diagnostic{"cave.tmx", 1, "bad"};
    ASSERT_FALSE(bad);
    EXPECT_EQ(bad.error().line, 1);
}

} // namespace
} // namespace ledge
