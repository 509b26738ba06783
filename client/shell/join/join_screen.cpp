#include "client/shell/join/doorway.hpp"
#include "client/shell/join/join_choices.hpp"
#include "client/shell/join/join_form.hpp"
#include "client/shell/notices.hpp"
#include "client/shell/scenery.hpp"
#include "client/shell/screens.hpp"
#include "client/shell/settings/settings_dialog.hpp"
#include "client/ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

using namespace ui;
using Page = Doorway::Page;

constexpr float shake_seconds = 0.4F;
/// The second half of a double click on a name mustn't land on a picture.
constexpr float double_tap_seconds = 0.35F;
/// What the panel's frame and margins take from the screen's width, and with its heading from the
/// screen's height.
constexpr Vec2 frame{64, 146};

class JoinScreen final : public Screen {
public:
    JoinScreen(Shell& shell, KeptSeat wanted, bool returning)
        : shell_(shell), doorway_(shell, std::move(wanted), returning) {}

    Whereabouts whereabouts() const override { return doorway_.whereabouts(); }

    /// A class's tablets stay quiet until its room has said whether they may sound.
    ClassSettings class_settings() const override {
        const std::optional<Entrance>& entrance = doorway_.entrance();
        return {.muted = (entrance && entrance->naming == Naming::roster) ||
                         doorway_.page() == Page::knocking || doorway_.page() == Page::pictures,
                .language = language_};
    }

    void update(float elapsed) override {
        shell_.sounds.mixer().play_music("shell/title");
        doorway_.update();
        since_failure_ += elapsed;
        picture_seconds_ = doorway_.page() == Page::pictures ? picture_seconds_ + elapsed : 0;
        if (std::exchange(failures_seen_, doorway_.failures()) != doorway_.failures()) {
            since_failure_ = 0;
            shell_.play("shell/error");
        }
        if (const std::optional<Entrance>& entrance = doorway_.entrance()) {
            language_ = entrance->language;
            fetch_pictures_for(*entrance);
        }
    }

    void draw(Canvas& canvas) override { draw_schoolyard(canvas, shell_.scenery_seconds); }

    Widget widgets() override {
        Widget layers = stack(page());
        if (doorway_.asks_if_same_pupil()) {
            layers.add(same_pupil_question());
        } else if (doorway_.awaits_approval()) {
            layers.add(
                approval_notice(shell_, doorway_.form.name, [this] { doorway_.step_back(); }));
        }
        return layers;
    }

private:
    void fetch_pictures_for(const Entrance& entrance) {
        if (std::any_of(entrance.names.begin(), entrance.names.end(),
                        [](const Entrance::Name& name) { return name.needs_picture; })) {
            for (const std::string_view picture : password_pictures) {
                shell_.art.icon(picture);
            }
        }
    }

    Widget page() {
        const float usual = 540 * shell_.text_scale();
        const std::string title = shell_.tr("shell.title.class");
        switch (doorway_.page()) {
        case Page::knocking:
            return centred(panel(title, joining_line(shell_).padding(14, 30), usual));
        case Page::names:
            return centred(doorway_.entrance()->naming == Naming::roster ? roster() : offers());
        case Page::pictures:
            return centred(pictures());
        case Page::shut:
            return centred(panel(title, shut_door(), usual));
        case Page::form:
            break;
        }
        // It hangs from the top, so that names which come late move no field.
        const float tallest = (doorway_.room_known() ? 570 : 700) * shell_.text_scale();
        Widget hung = column(panel(title, join_form(shell_, doorway_), usual)).padding(10);
        hung.layout.padding.top = std::max(10.0F, (shell_.screen.height - tallest) / 2);
        return hung;
    }

    static Widget centred(Widget panel) {
        return column(std::move(panel)).padding(10).justify(Align::center);
    }

    Widget panel(std::string title, Widget body, float width) {
        const auto go_back = [this] {
            if (doorway_.page() == Page::pictures) {
                doorway_.step_back();
            } else {
                shell_.go(title_screen(shell_));
            }
        };
        Widget back = symbol_button("back", Symbol::back, shell_.tr("shell.back"), go_back)
                          .shortcut(Key::escape)
                          .sounding("shell/cancel");
        Widget words = heading(std::move(title), shell_.narrow() ? 22 : 32)
                           .named("join-title")
                           .shrink_to(10)
                           .max_height(76);
        Widget top = row(std::move(back), std::move(words).grow(), settings_button(shell_))
                         .gap(6)
                         .padding(8, 4);
        const float shake = 10 * ease::wobble(since_failure_ / shake_seconds);
        return column(std::move(top), std::move(body))
            .on(theme::panel)
            .padding(8, 10)
            .max_width(width)
            .named("join-panel")
            .pop_in()
            .posed({.move = {shake, 0}});
    }

    /// One line under the heading, of a height that the grids can count on.
    Widget status_line(Widget usual) const {
        const std::optional<Error>& failure = doorway_.failure();
        Widget line = doorway_.joining()                 ? joining_line(shell_)
                      : !failure                         ? std::move(usual)
                      : failure->code == "wrong_picture" ? kind_retry(*failure)
                                                         : failure_note(shell_, *failure);
        return column(std::move(line)).justify(Align::center).min_height(line_height());
    }

