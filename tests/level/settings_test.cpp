#include "level/settings/character_keys.hpp"
#include "level/settings/settings_edit.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;

std::string objection_to(const std::string& toml) {
    const Result<Settings> settings = read_settings(toml, "ledge.toml");
    return settings ? "" : settings.error().text();
}

TEST(SettingsFile, GivesEachKindOfValue) {
    const Result<Settings> read = read_settings(R"(
        version = 1
        view = "top"
        tick_rate = 120
        solid = ["a, b", "c"]
        character.jump_time = 0.25
        [sprite]
        sheet = "../art/hero.png"
        run = [3, 1, 2]
        offset = [-1.5, 2]
        [buttons]
        show = false
        jump.pressed = "down.png"
    )",
                                                "game/maps/ledge.toml");
    ASSERT_TRUE(read) << read.error().text();
    Settings expected{.view = View::top, .tick_rate = 120, .solid = {"a, b", "c"}};
    expected.character.jump_time = 0.25;
    expected.sprite = {.sheet = "game/art/hero.png", .offset = {-1.5, 2}, .run = {3, 1, 2}};
    expected.buttons = {.show = false, .jump = {.pressed = "game/maps/down.png"}};
    EXPECT_EQ(*read, expected);
}

TEST(SettingsFile, ReadsAsWindowsSavesIt) {
    EXPECT_EQ(read_settings("\xef\xbb\xbftick_rate = 30\r\n", "")->tick_rate, 30);
    std::string utf16 = "\xff\xfe";
    for (const char c : std::string("tick_rate = 30\r\n")) utf16 += {c, '\0'};
    EXPECT_EQ(read_settings(utf16, "")->tick_rate, 30);
}

