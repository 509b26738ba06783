#include "client/shell/notices.hpp"

#include "client/shell/scenery.hpp"
#include "client/ui/widgets.hpp"

#include <array>

namespace chalkade {
namespace {

using namespace ui;

constexpr std::array<Color, 5> name_colors{rgb(0xFFD9E2), rgb(0xCDEFFF), rgb(0xDDF5B8),
                                           rgb(0xE6DCFF), rgb(0xFFE0BD)};

Widget name_tag(const std::string& name, bool own) {
    std::size_t letters = 0;
    for (const char byte : name) {
        letters += static_cast<unsigned char>(byte);
    }
    Surface tag = theme::chip;
    tag.fill = own ? theme::sun : name_colors[letters % name_colors.size()];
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

Widget greeting(const Shell& shell, const RoomStatus& room, const std::string& own_name,
                Widget change_pupil) {
    Widget words = column(heading(shell.tr("shell.lobby.hello", {{"name", own_name}}),
                                  shell.narrow() || shell.screen.height < 480 ? 26 : 36)
                              .named("hello"),
                          text(shell.tr("shell.lobby.waiting"), 20).described(Role::status, ""),
                          row(waiting_dots(shell.scenery_seconds)).centered(),
                          row(std::move(change_pupil)).centered())
                       .gap(4);
    if (shell.view_of(room.game) == nullptr) {
        return words;
    }
    const bool beside = shell.screen.width >= 620 * shell.text_scale();
    const float height = shell.screen.height < 480 || !beside ? 104 : 150;
    Widget game = column(framed_picture("covers/" + room.game).size(height * 1.6F, height),
                         text(shell.tr(room.game + ".title"), 20).bold())
                      .gap(4);
    if (beside) {
        return row(std::move(game), std::move(words).grow()).gap(20);
    }
    return column(std::move(words), std::move(game)).gap(8);
}

} // namespace

Widget notice(const Shell& shell, const Notice& content, Widget buttons) {
    Widget body = column().gap(14);
    if (content.mark == Symbol::none) {
        body.add(row(waiting_dots(shell.scenery_seconds)).centered());
    } else if (shell.screen.height >= 480 * shell.text_scale()) {
        Widget medal = row(symbol(content.mark, 44)).size(84, 84).centered();
        body.add(std::move(medal).on({theme::sky, theme::ink, 4, 42}));
    }
    if (!content.message.empty()) {
        body.add(text(content.message).named(content.id + "-message").described(Role::status, ""));
    }
    return dialog(content.id, content.title, std::move(body), std::move(buttons),
                  480 * shell.text_scale());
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