    float line_height() const { return 16 + 28 * shell_.text_scale(); }

    Widget kind_retry(const Error& failure) const {
        Widget words = text(shell_.explain(failure), 20).bold().named("failure");
        return row(symbol(Symbol::again, 24), std::move(words).described(Role::status, ""))
            .gap(10)
            .padding(12, 6)
            .centered()
            .on({rgb(0xFFF6CC), theme::ink, 3, 16});
    }

    Vec2 room_within(float width) const {
        return {std::min(shell_.screen.width, width + 20) - frame.x,
                shell_.screen.height - frame.y - line_height() - 8};
    }

    Widget names(Vec2 room) {
        return name_grid(shell_, doorway_.entrance()->names, room, [this](const std::string& name) {
            if (!doorway_.joining()) {
                doorway_.choose_name(name, false);
            }
        });
    }

    Widget roster() {
        const Entrance& entrance = *doorway_.entrance();
        const float width = (entrance.names.size() > 12 ? 1180 : 820) * shell_.text_scale();
        Widget title = text(entrance.title, 22, theme::soft_ink).bold().named("class-name");
        Widget list = column(status_line(std::move(title)), names(room_within(width)));
        if (entrance.names.empty()) {
            list.add(text(shell_.tr("shell.join.no_names")).named("no-names"));
        }
        return panel(shell_.tr("shell.join.tap_name"),
                     std::move(list).gap(8).padding(14, 8).scroll("roster"), width);
    }

    Widget offers() {
        const float width = 720 * shell_.text_scale();
        Widget list = column(status_line(text(shell_.tr("shell.join.pick_advice"), 20)),
                             names(room_within(width) - Vec2{0, 70}),
                             row(more_names_button(shell_, doorway_)).centered());
        add_earlier_pupils(list, shell_, doorway_);
        return panel(shell_.tr("shell.join.pick_name"),
                     std::move(list).gap(10).padding(14, 8).scroll("offers"), width);
    }

    Widget pictures() {
        const float width = 780;
        const bool ready = picture_seconds_ > double_tap_seconds;
        Widget grid =
            picture_grid(shell_, room_within(width), ready, [this](std::string_view picture) {
                if (!doorway_.joining()) {
                    doorway_.choose_picture(picture);
                }
            });
        Widget advice = text(shell_.tr("shell.join.tap_picture"), 24).bold();
        Widget list =
            column(status_line(std::move(advice).described(Role::status, "")), std::move(grid));
        return panel(shell_.tr("shell.join.hello", {{"name", doorway_.form.name}}),
                     std::move(list).gap(8).padding(14, 8).scroll("pictures"), width);
    }

    Widget shut_door() {
        const Error& failure = *doorway_.failure();
        const bool locked = failure.code == "room_locked";
        Widget list = column().gap(14).padding(14, 10).scroll("shut");
        if (shell_.screen.height >= 480 * shell_.text_scale()) {
            list.add(medal(locked                              ? Symbol::pause
                           : failure.code == "homework_closed" ? Symbol::star
                                                               : Symbol::bulb));
        }
        list.add(text(shell_.explain(failure)).bold().named("failure").described(Role::status, ""));
        if (locked) {
            list.add(row(waiting_dots(shell_.scenery_seconds)).centered());
        }
        if (doorway_.form.pass.empty()) {
            add_earlier_pupils(list, shell_, doorway_);
        } else if (failure.code != "homework_closed" && failure.code != "bad_link") {
            list.add(button(
                         "try-again", shell_.tr("shell.join.try_again"),
                         [this] { doorway_.ask_again(); }, theme::primary, Symbol::again)
                         .autofocus());
        }
        return list;
    }

    /// Two pupils of one name may share a tablet, and a child may tap the wrong name.
    Widget same_pupil_question() {
        Widget yes = button(
            "same-pupil", shell_.tr("shell.join.same_yes"),
            [this] { doorway_.say_if_same_pupil(true); }, theme::primary, Symbol::tick);
        const bool typed = doorway_.page() == Page::form;
        Widget no =
            button(
                "other-pupil", shell_.tr(typed ? "shell.join.same_no" : "shell.join.not_me"),
                [this] { doorway_.say_if_same_pupil(false); }, theme::plain, Symbol::cross)
                .shortcut(Key::escape);
        return notice(shell_,
                      {"same-name", Symbol::people, shell_.tr("shell.join.same_title"),
                       shell_.tr("shell.join.same_message", {{"name", doorway_.form.name}})},
                      column(std::move(yes), std::move(no)).gap(10));
    }

    Shell& shell_;
    Doorway doorway_;
    /// The class's, which outlasts its entrance when the room is locked.
    std::string language_;
    int failures_seen_ = 0;
    float since_failure_ = shake_seconds;
    float picture_seconds_ = 0;
};

} // namespace

std::unique_ptr<Screen> join_screen(Shell& shell, KeptSeat wanted, bool returning) {
    return std::make_unique<JoinScreen>(shell, std::move(wanted), returning);
}

} // namespace chalkade
