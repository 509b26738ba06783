#include "client/games/bloom/aim/page.hpp"
#include "client/games/bloom/aim/working.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::bloom::aim {
namespace {

using namespace ui;

constexpr float card_gap = 8;
constexpr float card_margin = 7;

Widget meaning(const Page& page, const std::string& id, const Formula& value, std::string words,
               Color ink, float from_seconds) {
    const float size = page.text_size() + 3;
    const float lit = ease::progress(page.exercise.shown_for(), from_seconds, 0.25F);
    return row(page.formula(id, value, size, page.width * 0.4F),
               page.sentence(std::move(words)).grow())
        .gap(10)
        .padding(10, page.gap() * 0.8F)
        .on({mix(white, ink, 0.07F), ink, 2, 12})
        .faded(0.25F + 0.75F * lit);
}

Widget value_table(const Page& page) {
    const Task& task = page.exercise.task();
    Widget xs = row(page.cell("", "x", palette::parchment)).gap(3).align(Align::stretch);
    Widget ys = row(page.cell("", "y", palette::parchment)).gap(3).align(Align::stretch);
    for (const std::int32_t x : task.xs) {
        const std::string place = std::to_string(xs.children.size());
        const Formula y = number(height_at(wanted_line(task), x));
        xs.add(page.cell("aim-x-" + place, number(x), white));
        ys.add(page.cell("aim-y-" + place, y, white));
    }
    return column(std::move(xs), std::move(ys)).gap(3);
}

Widget cards_question(const Page& page) {
    const Task& task = page.exercise.task();
    const Line line = wanted_line(task);
    Widget question = column().gap(page.gap());
    if (!page.cramped || task.prompt == CardPrompt::slope || task.prompt == CardPrompt::graph) {
        question.add(page.asking(page.tr("bloom_aim.ask." + std::string(name_of(task.prompt)))));
    }
    if (task.prompt == CardPrompt::slope) {
        const Formula open = Formula("y") + " = " + Formula("a", palette::slope) + "x" + " + " +
                             Formula("b", palette::intercept);
        question.add(page.formula("aim-open", open, page.fitted(page.formula_size()), page.width));
    } else if (task.prompt == CardPrompt::table) {
        question.add(value_table(page));
    } else if (task.prompt == CardPrompt::sentence) {
        const std::string words =
            intercept_in_words(line.b, page.tr) + " " + slope_in_words(line.a, page.tr);
        question.add(page.asking(words)
                         .bold()
                         .named("aim-sentence")
                         .padding(10, 6)
                         .on({white, palette::wood, 2, 12}));
    }
    return question;
}

/// A tick or a cross on its corner, so that its colour isn't all that tells.
Painter corner_mark(Symbol sign, Color ink) {
    return [sign, ink](Canvas& canvas, const WidgetState& state) {
        const Vec2 corner = state.rect.at({1, 0}) + Vec2{-11, 9};
        canvas.circle(corner, 13, white);
        canvas.circle(corner, 11, ink);
        draw_symbol(canvas, sign, Rect::around(corner, {14, 14}), white);
    };
}

Widget card(const Page& page, std::int32_t index, float width) {
    Exercise& exercise = page.exercise;
    const Task& task = exercise.task();
    const Line& line = task.cards[static_cast<std::size_t>(index)];
    const Formula face = task.prompt == CardPrompt::slope ? slope_is(line.a) : formula_of(line);
    const bool chosen = exercise.card() == index;
    const bool tried = exercise.card_tried(index);
    const std::string words = spoken(face, page.tr);
    Widget widget = pressable("aim-card-" + std::to_string(index + 1),
                              tried ? page.tr("bloom_aim.card_tried", {{"card", words}}) : words,
                              [&exercise, index] { exercise.pick(index); });
    widget.role = Role::radio;
    widget.checked = chosen;
    widget.value = plain(face);
    widget.add(page.formula("", face, page.fitted(page.formula_size()), width - 2 * card_margin)
                   .faded(tried ? 0.5F : 1));
    if (tried || chosen) {
        widget.paint_over = tried ? corner_mark(Symbol::cross, palette::wrong)
                                  : corner_mark(Symbol::tick, palette::outline);
    }
    const Color fill = tried ? theme::disabled.fill : mix(white, palette::gold, chosen ? 0.4F : 0);
    return std::move(widget)
        .on(slab(fill, 14, 5))
        .padding(card_margin, 4)
        .centered()
        .enabled(!tried && exercise.editable())
        .shortcut(digit_key(index + 1))
        .pop_in(0.08F * static_cast<float>(index));
}

} // namespace

Form given_form(const Page& page) {
    Exercise& exercise = page.exercise;
    const Line line = wanted_line(exercise.task());
    const float room = page.width - theme::touch_target - 36;
    Widget given =
        column(page.formula("aim-given", formula_of(line), page.formula_size() + 6, room))
            .centered()
            .padding(10, page.gap())
            .on(slab(mix(white, palette::gold, 0.3F), 14, 5))
            .named("aim-given-card")
            .pop_in();
    Widget again = symbol_button("aim-replay", Symbol::again, page.tr("bloom_aim.replay"),
                                 [&exercise] { exercise.show_again(); })
                       .size(theme::touch_target, theme::touch_target + 4)
                       .on(slab(white, 24, 4));
    Widget question = column().gap(page.gap());
    if (!page.cramped) {
        question.add(page.sentence(page.tr("bloom_aim.ask.given")));
    }
    question.add(row(std::move(given).grow(), std::move(again)).gap(8));
    question.add(meaning(page, "aim-b", intercept_is(line.b), intercept_in_words(line.b, page.tr),
                         palette::intercept, showing::slide));
    question.add(meaning(page, "aim-a", slope_is(line.a), slope_in_words(line.a, page.tr),
                         palette::slope, showing::turn));
    return {std::move(question), {}};
}

Form cards_form(const Page& page) {
    const Task& task = page.exercise.task();
    const bool abreast =
        page.entry_scale < 1.4F && (task.prompt == CardPrompt::slope || page.cramped);
    const float width = abreast ? (page.width - 2 * card_gap) / 3 : page.width;
    Widget hand = (abreast ? row() : column()).gap(card_gap).align(Align::stretch);
    for (std::int32_t index = 0; index < std::ssize(task.cards); ++index) {
        const float height = !abreast ? 66 : page.cramped ? 68 : 120;
        hand.add(card(page, index, width).min_height(height).grow(abreast ? 1 : 0));
    }
    return {cards_question(page),
            std::move(hand).named("aim-cards").described(Role::group, page.tr("bloom_aim.cards"))};
}

} // namespace chalkade::bloom::aim
