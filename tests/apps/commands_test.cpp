// What each command prints and writes.
#include "apps/program.hpp"

#include <sys/stat.h>

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Program, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(ledge({"--version"}).lines, ElementsAre(StartsWith("ledge 0.")));
    const Outcome help = ledge({"run", "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.text(), HasSubstr("--trace"));
}

TEST_F(Program, BadUsageAndBadInputExitWithTwoAndSayWhy) {
    folder.write("broken.tmx", "<map>\n<layer");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "[SUBCOMMAND]"},
        {{"dance"}, "dance"},
        {{"info"}, "MAP is required"},
        {{"info", "gone.tmx"}, "gone.tmx"},
        {{"query", "broken.tmx"}, "broken.tmx:2"},
        {{"info", "a.tmx", "--set", "tickrate=30"}, R"(did you mean "tick_rate"?)"},
        {{"info", "--solid", "Grund", "a.tmx"}, R"(did you mean "Ground"?)"},
        {{"info", "a.tmx", "--level", "b"}, R"(no level "b")"},
        {{"run", "a.tmx"}, "--input is required"},
        {{"run", "a.tmx", "--input", "gone.txt"}, "gone.txt"},
        {{"run", "a.tmx", "--input", "."}, "not a file"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Outcome outcome = ledge(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
        EXPECT_EQ(outcome.text(), "");
    }
}

TEST_F(Program, StrictMakesErrorsOfWarnings) {
    folder.write("b.tmx", Sketch().layer("Tiles", {"..", "##"}).player(8, 16).tmx());
    EXPECT_THAT(ledge({"info", "b.tmx"}).errors, StartsWith("warning: b.tmx: guessed"));
    EXPECT_EQ(ledge({"info", "b.tmx"}).status, 0);
    EXPECT_EQ(ledge({"info", "b.tmx", "--strict"}).status, 2);
    EXPECT_EQ(ledge({"query", "b.tmx", "--strict"}).status, 2);
    EXPECT_EQ(ledge({"info", "b.tmx", "--strict", "--solid", "Tiles"}).status, 0);
}

TEST_F(Program, InfoGivesOneLineOfJson) {
    const Outcome info = ledge({"info", "a.tmx", "--json", "--cells"});
    ASSERT_EQ(info.lines.size(), 1U);
    for (
        const char* part :
        {R"("orientation": "orthogonal", "tile_width": 16, "tile_height": 16)",
         R"("tile_layers": [{"name": "Ground", "cells": 4, "data": [[3,1,2], [0,4,1], [1,4,1], [2,4,1]]}])",
         R"("objects": 1, "spawn": {"x": 24, "y": 64, "source": "object \"player\""})",
         R"({"role": "solid", "source": "layer \"Ground\"", "count": 3})", R"("warnings": [])"})
        EXPECT_THAT(info.lines[0], HasSubstr(part));
    EXPECT_THAT(ledge({"info", "a.tmx"}).text(),
                HasSubstr(R"(layer "Ground" is solid, by its name)"));
}

