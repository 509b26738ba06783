#include "client/shell/shell.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"

namespace chalkade {
namespace {

constexpr Millis update_interval = 5'000;

std::vector<KeyAction> all_actions(const std::vector<ViewEntry>& views) {
    std::vector<KeyAction> actions = shell_actions();
    for (const ViewEntry& view : views) {
        for (const KeyAction& action : view.actions) {
            actions.push_back(action);
            actions.back().game = view.id;
        }
    }
    return actions;
}

/// The keys that are named alike in every layout.
const char* name_key_of(Key key) {
    switch (key) {
    case Key::none:
        return "shell.keys.name.none";
    case Key::shift:
        return "shell.keys.name.shift";
    case Key::space:
        return "shell.keys.name.space";
    case Key::escape:
        return "shell.keys.name.escape";
    case Key::up:
        return "shell.keys.name.up";
    case Key::down:
        return "shell.keys.name.down";
    case Key::left:
        return "shell.keys.name.left";
    case Key::right:
        return "shell.keys.name.right";
    default:
        return nullptr;
    }
}

} // namespace

Shell::Shell(Platform& host, std::vector<ViewEntry> game_views)
    : platform(host), views(std::move(game_views)), downloads(host.assets()),
      art(host.gpu(), downloads), fonts(host.gpu(), downloads), sounds(host, downloads),
      tree(fonts), store(host.storage()), keys(all_actions(views), preferences.keys) {}

std::string Shell::explain(const Error& error) const {
    std::string key = "shell.failure." + error.code;
    if (in_browser() && translator().has(key + "_in_browser")) {
        key += "_in_browser";
    }
    const auto longest_name = static_cast<std::int64_t>(limits::name_characters);
    return translator().has(key) ? tr(key, {{"longest_name", longest_name}}) : error.message;
}

const ViewEntry* Shell::view_of(std::string_view game) const {
    const auto found = std::find_if(views.begin(), views.end(),
                                    [game](const ViewEntry& entry) { return entry.id == game; });
    return found != views.end() ? &*found : nullptr;
}

std::string Shell::key_name(Key key) const {
    if (const char* name = name_key_of(key)) {
        return tr(name);
    }
    // AZERTY prints a sign on each digit's key, but the digit too.
    const bool digit = key >= Key::digit_1 && key <= Key::digit_0;
    std::string name = digit ? "" : platform.key_name(key);
    if (name.empty()) {
        name = us_key_name(key);
    }
    return name.empty() ? tr("shell.keys.name.other", {{"number", static_cast<int>(key)}}) : name;
}

void Shell::ask_for_update() {
    if (!update_asked_at || now - *update_asked_at >= update_interval) {
        update_asked_at = now;
        platform.ask_for_update();
    }
}

void Shell::choose_language(std::string_view code) {
    language = code;
    own_language = code;
    preferences.language = code;
}

void Shell::follow(ClassSettings settings) {
    if (settings.language != class_settings.language) {
        language = is_language(settings.language) ? settings.language : own_language;
    }
    class_settings = std::move(settings);
}

void Shell::toast(std::string message) {
    constexpr float seconds_per_character = 0.07F;
    const float reading = static_cast<float>(count_characters(message)) * seconds_per_character;
    notice = {std::move(message), 2.5F + reading, notice.number + 1};
}

void Shell::burst(const Burst& burst) {
    if (!preferences.reduced_motion) {
        particles.emit(burst);
    }
}

} // namespace chalkade
