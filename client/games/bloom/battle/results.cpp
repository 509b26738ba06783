#include "client/games/bloom/battle/results.hpp"

#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/ui/dialog.hpp"
#include "common/core/enums.hpp"
#include "common/games/bloom/level/stats.hpp"

#include <algorithm>
#include <array>

namespace chalkade::bloom::battle {
namespace {

constexpr std::int32_t most_stars = 3;

float body_text(const Battle& battle) {
    return battle.compact() ? battle.tight(16, 1.6F) : 21;
}

ui::Widget portrait(const Battle& battle, Stance stance, float height) {
    return ui::Widget()
        .size(height * 0.9F, height)
        .painted([&battle, stance](Canvas& canvas, const ui::WidgetState& state) {
            draw_strategist(canvas, state.rect.at({0.5F, 0.98F}), state.rect.height * 0.9F,
                            battle.scene.camp.outfit, stance, battle.sway());
        });
}

ui::Widget stars(const Battle& battle) {
    const std::int32_t earned = battle.run().summary.stars;
    const float side = battle.compact() ? 44 : 84;
    ui::Widget row = ui::row().gap(6).justify(ui::Align::center);
    for (std::int32_t star = 0; star < most_stars; ++star) {
        ui::Widget place = ui::stack(icon("star_empty", side));
        if (star < earned) {
            place.add(icon("star", side)
                          .named("star-" + std::to_string(star + 1))
                          .pop_in(star_delay(star)));
        }
        row.add(std::move(place));
    }
    return std::move(row).named("stars").described(
        Role::image, battle.tr("bloom.results.stars", {{"stars", earned}}));
}

ui::Widget reason(const Battle& battle, bool met, std::string_view key) {
    const std::string text = battle.tr(key);
    return ui::row(ui::symbol(met ? ui::Symbol::tick : ui::Symbol::cross, 20,
                              met ? palette::right : palette::wrong),
                   ui::text(text, body_text(battle), palette::outline)
                       .text_align(TextAlign::left)
                       .described(Role::text,
                                  met ? text : battle.tr("bloom.results.not_yet", {{"goal", text}}))
                       .grow())
        .gap(8);
}

ui::Widget reasons(const Battle& battle) {
    const RunSeen& run = battle.run();
    const bool unhurt = run.castle >= castle_health;
    const bool sharp = run.summary.stars > (unhurt ? 2 : 1);
    const bool given =
        std::count(run.aiming.modes.begin(), run.aiming.modes.end(), AimMode::given) > 0;
    const bool eased =
        !sharp &&
        (run.summary.tasks == 0 ? given : 2 * run.summary.first_tries_right > run.summary.tasks);
    return ui::column(
               reason(battle, true, "bloom.results.cleared"),
               reason(battle, unhurt, "bloom.results.unhurt"),
               reason(battle, sharp, eased ? "bloom.results.uneased" : "bloom.results.sharp"))
        .gap(2);
}

ui::Widget defeat(const Battle& battle) {
    constexpr std::array keys{"bloom.defeat.given_up", "bloom.defeat.towers", "bloom.defeat.castle",
                              "bloom.defeat.time"};
    return ui::text(battle.tr(keys.at(number_in(battle.run().summary.defeat))), body_text(battle),
                    palette::outline)
        .named("defeat");
}

ui::Widget tally(const Battle& battle) {
    const Summary& summary = battle.run().summary;
    const float size = battle.tight(battle.compact() ? 14.4F : 19, 1.5F);
    ui::Widget chips = ui::row().wrap().gap(6).justify(ui::Align::center);
    const auto add = [&](std::string id, std::string_view picture, std::string text) {
        chips.add(ui::row(icon(picture, 26), words(std::move(text), size).named(std::move(id)))
                      .gap(5)
                      .padding(10, 4)
                      .on({pale_gold, palette::outline, 2, 16}));
    };
    if (summary.tasks > 0) {
        add("first-tries", "aim",
            battle.tr("bloom.results.first_tries",
                      {{"right", summary.first_tries_right}, {"tasks", summary.tasks}}));
    }
    add("score", "challenge",
        battle.tr(summary.best_score ? "bloom.results.best_score" : "bloom.results.score",
                  {{"score", battle.run().score}}));
    const Translator& tr = battle.stage.translator();
    if (summary.reward.research_points > 0) {
        add("points-won", "research",
            tr.count("bloom.results.points", summary.reward.research_points));
    }
    if (summary.reward.acorns > 0) {
        add("acorns-won", "acorn", tr.count("bloom.results.acorns", summary.reward.acorns));
    }
    return chips;
}

ui::Widget ways_on(Battle& battle) {
    const auto order = [&battle](const Command& command) {
        return [&battle, command] {
            if (!battle.stage.pending()) {
                battle.send(command);
            }
        };
    };
    const std::optional<std::int32_t> next = battle.run().summary.next_level;
    const bool goes_on = next && battle.phase() == Phase::won;
    ui::Widget buttons = ui::row(
        ui::symbol_button("to-camp", ui::Symbol::home, leave_label(battle), order(LeaveRun{})));
    if (goes_on) {
        buttons.add(ui::symbol_button("retry", ui::Symbol::again, battle.tr("bloom.results.retry"),
                                      order(Restart{})));
    }
    ui::Widget best = goes_on ? ui::button("next-level", battle.tr("bloom.results.next"),
                                           order(StartRun{RunKind::level, *next}),
                                           ui::theme::primary, ui::Symbol::forward)
                              : ui::button("retry", battle.tr("bloom.results.retry"),
                                           order(Restart{}), ui::theme::primary, ui::Symbol::again);
    buttons.add(std::move(best)
                    .padding(12, 11)
                    .font_size(battle.tight(battle.compact() ? 18 : 24, 1.3F))
                    .autofocus()
                    .grow());
    return std::move(buttons).gap(8);
}

} // namespace

/// A level that a player starts from the editor has no title.
std::string leave_label(const Battle& battle) {
    const RunSeen& run = battle.run();
    const bool test_play =
        run.kind == RunKind::own_level && run.title.empty() && battle.scene.camp.free_choice;
    return battle.tr(test_play ? "bloom.menu.to_editor" : "bloom.menu.leave");
}

ui::Widget results(Battle& battle) {
    const bool won = battle.phase() == Phase::won;
    const bool low = battle.layout.arrangement == Arrangement::low;
    ui::Widget verdict = ui::row().gap(12);
    ui::Widget body = ui::column().gap(battle.compact() ? 6 : 14);
    if (won) {
        (low ? verdict : body).add(stars(battle));
    }
    if (!battle.compact()) {
        verdict.add(portrait(battle, won ? Stance::cheering : Stance::sad, 130));
    }
    verdict.add((won ? reasons(battle) : defeat(battle)).grow());
    body.add(std::move(verdict));
    body.add(tally(battle));
    ui::Widget title = ui::dialog_title(battle.tr(won ? "bloom.results.won" : "bloom.results.lost"),
                                        battle.stage.screen(), battle.stage.text_scale());
    return ui::dialog("results", std::move(title), std::move(body), ways_on(battle),
                      600 * battle.stage.text_scale());
}

} // namespace chalkade::bloom::battle
