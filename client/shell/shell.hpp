#pragma once

#include "client/gfx/art.hpp"
#include "client/gfx/fonts.hpp"
#include "client/shell/downloads.hpp"
#include "client/shell/game/game_view.hpp"
#include "client/shell/settings/preference_store.hpp"
#include "client/shell/sounds.hpp"
#include "client/ui/tree.hpp"
#include "common/wire/supports.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <memory>

namespace chalkade {

/// What a teacher has set for a room and its pupil. It is never saved, as a device may be shared.
struct ClassSettings {
    bool muted = false;
    Supports supports;
    /// Empty to keep the device's own.
    std::string language;
};

/// One of the shell's screens. It is run as a game's view is.
class Screen {
public:
    virtual ~Screen() = default;
    virtual void update(float elapsed) = 0;
    virtual ui::Widget widgets() = 0;
    virtual void draw(Canvas& canvas) = 0;

    /// What a reload should come back to.
    virtual Whereabouts whereabouts() const { return {}; }
    /// The game whose keys hold, or empty.
    virtual std::string game() const { return {}; }
    /// Called after each frame's input, for what must outlast a reload.
    virtual void save() {}
    /// They hold for as long as this screen shows.
    virtual ClassSettings class_settings() const { return {}; }
};

/// What the screens share.
struct Shell {
    Shell(Platform& host, std::vector<ViewEntry> game_views);

    const Translator& translator() const { return translators.at(language); }
    std::string tr(std::string_view key, Translator::Values values = {}) const {
        return translator()(key, values);
    }
    /// The translated message for an error's code, or else its English one.
    std::string explain(const Error& error) const;
    const ViewEntry* view_of(std::string_view game) const;
    std::string key_name(Key key) const;
    bool in_browser() const { return platform.storage().kind() == Storage::Kind::browser; }

    int least_text_percent() const { return class_settings.supports.large_text ? 150 : 100; }
    int text_percent() const { return std::max(preferences.text_percent, least_text_percent()); }
    float text_scale() const { return static_cast<float>(text_percent()) / 100; }
    bool reads_aloud() const {
        return preferences.read_aloud || class_settings.supports.read_aloud;
    }
    /// Whether there is room for only one thing across.
    bool narrow() const { return screen.width < 600; }

    /// Takes effect once the present update or press is over.
    void go(std::unique_ptr<Screen> screen_to_show) { next = std::move(screen_to_show); }
    /// Opens the picture out from the middle, after a cut to another scene.
    void reveal() { since_reveal = 0; }
    void choose_language(std::string_view code);
    /// A class's language is taken up when it changes, so that a pupil can still choose another.
    void follow(ClassSettings settings);
    /// Call it for as long as the client seems out of date. The platform hears every few seconds.
    void ask_for_update();
    void toast(std::string message);
    void burst(const Burst& burst);
    void play(std::string_view sound) { sounds.mixer().play(sound); }

    Platform& platform;
    std::vector<ViewEntry> views;
    Downloads downloads;
    Art art;
    Fonts fonts;
    Sounds sounds;
    ui::Tree tree;
    Particles particles;
    /// Changes are saved at the end of the frame.
    Preferences preferences;
    PreferenceStore store;
    KeyBindings keys;
    std::map<std::string, Translator, std::less<>> translators;
    /// The one in use, and the one to go back to after a class.
    std::string language;
    std::string own_language;
    ClassSettings class_settings;

    Rect screen;
    Millis now = 0;
    std::optional<Millis> update_asked_at;
    /// Drives the scenery, and stands still under reduced motion.
    float scenery_seconds = 0;
    float since_reveal = 0;
    std::vector<InputEvent> untaken_events;
    std::bitset<256> held_keys;
    Gamepad gamepad;
    /// The latest press was a finger's, so there may well be no keyboard.
    bool by_touch = false;

    std::unique_ptr<Screen> next;
    bool settings_open = false;
    bool keys_open = false;
    /// The picture that covers the screen, or empty.
    std::string enlarged;
    /// The action that waits for its new key.
    struct KeyChoice {
        const KeyAction* action = nullptr;
        bool refused = false;
    } key_choice;
    struct Toast {
        std::string message;
        float seconds_left = 0;
        int number = 0;
    } notice;
};

} // namespace chalkade
