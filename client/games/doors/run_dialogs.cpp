#include "client/games/doors/run_dialogs.hpp"

#include "client/games/doors/figures.hpp"
#include "client/games/doors/trimmings.hpp"
#include "client/ui/dialog.hpp"
#include "client/ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace chalkade::doors {
namespace {

/// Long enough that a child who is only tapping about doesn't lose a run.
constexpr float second_thoughts_seconds = 2;

ui::Action leaving(const Visit& visit) {
    return [&visit] { visit.send(LeaveRun{}); };
}

ui::Widget hall_button(const Visit& visit) {
    return ui::button("to-hall", visit.tr("doors.to_hall"), leaving(visit), ui::theme::plain,
                      ui::Symbol::home);
}

/// Offers `way_out`, or `choice`, which Enter presses.
ui::Widget dialog(const Visit& visit, std::string id, std::string_view title_key, ui::Widget body,
                  ui::Widget way_out, ui::Widget choice) {
    const Stage& stage = visit.stage;
    ui::Widget buttons = button_row();
    buttons.add(std::move(way_out));
    buttons.add(std::move(choice).autofocus());
    return ui::dialog(std::move(id),
                      ui::dialog_title(visit.tr(title_key), stage.screen(), stage.text_scale()),
                      std::move(body), fitted(visit, std::move(buttons)), 560 * stage.text_scale());
}

ui::Widget message(const Visit& visit, std::string words) {
    const Stage& stage = visit.stage;
    return ui::text(std::move(words),
                    ui::phone_text(stage.screen(), stage.text_scale(), ui::theme::body_text, 32));
}

/// The warning for a child who can't read: so many doors now, and none after.
ui::Widget doors_lost(const Visit& visit, std::int64_t opened) {
    const auto count = [&visit](const char* sprite, std::int64_t doors, Color ink) {
        return ui::row(ui::image(sprite, {48, 56}),
                       ui::text(std::to_string(doors), 40 / visit.stage.text_scale(), ink).bold());
    };
    return ui::row(count("doors/hud/door_first_try", opened, ui::theme::green),
                   ui::symbol(ui::Symbol::forward, 32),
                   count("doors/hud/door_ahead", 0, ui::theme::red))
        .gap(20)
        .centered();
}

} // namespace

ui::Widget out_of_lives_dialog(const Visit& visit, float seconds) {
    ui::Widget body = ui::column().gap(14);
    if (visit.stage.screen().height > 500 * visit.stage.text_scale()) {
        body.add(ui::stack().height(120).painted(
            [seconds](Canvas& canvas, const ui::WidgetState& state) {
                draw_owl(canvas, {state.rect.at({0.5F, 0.97F}), 0.82F}, OwlAct::explain, seconds);
            }));
    }
    body.add(message(visit, visit.tr("doors.lost.words")));
    ui::Widget again = ui::button(
        "start-over", visit.tr("doors.lost.again"),
        [&visit] { visit.send(StartRun{visit.scene.grade}); }, ui::theme::primary,
        ui::Symbol::again);
    return dialog(visit, "out-of-lives", "doors.lost.title", std::move(body), hall_button(visit),
                  std::move(again));
}

ui::Widget leave_dialog(const Visit& visit, float open_seconds, ui::Action on_stay) {
    const std::vector<Door>& doors = visit.scene.doors;
    const std::int64_t opened = std::count_if(
        doors.begin(), doors.end(), [](const Door& door) { return door.mark != DoorMark::ahead; });
    ui::Widget stay = ui::button("stay", visit.tr("doors.leave.stay"), std::move(on_stay),
                                 ui::theme::primary, ui::Symbol::play);
    if (opened == 0) {
        return dialog(visit, "leaving", "doors.leave.title",
                      message(visit, visit.tr("doors.leave.words")), hall_button(visit),
                      std::move(stay));
    }
    ui::Widget warning = message(visit, visit.stage.translator().count("doors.leave.loss", opened));
    ui::Widget leave = ui::button("to-hall", visit.tr("doors.leave.anyway"), leaving(visit),
                                  ui::theme::wrong, ui::Symbol::home)
                           .enabled(open_seconds >= second_thoughts_seconds);
    return dialog(
        visit, "leaving", "doors.leave.title",
        ui::column(doors_lost(visit, opened), std::move(warning).named("leaving-loss")).gap(8),
        std::move(leave), std::move(stay));
}

} // namespace chalkade::doors
