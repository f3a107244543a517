#include "apps/program.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Program, InitStatesEveryGuessAndOverwritesNothing) {
    folder.write("one.tmx", Sketch().layer("A\"&#10;", {"....", "####"}).tmx());
    folder.write("two.tmx", Sketch()
                                .layer("B", {"....", "####"})
                                .objects("Things", object("type='Vault' x='8' y='8'") +
                                                       object("type='Saw' x='56' y='8'"))
                                .tmx());
    const std::vector<std::string> before =
        ledge({"run", "two.tmx", "--input", "-"}, "30 right\n").lines;
    EXPECT_THAT(ledge({"info", "one.tmx"}).errors, HasSubstr("guessed"));
    ASSERT_EQ(ledge({"init", "one.tmx", "two.tmx"}).status, 0);
    const std::string text = read_file(folder.path("ledge.toml"));
    EXPECT_THAT(text, HasSubstr("# class = \"Vault\"\n"));
    for (const char* map : {"one.tmx", "two.tmx"})
        EXPECT_THAT(ledge({"info", map}).errors, Not(HasSubstr("guessed")));
    EXPECT_EQ(ledge({"run", "two.tmx", "--input", "-"}, "30 right\n").lines, before);

    const Outcome again = ledge({"init", "one.tmx"});
    EXPECT_EQ(again.status, 2);
    EXPECT_THAT(again.errors, HasSubstr("already there"));
    EXPECT_EQ(read_file(folder.path("ledge.toml")), text);
}

TEST_F(Program, AReplayHoldsWhatWasGuessed) {
    folder.write("one.tmx", Sketch().layer("A", {"....", "####"}).tmx());
    ASSERT_EQ(
        ledge({"run", "one.tmx", "--input", "-", "--record", "a.replay"}, "30 right\n").status, 0);
    const std::string text = read_file(folder.path("a.replay"));
    EXPECT_THAT(text, HasSubstr("set settled = [\"one\"]\n"));
    EXPECT_THAT(text, HasSubstr(R"(rule {role = "solid", maps = ["one"], layer = "A")"));
    const Outcome again = ledge({"run", "one.tmx", "--input", "a.replay"});
    EXPECT_EQ(again.status, 0);
    EXPECT_THAT(again.errors, Not(HasSubstr("guessed")));
}

} // namespace
} // namespace ledge::test
