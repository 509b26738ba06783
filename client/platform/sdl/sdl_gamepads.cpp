#include "client/platform/sdl/sdl_gamepads.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <utility>

namespace chalkade {
namespace {

using Button = Gamepad::Button;

constexpr float trigger_travel = 0.25F;

constexpr std::array<std::pair<SDL_GameControllerButton, Button>, 14> buttons{{
    {SDL_CONTROLLER_BUTTON_A, Button::south},
    {SDL_CONTROLLER_BUTTON_B, Button::east},
    {SDL_CONTROLLER_BUTTON_X, Button::west},
    {SDL_CONTROLLER_BUTTON_Y, Button::north},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::left_shoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::right_shoulder},
    {SDL_CONTROLLER_BUTTON_BACK, Button::back},
    {SDL_CONTROLLER_BUTTON_START, Button::start},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Button::left_stick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Button::right_stick},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right},
}};

void add(SDL_GameController* controller, Gamepad& pad) {
    const auto axis = [controller](SDL_GameControllerAxis which) {
        const auto value = static_cast<float>(SDL_GameControllerGetAxis(controller, which));
        return std::max(value / SDL_JOYSTICK_AXIS_MAX, -1.0F);
    };
    const auto lean = [](Vec2& stick, Vec2 own) {
        stick = own.length() > stick.length() ? own : stick;
    };
    const auto hold = [&pad](Button button, bool down) {
        pad.buttons |= static_cast<std::uint16_t>(down ? 1U << static_cast<unsigned>(button) : 0);
    };
    pad.connected = true;
    lean(pad.left, {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)});
    lean(pad.right, {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)});
    hold(Button::left_trigger, axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT) > trigger_travel);
    hold(Button::right_trigger, axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > trigger_travel);
    for (const auto& [sdl_button, button] : buttons) {
        hold(button, SDL_GameControllerGetButton(controller, sdl_button) != 0);
    }
}

} // namespace

void start_gamepads() {
    // Nintendo's letters are swapped, and ours are places.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepad read_gamepads() {
    Gamepad pad;
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0) {
        return pad;
    }
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        // SDL keeps the open ones, and closes them when it quits.
        SDL_GameController* controller =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        if (controller == nullptr && SDL_IsGameController(index) == SDL_TRUE) {
            controller = SDL_GameControllerOpen(index);
        }
        if (controller != nullptr) {
            add(controller, pad);
        }
    }
    return pad;
}

} // namespace chalkade
