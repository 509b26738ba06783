#include "client/games/bloom/aim/page.hpp"
#include "client/games/bloom/aim/working.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/text.hpp"

#include <array>

namespace chalkade::bloom::aim {
namespace {

using namespace ui;

constexpr float field_margin = 8;

struct FieldLook {
    /// Shown faintly before the text.
    std::string lead;
    std::string text;
    std::string placeholder;
    float size = 0;
    bool centred = false;
    std::optional<std::size_t> caret;
    std::optional<Unreadable> fault;
};

void draw_pointer(Canvas& canvas, Rect marked) {
    const Vec2 tip = marked.at({0.5F, 1}) - Vec2{0, 3};
    canvas.box(marked, 4, palette::wrong.faded(0.22F));
    canvas.polygon(std::array{tip, tip + Vec2{8, 11}, tip + Vec2{-8, 11}}, palette::wrong);
}

/// It shrinks to keep the whole text in sight, with a pointer under the place of a fault.
void draw_field(Canvas& canvas, const WidgetState& state, const FieldLook& look) {
    const Rect room = state.rect.inset(field_margin);
    const std::string whole = look.lead + (look.text.empty() ? look.placeholder : look.text);
    TextStyle style{look.size, palette::outline, true, TextAlign::left};
    style.size *= std::min(1.0F, room.width / (canvas.text_width(whole, style) + 10));
    const float spare = room.width - canvas.text_width(whole, style);
    Vec2 start = room.at({0, 0.5F}) + Vec2{look.centred ? spare / 2 : 4, -1};
    TextStyle faint = style;
    faint.color = mix(palette::outline, white, 0.35F);
    canvas.text(look.text.empty() ? whole : look.lead, start, faint);
    start.x += canvas.text_width(look.lead, style);

    const std::u32string characters = to_code_points(look.text);
    const auto x_of = [&](std::size_t at) {
        return start.x + canvas.text_width(to_utf8(characters.substr(0, at)), style);
    };
    if (look.fault) {
        const float left = x_of(look.fault->at);
        const float width = x_of(look.fault->at + look.fault->length) - left;
        draw_pointer(canvas, {left, start.y - style.size * 0.55F,
                              std::max(width, style.size * 0.5F), style.size * 1.1F});
    }
    canvas.text(look.text, start, style);
    if (look.caret && std::fmod(state.age, 1.2F) < 0.8F) {
        const Vec2 middle{x_of(*look.caret), start.y};
        const Vec2 half{0, style.size * 0.5F};
        canvas.line(middle - half, middle + half, 2.5F, palette::intercept);
    }
}

FieldLook look_of(const Page& page, std::size_t index) {
    const Typing& typing = page.exercise.typing();
    const AimMode mode = page.exercise.task().mode;
    FieldLook look{.text = typing.fields()[index], .size = page.formula_size() * page.entry_scale};
    look.centred = mode == AimMode::table;
    if (mode == AimMode::write) {
        look.lead = look.text.find_first_of("=yYfF") == std::string::npos ? "y = " : "";
    } else if (mode != AimMode::table) {
        look.placeholder = page.tr("shell.point", {{"x", "x"}, {"y", "y"}});
    }
    if (typing.fault() && typing.fault()->field == index) {
        look.fault = typing.fault()->unreadable;
    }
    return look;
}

Widget field(const Page& page, std::size_t index, std::string label) {
    Exercise& exercise = page.exercise;
    Typing& typing = exercise.typing();
    const FieldLook look = look_of(page, index);
    const bool current = typing.current() == index;
    Editing editing{TextKind::formula, Typing::most_characters, look.placeholder,
                    [&typing, index](std::string text) { typing.replace(index, std::move(text)); },
                    [&exercise] { exercise.enter(); }};
    Widget widget = text_field("aim-field-" + std::to_string(index + 1), std::move(label),
                               look.text, std::move(editing));
    widget.children.clear();
    widget.wants_focus = current;
    // Only a painter is told where the focus is, and the keypad must follow it.
    widget.paint = [&typing, index, look](Canvas& canvas, const WidgetState& state) {
        FieldLook shown = look;
        if (state.focused) {
            typing.move_to(index);
            shown.caret = typing.caret_at_end() ? look.text.size() : state.caret;
        }
        draw_field(canvas, state, shown);
    };
    const Color edge = look.fault ? palette::wrong : palette::outline;
    const float shake = look.fault ? 8 * ease::wobble(exercise.since_fault() / 0.4F) : 0;
    return std::move(widget)
        .on({exercise.pending() ? palette::parchment : white, edge, current ? 3.0F : 2.0F, 12})
        .min_width(theme::touch_target)
        .height(std::max(50.0F, look.size * 1.3F + 20))
        .posed({.move = {shake, 0}})
        .enabled(exercise.editable())
        .grow();
}

Widget table(const Page& page) {
    const Task& task = page.exercise.task();
    const auto head = [&page](const char* letter) {
        return page.cell("", letter, palette::parchment).grow(0).width(page.cramped ? 30 : 44);
    };
    Widget xs = row(head("x")).gap(4).align(Align::stretch);
    Widget ys = row(head("y")).gap(4).align(Align::stretch);
    for (std::size_t index = 0; index < task.xs.size(); ++index) {
        const Formula x = number(task.xs[index]);
        xs.add(page.cell("aim-x-" + std::to_string(index + 1), x, palette::parchment));
        ys.add(field(page, index, page.tr("bloom_aim.field.cell", {{"x", spoken(x, page.tr)}})));
        page.mark(ys.children.back(), page.exercise.cell_verdict(index));
    }
    return column(std::move(xs), std::move(ys)).gap(4);
}

/// How the text was read, or why it can't be.
Widget reading(const Page& page) {
    const Exercise& exercise = page.exercise;
    if (const std::optional<Typing::Fault>& fault = exercise.typing().fault()) {
        return page.sentence(reason_for(fault->unreadable, page.tr), palette::wrong)
            .font_size(page.fitted(page.text_size() - 2))
            .bold()
            .named("aim-unreadable")
            .described(Role::status, "");
    }
    if (exercise.task().mode == AimMode::table) {
        return {};
    }
    Formula read = "…";
    if (const std::optional<Reply> reply = exercise.reply()) {
        const auto* point = std::get_if<ExactPoint>(&*reply);
        read = point != nullptr ? Formula(write_point(*point, notation_of(page.tr.language())))
                                : formula_of(std::get<Line>(*reply));
    }
    const std::string lead =
        page.tr(exercise.repeats_miss() ? "bloom_aim.tried_already" : "bloom_aim.read_as");
    Widget shown = page.formula("aim-reading", read, page.fitted(page.formula_size() - 4),
                                page.width * 0.55F, TextAlign::left);
    shown.role = Role::status;
    return row(page.sentence(lead).font_size(page.fitted(page.text_size() - 2)), std::move(shown))
        .gap(8)
        .padding(4, 0);
}

Widget equations(const Page& page) {
    const Task& task = page.exercise.task();
    const bool road = std::holds_alternative<Stretch>(task.meets);
    const auto one = [&page](const char* id, const char* name, const Formula& equation) {
        Widget box = column().align(Align::center).justify(Align::center);
        Widget shown =
            page.formula(id, equation, page.fitted(page.formula_size() - 4), page.width / 2 - 16);
        if (page.cramped) {
            shown.label = page.tr(name) + ": " + shown.label;
        } else {
            box.add(text(page.tr(name), 16, palette::outline));
        }
        box.add(std::move(shown));
        return std::move(box).padding(6, 3).on({white, palette::wood, 2, 12}).grow();
    };
    return row(one("aim-equation-1", "bloom_aim.solve.own", formula_of(task.line)),
               one("aim-equation-2", road ? "bloom_aim.solve.road" : "bloom_aim.solve.other",
                   met_equation(task)))
        .gap(6)
        .align(Align::stretch);
}

Widget question_of(const Page& page) {
    const Task& task = page.exercise.task();
    Widget question = column().gap(page.gap());
    if (!page.cramped) {
        question.add(typed_request(page));
    }
    if (task.mode == AimMode::solve) {
        question.add(equations(page));
    }
    return question;
}

/// The commit button with no room for its words.
Widget round_commit(const Page& page) {
    Widget button = commit_button(page);
    button.children.clear();
    button.add(page.exercise.pending() ? text("…", 24 / page.text_scale, palette::outline)
                                       : symbol(Symbol::tick, 28, palette::outline));
    return std::move(button).padding(0).size(60, 50);
}

} // namespace

Widget typed_request(const Page& page) {
    const std::string mode(name_of(page.exercise.task().mode));
    return page.sentence(page.tr("bloom_aim.type." + mode)).named("aim-request");
}

Form typed_form(const Page& page) {
    const AimMode mode = page.exercise.task().mode;
    Widget entry = column().gap(page.cramped ? 3 : 8);
    Widget keys = keypad(page);
    if (mode == AimMode::table) {
        entry.add(table(page));
        if (page.cramped) {
            keys.children.back().add(round_commit(page).height(theme::touch_target));
        }
    } else {
        const char* name =
            mode == AimMode::write ? "bloom_aim.field.line" : "bloom_aim.field.point";
        entry.add(row(field(page, 0, page.tr(name))).gap(6));
        if (page.cramped) {
            entry.children.back().add(round_commit(page));
        }
    }
    // As high as a fraction needs, so that the keys don't move from under a finger.
    const float steady = mode == AimMode::table ? 0 : 2 * (page.formula_size() - 4);
    entry.add(column(reading(page)).justify(Align::center).min_height(steady * page.entry_scale));
    entry.add(std::move(keys));
    return {question_of(page), std::move(entry), page.cramped};
}

} // namespace chalkade::bloom::aim
