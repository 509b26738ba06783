#include "client/games/bloom/battle/dialogs.hpp"

#include "client/games/bloom/battle/advice.hpp"
#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/battle/results.hpp"
#include "client/shell/question/question_sheet.hpp"
#include "client/ui/dialog.hpp"

namespace chalkade::bloom::battle {
namespace {

/// The last blow is seen before the results, but losing stays quick.
constexpr float cheer_seconds = 1;
constexpr float sigh_seconds = 0.7F;
constexpr float breather_seconds = 0.8F;

} // namespace

bool Dialogs::over() const {
    return battle_.phase() == Phase::won || battle_.phase() == Phase::lost;
}

/// Whoever paused a shared board, and even after a reload, anybody can resume.
bool Dialogs::menu_shown() const {
    const Scene& scene = battle_.scene;
    const bool stopped = scene.run.pace == Pace::paused &&
                         (scene.phase == Phase::wave || scene.run.seconds_left.has_value());
    return !over() && (menu_open_ || stopped);
}

bool Dialogs::question_shown() const {
    return battle_.planning() && in_phase_ > breather_seconds && battle_.stage.card() &&
           battle_.run().question_flowers > 0;
}

bool Dialogs::results_shown() const {
    return over() && in_phase_ > (battle_.phase() == Phase::won ? cheer_seconds : sigh_seconds);
}

void Dialogs::update(float in_phase) {
    in_phase_ = in_phase;
    if (battle_.scene.run.pace != Pace::paused) {
        pace_before_ = battle_.scene.run.pace;
    }
    for (const Receipt& receipt : battle_.stage.receipts()) {
        if (receipt.correct && question_shown()) {
            battle_.sound(*receipt.correct ? "right" : "wrong");
        }
    }
    if (results_shown() && stars_rung_ < battle_.run().summary.stars &&
        in_phase - cheer_seconds > star_delay(stars_rung_)) {
        ++stars_rung_;
        battle_.sound("star");
    }
}

void Dialogs::open_menu() {
    menu_open_ = true;
    waiting_ = false;
    if (battle_.scene.phase == Phase::wave || battle_.scene.run.seconds_left) {
        battle_.send(SetPace{Pace::paused});
    }
}

/// Either command also takes back a wish to restart or leave.
void Dialogs::resume() {
    menu_open_ = false;
    const Scene& scene = battle_.scene;
    const auto slot = static_cast<std::size_t>(scene.slot);
    const bool wishing = slot < scene.players.size() &&
                         (scene.players[slot].wants_restart || scene.players[slot].wants_to_leave);
    if (battle_.scene.phase == Phase::wave || battle_.scene.run.seconds_left) {
        battle_.send(SetPace{pace_before_});
    } else if (wishing || (waiting_ && battle_.stage.pending())) {
        battle_.send(CloseTask{});
    }
}

ui::Widget Dialogs::widgets() {
    if (results_shown()) {
        return results(battle_);
    }
    if (menu_shown()) {
        return menu();
    }
    return question_shown() ? question() : ui::Widget();
}

ui::Widget Dialogs::menu() {
    const auto ask = [this](const Command& command) {
        return [this, command] {
            battle_.send(command);
            waiting_ = battle_.shared();
        };
    };
    ui::Widget choices = ui::column().gap(battle_.compact() ? 6 : 12);
    if (const auto plea = partners_plea(battle_.scene); plea || waiting_) {
        const char* key = !plea                   ? "bloom.menu.waiting"
                          : plea == Plea::restart ? "bloom.menu.partner_restart"
                                                  : "bloom.menu.partner_leave";
        choices.add(words(battle_.tr(key), 18, palette::intercept)
                        .named("waiting")
                        .described(Role::status, ""));
    }
    choices.add(ui::button(
                    "resume", battle_.tr("bloom.menu.resume"), [this] { resume(); },
                    ui::theme::primary, ui::Symbol::play)
                    .autofocus()
                    .shortcut(Key::escape));
    choices.add(ui::button("restart", battle_.tr("bloom.menu.restart"), ask(Restart{}),
                           ui::theme::plain, ui::Symbol::again));
    choices.add(ui::button(
        "run-settings", battle_.tr("shell.settings.title"),
        [this] { battle_.stage.open_settings(); }, ui::theme::plain, ui::Symbol::gear));
    choices.add(ui::button("to-camp", leave_label(battle_), ask(LeaveRun{}), ui::theme::plain,
                           ui::Symbol::home));
    if (battle_.compact()) {
        choices = std::move(choices).font_size(battle_.tight(19, 1.4F));
    }
    ui::Widget title = ui::dialog_title(battle_.tr("bloom.menu.title"), battle_.stage.screen(),
                                        battle_.stage.text_scale());
    return ui::dialog("pause-menu", std::move(title), std::move(choices), {},
                      420 * battle_.stage.text_scale());
}

ui::Widget Dialogs::question() {
    const QuestionCard& card = *battle_.stage.card();
    const Rect screen = battle_.stage.screen();
    const Rect sheet = Rect::around(screen.center(), {std::min(900.0F, screen.width - 12),
                                                      std::min(640.0F, screen.height - 12)});
    const bool settled = card.state != CardState::open;
    const bool earned = card.tries == 0 || (card.state == CardState::solved && card.tries == 1);
    const std::string title =
        earned ? battle_.tr(settled ? "bloom.question.earned" : "bloom.question.title",
                            {{"flowers", battle_.run().question_flowers}})
               : battle_.tr("bloom.question.missed");
    std::optional<ui::Widget> resume;
    if (settled) {
        resume = ui::button("close-question", battle_.tr("bloom.menu.resume"),
                            [this] { battle_.send(CloseQuestion{}); })
                     .font_size(battle_.tight(battle_.compact() ? 18 : 24))
                     .autofocus();
    }
    const SheetShape shape{sheet.size(), battle_.compact(),
                           battle_.layout.arrangement == Arrangement::low, palette::outline,
                           battle_.stage.text_scale()};
    ui::Widget head =
        ui::row(icon("flower", 28), words(title, 22)).gap(6).justify(ui::Align::center);
    ui::Widget paper =
        question_sheet(battle_.stage.questions(), shape, std::move(head), std::move(resume));
    return ui::stack(std::move(paper).on(panel_surface).named("question-sheet").pop_in().at(sheet))
        .named("teacher-question")
        .described(Role::dialog, title)
        .modal()
        .painted([](Canvas& canvas, const ui::WidgetState& state) {
            canvas.fill(state.rect, palette::outline.faded(0.55F));
        });
}

} // namespace chalkade::bloom::battle
