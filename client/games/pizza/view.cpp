#include "client/games/pizza/view.hpp"

#include "client/games/pizza/hall/hall_screen.hpp"
#include "client/games/pizza/look/palette.hpp"
#include "client/games/pizza/play/play_screen.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::pizza {
namespace {

constexpr float fade_in_seconds = 0.4F;

class PizzaView final : public GameView {
public:
    explicit PizzaView(Stage& stage)
        : visit_{stage, read_scene(stage.rows())}, rows_version_(stage.rows_version()) {
        open_screen();
    }

    /// Leaving a solo game in mid-run ends the run, so that it still pays.
    ~PizzaView() override {
        const Phase phase = visit_.scene.phase;
        if (visit_.stage.solo() && (phase == Phase::playing || phase == Phase::choosing)) {
            visit_.stage.command(encode_command(LeaveRun{}));
        }
    }

    void update(float elapsed) override {
        if (rows_version_ != visit_.stage.rows_version()) {
            rows_version_ = visit_.stage.rows_version();
            visit_.scene = read_scene(visit_.stage.rows());
        }
        if (run_ != visit_.scene.run.number) {
            open_screen();
        }
        screen_->update(elapsed);
        // A pause stops the clock, and must not leave the screen blank.
        since_change_ = elapsed > 0 ? since_change_ + elapsed : fade_in_seconds;
    }

    ui::Widget widgets() override { return screen_->widgets(); }
    void draw(Canvas& canvas) override { screen_->draw(canvas); }

    void draw_over(Canvas& canvas) override {
        screen_->draw_over(canvas);
        if (since_change_ < fade_in_seconds) {
            const float cover = 1 - ease::out(since_change_ / fade_in_seconds);
            canvas.fill(canvas.bounds(), palette::night.faded(cover));
        }
    }

private:
    void open_screen() {
        run_ = visit_.scene.run.number;
        screen_ = run_ == 0 ? make_hall_screen(visit_) : make_play_screen(visit_);
        since_change_ = 0;
    }

    Visit visit_;
    std::uint32_t rows_version_;
    /// 0 in the hall.
    std::int32_t run_ = 0;
    std::unique_ptr<GameView> screen_;
    float since_change_ = 0;
};

std::unique_ptr<GameView> make_view(Stage& stage) {
    return std::make_unique<PizzaView>(stage);
}

} // namespace

ViewEntry view_entry() {
    return {"pizza", make_view, play_keys()};
}

} // namespace chalkade::pizza
