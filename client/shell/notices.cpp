#include "client/shell/notices.hpp"

#include "client/shell/scenery.hpp"
#include "client/shell/shell_dialog.hpp"
#include "client/ui/widgets.hpp"

#include <algorithm>
#include <array>
#include <ctime>

namespace chalkade {
namespace {

using namespace ui;

constexpr std::array<Color, 5> name_colors{rgb(0xFFD9E2), rgb(0xCDEFFF), rgb(0xDDF5B8),
                                           rgb(0xE6DCFF), rgb(0xFFE0BD)};

Widget name_tag(const std::string& name, bool own) {
    Surface tag = theme::chip;
    tag.fill = own ? theme::sun : color_of_name(name);
    Widget words = text(name, 20).bold().named("pupil-" + name);
    return (own ? row(symbol(Symbol::star, 20), std::move(words)) : row(std::move(words)))
        .gap(6)
        .padding(16, 7)
        .on(tag)
        .named("tag-" + name)
        .pop_in(0.15F);
}

Widget progress_bar(float part) {
    const std::string percent = std::to_string(static_cast<int>(part * 10) * 10) + "%";
    return Widget()
        .height(26)
        .named("loading-bar")
        .described(Role::image, percent)
        .painted([part](Canvas& canvas, const WidgetState& state) {
            const float radius = state.rect.height / 2;
            Rect filled = state.rect;
            filled.width = filled.height + (filled.width - filled.height) * part;
            canvas.box(state.rect.inset(1), radius, white);
            canvas.box(filled.inset(1), radius, theme::sun);
            canvas.outline(state.rect, radius, 3, theme::ink);
        });
}

Widget cover_of(const ViewEntry& game, float height) {
    return (game.is_game ? framed_picture("covers/" + game.id) : framed_questions())
        .size(height * 1.6F, height);
}

Widget greeting(const Shell& shell, const RoomStatus& room, const std::string& own_name,
                Widget change_pupil) {
    Widget words = column(heading(shell.tr("shell.lobby.hello", {{"name", own_name}}),
                                  shell.narrow() || shell.screen.height < 480 ? 26 : 36)
                              .named("hello"),
                          text(shell.tr("shell.lobby.waiting"), 20).described(Role::status, ""),
                          row(waiting_dots(shell.scenery_seconds)).centered(),
                          row(std::move(change_pupil)).centered())
                       .gap(4);
    const ViewEntry* entry = shell.view_of(room.game);
    if (entry == nullptr) {
        return words;
    }
    const bool beside = shell.screen.width >= 620 * shell.text_scale();
    const float height = shell.screen.height < 480 || !beside ? 104 : 150;
    Widget game =
        column(cover_of(*entry, height), text(shell.tr(room.game + ".title"), 20).bold()).gap(4);
    if (beside) {
        return row(std::move(game), std::move(words).grow()).gap(20);
    }
    return column(std::move(words), std::move(game)).gap(8);
}

} // namespace

Color color_of_name(const std::string& name) {
    std::size_t letters = 0;
    for (const char byte : name) {
        letters += static_cast<unsigned char>(byte);
    }
    return name_colors[letters % name_colors.size()];
}

Widget medal(Symbol mark) {
    return row(symbol(mark, 44)).size(84, 84).centered().on({theme::sky, theme::ink, 4, 42});
}

std::string deadline_words(const Shell& shell, UnixMillis deadline) {
    const auto seconds = static_cast<std::time_t>(deadline / 1000);
    std::tm local{};
    localtime_r(&seconds, &local);
    const std::string time = std::to_string(local.tm_hour) + (local.tm_min < 10 ? ":0" : ":") +
                             std::to_string(local.tm_min);
    return shell.tr("shell.homework.due", {{"day", local.tm_mday},
                                           {"month", shell.tr("shell.homework.month." +
                                                              std::to_string(local.tm_mon + 1))},
                                           {"time", time}});
}

Widget notice(const Shell& shell, const Notice& content, Widget buttons) {
    Widget body = column().gap(14);
    if (content.mark == Symbol::none) {
        body.add(row(waiting_dots(shell.scenery_seconds)).centered());
    } else if (shell.screen.height >= 480 * shell.text_scale()) {
        body.add(medal(content.mark));
    }
    if (!content.message.empty()) {
        const float size = phone_text(shell.screen, shell.text_scale(), theme::body_text, 32);
        body.add(
            text(content.message, size).named(content.id + "-message").described(Role::status, ""));
    }
    return shell_dialog(shell, content.id, content.title, std::move(body), std::move(buttons), 480);
}

Widget approval_notice(const Shell& shell, const std::string& name, Action on_give_up) {
    return notice(shell,
                  {"approval", Symbol::none, shell.tr("shell.join.approval"),
                   shell.tr("shell.join.approval_message", {{"name", name}})},
                  button("stop-waiting", shell.tr("shell.back"), std::move(on_give_up),
                         theme::plain, Symbol::back)
                      .shortcut(Key::escape)
                      .sounding("shell/cancel"));
}

Widget standstill_notice(const Shell& shell, const RoomStatus& room, Widget buttons) {
    if (room.hold == Hold::storage) {
        return notice(shell,
                      {"held", Symbol::pause, shell.tr("shell.room.held"),
                       shell.tr("shell.room.held_message")},
                      std::move(buttons));
    }
    if (room.hold == Hold::players) {
        const std::string seconds = std::to_string(room.hold_seconds);
        return notice(shell,
                      {"regrouping", Symbol::people, shell.tr("shell.room.regrouping"),
                       shell.tr("shell.room.regrouping_message", {{"seconds", seconds}})},
                      std::move(buttons));
    }
    return notice(shell,
                  {"paused", Symbol::pause, shell.tr("shell.room.paused"),
                   shell.tr("shell.room.paused_message")},
                  std::move(buttons));
}

Widget countdown_notice(const Shell& shell, const RoomStatus& room) {
    const std::string seconds = std::to_string(room.hold_seconds);
    const std::string caption = shell.tr("shell.room.get_ready");
    Widget digit = text(seconds, 56, theme::orange).bold().named("countdown-" + seconds).pop_in();
    // High up, since a game keeps its player in the middle.
    return row(heading(caption, 28), std::move(digit))
        .gap(18)
        .padding(28, 4)
        .on(theme::panel)
        .named("countdown")
        .described(Role::status, caption + " " + seconds)
        .pinned({0.5F, 0.2F});
}

Widget next_up_notice(const Shell& shell, const RoomStatus& room, const ViewEntry& game,
                      bool loading) {
    const float height =
        std::min({shell.screen.height * 0.34F, (shell.screen.width - 80) / 1.6F, 250.0F});
    const std::string title = shell.tr(game.id + ".title");
    const std::string caption = room.deadline != 0
                                    ? shell.tr("shell.join.hello", {{"name", room.own_name}})
                                    : shell.tr("shell.room.next_up") + ":";
    Widget page = column(text(caption, 24, theme::orange).bold(), cover_of(game, height),
                         heading(title, shell.narrow() ? 26 : 34)
                             .named("next-game")
                             .described(Role::status, caption + " " + title));
    if (loading) {
        page.add(progress_bar(shell.downloads.progress()));
    }
    if (shell.downloads.stalled()) {
        page.add(text(shell.tr("shell.loading_again"), theme::small_text).named("loading-message"));
    } else if (room.deadline != 0) {
        page.add(text(deadline_words(shell, room.deadline), 20)
                     .named("due")
                     .described(Role::status, ""));
    } else if (shell.screen.height >= 480 * shell.text_scale()) {
        page.add(text(shell.tr(game.id + ".tagline"), theme::small_text, theme::soft_ink));
    }
    return column(column(std::move(page).gap(10).padding(14, 6).scroll("next-up-page"))
                      .padding(10)
                      .max_width(500 * shell.text_scale())
                      .on(theme::panel)
                      .named("next-up")
                      .pop_in())
        .padding(10)
        .justify(Align::center);
}

Widget loading_notice(const Shell& shell) {
    const char* key = shell.downloads.stalled() ? "shell.loading_again" : "shell.loading";
    return column(
               column(
                   row(waiting_dots(shell.scenery_seconds)).centered(),
                   text(shell.tr(key)).bold().named("loading-message").described(Role::status, ""),
                   progress_bar(shell.downloads.progress()))
                   .gap(10)
                   .padding(28, 22)
                   .max_width(380 * shell.text_scale())
                   .on(theme::panel)
                   .named("loading")
                   .pop_in(0.3F))
        .padding(10)
        .justify(Align::center);
}

Widget lobby(const Shell& shell, const RoomStatus& room, const std::string& own_name,
             Widget change_pupil) {
    Widget names = row().wrap().gap(8).justify(Align::center);
    for (const std::string& name : room.pupil_names) {
        names.add(name_tag(name, name == own_name));
    }
    Widget count = row(symbol(Symbol::people, 28),
                       text(shell.translator().count("shell.lobby.pupils", room.pupil_count))
                           .bold()
                           .named("pupil-count"))
                       .gap(10)
                       .centered();
    Widget roll = column(std::move(count), std::move(names))
                      .gap(10)
                      .padding(12)
                      .on({theme::cream, theme::ink.faded(0.25F), 2, 18});
    Widget page = column(greeting(shell, room, own_name, std::move(change_pupil)), std::move(roll))
                      .gap(14)
                      .padding(14, 12)
                      .scroll("lobby-page");
    Widget panel = column(std::move(page))
                       .on(theme::panel)
                       .padding(10)
                       .max_width(760 * shell.text_scale())
                       .named("lobby")
                       .pop_in();
    Widget screen = column(std::move(panel)).justify(Align::center);
    const bool tall = shell.screen.height > shell.screen.width;
    screen.layout.padding =
        tall ? Insets{10, menu_corner, 10, 10} : Insets{menu_corner, 10, menu_corner, 10};
    return screen;
}

} // namespace chalkade
