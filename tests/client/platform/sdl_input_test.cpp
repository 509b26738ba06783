#include "client/platform/sdl/sdl_input.hpp"

#include "client/platform/sdl/sdl_gamepads.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace chalkade {
namespace {

using Button = Gamepad::Button;

class Sdl : public testing::Test {
protected:
    Sdl() { start_gamepads(); }
    void TearDown() override { SDL_Quit(); }

    /// Its buttons and axes have the numbers of a game controller's.
    static SDL_Joystick* plug_in() {
        SDL_Joystick* joystick = SDL_JoystickOpen(
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0));
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                   SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   SDL_JOYSTICK_AXIS_MIN);
        return joystick;
    }
    Gamepad read() {
        input.poll({}, 1);
        return read_gamepads();
    }

    SdlInput input;
};

TEST(Gamepads, WithoutTheSubsystemThereIsNoPad) {
    EXPECT_FALSE(read_gamepads().connected);
}

TEST_F(Sdl, APadsButtonsAreNamedByPlace) {
    SDL_Joystick* joystick = plug_in();
    const std::vector<std::pair<int, Button>> places{
        {SDL_CONTROLLER_BUTTON_A, Button::south},
        {SDL_CONTROLLER_BUTTON_B, Button::east},
        {SDL_CONTROLLER_BUTTON_Y, Button::north},
        {SDL_CONTROLLER_BUTTON_START, Button::start},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::left_shoulder},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right}};
    for (const auto& [number, button] : places) {
        SDL_JoystickSetVirtualButton(joystick, number, SDL_PRESSED);
        EXPECT_EQ(read().buttons, 1U << static_cast<unsigned>(button)) << number;
        SDL_JoystickSetVirtualButton(joystick, number, SDL_RELEASED);
    }
}

TEST_F(Sdl, ASecondPadWorksFromWhenItIsPluggedInUntilItIsPulledOut) {
    plug_in();
    EXPECT_TRUE(read().connected);
    SDL_Joystick* second = plug_in();
    read();
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX / 2);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);

    const Gamepad pad = read();
    EXPECT_EQ(pad.left.y, -1);
    EXPECT_NEAR(pad.right.x, 0.5, 0.01);
    EXPECT_TRUE(pad.held(Button::right_trigger));

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    EXPECT_EQ(read().buttons, 0);
    EXPECT_EQ(read().left.y, 0);
}

TEST_F(Sdl, EitherShiftKeyGoesDownAndUpAsShift) {
    for (const SDL_Scancode code : {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}) {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            SDL_Event event{.key = {.type = type, .keysym = {.scancode = code}}};
            SDL_PushEvent(&event);

            const auto key = std::get<KeyEvent>(input.poll({}, 1).events.at(0));
            EXPECT_EQ(key.key, Key::shift);
            EXPECT_EQ(key.down, type == SDL_KEYDOWN);
        }
    }
}

} // namespace
} // namespace chalkade
