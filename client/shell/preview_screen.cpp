#include "client/shell/game/game_sheet.hpp"
#include "client/shell/notices.hpp"
#include "client/shell/scenery.hpp"
#include "client/shell/screens.hpp"
#include "client/shell/seat/shell_stage.hpp"
#include "client/ui/subjects.hpp"
#include "client/ui/widgets.hpp"
#include "common/questions/desk.hpp"

namespace chalkade {
namespace {

using namespace ui;

/// A desk with no room and no game. It asks and grades as a pupil's does, and stores nothing.
class PreviewStage final : public ShellStage {
public:
    PreviewStage(Shell& shell, Bank bank)
        : ShellStage(shell), bank_(std::make_shared<const Bank>(std::move(bank))),
          desk_{Random(shell.platform.random_seed())} {
        ask();
    }

    void ask() {
        desk_.follow(QuestionRequest{desk_.asks + 1, desk_.asks + 1}, bank_, 0);
        card_ = desk_.card(bank_.bank(), 0);
    }

    void begin_frame() { receipts_ = std::exchange(coming_, {}); }

    std::uint32_t answer(Response response) override {
        const Result<GradedTry> graded = desk_.grade(response, 0);
        Receipt& receipt = coming_.emplace_back();
        receipt.id = ++answers_;
        if (graded) {
            desk_.accept(graded->grade);
            card_ = desk_.card(bank_.bank(), 0);
            play_sound(graded->grade.mark.correct ? "shell/confirm" : "shell/error");
        } else {
            receipt.refusal = graded.error();
        }
        return receipt.id;
    }

    const std::optional<QuestionCard>& card() const override { return card_; }
    const std::vector<Receipt>& receipts() const override { return receipts_; }
    bool pending() const override { return !coming_.empty(); }

    const Rows& rows() const override { return no_rows_; }
    std::uint32_t rows_version() const override { return 0; }
    const RoomStatus& room() const override { return no_room_; }
    std::string player_name() const override { return {}; }
    bool solo() const override { return true; }
    std::uint32_t command(Bytes /*payload*/) override { return 0; }
    void hold(Bytes /*input*/) override {}
    const std::vector<InputEvent>& events() const override { return shell().untaken_events; }
    bool held(Key /*key*/) const override { return false; }
    void leave() override {}

private:
    IndexedBank bank_;
    Desk desk_;
    std::optional<QuestionCard> card_;
    std::uint32_t answers_ = 0;
    std::vector<Receipt> coming_;
    std::vector<Receipt> receipts_;
    Rows no_rows_;
    RoomStatus no_room_;
};

class PreviewScreen final : public Screen {
public:
    PreviewScreen(Shell& shell, ByteView bank) : shell_(shell) {
        if (Result<Bank> decoded = decode_bank(bank); decoded && !decoded->questions.empty()) {
            decoded->graded = false;
            stage_.emplace(shell, *std::move(decoded));
        }
    }

    void update(float elapsed) override {
        if (stage_) {
            stage_->begin_frame();
            stage_->questions().update(elapsed, false);
        }
    }

    void draw(Canvas& canvas) override { draw_schoolyard(canvas, shell_.scenery_seconds); }

    Widget widgets() override {
        if (!stage_) {
            return notice(shell_,
                          {"preview-failed", Symbol::warning, shell_.tr("shell.preview.title"),
                           shell_.tr("shell.preview.failed")},
                          Widget());
        }
        std::optional<Widget> again;
        if (stage_->card()->state != CardState::open) {
            again = button(
                        "again", shell_.tr("shell.preview.again"), [this] { stage_->ask(); },
                        theme::primary, Symbol::again)
                        .autofocus();
        }
        const std::string category = subject_title(stage_->card()->category, shell_.translator());
        Widget head = text(category.empty() ? shell_.tr("shell.preview.title") : category,
                           theme::small_text, theme::soft_ink)
                          .bold()
                          .shrink_to(14);
        return question_over_game(*stage_, {theme::cream, theme::ink, 4, 24, 8, true},
                                  std::move(head), std::move(again));
    }

private:
    Shell& shell_;
    std::optional<PreviewStage> stage_;
};

} // namespace

std::unique_ptr<Screen> preview_screen(Shell& shell, ByteView bank) {
    return std::make_unique<PreviewScreen>(shell, bank);
}

} // namespace chalkade
