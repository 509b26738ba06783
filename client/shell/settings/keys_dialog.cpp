#include "client/shell/settings/settings_dialog.hpp"
#include "client/shell/shell_dialog.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade {
namespace {

using namespace ui;

std::string name_of(const Shell& shell, const KeyAction& action) {
    return shell.tr(action.label, {{"number", action.number}});
}

Widget binding_row(Shell& shell, const KeyAction& action) {
    const std::string key = shell.key_name(shell.keys.key_of(action));
    const Surface cap{shell.keys.key_of(action) == action.usual ? white : theme::sun, theme::ink, 3,
                      12, 4};
    Widget line = pressable("bind-" + action.id, name_of(shell, action) + ": " + key,
                            [&shell, &action] { shell.key_choice = {&action}; });
    line.add(row(text(name_of(shell, action)).bold().text_align(TextAlign::left).grow(),
                 column(text(key, 20).bold()).padding(12, 6).min_width(88).on(cap))
                 .wrap()
                 .gap(8));
    return std::move(line).padding(10, 4).justify(Align::center).on({theme::cream, {}, 0, 14});
}

void take_key(Shell& shell, const KeyAction& action, Key key) {
    if (!KeyBindings::can_bind(key)) {
        shell.key_choice.refused = true;
        shell.play("shell/error");
        return;
    }
    shell.key_choice = {};
    shell.play("shell/confirm");
    if (const KeyAction* displaced = shell.keys.bind(action, key)) {
        const Key now = shell.keys.key_of(*displaced);
        shell.toast(
            shell.tr(now == Key::none ? "shell.keys.left_without" : "shell.keys.swapped",
                     {{"action", name_of(shell, *displaced)}, {"key", shell.key_name(now)}}));
    }
}

Widget key_prompt(Shell& shell, const KeyAction& action) {
    Widget advice = text(shell.tr(shell.key_choice.refused ? "shell.keys.kept" : "shell.keys.ask"))
                        .named("key-prompt-message")
                        .described(Role::status, "");
    Widget cancel = button(
                        "key-cancel", shell.tr("shell.back"), [&shell] { shell.key_choice = {}; },
                        theme::plain, Symbol::back)
                        .shortcut(Key::escape)
                        .autofocus();
    Widget prompt = shell_dialog(shell, "key-prompt", name_of(shell, action), std::move(advice),
                                 std::move(cancel), 420);
    prompt.on_key = [&shell, &action](Key key) { take_key(shell, action, key); };
    return prompt;
}

} // namespace

Widget keys_dialog(Shell& shell) {
    Widget list = column().gap(6);
    std::string_view game;
    for (const KeyAction& action : shell.keys.actions()) {
        if (std::exchange(game, action.game) != action.game) {
            list.add(heading(shell.tr(action.game + ".title"), 24));
        }
        list.add(binding_row(shell, action));
    }
    Widget reset = button(
        "keys-reset", shell.tr("shell.keys.reset"),
        [&shell] {
            shell.preferences.keys.clear();
            shell.toast(shell.tr("shell.keys.were_reset"));
        },
        theme::plain, Symbol::again);
    const float small = phone_text(shell.screen, shell.text_scale(), theme::small_text, 26);
    Widget body = column(text(shell.tr("shell.keys.advice"), small, theme::soft_ink),
                         std::move(list), std::move(reset));
    Widget done = button(
                      "keys-done", shell.tr("shell.settings.done"),
                      [&shell] { shell.keys_open = false; }, theme::primary, Symbol::tick)
                      .shortcut(Key::escape);
    Widget layers = stack(shell_dialog(shell, "keys", shell.tr("shell.keys.title"),
                                       std::move(body).gap(12), std::move(done), 600));
    if (shell.key_choice.action != nullptr) {
        layers.add(key_prompt(shell, *shell.key_choice.action));
    }
    return layers;
}

} // namespace chalkade
