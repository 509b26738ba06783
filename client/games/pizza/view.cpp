#include "client/games/pizza/view.hpp"

#include "client/games/pizza/hall/hall_screen.hpp"
#include "client/games/pizza/look/palette.hpp"
#include "client/games/pizza/play/play_screen.hpp"
#include "client/shell/game/fade_in.hpp"
#include "client/shell/game/snapshot_watch.hpp"

namespace chalkade::pizza {
namespace {

class PizzaView final : public GameView {
public:
    explicit PizzaView(Stage& stage)
        : visit_{{stage}, read_scene(stage.rows())}, snapshots_(stage) {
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
        if (snapshots_.take_change()) {
            visit_.scene = read_scene(visit_.stage.rows());
        }
        if (run_ != visit_.scene.run.number) {
            open_screen();
        }
        screen_->update(elapsed);
        fade_.update(elapsed);
    }

    ui::Widget widgets() override { return screen_->widgets(); }
    void draw(Canvas& canvas) override { screen_->draw(canvas); }

    void draw_over(Canvas& canvas) override {
        screen_->draw_over(canvas);
        fade_.draw(canvas);
    }

private:
    void open_screen() {
        run_ = visit_.scene.run.number;
        screen_ = run_ == 0 ? make_hall_screen(visit_) : make_play_screen(visit_);
        fade_.restart();
    }

    Visit visit_;
    SnapshotWatch snapshots_;
    /// 0 in the hall.
    std::int32_t run_ = 0;
    std::unique_ptr<GameView> screen_;
    FadeIn fade_{palette::night};
};

std::unique_ptr<GameView> make_view(Stage& stage) {
    return std::make_unique<PizzaView>(stage);
}

} // namespace

ViewEntry view_entry() {
    return {"pizza", make_view, play_keys()};
}

} // namespace chalkade::pizza
