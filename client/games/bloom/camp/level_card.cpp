#include "client/games/bloom/camp/level_card.hpp"

#include "client/games/bloom/camp/journey.hpp"
#include "client/games/bloom/camp/trimmings.hpp"

#include <array>
#include <utility>

namespace chalkade::bloom::camp {
namespace {

constexpr std::array<std::string_view, level_count> lesson_pictures{
    "equation_given",     "equation_cards",   "equation_adjust",  "equation_write",
    "lesson_coordinates", "challenge_weekly", "equation_table",   "equation_cards",
    "equation_table",     "lesson_solve",     "challenge_weekly", "equation_adjust",
    "equation_cards",     "equation_write",   "equation_extreme", "challenge_weekly"};

ui::Widget stars(const Visit& visit, std::int32_t earned) {
    const float side = visit.small() ? 22 : 38;
    ui::Widget row = ui::row().gap(2);
    for (std::int32_t star = 0; star < most_stars; ++star) {
        row.add(
            ui::image(star < earned ? "bloom/icons/star" : "bloom/icons/star_empty", {side, side}));
    }
    return std::move(row)
        .named("level-stars")
        .described(Role::image, visit.count("bloom_camp.stars", earned));
}

ui::Widget lesson(const Visit& visit, std::int32_t level) {
    const std::string picture =
        "bloom/camp/" + std::string(lesson_pictures.at(static_cast<std::size_t>(level)));
    ui::Widget text =
        words(visit, visit.tr("bloom_camp.teaches." + std::to_string(level))).named("lesson");
    if (visit.stage.text_scale() > 1.4F || (visit.small() && !visit.upright())) {
        return text;
    }
    if (visit.upright()) {
        return ui::row(ui::image(picture, {60, 55}), std::move(text).grow()).gap(8);
    }
    return ui::column(ui::row(ui::image(picture, {120, 110}))
                          .centered()
                          .padding(6)
                          .on({palette::parchment, {}, 0, 16}),
                      std::move(text))
        .gap(8);
}

ui::Widget footer(Visit& visit, std::int32_t level) {
    const Camp& camp = visit.scene.camp;
    if (!record_of(camp, level).open) {
        const std::string why = camp.free_choice && level > 0
                                    ? visit.tr("bloom_camp.level.clear_first",
                                               {{"level", level_name(visit, level - 1)}})
                                    : visit.tr("bloom_camp.teacher_chooses");
        return note(visit, "bloom/icons/lock", why)
            .font_size(visit.capped(visit.small() ? 17 : 20, 1.25F))
            .named("locked")
            .described(Role::status, why);
    }
    ui::Widget row = ui::row().gap(8);
    if (cleared(camp, level) && level > 0 && camp.free_choice &&
        camp.teacher_dial == EquationDial::as_designed) {
        row.add(round_button("another-way", ui::Symbol::gear,
                             visit.tr("bloom_camp.level.another_way"), [&visit, level] {
                                 visit.wanted_replay = level;
                                 visit.section = Section::free_play;
                             }));
    }
    row.add(button(
                visit, "start", visit.tr("bloom_camp.play"),
                [&visit, level] { visit.send(StartRun{.level = level}); }, palette::go_green,
                ui::Symbol::play)
                .grow()
                .autofocus());
    return row;
}

} // namespace

std::string level_name(const Visit& visit, std::int32_t level) {
    return level == 0 ? visit.tr("bloom_camp.level.tutorial")
                      : visit.tr("bloom_camp.level.number", {{"id", level_id(level)}});
}

ui::Widget level_card(Visit& visit, std::int32_t level, Rect area) {
    const Camp& camp = visit.scene.camp;
    const LevelRecord record = record_of(camp, level);
    const std::string title = visit.tr("bloom.level." + level_id(level));
    ui::Widget body = ui::column().gap(visit.small() ? 2 : 6);
    body.add(ui::row(words(visit, level_name(visit, level), palette::soft_ink)
                         .font_size(visit.capped(visit.small() ? 16 : 20, 1.3F))
                         .bold()
                         .grow(),
                     stars(visit, record.stars)));
    body.add(caption(visit, title).named("level-title"));
    if (camp.teacher_dial != EquationDial::as_designed) {
        const std::string dial(name_of(camp.teacher_dial));
        body.add(note(visit, "bloom/camp/equation_" + dial,
                      visit.tr("bloom_camp.teacher_dial",
                               {{"dial", visit.tr("bloom_camp.equation." + dial)}}),
                      palette::slope));
        body.add(words(visit, visit.tr("bloom_camp.equation_hint." + dial)).named("lesson"));
    } else {
        body.add(lesson(visit, level));
    }
    if (record.best_score > 0) {
        body.add(words(visit, visit.tr("bloom_camp.best", {{"score", record.best_score}}),
                       palette::soft_ink)
                     .bold()
                     .named("level-best"));
    }
    return sheet("card-" + level_id(level), area, std::move(body), footer(visit, level));
}

} // namespace chalkade::bloom::camp
