#include "client/shell/settings/settings_dialog.hpp"

#include "client/shell/pictograms.hpp"
#include "client/ui/dialog.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade {
namespace {

using namespace ui;

constexpr int text_step_percent = 25;
constexpr float mark_side = 36;
/// Of the dialog and of what it holds, with text at 100%.
constexpr float dialog_width = 640;
constexpr float content_width = 592;

std::string percent(int value) {
    return std::to_string(value) + "%";
}

/// The caption stands beside its control where there is room, and otherwise above it.
Widget captioned(const Shell& shell, Pictogram mark, const std::string& caption, Widget control) {
    Widget words =
        row(pictogram(mark, mark_side), text(caption).bold().text_align(TextAlign::left).grow())
            .gap(12);
    if (shell.screen.width < 600 * shell.text_scale()) {
        return column(std::move(words), std::move(control)).padding(4, 0);
    }
    return row(std::move(words).grow(2), std::move(control).grow(3)).gap(8).padding(4, 0);
}

Widget marked(Pictogram mark, Widget toggle) {
    toggle.children.insert(toggle.children.begin(), pictogram(mark, mark_side));
    return toggle;
}

Widget volume(Shell& shell, Pictogram mark, const std::string& id, const std::string& caption,
              int& value) {
    const auto change = [&value](float position) {
        value = static_cast<int>(std::lround(position * 100));
    };
    return captioned(
        shell, mark, caption,
        row(slider(id, caption, percent(value), {static_cast<float>(value) / 100, 10, change})
                .grow(),
            text(percent(value), theme::small_text).width(52 * shell.text_scale())));
}

/// Buttons, since a slider would move under the finger as the text around it grows. They are
/// the ends of a row whose width and top don't change, so a finger can tap again where it is.
Widget text_size(Shell& shell) {
    int& value = shell.preferences.text_percent;
    const int shown = shell.text_percent();
    const auto step = [&](const char* id, Symbol sign, const char* key, int by) {
        const int next =
            std::clamp(shown + by, shell.least_text_percent(), Preferences::largest_text_percent);
        const Tone tone = next != shown ? theme::secondary : theme::disabled;
        return symbol_button(
                   id, sign, shell.tr(key), [&value, next] { value = next; }, tone)
            .enabled(next != shown);
    };
    const float caption_size = phone_text(shell.screen, shell.text_scale(), theme::body_text, 24);
    Widget caption = row(text(shell.tr("shell.settings.text_size"), caption_size).bold());
    if (!shell.narrow()) {
        caption.children.insert(caption.children.begin(), pictogram(Pictogram::letters, mark_side));
    }
    Widget reading =
        row(std::move(caption).gap(12), text(percent(shown)).bold().named("text-size"));
    return row(step("text-smaller", Symbol::minus, "shell.settings.smaller", -text_step_percent),
               column(std::move(reading).wrap().gap(shell.narrow() ? 8 : 16).justify(Align::center))
                   .justify(Align::center)
                   .min_height(56)
                   .grow(),
               step("text-larger", Symbol::plus, "shell.settings.larger", text_step_percent))
        .gap(8)
        .align(Align::start)
        .max_width(content_width);
}

Widget language_choice(Shell& shell) {
    const std::string caption = shell.tr("shell.settings.language");
    Widget choices = row().wrap().gap(8).described(Role::group, caption);
    for (const Language& language : languages) {
        choices.add(choice("language-" + std::string(language.code), std::string(language.name),
                           shell.language == language.code,
                           [&shell, code = language.code] { shell.choose_language(code); })
                        .in_language(std::string(language.code))
                        .grow());
    }
    return captioned(shell, Pictogram::globe, caption, std::move(choices));
}

Widget switches(Shell& shell) {
    Preferences& preferences = shell.preferences;
    Platform& platform = shell.platform;
    Widget list = column(marked(
        Pictogram::snail, toggle("reduced-motion", shell.tr("shell.settings.reduced_motion"),
                                 preferences.reduced_motion,
                                 [&preferences](bool on) { preferences.reduced_motion = on; })));
    if (platform.speech().available()) {
        list.add(marked(Pictogram::speech,
                        toggle("read-questions", shell.tr("shell.settings.read_aloud"),
                               shell.reads_aloud(),
                               [&preferences](bool on) { preferences.read_aloud = on; }))
                     .enabled(!shell.class_settings.supports.read_aloud));
    } else {
        list.add(text(shell.tr(shell.in_browser() ? "shell.settings.no_voice_in_browser"
                                                  : "shell.settings.no_voice"),
                      theme::small_text, theme::soft_ink)
                     .text_align(TextAlign::left)
                     .padding(4));
    }
    if (platform.can_fill_screen()) {
        list.add(marked(Pictogram::corners,
                        toggle("full-screen", shell.tr("shell.settings.full_screen"),
                               platform.full_screen(),
                               [&platform](bool on) { platform.set_full_screen(on); })));
    }
    return std::move(list).gap(4);
}

} // namespace

Widget settings_dialog(Shell& shell) {
    Preferences& preferences = shell.preferences;
    Widget body = column(text_size(shell), language_choice(shell),
                         volume(shell, Pictogram::notes, "music", shell.tr("shell.settings.music"),
                                preferences.music_percent),
                         volume(shell, Pictogram::loudspeaker, "effects",
                                shell.tr("shell.settings.effects"), preferences.effects_percent),
                         switches(shell))
                      .gap(10);
    if (const ClassSettings& set = shell.class_settings;
        set.muted || set.supports.read_aloud || set.supports.large_text) {
        body.add(text(shell.tr(set.muted ? "shell.settings.muted" : "shell.settings.by_teacher"),
                      theme::small_text, theme::soft_ink)
                     .text_align(TextAlign::left)
                     .padding(4)
                     .named("set-by-teacher"));
    }
    Widget more = row(button(
                          "open-keys", shell.tr("shell.keys.title"),
                          [&shell] { shell.keys_open = true; }, theme::secondary, Symbol::forward)
                          .padding(16, 8));
    if (shell.platform.can_quit()) {
        more.add(button(
                     "quit", shell.tr("shell.settings.quit"), [&shell] { shell.platform.quit(); },
                     theme::plain, Symbol::cross)
                     .padding(16, 8));
    }
    body.add(std::move(more).wrap().gap(10).font_size(theme::small_text));
    Widget done = button(
                      "settings-done", shell.tr("shell.settings.done"),
                      [&shell] { shell.settings_open = false; }, theme::primary, Symbol::tick)
                      .shortcut(Key::escape);
    // The dialog grows downward only, under a title of one height, for the sake of `text_size`.
    const float title_size = std::min(30.0F, 40 / shell.text_scale());
    Widget whole =
        dialog("settings", heading(shell.tr("shell.settings.title"), title_size).height(54),
               std::move(body), std::move(done), dialog_width * shell.text_scale());
    whole.layout.padding.top += std::max(0.0F, (shell.screen.height - 720) / 3);
    return std::move(whole).justify(Align::start);
}

Widget settings_button(Shell& shell) {
    return symbol_button("open-settings", Symbol::gear, shell.tr("shell.settings.title"),
                         [&shell] { shell.settings_open = true; });
}

} // namespace chalkade