TEST(SettingsFile, NamesTheLineAndCauseOfEachFault) {
    EXPECT_EQ(
        objection_to("[character]\nrun_sped = 3"),
        R"(ledge.toml:2: there is no setting "character.run_sped"; did you mean "character.run_speed"?)");
    EXPECT_EQ(objection_to("\nview = 'above'"),
              R"(ledge.toml:2: view must be side or top, not "above")");
    EXPECT_EQ(objection_to("version = 3"),
              R"(ledge.toml:1: this Ledge reads settings of versions 1 to 2, not "3")");
    EXPECT_THAT(objection_to("tick_rate = 59.5"), HasSubstr("must be a whole number"));
    EXPECT_THAT(objection_to("character.width = nan"), HasSubstr("must be a number"));
    EXPECT_THAT(objection_to("\n\nview ="), HasSubstr("ledge.toml:3: this is not TOML"));
    EXPECT_THAT(objection_to("[[rule]]\nrole = 'solid'"), HasSubstr("matches nothing"));
    EXPECT_THAT(objection_to("[[rule]]\nlayer = 'a'"), HasSubstr("gives no role"));
    EXPECT_THAT(objection_to("[[rule]]\nrole = 'solid'\ntiles = [5, 2]"),
                HasSubstr(":3: tiles must be"));
    EXPECT_THAT(objection_to("[[rule]]\nlayer = 'a'\nlayers = [3]"),
                HasSubstr("bits from 20 to 31"));
    EXPECT_THAT(objection_to("[[rules]]\nrole = 'solid'"), HasSubstr("[[rule]]"));
    std::string deep;
    for (int i = 0; i < 100'000; ++i) deep += "a.";
    EXPECT_THAT(objection_to(deep + "a = 1"), HasSubstr("dots"));
}

TEST(SetFlag, NeedsNoQuotesOrBrackets) {
    EXPECT_EQ(with_setting("view=top")->view, View::top);
    EXPECT_EQ(with_setting("view = \"top\"")->view, View::top);
    EXPECT_EQ(with_setting("sprite.run=1,2")->sprite.run, (std::vector{1, 2}));
    EXPECT_EQ(with_setting("spawn=[3, -4.5]")->spawn, (Vec2{3, -4.5}));
    EXPECT_THAT(with_setting("jump_height=3").error().message,
                HasSubstr(R"(did you mean "character.jump_height"?)"));
    EXPECT_THAT(with_setting("view").error().message, HasSubstr("KEY=VALUE"));
    EXPECT_THAT(with_setting("character.width=1,5").error().message, HasSubstr("must be a number"));
}

TEST(Precedence, FlagsBeatTheFileInAFolderAboveWhichBeatsTheCode) {
    const Sketch map = Sketch().layer("a", {"#."}).layer("b", {".#"});
    const std::string toml = "character.run_speed = 50\n[[rule]]\nlayer = 'a'\nrole = 'solid'";
    LevelOptions options{.settings = {.character = {.run_speed = 40}}};
    EXPECT_EQ(map.load(options).platformer().run_speed, 40);
    EXPECT_EQ(map.load(options, toml).platformer().run_speed, 50);
    EXPECT_EQ(seen(map.load(options, toml)), Rows{"#."});
    options.set = {"character.run_speed=60"};
    options.solid = {"b"};
    EXPECT_EQ(map.load(options, toml).platformer().run_speed, 60);
    EXPECT_EQ(seen(map.load(options, toml)), Rows{".#"});
    EXPECT_EQ(map.load({.read_settings_file = false}, toml).platformer().run_speed, 120);
}

TEST(CharacterKeys, ReachTheCharacterAndTakeJustWhatItTakes) {
    const Sketch map = Sketch().layer("Ground", {"..", "##"}).player(8, 16);
    for (const detail::CharacterKey& key : detail::character_keys()) {
        const std::string name = "character." + std::string(key.name);
        const double value = key.range.least == 1 ? 1.75 : 0.75;
        EXPECT_EQ(map.load({.set = {name + "=" + std::to_string(value)}}).platformer().*key.side,
                  value);
        for (const auto& [limit, beyond] :
             {std::pair{key.range.least, -1}, std::pair{key.range.most, 1}}) {
            PlatformerSettings settings;
            settings.*key.side = limit;
            EXPECT_FALSE(settings.problem()) << name;
            settings.*key.side += beyond * 0.001;
            EXPECT_TRUE(settings.problem()) << name;
        }
    }
    // With the preset, the count of jumps and the health, that is every field.
    EXPECT_EQ(sizeof(CharacterSettings),
              detail::character_keys().size() * sizeof(std::optional<double>) +
                  3 * sizeof(std::optional<int>));
    EXPECT_EQ(map.load({.set = {"character.extra_jumps=2"}}).platformer().extra_jumps, 2);
}

TEST(Presets, AreScaledToTheLevelAndGiveWayToSingleKeys) {
    const Sketch map = Sketch().layer("Ground", {"..", "##"}).player(8, 16);
    const std::vector<std::string_view> names = detail::preset_names();
    for (std::size_t i = 0; i < names.size(); ++i) {
        EXPECT_EQ(map.load({.set = {"character.preset=" + std::string(names[i])}}).platformer(),
                  PlatformerSettings::preset(static_cast<PlatformerPreset>(i)));
    }
    Map large = map.load().map();
    large.tile_width = large.tile_height = 48;
    const PlatformerSettings agile =
        make_level(
            large,
            {.character = {.preset = PlatformerPreset::agile, .height = 40, .wall_jump_speed = 0}})
            ->platformer();
    EXPECT_EQ(agile.dash_distance, 144);
    EXPECT_EQ(agile.step_height, 12);
    EXPECT_EQ(agile.dash_time, 0.15);
    EXPECT_EQ(agile.crouch_height, 25);
    EXPECT_EQ(agile.wall_jump_speed, 0);
}

TEST(EditingSettings, ChangesOnlyTheValuesHoweverTheFileIsSpelled) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "[character]\npreset = \"agile\"\nwidth = 9.5\n"},
        {"view = 'top' # é", "view = 'top' # é\n\n[character]\npreset = \"agile\"\nwidth = 9.5\n"},
        {"\xef\xbb\xbf# 森\r\n[character] # c\r\n  width  =  1_0  # w = 3\r\n\r\n# "
         "Next\r\n[camera]\r\nwidth = 10\r\n",
         "\xef\xbb\xbf# 森\r\n[character] # c\r\n  width  =  9.5  # w = 3\r\n  preset = "
         "\"agile\"\r\n\r\n# Next\r\n[camera]\r\nwidth = 10\r\n"},
        {"[character] # c\n[camera]\n",
         "[character] # c\npreset = \"agile\"\nwidth = 9.5\n[camera]\n"},
        {"character.preset = 'heavy'\nview = 'top'\n[[rule]]\nname = 'a'\nrole = 'exit'",
         "character.preset = \"agile\"\ncharacter.width = 9.5\nview = 'top'\n[[rule]]\nname = "
         "'a'\nrole = 'exit'"},
        {"\"character\" . 'width' = 1e1",
         "\"character\" . 'width' = 9.5\ncharacter.preset = \"agile\""},
        {"character = { width = +3.0, height = 4 } # c\n",
         "character = { width = 9.5, height = 4, preset = \"agile\" } # c\n"},
        {"character = {}", "character = {preset = \"agile\", width = 9.5}"},
        {"[character]\npreset = \"\"\"\ntight\"\"\"\nwidth = '4'",
         "[character]\npreset = \"agile\"\nwidth = 9.5"},
        {"\"character.width\" = 3\n",
         "\"character.width\" = 9.5\n\n[character]\npreset = \"agile\"\n"},
    };
    const detail::CharacterValues values{{"width", "9.5"}, {"preset", "\"agile\""}};
    for (const auto& [before, after] : cases) {
        const Result<std::string> edited = detail::with_character_values(before, "l", values);
        EXPECT_EQ(edited ? *edited : edited.error().text(), after);
    }
    EXPECT_THAT(detail::with_character_values("\n[char", "l", values).error().text(),
                HasSubstr("l:2: this is not TOML"));
}

