#include <ledge/game/script.hpp>

#include <gmock/gmock.h>

namespace ledge {
namespace {

TEST(Script, IsRunsOfButtonsHoweverItsLinesEnd) {
    const std::vector<ScriptRun> runs{
        {30, {}}, {12, {.right = true, .jump = true}}, {0, {.dash = true}}};
    for (const char* text : {"30\n12 right jump\n0 dash", "30\r12 right jump\r0 dash\r",
                             "\xef\xbb\xbf# wait\r\n 30 \r\n\r\n12\tJump  right# go\r\n0 dash\r\n"})
        EXPECT_EQ(*read_script(text, "a.txt"), runs);
    EXPECT_TRUE(read_script("", "a.txt")->empty());
}

TEST(Script, NamesTheLineAndWordAtFault) {
    EXPECT_EQ(
        read_script("1\r\n\r\n2 rihgt", "a.txt").error().text(),
        R"(a.txt:3: there is no button "rihgt"; they are left, right, up, down, jump, dash, and button0 to button31)");
    for (const char* text : {"right", "-1", "1.5", "1,000 left", "99999999999999999999", "3right"})
        EXPECT_THAT(read_script(text, "a.txt").error().text(),
                    testing::StartsWith("a.txt:1: a line starts with a count"));
}

TEST(Script, HoldsButtonsOfTheGamesOwn) {
    EXPECT_EQ(read_script("1 button0 button31", "")->front().input.buttons, 0x8000'0001U);
    EXPECT_FALSE(read_script("1 button32", ""));
}

} // namespace
} // namespace ledge
