#pragma once

#include "client/platform/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

namespace chalkade {

/// A key's place on the keyboard, named after the US layout. The numbers are USB usage ids, so the
/// letters run in order from `a` to `z` and the digits from 1 to 9.
enum class Key : std::uint8_t {
    none = 0,
    a = 4,
    d = 7,
    r = 21,
    s = 22,
    w = 26,
    z = 29,
    digit_1 = 30,
    digit_9 = 38,
    digit_0 = 39,
    enter = 40,
    escape = 41,
    tab = 43,
    space = 44,
    f2 = 59,
    page_up = 75,
    page_down = 78,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    shift = 225,
};

/// The key of a digit from 1 to 9, and `none` for any other number.
constexpr Key digit_key(int digit) {
    return digit >= 1 && digit <= 9 ? static_cast<Key>(static_cast<int>(Key::digit_1) + digit - 1)
                                    : Key::none;
}

struct KeyEvent {
    Key key = Key::none;
    bool down = true;
    bool repeat = false;
    bool shift = false;
};

/// The mouse's main button, or one finger. Platforms give positions in CSS pixels, and views get
/// them in design units.
struct PointerEvent {
    enum class Kind : std::uint8_t { move, down, up, cancel };

    Kind kind = Kind::move;
    Vec2 position;
    /// 0 for the mouse; each finger has a number of its own while it is down.
    std::int64_t finger = 0;
};

struct WheelEvent {
    Vec2 position;
    /// Positive towards the end of the content.
    float distance = 0;
};

/// The whole new content of the text field that is being edited.
struct TextEvent {
    std::string text;
    /// In characters from the start.
    std::size_t caret = 0;
};

/// What a screen reader does to a mirrored widget. One that has gone, is disabled or lies under a
/// dialog ignores it.
struct WidgetEvent {
    enum class Kind : std::uint8_t { press, focus, adjust };

    Kind kind = Kind::press;
    std::string id;
    /// For `adjust`: the slider's new `step`.
    int step = 0;
};

using InputEvent = std::variant<KeyEvent, PointerEvent, WheelEvent, TextEvent, WidgetEvent>;

/// As it stands now. The buttons are named by their places, in the order of the web's standard map.
struct Gamepad {
    enum class Button : std::uint8_t {
        south,
        east,
        west,
        north,
        left_shoulder,
        right_shoulder,
        left_trigger,
        right_trigger,
        back,
        start,
        left_stick,
        right_stick,
        up,
        down,
        left,
        right,
    };

    bool connected = false;
    /// From -1 to 1, with y downward and no dead zone.
    Vec2 left;
    Vec2 right;
    std::uint16_t buttons = 0;

    bool held(Button button) const { return (buttons >> static_cast<unsigned>(button) & 1U) != 0; }
};

/// Tells a tablet which keyboard to show: none for a `formula`, whose screen has a keypad.
enum class TextKind : std::uint8_t { words, digits, number, address, formula };

/// The text field that has the focus. The platform edits it and reports `TextEvent`s.
struct TextEntry {
    std::string id;
    std::string text;
    TextKind kind = TextKind::words;
    std::size_t most_characters = 0;
    /// In CSS pixels.
    Rect rect;
};

} // namespace chalkade
