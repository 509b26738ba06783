#pragma once

#include "client/platform/input.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// Something that a key does. Widgets and views always speak of its usual key, and the shell turns
/// the pupil's own key into that one.
struct KeyAction {
    /// Stored in the settings, so it never changes. A game's ids start with `<game>-`.
    std::string id;
    /// The key of its name among the translations. It may use `{number}`.
    std::string label;
    /// No other action of the shell or of the same game has it.
    Key usual = Key::none;
    int number = 0;
    /// Empty for the shell's, which hold in every game.
    std::string game;
};

std::vector<KeyAction> shell_actions();

/// The keys that differ from the usual ones, by action. `none` leaves an action with no key.
using ChosenKeys = std::map<std::string, Key, std::less<>>;

/// The table of actions, and the rules for moving them to other keys.
class KeyBindings {
public:
    /// `chosen` outlives it.
    KeyBindings(std::vector<KeyAction> actions, ChosenKeys& chosen)
        : actions_(std::move(actions)), chosen_(chosen) {}

    const std::vector<KeyAction>& actions() const { return actions_; }
    Key key_of(const KeyAction& action) const;
    /// The key that does what `usual` does by default, in `game` or with none in the menus.
    Key key_for(Key usual, std::string_view game) const;
    /// The usual key that `pressed` stands for, or `none`. Escape and the arrows keep their meaning
    /// while no action has them, so that no choice of keys locks the menus.
    Key meaning_of(Key pressed, std::string_view game) const;

    /// False for the keys that the menus, the desktop or the browser need.
    static bool can_bind(Key key);
    /// An action that had the key gets the old key of `action` in exchange, where it can. Returns
    /// such an action, or null.
    const KeyAction* bind(const KeyAction& action, Key key);

private:
    void set(const KeyAction& action, Key key);
    bool is_free_for(const KeyAction& action, Key key) const;

    std::vector<KeyAction> actions_;
    ChosenKeys& chosen_;
};

/// F1 to F12, which type nothing.
bool is_function_key(Key key);
/// What the US layout prints on a letter, digit, sign or function key; or empty.
std::string us_key_name(Key key);

} // namespace chalkade