TEST(Rules, AddToTheTableAndBeatTheMapsOwnMarks) {
    Sketch map;
    map.tile(1, "type='Rope'")
        .tile(2, "", property("kind", "acid"))
        .tile(5, "type='item'")
        .tile(6, "type='solid'");
    map.layer("Things", {"123456."}).layer("Art", {"......6"});
    EXPECT_EQ(seen(map.load({}, R"(
        rule = [{class = "rope", role = "ladder"},
                {property = "kind", value = "acid", role = "hazard"},
                {tileset = "tiles", tiles = [2, 3], role = "one_way"},
                {name = "item", role = "none"},
                {layer = "Art", role = "none"}]
    )")),
              Rows{"H^--.#."});
}

TEST(Rules, ThatNearlyNameALayerGetAWarning) {
    const Sketch map = Sketch().layer("Ground", {"..", "##"}).player(8, 16);
    EXPECT_THAT(warnings_of(map.load({}, "rule = [{layer = 'Grund', role = 'ladder'}]")),
                HasSubstr(R"(did you mean "Ground"?)"));
    EXPECT_EQ(warnings_of(map.load({}, "rule = [{layer = 'Vines', role = 'ladder'}]")), "");
}

TEST(Rules, PutThingsOnTheGamesOwnLayers) {
    const Level level = Sketch()
                            .layer("Ground", {"#."})
                            .layer("Enemy walls", {".#"})
                            .load({}, "[[rule]]\nlayer = 'enemy_walls'\nlayers = [20, 31]");
    EXPECT_EQ(seen(level), Rows{"#."});
    EXPECT_TRUE(is_at(level, {24, 8}, 1U << 20U));
    EXPECT_TRUE(is_at(level, {24, 8}, 1U << 31U));
}

TEST(SettingsFile, WhatIsNearlyTomlGetsAHint) {
    const auto error = [](const std::string& toml) {
        return read_settings("guess = true\n" + toml, "ledge.toml").error().text();
    };
    EXPECT_THAT(error("view = top # from above\n"), testing::EndsWith(R"(needs quotes: "top")"));
    EXPECT_THAT(error(R"(solid = ["Ground", Far walls])"),
                testing::EndsWith(R"(needs quotes: "Far walls")"));
    EXPECT_THAT(error("view = “top”"), testing::EndsWith("not curly ones"));
    EXPECT_THAT(error("[buttons]\nshow = False"),
                testing::EndsWith("write false in small letters"));
    EXPECT_THAT(error("[character"), testing::Not(testing::HasSubstr("quotes")));
}

TEST(SettingsFile, ARuleAddsItsLayersToTilesThatHaveItsRoleAlready) {
    const Level level = Sketch()
                            .tile(1, "type='solid'")
                            .layer("Rock", {"..", "..", "##"})
                            .load({}, "[[rule]]\nlayer = 'Rock'\nrole = 'solid'\nlayers = [24]\n");
    EXPECT_TRUE(is_at(level, {8, 40}));
    EXPECT_TRUE(is_at(level, {8, 40}, Layers{1} << 24U));
}

} // namespace
} // namespace ledge::test
