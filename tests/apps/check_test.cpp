// Runs `ledge check` as a script would.
#include "apps/starter_project.hpp"
#include "check/scenes.hpp"

#include <ledge/image/image.hpp>

#include <gmock/gmock.h>

#include <filesystem>

namespace ledge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CheckCommand : public testing::Test {
protected:
    CheckCommand() {
        folder.write("tiles.png", *encode_png(Image(144, 16, white_color)));
        folder.write(
            "ledge.toml",
            "view = 'side'\n[character]\npreset = 'tight'\njump_height = 8\njump_time = 0.15\n");
        folder.write("open.tmx", drawn_level({"S..E#o", "#.####", "#.####", "######"}).tmx());
        folder.write("shut.tmx", drawn_level({"S#E", "###"}).tmx());
    }

    [[nodiscard]] Printed check(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), "check");
        return run_ledge_in(folder, arguments);
    }

    TempFolder folder;
};

TEST_F(CheckCommand, ItsReplayIsConfirmedByRun) {
    const Printed proof =
        check({"open.tmx", "--replay", "a.replay", "--set", "character.run_speed=90"});
    EXPECT_EQ(proof.status, 0);
    EXPECT_THAT(proof.text, testing::StartsWith("open.tmx: beatable, in "));
    const Printed run = run_ledge_in(folder, {"run", "open.tmx", "--input", "a.replay", "--trace"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.text, HasSubstr(R"("type": "exit")"));
}

TEST_F(CheckCommand, ExploresInJsonAndDrawsWhatItFound) {
    const Printed printed = check({"open.tmx", "--json", "--explore", "--picture", "a.png"});
    EXPECT_EQ(printed.status, 0);
    EXPECT_THAT(
        printed.text,
        AllOf(
            testing::StartsWith(R"({"map": "open.tmx", "verdict": "beatable", "ticks": )"),
            HasSubstr(R"("unreached": [{"role": "pickup", "x": 80, "y": 0, "box": [80,0,16,16]}])"),
            HasSubstr(R"("y": 48, "box": [16,32,16,16]}], "complete": true, "problems": [])")));
    const Result<Image> picture = decode_image(read_file(folder.path("a.png")));
    ASSERT_TRUE(picture);
    EXPECT_EQ(picture->width(), 96);
    EXPECT_EQ(picture->at(77, 8), (Color{255, 0, 220}));
}

TEST_F(CheckCommand, NoRouteAndUndecidedExitWithOneAndWriteNoReplay) {
    const Printed shut = check({"shut.tmx", "--replay", "a.replay"});
    EXPECT_EQ(shut.status, 1);
    EXPECT_THAT(shut.text, HasSubstr("shut.tmx: no_route"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("a.replay")));
    const Printed few = check({"open.tmx", "--states", "2"});
    EXPECT_EQ(few.status, 1);
    EXPECT_THAT(few.text, AllOf(HasSubstr("undecided"), HasSubstr("--states")));
    folder.write("room.tmx", drawn_level(long_level()).tmx());
    EXPECT_THAT(check({"room.tmx", "--set", "character.jump_height=56", "--seconds", "0.001"}).text,
                AllOf(HasSubstr("undecided"), HasSubstr("time ran out")));
}

TEST_F(CheckCommand, NoRouteComesWithItsReasonAndSettingsThatWouldHelp) {
    folder.write("step.tmx", drawn_level({"...E", "S.##", "####"}).tmx());
    const Printed printed = check({"step.tmx"});
    EXPECT_THAT(printed.text,
                testing::StartsWith(
                    "step.tmx: no_route, proved: no input gets to an exit\n"
                    "  it gets as far as 26, 32: the way on is 16 px higher, and it jumps 8 px\n"));
    EXPECT_THAT(
        printed.text,
        HasSubstr("  it can be finished with a jump of 16 px: --set character.jump_height=16\n"));
    EXPECT_EQ(check({"step.tmx", "--set", "character.jump_height=16"}).status, 0);
    EXPECT_THAT(
        check({"step.tmx", "--json"}).text,
        AllOf(
            HasSubstr(R"("proved": true, "dead_end": {"cause": "height", )"),
            HasSubstr(R"({"set": "character.jump_height=16", "message": "with a jump of 16 px"})"),
            HasSubstr(R"("margin": null, "rests_on": []})")));

    folder.write("shaft.tmx", drawn_level({"E#.", ".#.", ".#.", ".#.", "..S", "###"}).tmx());
    EXPECT_THAT(check({"shaft.tmx", "--set", "character.jump_height=20"}).text,
                AllOf(HasSubstr("with wall jumps"), Not(HasSubstr("double jump"))));
}

TEST_F(CheckCommand, NoExitSaysWhichEdgesCouldBeOne) {
    folder.write("bare.tmx", drawn_level({"####", "#S..", "####"}).tmx());
    const Printed printed = check({"bare.tmx"});
    EXPECT_EQ(printed.status, 0);
    EXPECT_THAT(printed.text, AllOf(HasSubstr("at its right edge: --set edges.right=exit\n"),
                                    Not(HasSubstr("left"))));
}

TEST_F(CheckCommand, AVerdictSaysWhatItRestsOn) {
    folder.write("ledge.toml", "view = 'side'\n");
    Sketch sketch = drawn_level({"...E", "####"});
    folder.write("guessed.tmx", sketch.objects("More", object("type='barrel' x='16' y='0'")).tmx());
    EXPECT_THAT(
        check({"guessed.tmx", "--json"}).text,
        HasSubstr(R"("rests_on": ["guess_spawn", "default_character", "ignored_objects"])"));
}

TEST_F(CheckCommand, AMarginCanBeDemanded) {
    folder.write("ledge.toml", "view = 'side'\n");
    folder.write("leap.tmx", drawn_level({"S..........E", "###.......##"}).tmx());
    const Printed met =
        check({"leap.tmx", "--margin", "2", "--states", "3000", "--replay", "a.replay"});
    EXPECT_EQ(met.status, 0);
    EXPECT_THAT(met.text, HasSubstr("the tightest moment is at "));
    EXPECT_THAT(run_ledge_in(folder, {"run", "leap.tmx", "--input", "a.replay", "--trace"}).text,
                HasSubstr(R"("type": "exit")"));
    const Printed missed = check({"leap.tmx", "--margin", "12", "--states", "3000"});
    EXPECT_EQ(missed.status, 1);
    EXPECT_THAT(missed.text, AllOf(HasSubstr("beatable"), HasSubstr("and 12 were asked for")));
}

TEST_F(CheckCommand, ManyMapsAreToldOfInOrderAndTheWorstDecides) {
    const Printed printed = check({"shut.tmx", "gone.tmx", "open.tmx", "--json", "--jobs", "3"});
    EXPECT_EQ(printed.status, 2);
    EXPECT_THAT(printed.text,
                testing::ContainsRegex("no_route.*\"gone.tmx\", \"error\".*beatable"));
    EXPECT_EQ(check({"open.tmx", "shut.tmx"}).status, 1);
}

TEST_F(CheckCommand, StrictMakesErrorsOfWarnings) {
    Sketch sketch = drawn_level({"S.", "##"});
    folder.write("slip.tmx", sketch.objects("More", object("type='exti' x='16' y='0'")).tmx());
    const Printed mild = check({"slip.tmx"});
    EXPECT_EQ(mild.status, 0);
    EXPECT_THAT(mild.text, AllOf(HasSubstr("warning: slip.tmx:"), HasSubstr("no_exit"),
                                 HasSubstr("ignored, having no role: exti (1)")));
    const Printed strict = check({"slip.tmx", "--strict", "--json"});
    EXPECT_EQ(strict.status, 1);
    EXPECT_THAT(strict.text, AllOf(HasSubstr(R"("code": "misspelled_role", "severity": "error")"),
                                   Not(HasSubstr("warning"))));
}

TEST_F(CheckCommand, BadUsageExitsWithTwo) {
    EXPECT_EQ(check({}).status, 2);
    EXPECT_EQ(check({"open.tmx", "shut.tmx", "--picture", "a.png"}).status, 2);
    EXPECT_EQ(check({"open.tmx", "--replay", "no/such/folder"}).status, 2);
    EXPECT_THAT(check({"open.tmx", "--picture", "./tiles.png"}).text,
                HasSubstr("the map's own files"));
    for (const std::string flag : {"--seconds", "--states", "--memory", "--jobs", "--margin"}) {
        EXPECT_EQ(check({"open.tmx", flag, "0"}).status, 2) << flag;
        EXPECT_EQ(check({"open.tmx", flag, "nan"}).status, 2) << flag;
    }
}

} // namespace
} // namespace ledge::test
