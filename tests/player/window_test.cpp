// The real window, on an X server of the test's own. Nothing here waits for a length of time: each
// step plays on until the character is somewhere that it can only be if the input arrived.
#include "player/levels.hpp"
#include "player/window/window.hpp"
#include "sdl/events.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <chrono>

// SDL's video starts D-Bus, which never frees one of its tables.
// NOLINTNEXTLINE(*-reserved-identifier, *-identifier-naming): the name that LeakSanitizer looks for
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1";
}

namespace ledge::test {
namespace {

/// The program has no such list, so it is not searched for leaks.
constexpr const char* leaks_allowed = "LSAN_OPTIONS=detect_leaks=0";

using player::Player;
using player::Window;

/// Only a failing test runs into this.
class Patience {
public:
    [[nodiscard]] bool spent() const { return std::chrono::steady_clock::now() > end_; }

private:
    std::chrono::steady_clock::time_point end_ =
        std::chrono::steady_clock::now() + std::chrono::minutes(1);
};

class OnADisplay : public testing::Test {
protected:
    void SetUp() override {
        if (!is_installed("Xvfb") || !is_installed("xdotool")) {
            GTEST_SKIP() << "install Xvfb and xdotool to run this test";
        }
        // It picks a free display, and prints its number when it is ready.
        server_.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-nolisten", "tcp",
                                                 "-noreset", "-screen", "0", "640x480x24"});
        const std::optional<std::string> number = server_->read_line();
        ASSERT_TRUE(number);
        setenv("DISPLAY", (":" + *number).c_str(), 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        // OpenGL in software is slow to start, and leaks.
        setenv("SDL_RENDER_DRIVER", "software", 1);
        setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    }

    static void xdotool(std::vector<std::string> words) {
        words.insert(words.begin(), "xdotool");
        ASSERT_EQ(Process(words).wait(), 0);
    }

    /// There is no window manager to do this.
    static void focus(const std::string& title) {
        xdotool({"search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync"});
    }

private:
    std::optional<Process> server_;
};

/// Its jump gets it onto the first crate and not the second, however long the buttons are held.
player::Workbench low_jumper() {
    static const MemoryFiles files = player::asset_files();
    return *player::Workbench::open(
        {player::built_in_level("classic").value_or(""),
         {.load = {.files = &files}, .set = {"character.preset=tight", "character.jump_height=70"}},
         true});
}

class ClassicWindow : public OnADisplay {
protected:
    static constexpr player::Size size{480, 336};

    void SetUp() override {
        OnADisplay::SetUp();
        if (IsSkipped() || HasFatalFailure()) return;
        Result<Window> window = Window::open(bench_, "under test");
        ASSERT_TRUE(window) << window.error().text();
        window_ = *std::move(window);
        focus("under test");
        window_->show_frame(0);
    }

    void play(int ticks) {
        for (; ticks > 0; ticks -= 5) window_->show_frame(std::min(ticks, 5) / 60.0);
    }

    /// The condition is tried after every tick.
    template <class Condition>
    bool play_until(const Condition& condition) {
        bool met = false;
        for (const Patience patience; !met && !patience.spent();) {
            window_->show_frame(5 / 60.0, [&](const Game&) { met = met || condition(); });
        }
        return met;
    }

    /// The condition is tried after every frame, so time may stand still.
    template <class Condition>
    bool show_until(const Condition& condition) {
        for (const Patience patience; !condition() && !patience.spent();)
            window_->show_frame(1 / 60.0);
        return condition();
    }

    /// Returns once the window has seen it, and all that was sent before it.
    void send(const std::vector<std::string>& words) {
        const bool overlay = player().overlay_shown();
        xdotool(words);
        xdotool({"key", "Tab"});
        ASSERT_TRUE(show_until([&] { return player().overlay_shown() != overlay; }));
        window_->show_frame(0);
    }

    void finger(SDL_EventType type, SDL_FingerID id, player::Action button) const {
        SDL_Event event = finger_event(type, id, spot_of(player(), button, size));
        SDL_PushEvent(&event);
    }

    /// Where the character is after these inputs, with no window.
    static Box box_after(const std::vector<std::pair<int, GameInput>>& script) {
        Game game = low_jumper().player().game();
        for (const auto& [ticks, input] : script) {
            for (int i = 0; i < ticks; ++i) game.step(input);
        }
        return game.box();
    }

