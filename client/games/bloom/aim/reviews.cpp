#include "client/games/bloom/aim/page.hpp"
#include "client/games/bloom/aim/working.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::bloom::aim {
namespace {

using namespace ui;

Widget worked(const Page& page, const std::string& id, const WorkedStep& step, float room) {
    return column(page.sentence(step.caption).font_size(page.text_size() - 2),
                  page.formula(id, step.formula, page.cramped ? 19 : 24, room, TextAlign::left));
}

Widget steps_shown(const Page& page, std::size_t most, float room) {
    const std::vector<WorkedStep> steps = working_of(page.exercise.task(), page.tr);
    Widget list = column().gap(page.gap());
    for (std::size_t at = 0; at < std::min(most, steps.size()); ++at) {
        list.add(worked(page, "aim-step-" + std::to_string(at + 1), steps[at], room));
    }
    return list;
}

Widget hint(const Page& page) {
    const Help help = page.exercise.help();
    const std::string words = help == Help::all_steps ? page.tr("bloom_aim.method.follow")
                                                      : method_of(page.exercise.task(), page.tr);
    Widget content = column(page.sentence(words).named("aim-hint")).gap(page.gap());
    if (help >= Help::first_step) {
        content.add(steps_shown(page, help == Help::all_steps ? SIZE_MAX : 1, page.note_width()));
    }
    return page.note(Symbol::bulb, palette::slope, std::move(content));
}

Widget banner(const Page& page, Symbol sign, Color ink, const std::string& words) {
    const float time = page.exercise.since_verdict() / 0.45F;
    const float swell = 1 + 0.06F * ease::arc(time);
    const Transform pose = sign == Symbol::tick ? Transform{.scale = {swell, swell}}
                                                : Transform{.move = {8 * ease::wobble(time), 0}};
    return row(symbol(sign, 26, white),
               text(words, page.text_size() + (page.text_scale > 1 ? -1.0F : 4.0F), white)
                   .bold()
                   .named("aim-verdict")
                   .described(Role::status, ""))
        .gap(10)
        .centered()
        .padding(12, page.cramped ? 4 : 9)
        .on(slab(ink, 16, 0))
        .posed(pose);
}

/// How the chosen card's b came from its a.
Widget card_working(const Page& page, const Line& line) {
    const Point tower = page.exercise.task().tower;
    const std::string point = write_point(tower, notation_of(page.tr.language()));
    const WorkedStep step{
        page.tr("bloom_aim.step.card", {{"a", write_number(line.a)}, {"point", point}}),
        intercept_working(line.a, tower)};
    return worked(page, "aim-card-working", step, page.width);
}

Widget tried_table(const Page& page, const FillTable& table) {
    const Task& task = page.exercise.task();
    Widget xs = row(page.cell("", "x", palette::parchment)).gap(3).align(Align::stretch);
    Widget ys = row(page.cell("", "y", palette::parchment)).gap(3).align(Align::stretch);
    for (std::size_t at = 0; at < std::min(task.xs.size(), table.ys.size()); ++at) {
        xs.add(page.cell("", number(task.xs[at]), palette::parchment));
        ys.add(page.cell("aim-tried-" + std::to_string(at + 1), number(table.ys[at]), white));
        page.mark(ys.children.back(), page.exercise.cell_verdict(at));
    }
    return column(std::move(xs), std::move(ys)).gap(3);
}

Widget tried_reply(const Page& page, const Reply& reply) {
    if (const auto* table = std::get_if<FillTable>(&reply)) {
        return tried_table(page, *table);
    }
    const auto* point = std::get_if<ExactPoint>(&reply);
    const Formula shown = point != nullptr
                              ? Formula(write_point(*point, notation_of(page.tr.language())))
                              : formula_of(line_in(page.exercise.task(), reply).value_or(Line{}));
    return row(page.sentence(page.tr("bloom_aim.you_tried")),
               page.formula("aim-tried", shown, page.formula_size() - 2, page.width))
        .wrap()
        .gap(8)
        .justify(Align::center);
}

Widget bonus_note(const Page& page, std::int32_t damage) {
    return row(image("bloom/icons/bonus", {34, 34}),
               page.sentence(page.tr("bloom_aim.bonus", {{"damage", damage}}))
                   .bold()
                   .named("aim-bonus")
                   .grow())
        .gap(8)
        .padding(10, page.cramped ? 4 : 8)
        .on({mix(white, palette::gold, 0.45F), palette::outline, 2, 14})
        .named("aim-bonus-note")
        .pop_in(0.2F);
}

} // namespace

Widget advice_notes(const Page& page) {
    Widget notes = column().gap(page.gap());
    const bool reviewing = page.exercise.step() == Exercise::Step::reviewing;
    const bool helps = page.exercise.help() != Help::none;
    // Once the advice has been read, the help matters more.
    if (helps && !reviewing) {
        notes.add(hint(page));
    }
    if (const Try* miss = page.exercise.miss()) {
        int count = 0;
        for (std::string& words : advice_on(page.exercise.task(), *miss, page.tr)) {
            Widget advice = page.sentence(std::move(words))
                                .named("aim-advice-" + std::to_string(++count))
                                .described(Role::status, "");
            notes.add(page.note(Symbol::warning, palette::intercept, std::move(advice)));
        }
    }
    if (helps && reviewing) {
        notes.add(hint(page));
    }
    return notes;
}

Widget miss_review(const Page& page) {
    const Task& task = page.exercise.task();
    Widget review = column(banner(page, Symbol::cross, palette::wrong, page.tr("bloom_aim.wrong")));
    if (const Try* miss = page.exercise.miss()) {
        review.add(tried_reply(page, miss->reply));
        review.add(advice_notes(page));
        // Under large text only the top of the list is in sight, and the advice matters most.
        if (page.text_scale > 1) {
            std::swap(review.children[1], review.children[2]);
        }
        const std::optional<Line> line = line_in(task, miss->reply);
        if (line && task.mode == AimMode::cards && task.prompt == CardPrompt::slope) {
            review.add(card_working(page, *line));
        }
        if (std::string words = miss_in_words(task, miss->reply, page.tr); !words.empty()) {
            review.add(page.sentence(std::move(words)).named("aim-gap"));
        }
    }
    return std::move(review).gap(page.gap());
}

Widget success_review(const Page& page) {
    const Exercise& exercise = page.exercise;
    const bool trap = exercise.task().mode == AimMode::solve;
    const std::string cheer = page.tr(trap ? "bloom_aim.trap_set" : "bloom_aim.right");
    Widget review = column(banner(page, Symbol::tick, palette::right, cheer));
    if (const std::optional<std::int32_t> damage = exercise.bonus_damage()) {
        review.add(bonus_note(page, *damage));
    }
    review.add(steps_shown(page, SIZE_MAX, page.width - 20)
                   .padding(10, 8)
                   .on({white, palette::wood.faded(0.6F), 2, 12}));
    if (!trap && !exercise.bonus_damage() && exercise.seen().tries > 1) {
        review.add(page.sentence(page.tr("bloom_aim.no_bonus")).font_size(page.text_size() - 2));
    }
    return std::move(review).gap(page.gap());
}

} // namespace chalkade::bloom::aim
