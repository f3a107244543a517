#include "map/samples.hpp"

namespace ledge::test {
namespace {

TEST(Refusals, AFileCutShortAnywhereSaysSo) {
    for (const char* name : {"infinite.tmx", "old.json"}) {
        const std::string whole = sample(name);
        for (std::size_t size = 1; size + 1 < whole.size(); ++size) {
            const MemoryFiles files{{name, whole.substr(0, size)}};
            const Result<Map> map = load_map(name, {&files});
            ASSERT_FALSE(map) << size;
            ASSERT_THAT(map.error().message, HasSubstr("cut short")) << whole.substr(0, size);
            ASSERT_GT(map.error().line, 0);
        }
    }
}

TEST(Refusals, ALargeFileCutShortSaysSo) {
    const std::string padding(std::size_t{2} << 20, ' ');
    for (const char* name : {"infinite.tmx", "old.json"}) {
        EXPECT_EQ(refusal(sample(name) + padding), "it loaded");
        EXPECT_THAT(refusal(sample(name).substr(0, 500) + padding), HasSubstr("cut short"));
    }
}

TEST(Refusals, BadSyntaxHasItsLine) {
    EXPECT_THAT(refusal("<map>\n<layer></group>\n</map>\n"), StartsWith("a.tmx:2: bad XML"));
    EXPECT_THAT(refusal("{\"a\": \"x\\ny\",\n\n\"b\" 1}"), StartsWith("a.tmx:3: bad JSON"));
}

TEST(Refusals, AnotherKindOfFileIsNamedForWhatItIs) {
    EXPECT_EQ(refusal(" \n"), "a.tmx: the file is empty");
    EXPECT_THAT(refusal(sample("tiles.png")), HasSubstr("neither XML nor JSON"));
    EXPECT_THAT(refusal("version https://git-lfs.github.com/spec/v1"), HasSubstr("git lfs pull"));
    EXPECT_THAT(refusal(sample("atlas.tsx")), HasSubstr("a tileset, not a map"));
    EXPECT_THAT(refusal(sample("crate.tj")), HasSubstr("a template, not a map"));
    EXPECT_THAT(refusal(sample("hall.ldtkl")), HasSubstr("open the .ldtk file"));
    EXPECT_THAT(refusal(sample("game.tiled-project")), HasSubstr("a Tiled project, not a map"));
    EXPECT_THAT(refusal("[1]"), HasSubstr("not a Tiled map"));
    EXPECT_THAT(refusal(tmx(R"(<tileset firstgid="1" source="a.tmx"/>)")),
                HasSubstr("not a tileset"));
    EXPECT_THAT(refusal(tmx(objects(R"(<object template="a.tmx"/>)"))),
                HasSubstr("not a template"));
}

TEST(Refusals, ABadValueIsNamedWithItsPlace) {
    EXPECT_EQ(refusal(replaced(tmx(""), R"(tilewidth="16")", R"(tilewidth="0")")),
              R"(a.tmx:1: the map: "tilewidth" is "0", expected a whole number from 1 up)");
    EXPECT_EQ(refusal(tmx(objects("\n<object name=\"hero\" x=\"12,5\"/>"))),
              R"(a.tmx:2: object "hero": "x" is "12,5", expected a number with a decimal point)");
    EXPECT_THAT(refusal(tmx(objects(R"(<object id="4" y="nan"/>)"))),
                HasSubstr(R"(object 4: "y" is "nan")"));
    EXPECT_THAT(refusal(tmx(objects(R"(<object y="1e300"/>)"))), HasSubstr("at most"));
    EXPECT_THAT(refusal(tmx(objects(R"(<object><polygon points="0,0 1"/></object>)"))),
                HasSubstr(R"(the point "1")"));
    EXPECT_THAT(refusal(tmx(R"(<layer name="L" width="-3"/>)")),
                HasSubstr(R"(layer "L": "width" is "-3")"));
    EXPECT_THAT(refusal(replaced(sample("old.json"), R"("objects": [)", R"("objects": [7, )")),
                HasSubstr("expected an object"));
    EXPECT_THAT(
        refusal(replaced(sample("game.ldtk"), R"("__type": "Entities")", R"("__type": "Things")")),
        HasSubstr("a kind of layer"));
}

TEST(Refusals, AFaultInATilesetNamesThatFile) {
    const MemoryFiles files = samples_with(
        "atlas.tsx", replaced(sample("atlas.tsx"), R"(duration="50")", R"(duration="soon")"));
    EXPECT_THAT(load_map("features.tmx", {&files}).error().text(),
                StartsWith(R"(atlas.tsx:10: tileset "atlas": "duration")"));
}

TEST(Refusals, ControlCharactersDoNotReachAMessage) {
    EXPECT_THAT(refusal(tmx(R"(<layer name="&#27;[2J" width="x"/>)")),
                HasSubstr(R"(layer "\x1b[2J")"));
}

TEST(Limits, AHugeDeclaredSizeIsRefusedBeforeAnyCellIsRead) {
    EXPECT_THAT(
        refusal(tmx(ground("bad") + R"(<layer name="Big" width="1000000" height="1000000"/>)")),
        HasSubstr(
            R"(layer "Big": 1000000 by 1000000 cells take the map over the limit of 64000000 cells)"));
    EXPECT_THAT(refusal(tmx(R"(<layer width="1" height="60000000"/>)")), HasSubstr("scattered"));
    EXPECT_THAT(
        refusal(tmx(ground(R"(<chunk x="999999999" y="0" width="1" height="1">1</chunk>)"))),
        HasSubstr("from the origin"));
}

TEST(Limits, EachCanBeChangedAndIsMetExactly) {
    const std::string two_layers = tmx(repeated(ground("0,0,0,0,0,0"), 2));
    EXPECT_EQ(refusal(two_layers, {.cells = 12}), "it loaded");
    EXPECT_THAT(refusal(two_layers, {.cells = 11}), HasSubstr("limit of 11 cells"));
    EXPECT_THAT(refusal(two_layers, {.file_bytes = 50}), HasSubstr("limit of 50"));
    EXPECT_THAT(refusal(two_layers, {.values = 9}), HasSubstr("limit of 9 values"));
    EXPECT_THAT(refusal(sample("old.json"), {.values = 9}), HasSubstr("limit of 9 values"));

    const std::string shapes =
        tmx(objects(repeated(R"(<object><polygon points="0,0 1,1 2,0"/></object>)", 3)));
    EXPECT_EQ(refusal(shapes, {.objects = 3, .shape_points = 3}), "it loaded");
    EXPECT_EQ(refusal(sample("old.json"), {.objects = 3}), "it loaded");
    EXPECT_THAT(refusal(sample("old.json"), {.objects = 2}), HasSubstr("limit of 2 objects"));
    EXPECT_THAT(refusal(shapes, {.objects = 2}), HasSubstr("limit of 2 objects"));
    EXPECT_THAT(refusal(sample("game.ldtk"), {.objects = 1}), HasSubstr("limit of 1 objects"));
    EXPECT_THAT(refusal(two_layers, {.layers = 1}), HasSubstr("limit of 1 layers"));
    EXPECT_THAT(refusal(shapes, {.shape_points = 2}), HasSubstr("limit of 2 points"));

    EXPECT_EQ(refusal(tmx(atlas), {.image_side = 64}), "it loaded");
    EXPECT_THAT(refusal(tmx(atlas), {.image_side = 63}),
                HasSubstr(R"(image "tiles.png" is 64 by 32, over the limit of 63)"));
    EXPECT_THAT(refusal(sample("game.ldtk"), {.maps = 3}), HasSubstr("limit of 3 maps"));
}

TEST(Limits, DeepNestingIsRefusedWithoutExhaustingTheStack) {
    const auto groups = [](int depth) {
        return tmx(repeated("<group>", depth) + repeated("</group>", depth));
    };
    EXPECT_EQ(refusal(groups(64)), "it loaded");
    EXPECT_THAT(refusal(groups(65)), HasSubstr("limit of 64 levels"));
    EXPECT_THAT(refusal(groups(50'000)), HasSubstr("limit of 64 levels"));
    EXPECT_THAT(refusal(repeated(R"(["\"]", /* ] " */ // ]" )"
                                 "\n",
                                 50'000)),
                HasSubstr("limit of 64 levels"));
    EXPECT_THAT(refusal(repeated("[", 50'000)), HasSubstr("limit of 64 levels"));
}

TEST(Limits, ASmallFileCannotMultiplyItselfThroughTemplatesOrClasses) {
    EXPECT_THAT(refusal(tmx(objects(repeated(R"(<object template="crate.tx"/>)", 1000))),
                        {.file_bytes = 100'000}),
                HasSubstr("copied from templates"));

    // Each class holds two of the next, so the first has 2^40 members.
    std::string types;
    for (int i = 0; i < 40; ++i) {
        const std::string member =
            R"({"name": "m", "type": "class", "propertyType": "C)" + std::to_string(i + 1) + "\"},";
        types += R"({"type": "class", "name": "C)" + std::to_string(i) + R"(", "members": [)" +
                 repeated(member, 2) + "]},";
    }
    const MemoryFiles files{{"p.tiled-project", R"({"propertyTypes": [)" + types + "]}"},
                            {"a.tmx", tmx("", R"(class="C0")")}};
    EXPECT_THAT(load_map("a.tmx", {&files, {.file_bytes = 100'000}}).error().message,
                HasSubstr("copied from templates"));
}

TEST(Limits, EntitiesInADoctypeAreNotExpanded) {
    EXPECT_EQ(
        load_text(R"(<!DOCTYPE map [<!ENTITY a "aaaa">]>)" + tmx("", R"(class="&a;")")).class_name,
        "&a;");
}

TEST(Limits, WarningsAreCapped) {
    const Map map = load_text(tmx(objects(repeated("<object id=\"1\"/>\n", 151))));
    EXPECT_EQ(map.warnings.size(), 101U);
    EXPECT_EQ(map.warnings.back().message, "50 more warnings are left out");
}

} // namespace
} // namespace ledge::test