    [[nodiscard]] const Player& player() const { return bench_.player(); }
    [[nodiscard]] const player::Workbench& bench() const { return bench_; }
    [[nodiscard]] const Box& box() const { return player().game().box(); }
    [[nodiscard]] bool still_open() { return window_->show_frame(0); }

private:
    player::Workbench bench_ = low_jumper();
    std::optional<Window> window_;
};

TEST_F(ClassicWindow, KeysRunToTheCratesAndJumpOntoThem) {
    xdotool({"keydown", "Right"});
    ASSERT_TRUE(play_until([&] { return box().right() == classic_crates; }));
    EXPECT_EQ(box().bottom(), classic_floor);

    xdotool({"keydown", "space"});
    ASSERT_TRUE(play_until(
        [&] { return box().right() == classic_crates + 48 && player().game().grounded(); }));
    EXPECT_EQ(box().bottom(), classic_floor - 48);

    xdotool({"keyup", "space", "keyup", "Right", "keydown", "a"});
    ASSERT_TRUE(play_until([&] { return box().x == 0; }));
    EXPECT_EQ(box().bottom(), classic_floor);
}

TEST_F(ClassicWindow, TabShowsTheOverlayAndEscapeCloses) {
    xdotool({"key", "Tab"});
    ASSERT_TRUE(play_until([&] { return player().overlay_shown(); }));
    EXPECT_TRUE(still_open());
    xdotool({"key", "Escape"});
    const Patience patience;
    while (still_open() && !patience.spent()) {
    }
    EXPECT_FALSE(still_open());
}

TEST_F(ClassicWindow, KeysPauseStepAndRewind) {
    play(20);
    send({"key", "p"});
    const std::int64_t paused_at = player().game().tick();
    send({"key", "period", "period", "period"});
    EXPECT_EQ(player().game().tick(), paused_at + 3);
    send({"key", "comma"});
    EXPECT_EQ(player().game().tick(), paused_at + 2);
    xdotool({"keydown", "BackSpace"});
    EXPECT_TRUE(show_until([&] { return player().game().tick() == 0; }));
    xdotool({"keyup", "BackSpace", "key", "p"});
    EXPECT_TRUE(show_until([&] { return player().game().tick() > 0; }));
}

TEST_F(ClassicWindow, ASliderOfThePanelTunesTheCharacterAndPressesNoButtonUnderIt) {
    const auto point_at = [&](int y) {
        send({"search", "--name", "under test", "mousemove", "--window", "%1", "280",
              std::to_string(y)});
    };
    send({"key", "F2"});
    // Down the sliders, until one is the speed.
    for (int y = 141; y < 200 && !bench().tuning().values().contains("run_speed"); y += 23) {
        point_at(y);
        send({"mousedown", "1"});
        send({"mouseup", "1"});
    }
    EXPECT_GT(player().game().platformer()->settings().run_speed, 500);

    const Vec2 jump = player().buttons().box_of(&GameInput::jump).centre();
    send({"search", "--name", "under test", "mousemove", "--window", "%1",
          std::to_string(static_cast<int>(jump.x)), std::to_string(static_cast<int>(jump.y))});
    send({"mousedown", "1"});
    play(3);
    EXPECT_TRUE(player().game().grounded());
    send({"mouseup", "1", "key", "Escape"});
    EXPECT_TRUE(still_open());
}

TEST_F(ClassicWindow, AClickBelongsToWhatIsUnderItThoughThePointerHasOnlyJustCome) {
    const auto click = [&](int x, int y) {
        SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}};
        SDL_PushEvent(&event);
        for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            event = {.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
            SDL_PushEvent(&event);
        }
        play(20);
    };
    send({"key", "F3"});
    click(300, 250);
    click(20, size.height - 4);
    ASSERT_FALSE(bench().inspected().empty());
    const Box floor = bench().inspected()[0].box;
    click(300, 250);
    ASSERT_FALSE(bench().inspected().empty());
    EXPECT_EQ(bench().inspected()[0].box, floor);
}

TEST_F(ClassicWindow, OneFingerRunsWhileAnotherJumps) {
    finger(SDL_FINGERDOWN, 1, &GameInput::right);
    play(300);
    EXPECT_EQ(box().right(), classic_crates);
    finger(SDL_FINGERDOWN, 2, &GameInput::jump);
    play(60);
    finger(SDL_FINGERUP, 2, &GameInput::jump);
    play(10);
    EXPECT_EQ(box().feet(), (Vec2{classic_crates + 32, classic_floor - 48}));

    finger(SDL_FINGERMOTION, 1, &GameInput::left);
    play(40);
    finger(SDL_FINGERUP, 1, &GameInput::left);
    play(30);
    EXPECT_EQ(box(), box_after({{300, {.right = true}},
                                {60, {.right = true, .jump = true}},
                                {10, {.right = true}},
                                {40, {.left = true}},
                                {30, {}}}));
}

TEST_F(ClassicWindow, TheMousePressesAButton) {
    const Vec2 spot = player().buttons().box_of(&GameInput::left).centre();
    xdotool({"search", "--name", "under test", "mousemove", "--window", "%1",
             std::to_string(static_cast<int>(spot.x)), std::to_string(static_cast<int>(spot.y)),
             "mousedown", "1"});
    EXPECT_TRUE(play_until([&] { return box().x == 0; }));
}

TEST_F(ClassicWindow, AGamepadPluggedInLaterRunsAndJumps) {
    const VirtualPad pad;
    play(5);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 32767);
    ASSERT_TRUE(play_until([&] { return box().right() == classic_crates; }));
    pad.hold(SDL_CONTROLLER_BUTTON_A, true);
    ASSERT_TRUE(play_until(
        [&] { return box().right() == classic_crates + 48 && player().game().grounded(); }));
    EXPECT_EQ(box().bottom(), classic_floor - 48);
}

TEST_F(OnADisplay, TheProgramPlaysClassicFromTheKeyboard) {
    Process program({LEDGE_PROGRAM, "play", "classic", "--trace"}, {leaks_allowed});
    ASSERT_TRUE(program.read_line());
    focus("Ledge");
    xdotool({"keydown", "Left"});
    std::string line;
    for (const Patience patience; line.find("[0,184,32,56]") == std::string::npos;) {
        const std::optional<std::string> next = program.read_line();
        ASSERT_TRUE(next && !patience.spent()) << line;
        line = *next;
    }
    xdotool({"key", "Escape"});
    EXPECT_EQ(program.wait(), 0);
}

TEST(WithNoDisplay, PlayIsAnError) {
    // With the variables unset, SDL would still try the machine's own screen.
    Process program({LEDGE_PROGRAM, "play"}, {"DISPLAY", "SDL_VIDEODRIVER=x11", leaks_allowed});
    EXPECT_EQ(program.wait(), 2);
}

} // namespace
} // namespace ledge::test
