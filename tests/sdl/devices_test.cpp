#include "sdl/events.hpp"

#include <ledge/sdl/devices.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

class Devices : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError(); }

    void TearDown() override {
        devices_ = SdlDevices();
        SDL_Quit();
    }

    void key(SDL_Scancode code, bool down) {
        SDL_Event event{};
        event.key.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.keysym.scancode = code;
        devices_.handle(event);
    }

    void send(const SDL_Event& event) { devices_.handle(event); }

    DeviceInput take() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) devices_.handle(event);
        return devices_.take();
    }

private:
    SdlDevices devices_;
};

TEST_F(Devices, ATapBetweenTwoTicksCountsForOne) {
    key(SDL_SCANCODE_SPACE, true);
    key(SDL_SCANCODE_SPACE, false);
    EXPECT_EQ(take(), DeviceInput{.jump = true});
    EXPECT_EQ(take(), DeviceInput{});
}

TEST_F(Devices, ADirectionIsHeldUntilTheLastOfItsKeysIsUp) {
    key(SDL_SCANCODE_LEFT, true);
    key(SDL_SCANCODE_A, true);
    EXPECT_TRUE(take().left);
    key(SDL_SCANCODE_LEFT, false);
    EXPECT_TRUE(take().left);
    key(SDL_SCANCODE_A, false);
    EXPECT_FALSE(take().left);
}

TEST_F(Devices, EachFingerIsFollowedOnItsOwn) {
    send(finger_event(SDL_FINGERDOWN, 7, {0.25, 0.5}));
    send(finger_event(SDL_FINGERDOWN, 8, {0.75, 0.5}));
    send(finger_event(SDL_FINGERMOTION, 7, {0.5, 0.5}));
    EXPECT_EQ(take().pointers, (std::vector<Vec2>{{0.5, 0.5}, {0.75, 0.5}}));
    send(finger_event(SDL_FINGERUP, 7, {0.5, 0.5}));
    EXPECT_EQ(take().pointers, (std::vector<Vec2>{{0.75, 0.5}}));
}

TEST_F(Devices, AFingerThatSdlAlsoReportsAsAMouseCountsOnce) {
    send(finger_event(SDL_FINGERDOWN, 1, {0.5, 0.5}));
    SDL_Event click{};
    click.button.type = SDL_MOUSEBUTTONDOWN;
    click.button.which = SDL_TOUCH_MOUSEID;
    click.button.button = SDL_BUTTON_LEFT;
    send(click);
    EXPECT_EQ(take().pointers.size(), 1U);
}

TEST_F(Devices, AStickHasADeadZoneOnEachAxis) {
    const VirtualPad pad;
    EXPECT_EQ(take(), DeviceInput{});
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, -32768);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 6000);
    EXPECT_EQ(take().stick, (Vec2{-1, 0}));
}

TEST_F(Devices, UnpluggingAGamepadReleasesItsButtons) {
    {
        const VirtualPad pad;
        EXPECT_EQ(take(), DeviceInput{});
        pad.hold(SDL_CONTROLLER_BUTTON_A, true);
        pad.hold(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
        EXPECT_EQ(take(), (DeviceInput{.down = true, .jump = true}));
    }
    EXPECT_EQ(take(), DeviceInput{});
}

TEST_F(Devices, EachPlayerHasKeysAGamepadAndButtonsOfTheGamesOwn) {
    Controls first = Controls::left_half();
    first.buttons = {{SDL_SCANCODE_E}, {SDL_SCANCODE_F, SDL_CONTROLLER_BUTTON_B}};
    SdlDevices two({first, Controls::right_half()});
    const VirtualPad one_pad;
    const VirtualPad other_pad;
    const auto pump = [&] {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) two.handle(event);
    };
    pump();
    for (const SDL_Scancode code : {SDL_SCANCODE_A, SDL_SCANCODE_E, SDL_SCANCODE_RIGHT}) {
        SDL_Event event{};
        event.key.type = SDL_KEYDOWN;
        event.key.keysym.scancode = code;
        two.handle(event);
    }
    one_pad.hold(SDL_CONTROLLER_BUTTON_B, true);
    other_pad.hold(SDL_CONTROLLER_BUTTON_A, true);
    other_pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 32767);
    pump();
    EXPECT_EQ(two.take_for(0), (DeviceInput{.left = true, .buttons = 3}));
    EXPECT_EQ(two.take_for(1), (DeviceInput{.right = true, .jump = true, .stick = {0, 1}}));
    EXPECT_EQ(two.take_for(2), DeviceInput{});
}

} // namespace
} // namespace ledge::test