TEST_F(Program, AMapsTextStaysText) {
    folder.write("b.tmx", Sketch().layer("森\"\\&#27;[2J&#155;", {"#"}).tmx());
    EXPECT_THAT(ledge({"info", "b.tmx", "--json"}).text(),
                HasSubstr(R"("name": "森\"\\\u001B[2J\u009b")"));
    const Outcome plain = ledge({"info", "b.tmx"});
    EXPECT_THAT(plain.text() + plain.errors,
                testing::Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\xc2\x9b"))));
}

TEST_F(Program, AnIsometricMapIsDescribedButNotPlayed) {
    std::string text = read_file(folder.path("a.tmx"));
    folder.write("b.tmx", text.replace(text.find("orthogonal"), 10, "isometric"));
    const Outcome info = ledge({"info", "b.tmx", "--json"});
    EXPECT_EQ(info.status, 0);
    EXPECT_THAT(info.text(), HasSubstr(R"("cells": 4}], "objects": 1, "spawn": null)"));
    const Outcome run = ledge({"run", "b.tmx", "--input", "-"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr("isometric maps are not supported"));
}

TEST_F(Program, TheBuiltInLevelIsAMapLikeAnyOther) {
    const Outcome info = ledge({"info", "classic", "--json", "--strict"});
    EXPECT_THAT(info.text(), HasSubstr(R"("tile_width": 48)"));
    EXPECT_THAT(ledge({"run", "classic", "--input", "-", "--trace"}, "20 right").text(),
                HasSubstr(R"("velocity": [90,0])"));
}

TEST_F(Program, QueryAnswersEachKindOfQuestion) {
    const std::vector<std::pair<std::string, std::string>> talk{
        {R"({"op": "overlap", "box": [0,60,8,5]})", R"({"hit": true})"},
        {R"({"op": "overlap", "box": [50,18,8,8]})", R"({"hit": false})"},
        {R"({"op": "sweep", "box": [0,44,8,16], "by": [0,10]})",
         R"({"box": [0,48,8,16], "hit": true, "fraction": 0.4, "normal": [0,-1]})"},
        {R"({"op": "sweep", "box": [0.004,44,8,16], "by": [0,4]})",
         R"({"box": [0.00390625,48,8,16], "hit": false, "fraction": 1, "normal": null})"},
        {R"({"op": "move", "box": [4,44,8,16], "by": [-10,10]})",
         R"({"box": [0,48,8,16], "floor": true, "wall": true, "ceiling": false})"},
        {R"({"op": "walk", "box": [4,48,8,16], "by": [2,1]})",
         R"({"box": [6,48,8,16], "floor": true, "wall": false, "ceiling": false})"},
        {R"({"op": "move", "box": [4,60,8,16], "by": [2,1]})",
         R"({"box": [4,60,8,16], "floor": false, "wall": false, "ceiling": false, "embedded": true})"},
        {R"({"op": "ray", "from": [56,0], "by": [0,64]})",
         R"({"hit": true, "point": [56,16], "fraction": 0.25, "normal": [0,-1]})"},
        {R"({"op": "ray", "from": [56,40], "by": [0,-40]})",
         R"({"hit": false, "point": [56,0], "fraction": 1, "normal": null})"},
    };
    std::string input;
    std::string expected;
    for (const auto& [question, answer] : talk) {
        input += question + "\r\n";
        expected += answer + "\n";
    }
    EXPECT_EQ(ledge({"query", "a.tmx"}, input).text(), expected);
}

TEST_F(Program, QueryGoesOnAfterABadLine) {
    const std::vector<std::string> bad{"",
                                       "[1]",
                                       "{",
                                       std::string(100'000, '['),
                                       "\xff",
                                       R"({"op": "fly"})",
                                       R"({"op": "overlap", "box": [0,0,0,1]})",
                                       R"({"op": "overlap", "box": [0,0,1]})",
                                       R"({"op": "overlap", "box": [1e999,0,1,1]})",
                                       R"({"op": "overlap", "box": ["0",0,1,1]})",
                                       R"({"op": "move", "box": [0,0,1,1]})",
                                       R"({"op": "move", "box": [0,0,1,1], "by": [0,-1e9]})",
                                       R"({"op": "ray", "from": [1e9,0], "by": [0,1]})"};
    std::string input;
    for (const std::string& line : bad) input += line + "\n";
    Outcome outcome = ledge({"query", "a.tmx"}, input + R"({"op": "overlap", "box": [0,0,1,1]})");
    EXPECT_EQ(outcome.status, 0);
    ASSERT_EQ(outcome.lines.size(), bad.size() + 1);
    EXPECT_EQ(outcome.lines.back(), R"({"hit": false})");
    outcome.lines.pop_back();
    EXPECT_THAT(outcome.lines, testing::Each(StartsWith(R"({"error": ")")));
}

TEST_F(Program, QueryAnswersBeforeItsInputEnds) {
    ASSERT_EQ(mkfifo(folder.path("input").c_str(), 0600), 0);
    Process process(command({"query", "a.tmx"}));
    std::ofstream input(folder.path("input"));
    input << R"({"op": "overlap", "box": [0,60,8,5]})" << '\n' << std::flush;
    EXPECT_EQ(process.read_line(), R"({"hit": true})");
    input.close();
    EXPECT_EQ(process.wait(), 0);
}

TEST_F(Program, RunTracesEachTickAndNothingElse) {
    folder.write("ledge.toml", "character.preset = 'tight'");
    const std::string script = "1\n2 right # go\n1 jump\n1 jump\n";
    const Outcome run = ledge(
        {"run", "a.tmx", "--input", "-", "--trace", "--set", "character.run_speed=60"}, script);
    EXPECT_EQ(run.errors, "");
    ASSERT_EQ(run.lines.size(), 5U);
    EXPECT_THAT(
        run.lines[2],
        StartsWith(
            R"({"tick": 3, "box": [20,48,12,16], "velocity": [60,0], "grounded": true, "events": [], "hash": ")"));
    EXPECT_THAT(run.lines[3], HasSubstr(R"("events": [{"type": "jump"}])"));
    EXPECT_THAT(run.lines[4], HasSubstr(R"("grounded": false, "events": [])"));
    EXPECT_EQ(
        ledge({"run", "a.tmx", "--input", "input", "--trace", "--set", "character.run_speed=60"},
              script)
            .lines,
        run.lines);
}

TEST_F(Program, RunPlaysNothingOfABadScript) {
    const Outcome run = ledge({"run", "a.tmx", "--input", "-", "--trace"}, "5 right\n5 fly\n");
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.text(), "");
    EXPECT_THAT(run.errors, StartsWith(R"(error: standard input:2: there is no button "fly")"));
}

TEST_F(Program, RunWarnsOfAnInputWithNothingInIt) {
    folder.write("r", "");
    const Outcome run = ledge({"run", "a.tmx", "--input", "r"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.errors, StartsWith("warning: r: it has no ticks"));
    EXPECT_EQ(ledge({"run", "a.tmx", "--input", "r", "--strict"}).status, 2);
}

TEST_F(Program, RunChecksAReplayUnderItsOwnSettings) {
    const Outcome first =
        ledge({"run", "a.tmx", "--input", "-", "--record", "r", "--set", "character.run_speed=9"},
              "70\n20 right");
    const std::string text = read_file(folder.path("r"));
    folder.write("ledge.toml", "broken");
    const Outcome again =
        ledge({"run", "a.tmx", "--input", "r", "--strict", "--set", "character.run_speed=9"});
    EXPECT_EQ(again.status, 0) << again.errors;
    EXPECT_EQ(again.lines, first.lines);
    const Outcome overruled = ledge({"run", "a.tmx", "--input", "r", "--set", "tick_rate=30"});
    EXPECT_EQ(overruled.lines, first.lines);
    EXPECT_THAT(overruled.errors, HasSubstr("--set tick_rate=30 is ignored"));

    const Outcome other = ledge({"run", "a.tmx", "--input", "-"},
                                std::string(text).replace(text.find("20 right"), 8, "20 left"));
    EXPECT_EQ(other.status, 1);
    EXPECT_THAT(other.errors, HasSubstr("differs from the replay at tick 90"));
    const Outcome cut =
        ledge({"run", "a.tmx", "--input", "-", "--trace"}, text.substr(0, text.find("\nend")));
    EXPECT_EQ(cut.status, 2);
    EXPECT_EQ(cut.text(), "");
    EXPECT_EQ(ledge({"run", "a.tmx", "--input", "r", "--record", "no/such/r"}).status, 2);
}

TEST_F(Program, RunStopsAtTheExitAndDrawsFramesWithNoDisplay) {
    Sketch map;
    map.layer("Ground", {"....", "####"}).player(8, 16);
    folder.write(
        "b.tmx",
        map.objects("Doors", object("type='exit' x='40' y='0' width='16' height='16'")).tmx());
    const Outcome run = ledge({"run", "b.tmx", "--input", "-", "--trace", "--frames", "out",
                               "--set", "camera.width=64", "--set", "camera.height=32"},
                              "900 right");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_THAT(run.lines.back(), HasSubstr(R"({"type": "exit"})"));
    const Image first = *decode_image(read_file(folder.path("out/00001.png")));
    EXPECT_EQ(first.width(), 64);
    EXPECT_EQ(first.at(30, 31), white_color);
    EXPECT_NE(*decode_image(read_file(folder.path("out/00005.png"))), first);
    // Every other tick, and one second more.
    EXPECT_EQ(DiskFiles().list(folder.path("out")).size(), (run.lines.size() + 1) / 2 + 30);
}

TEST_F(Program, SettingsAreFoundAboveTheCurrentFolder) {
    folder.write("ledge.toml", "character.height = 9");
    folder.write("deep/er/b.tmx", Sketch().layer("Ground", {"..", "##"}).tmx());
    Process process({"sh", "-c", R"(cd "$0" && exec "$1" info b.tmx --json 2>errors)",
                     folder.path("deep/er"), LEDGE_EXECUTABLE});
    EXPECT_THAT(process.read_line().value_or(""), HasSubstr(R"("height": 9)"));
}

TEST_F(Program, RunSavesAGameThatAnotherRunGoesOnWith) {
    const Outcome whole = ledge({"run", "mine", "--input", "-"}, "90 right\n200 right jump");
    ASSERT_EQ(ledge({"run", "mine", "--input", "-", "--save", "s"}, "90 right").status, 0);
    EXPECT_EQ(ledge({"run", "mine", "--input", "-", "--load", "s"}, "200 right jump").text(),
              whole.text());

    const Outcome other = ledge({"run", "a.tmx", "--input", "-", "--load", "s"}, "1");
    EXPECT_EQ(other.status, 2);
    EXPECT_THAT(other.errors, testing::StartsWith("error: s: "));
    EXPECT_EQ(ledge({"run", "a.tmx", "--input", "-", "--save", "a.tmx"}, "1").status, 2);
}

TEST_F(Program, RunOpensASaveWithTheReadingThatItWasMadeUnder) {
    Sketch map;
    map.layer("A", {"....", "....", "####"}).layer("B", {"....", "##..", "...."});
    folder.write("b.tmx", map.player(8, 16).tmx());
    folder.write("ledge.toml",
                 "view = 'top'\nsettled = ['b']\nrule = [{layer = 'B', role = 'solid'}]");
    const Outcome whole = ledge({"run", "b.tmx", "--input", "-"}, "5 right\n30 down");
    ASSERT_EQ(ledge({"run", "b.tmx", "--input", "-", "--save", "s"}, "5 right").status, 0);
    folder.write("ledge.toml", "");
    ASSERT_NE(ledge({"run", "b.tmx", "--input", "-"}, "5 right\n30 down").text(), whole.text());
    const Outcome rest = ledge({"run", "b.tmx", "--input", "-", "--load", "s"}, "30 down");
    EXPECT_EQ(rest.text(), whole.text());
    EXPECT_EQ(rest.errors, "");

    folder.write("s", read_file(folder.path("s")).substr(0, 40));
    EXPECT_EQ(ledge({"run", "b.tmx", "--input", "-", "--load", "s"}, "1").errors,
              "error: s: the save is damaged or cut short: its checksum is wrong\n");
}

} // namespace
} // namespace ledge::test
