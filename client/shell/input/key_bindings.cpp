#include "client/shell/input/key_bindings.hpp"

#include <algorithm>

namespace chalkade {
namespace {

/// USB usage ids.
constexpr int minus_key = 45;
constexpr int caps_lock = 57;
constexpr int f1 = 58;
constexpr int f5 = 62;
constexpr int f11 = 68;
constexpr int f12 = 69;
constexpr int first_modifier = 224;

bool holds_in(const KeyAction& action, std::string_view game) {
    return action.game.empty() || action.game == game;
}

/// Two games are never played at once, so they can share keys.
bool are_rivals(const KeyAction& one, const KeyAction& other) {
    return one.id != other.id && (holds_in(one, other.game) || holds_in(other, one.game));
}

bool steers_menus(Key key) {
    return key == Key::escape || (key >= Key::right && key <= Key::up);
}

} // namespace

std::vector<KeyAction> shell_actions() {
    std::vector<KeyAction> actions{
        {"up", "shell.keys.up", Key::up},
        {"down", "shell.keys.down", Key::down},
        {"left", "shell.keys.left", Key::left},
        {"right", "shell.keys.right", Key::right},
        {"press", "shell.keys.press", Key::space},
        {"menu", "shell.keys.menu", Key::escape},
        {"read-aloud", "shell.question.read_aloud", Key::f2},
    };
    for (int number = 1; digit_key(number) != Key::none; ++number) {
        actions.push_back(
            {"answer-" + std::to_string(number), "shell.keys.answer", digit_key(number), number});
    }
    return actions;
}

Key KeyBindings::key_of(const KeyAction& action) const {
    if (const auto found = chosen_.find(action.id); found != chosen_.end()) {
        return found->second;
    }
    // A game that came with a later release may find its usual key given to something else.
    const bool given_away = std::any_of(actions_.begin(), actions_.end(), [&](const auto& other) {
        const auto found = chosen_.find(other.id);
        return found != chosen_.end() && found->second == action.usual && are_rivals(action, other);
    });
    return given_away ? Key::none : action.usual;
}

Key KeyBindings::key_for(Key usual, std::string_view game) const {
    for (const KeyAction& action : actions_) {
        if (action.usual == usual && holds_in(action, game)) {
            return key_of(action);
        }
    }
    return usual;
}

Key KeyBindings::meaning_of(Key pressed, std::string_view game) const {
    if (!can_bind(pressed)) {
        return pressed;
    }
    for (const KeyAction& action : actions_) {
        if (holds_in(action, game) && key_of(action) == pressed) {
            return action.usual;
        }
    }
    return steers_menus(pressed) || key_for(pressed, game) == pressed ? pressed : Key::none;
}

bool KeyBindings::can_bind(Key key) {
    const int code = static_cast<int>(key);
    const bool for_menus = key == Key::enter || key == Key::escape || key == Key::tab ||
                           key == Key::page_up || key == Key::page_down;
    const bool for_system = code == caps_lock || code == f5 || code == f11 || code == f12;
    return key >= Key::a && code < first_modifier && !for_menus && !for_system;
}

const KeyAction* KeyBindings::bind(const KeyAction& action, Key key) {
    if (!can_bind(key)) {
        return nullptr;
    }
    const Key old = key_of(action);
    std::vector<const KeyAction*> displaced;
    for (const KeyAction& other : actions_) {
        if (are_rivals(action, other) && key_of(other) == key) {
            displaced.push_back(&other);
        }
    }
    set(action, key);
    for (const KeyAction* other : displaced) {
        const Key offered = can_bind(old) && is_free_for(*other, old) ? old : other->usual;
        set(*other, is_free_for(*other, offered) ? offered : Key::none);
    }
    return displaced.empty() ? nullptr : displaced.front();
}

void KeyBindings::set(const KeyAction& action, Key key) {
    if (key == action.usual) {
        chosen_.erase(action.id);
    } else {
        chosen_[action.id] = key;
    }
}

bool KeyBindings::is_free_for(const KeyAction& action, Key key) const {
    return std::none_of(actions_.begin(), actions_.end(), [&](const KeyAction& other) {
        return are_rivals(action, other) && key_of(other) == key;
    });
}

bool is_function_key(Key key) {
    return static_cast<int>(key) >= f1 && static_cast<int>(key) <= f12;
}

std::string us_key_name(Key key) {
    constexpr std::string_view letters_and_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890";
    constexpr std::string_view signs = "-=[]\\#;'`,./";
    const int code = static_cast<int>(key);
    if (key >= Key::a && key <= Key::digit_0) {
        return std::string(letters_and_digits.substr(code - static_cast<int>(Key::a), 1));
    }
    if (code >= minus_key && code < caps_lock) {
        return std::string(signs.substr(code - minus_key, 1));
    }
    return is_function_key(key) ? "F" + std::to_string(code - f1 + 1) : "";
}

} // namespace chalkade
