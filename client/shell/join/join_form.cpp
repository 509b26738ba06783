#include "client/shell/join/join_form.hpp"

#include "client/shell/join/join_choices.hpp"
#include "client/shell/scenery.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/limits.hpp"

#include <cstddef>
#include <utility>

namespace chalkade {
namespace {

using namespace ui;

constexpr std::size_t most_address_characters = 200;
/// Six digits, and the spaces that a pupil may copy from the board.
constexpr std::size_t most_code_characters = 8;

/// The field in which a failure can be put right.
std::string_view field_at_fault(const Shell& shell, const Doorway& doorway) {
    const std::string& code = doorway.failure()->code;
    if (doorway.room_known()) {
        return "name";
    }
    if (code == "bad_address" || code == "server_unreachable") {
        return shell.platform.home_server() ? "name" : "server";
    }
    return code.find("name") != std::string::npos || code == "not_approved" ? "name" : "code";
}

struct Field {
    std::string id;
    const char* caption_key = nullptr;
    std::string value;
    Editing editing;
    /// It is the one to start in.
    bool first = false;
};

Widget captioned_field(const Shell& shell, Doorway& doorway, Field field) {
    const std::string caption = shell.tr(field.caption_key);
    const bool at_fault = doorway.failure() && field_at_fault(shell, doorway) == field.id;
    if (field.id == "name" || doorway.failure() || !doorway.form.name.empty()) {
        field.editing.on_submit = [&doorway] { doorway.submit(); };
    }
    Widget box = text_field(field.id, caption, std::move(field.value), std::move(field.editing))
                     .enabled(!doorway.joining());
    box.wants_focus = at_fault || (field.first && doorway.failures() == 0);
    Widget group = column(text(caption, 20).bold().text_align(TextAlign::left).padding(4, 0));
    if (at_fault) {
        box.surface->edge = theme::red;
        group.add(failure_note(shell, *doorway.failure()));
    }
    group.add(std::move(box));
    return std::move(group).gap(6);
}

std::vector<Field> open_fields(const Shell& shell, Doorway& doorway) {
    KeptSeat& form = doorway.form;
    std::vector<Field> fields;
    if (!doorway.room_known() && !shell.platform.home_server()) {
        fields.push_back(
            {"server",
             "shell.join.server",
             form.server,
             {TextKind::address, most_address_characters, shell.tr("shell.join.server_hint"),
              [&form](std::string typed) { form.server = std::move(typed); }}});
    }
    if (!doorway.room_known()) {
        fields.push_back(
            {"code",
             "shell.join.code",
             form.code,
             {TextKind::digits, most_code_characters, shell.tr("shell.join.code_hint"),
              [&doorway](std::string typed) { doorway.change_code(std::move(typed)); }}});
    }
    fields.push_back({"name",
                      "shell.join.name",
                      form.name,
                      {TextKind::words, limits::name_characters, shell.tr("shell.join.name_hint"),
                       [&form](std::string typed) { form.name = std::move(typed); }}});
    for (Field& field : fields) {
        field.first = field.id == doorway.first_field();
    }
    return fields;
}

void add_offered_names(Widget& list, const Shell& shell, Doorway& doorway) {
    if (!doorway.entrance() || doorway.entrance()->names.empty()) {
        return;
    }
    Widget chips = name_chips(doorway.entrance()->names, [&doorway](const std::string& name) {
        doorway.choose_name(name, false);
    });
    chips.add(more_names_button(shell, doorway));
    list.add(text(shell.tr("shell.join.or_tap"), 20).bold().padding(0, 4));
    list.add(std::move(chips));
}

} // namespace

Widget join_form(Shell& shell, Doorway& doorway) {
    Widget list = column().gap(8).padding(14, 10).scroll("join-form");
    if (doorway.room_known()) {
        const std::string& digits = doorway.form.code;
        const std::string code = digits.substr(0, 3) + " " + digits.substr(3);
        list.add(text(shell.tr("shell.join.room", {{"code", code}}), 20, theme::soft_ink)
                     .bold()
                     .named("room-code"));
    }
    for (Field& field : open_fields(shell, doorway)) {
        list.add(captioned_field(shell, doorway, std::move(field)));
    }
    list.add(Widget().height(2));
    if (doorway.joining()) {
        list.add(joining_line(shell).min_height(59));
        return list;
    }
    list.add(button(
        "submit", shell.tr("shell.title.join"), [&doorway] { doorway.submit(); }, theme::primary,
        Symbol::play));
    add_earlier_pupils(list, shell, doorway);
    add_offered_names(list, shell, doorway);
    return list;
}

void add_earlier_pupils(Widget& list, const Shell& shell, Doorway& doorway) {
    Widget names = row().wrap().gap(8).justify(Align::center);
    for (const KeptSeat& seat : doorway.earlier_pupils()) {
        names.add(button(
                      "seat-" + seat.name, shell.tr("shell.join.i_am", {{"name", seat.name}}),
                      [&doorway, name = seat.name] { doorway.choose_name(name, true); },
                      theme::secondary)
                      .padding(16, 8)
                      .font_size(20));
    }
    if (!names.children.empty()) {
        list.add(text(shell.tr("shell.join.earlier"), 20).bold().padding(0, 4));
        list.add(std::move(names));
    }
}

Widget more_names_button(const Shell& shell, Doorway& doorway) {
    return button(
               "more-names", shell.tr("shell.join.more_names"), [&doorway] { doorway.ask_again(); },
               theme::plain, Symbol::again)
        .padding(12, 8)
        .font_size(theme::small_text);
}

Widget joining_line(const Shell& shell) {
    return row(waiting_dots(shell.scenery_seconds), text(shell.tr("shell.join.joining"))
                                                        .bold()
                                                        .named("joining")
                                                        .described(Role::status, ""))
        .centered();
}

Widget failure_note(const Shell& shell, const Error& failure) {
    return row(symbol(Symbol::warning, 28, white),
               text(shell.explain(failure), theme::small_text, white)
                   .bold()
                   .text_align(TextAlign::left)
                   .named("failure")
                   .described(Role::status, "")
                   .grow())
        .gap(10)
        .padding(12, 8)
        .on({theme::red, {}, 0, 14});
}

} // namespace chalkade
