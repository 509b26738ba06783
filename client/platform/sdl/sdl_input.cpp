#include "client/platform/sdl/sdl_input.hpp"

#include <SDL.h>

namespace chalkade {
namespace {

constexpr float wheel_notch = 60;
constexpr int whole_line = 100'000;

/// SDL's scancodes are USB usage ids too. Keys that come in pairs count as one.
Key key_of(SDL_Scancode code) {
    if (code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_0) {
        return static_cast<Key>(code - SDL_SCANCODE_KP_1 + SDL_SCANCODE_1);
    }
    if (code == SDL_SCANCODE_KP_ENTER) {
        return Key::enter;
    }
    if (code == SDL_SCANCODE_RSHIFT) {
        return Key::shift;
    }
    return code <= SDL_SCANCODE_RGUI ? static_cast<Key>(code) : Key::none;
}

Vec2 point(int x, int y, float scale) {
    return Vec2{static_cast<float>(x), static_cast<float>(y)} * (1 / scale);
}

} // namespace

SdlInput::Polled SdlInput::poll(Vec2 window, float scale) {
    Polled polled;
    // What follows a move of the focus waits for the next frame, or fast typing would land in the
    // field that was just left.
    bool focus_may_move = false;
    for (SDL_Event event; !focus_may_move && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            polled.wants_quit = true;
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            polled.dropped_file = event.type == SDL_DROPFILE ? event.drop.file : "";
            SDL_free(event.drop.file);
        } else if (editor_.active() && edit(event)) {
            polled.events.emplace_back(editor_.state());
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            focus_may_move = add_key(event, polled);
        } else {
            focus_may_move = add_pointer(event, window, scale, polled);
        }
    }
    return polled;
}

/// When the window loses the focus, SDL itself sends a release for every key that is down.
bool SdlInput::add_key(const SDL_Event& event, Polled& polled) {
    const SDL_Keysym& pressed = event.key.keysym;
    const KeyEvent key{key_of(pressed.scancode), event.type == SDL_KEYDOWN, event.key.repeat != 0,
                       (pressed.mod & KMOD_SHIFT) != 0};
    if (pressed.scancode == SDL_SCANCODE_F11) {
        polled.wants_full_screen_switch |= key.down && !key.repeat;
        return false;
    }
    polled.events.emplace_back(key);
    return key.down && !key.repeat &&
           (key.key == Key::tab || key.key == Key::enter || key.key == Key::escape ||
            key.key == Key::up || key.key == Key::down);
}

bool SdlInput::add_pointer(const SDL_Event& event, Vec2 window, float scale, Polled& polled) {
    using Kind = PointerEvent::Kind;
    const auto add = [&](Kind kind, Vec2 position, std::int64_t finger = 0) {
        polled.events.emplace_back(PointerEvent{kind, position, finger});
        return kind == Kind::up;
    };
    const auto add_finger = [&](Kind kind) {
        const SDL_TouchFingerEvent& touch = event.tfinger;
        return SDL_GetTouchDeviceType(touch.touchId) == SDL_TOUCH_DEVICE_DIRECT &&
               add(kind, {touch.x * window.x, touch.y * window.y}, touch.fingerId * 2 + 1);
    };
    switch (event.type) {
    case SDL_MOUSEMOTION:
        mouse_ = point(event.motion.x, event.motion.y, scale);
        return add(Kind::move, mouse_);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        mouse_ = point(event.button.x, event.button.y, scale);
        return event.button.button == SDL_BUTTON_LEFT &&
               add(event.type == SDL_MOUSEBUTTONDOWN ? Kind::down : Kind::up, mouse_);
    case SDL_MOUSEWHEEL:
        polled.events.emplace_back(WheelEvent{mouse_, -event.wheel.preciseY * wheel_notch});
        return false;
    case SDL_FINGERDOWN:
        return add_finger(Kind::down);
    case SDL_FINGERMOTION:
        return add_finger(Kind::move);
    case SDL_FINGERUP:
        return add_finger(Kind::up);
    case SDL_WINDOWEVENT:
        return event.window.event == SDL_WINDOWEVENT_LEAVE && add(Kind::move, {-1, -1});
    default:
        return false;
    }
}

bool SdlInput::edit(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) {
        editor_.insert(event.text.text);
        return true;
    }
    if (event.type != SDL_KEYDOWN) {
        return false;
    }
    const SDL_Keycode key = event.key.keysym.sym;
    const bool control = (event.key.keysym.mod & KMOD_CTRL) != 0;
    if (control && key == SDLK_v) {
        char* pasted = SDL_GetClipboardText();
        editor_.insert(pasted);
        SDL_free(pasted);
    } else if (control && key == SDLK_BACKSPACE) {
        editor_.clear();
    } else if (key == SDLK_BACKSPACE) {
        editor_.erase_before();
    } else if (key == SDLK_DELETE) {
        editor_.erase_after();
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        editor_.move_caret(key == SDLK_LEFT ? -1 : 1);
    } else if (key == SDLK_HOME || key == SDLK_END) {
        editor_.move_caret(key == SDLK_HOME ? -whole_line : whole_line);
    } else {
        return false;
    }
    return true;
}

void SdlInput::edit_text(const std::optional<TextEntry>& entry, float scale) {
    const bool was_active = editor_.active();
    editor_.follow(entry);
    if (entry && !was_active) {
        const auto whole = [scale](float css) { return static_cast<int>(css * scale); };
        const Rect& rect = entry->rect;
        const SDL_Rect place{whole(rect.x), whole(rect.y), whole(rect.width), whole(rect.height)};
        SDL_SetTextInputRect(&place);
        SDL_StartTextInput();
    } else if (!entry && was_active) {
        SDL_StopTextInput();
    }
}

} // namespace chalkade
