// The player on a phone. tests/web plays the page itself.
#include "player/levels.hpp"
#include "player/shared/overdraw.hpp"
#include "player/shared/progress.hpp"
#include "sdl/bindings.hpp"

#include <ledge/draw/raster.hpp>

#include <SDL.h>
#include <gmock/gmock.h>

namespace ledge::test {
namespace {

constexpr auto handhelds = std::to_array<player::Screen>({
    {{1334, 662}, true, 2},
    {{750, 1106}, true, 2},
    {{2265, 945}, true, 2.625},
    {{1170, 1992}, true, 3},
    {{2532, 1170}, true, 3, {141, 0, 141, 63}},
    {{2048, 1536}, true, 2},
});

player::Player on_handheld(player::Player made, const player::Screen& screen) {
    made.set_web();
    made.use(player::Device::touch);
    made.set_screen(screen);
    return made;
}

/// In the screen's pixels.
Box character_on_screen(player::Player& player) {
    player.hold_still();
    const player::Frame& frame = player.frame();
    const Box box = frame.viewport.to_screen(player.game().box());
    const double scale = frame.place.w / frame.viewport.width;
    return {frame.place.x + box.x * scale, frame.place.y + box.y * scale, box.w * scale,
            box.h * scale};
}

TEST(Handheld, AUnitIsAboutAFingertipAtAWholeScale) {
    for (const player::Screen& screen : handhelds) {
        for (const double unit : {8, 14, 16, 24, 32, 48, 56, 70}) {
            const Box room = screen.safe();
            const auto [view, place] =
                player::lay_out_handheld(room, screen.density, {}, unit, 1e4);
            const double scale = place.w / view.box().w;
            EXPECT_DOUBLE_EQ(scale, std::round(scale));
            EXPECT_GE(unit * scale / screen.density, 25) << room.w << " " << unit;
            EXPECT_GE(std::min(view.box().w, view.box().h) / unit, 6.3) << room.w << " " << unit;
        }
    }
}

TEST(Handheld, TheCharacterAndItsGroundStayAboveTheButtonsAtTheBottomOfALevel) {
    MemoryFiles files;
    files.add("tiles.png", white_tiles());
    files.add("a.tmx", corridor().tmx());
    for (const player::Screen& screen : handhelds) {
        const LevelOptions options{.load = {.files = &files}, .set = {"character.preset=agile"}};
        player::Player player =
            on_handheld(*player::Player::make(*load_level("a.tmx", options), files), screen);
        for (int tick = 0; tick < 300; ++tick) {
            player.tick({.left = tick < 40, .right = tick >= 40, .jump = tick % 70 < 20});
            const Box box = character_on_screen(player);
            ASSERT_LT(box.bottom(), player.buttons().bounds().y) << screen.size.width;
            ASSERT_GT(box.y, 0) << screen.size.width;
        }
    }
}

TEST(Handheld, OneThumbHoldsADiagonalOrBothActionsAndMayDrift) {
    const player::Screen screen = handhelds[0];
    player::Buttons buttons = on_handheld(make_player("islands"), screen).buttons();
    const auto held_at = [&](Vec2 point) {
        GameInput input;
        buttons.press({&point, 1}, input);
        return input;
    };
    const Box right = buttons.box_of(&GameInput::right);
    const Box down = buttons.box_of(&GameInput::down);
    const Box jump = buttons.box_of(&GameInput::jump);
    const Box dash = buttons.box_of(&GameInput::dash);
    EXPECT_EQ(held_at({right.centre().x, down.centre().y}),
              (GameInput{.right = true, .down = true}));
    EXPECT_EQ(held_at({right.right() + right.w, right.bottom() + right.h / 2}),
              GameInput{.right = true});
    EXPECT_EQ(held_at({(dash.right() + jump.x) / 2, dash.y + 4}),
              (GameInput{.jump = true, .dash = true}));
    EXPECT_EQ(held_at({jump.right(), jump.y - 30}), GameInput{.jump = true});
    EXPECT_EQ(held_at({667, 600}), GameInput{});
}

TEST(Handheld, StripsAndTrimmingSaveWorkAndChangeNoPixel) {
    for (const player::Size size : {player::Size{500, 560}, player::Size{1200, 1200}}) {
        player::Player plain = make_player("islands");
        player::Player page = make_player("islands");
        page.set_web();
        player::OverdrawTrimmer trimmer;
        for (player::Player* one : {&plain, &page}) one->resize(size);
        for (int leg = 0; leg < 2; ++leg) {
            for (player::Player* one : {&plain, &page})
                hold(*one, 77, {.right = true, .jump = true});
            const player::Frame& whole = plain.frame();
            const std::span<const Quad> fewer =
                trimmer.trim(page.frame().level, page.pictures(), whole.viewport);
            EXPECT_LT(3 * fewer.size(), 2 * whole.level.size());
            // A column of the screen crosses every backdrop's bands.
            Viewport column = whole.viewport;
            column.width = 160;
            Image expected(column.width, column.height);
            Image drawn = expected;
            rasterise(whole.level, plain.pictures(), column, expected);
            rasterise(fewer, page.pictures(), column, drawn);
            EXPECT_TRUE(drawn == expected) << size.width << " " << leg;
        }
    }
}

TEST(Progress, ThatIsDamagedIsIgnoredAndVersionOneOpensWhole) {
    const MemoryFiles files = player::asset_files();
    const LevelOptions options{.load = {.files = &files}, .set = {"character.preset=tight"}};
    const auto resumed = [&](player::Player& player, std::string_view bytes) {
        return resume(player, bytes, "classic/classic.tmx", options, false);
    };
    const std::string kept =
        *DiskFiles().read(LEDGE_SOURCE_DIR "/tests/player/files/version_1.progress", 1 << 20);
    player::Player player = make_player("classic");
    EXPECT_EQ(resumed(player, kept.substr(0, kept.size() - 1)), player::Resumed::nothing);
    EXPECT_EQ(resumed(player, kept), player::Resumed::game);
    player::Player played = make_player("classic");
    hold(played, 90, {.right = true});
    EXPECT_EQ(player.game().tick(), 90);
    EXPECT_EQ(player.game().box(), played.game().box());
}

TEST(Bindings, NameEachKeyAsSdlDoes) {
    for (const detail::Binding& binding : detail::bindings) {
        EXPECT_EQ(&binding_of(binding.control), &binding);
        for (const detail::KeyPlace& key : binding.keys) {
            const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(key.scancode));
            const std::string code(key.code);
            const std::string side = code.starts_with("Shift") ? code.substr(5) + " Shift" : "";
            EXPECT_TRUE(code == name || code == "Key" + name || code == "Arrow" + name ||
                        name == side || (code == "Backquote" && name == "`"))
                << code;
        }
    }
}

} // namespace
} // namespace ledge::test
