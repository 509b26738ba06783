#include "client/games/pizza/play/play_screen.hpp"

#include "client/games/pizza/look/trimmings.hpp"
#include "client/games/pizza/play/coach.hpp"
#include "client/games/pizza/play/hud.hpp"
#include "client/games/pizza/play/results.hpp"
#include "client/games/pizza/play/upgrade_screen.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::pizza {
namespace {

constexpr float victory_seconds = 2.2F;
constexpr float defeat_seconds = 1.3F;
constexpr float fade_seconds = 0.3F;

class PlayScreen final : public GameView {
public:
    explicit PlayScreen(Visit& visit)
        : visit_(visit), arena_(visit.stage, visit.scene), hands_(visit), hud_(visit),
          coach_(visit), upgrade_(visit) {}

    void update(float elapsed) override {
        follow_the_end(elapsed);
        if (results_) {
            results_->update(elapsed);
            return;
        }
        if (const std::optional<Rect> purse = visit_.stage.rect_of("purse")) {
            arena_.set_purse(purse->center());
        }
        const Controls& controls = hands_.read(arena_);
        arena_.update(elapsed, controls);
        hud_.update(elapsed);
        coach_.update(elapsed, controls);
        upgrade_.update(elapsed, hands_.pressed());
    }

    ui::Widget widgets() override {
        if (results_) {
            return results_->widgets();
        }
        return ui::stack(hud_.widgets(), coach_.widgets(hands_, arena_), hands_.buttons(arena_),
                         upgrade_.widgets());
    }

    void draw(Canvas& canvas) override {
        if (results_) {
            results_->draw(canvas);
            return;
        }
        // Asking for one of the story's pictures fetches them all, in good time for the ending.
        canvas.sprite_size("pizza_story/loss_0");
        arena_.draw(canvas);
        hands_.draw(canvas, arena_);
    }

    void draw_over(Canvas& canvas) override {
        if (const float from_cut = std::abs(since_end_ - ending_seconds());
            from_cut < fade_seconds) {
            canvas.fill(canvas.bounds(), palette::night.faded(1 - from_cut / fade_seconds));
        }
    }

private:
    float ending_seconds() const {
        return visit_.scene.phase == Phase::won ? victory_seconds : defeat_seconds;
    }

    void follow_the_end(float elapsed) {
        const Scene& scene = visit_.scene;
        if (scene.phase != Phase::won && scene.phase != Phase::lost) {
            const std::int32_t minute = std::min(scene.run.step / (60 * steps_per_second), 4) + 1;
            visit_.stage.play_music("pizza/battle_" + std::to_string(minute));
            // A server that has restarted may have lost the last second, and the end with it.
            results_.reset();
            ended_ = false;
            since_end_ = 0;
            return;
        }
        if (!std::exchange(ended_, true)) {
            visit_.stage.play_music("");
            visit_.stage.play_sound(scene.phase == Phase::won ? "pizza/win" : "pizza/lose");
        }
        // A pause stops the clock, and must not leave the screen dark.
        since_end_ = elapsed > 0 ? since_end_ + elapsed : ending_seconds() + fade_seconds;
        if (!results_ && since_end_ >= ending_seconds()) {
            results_ = make_results_screen(visit_);
        }
    }

    Visit& visit_;
    Arena arena_;
    Hands hands_;
    Hud hud_;
    Coach coach_;
    UpgradeScreen upgrade_;
    bool ended_ = false;
    float since_end_ = 0;
    std::unique_ptr<GameView> results_;
};

} // namespace

std::unique_ptr<GameView> make_play_screen(Visit& visit) {
    return std::make_unique<PlayScreen>(visit);
}

std::vector<KeyAction> play_keys() {
    return {{"pizza-up", "pizza.keys.up", Key::w},
            {"pizza-left", "pizza.keys.left", Key::a},
            {"pizza-down", "pizza.keys.down", Key::s},
            {"pizza-right", "pizza.keys.right", Key::d},
            {"pizza-dash", "pizza.keys.dash", Key::shift},
            {"pizza-auto-aim", "pizza.keys.auto_aim", auto_aim_key}};
}

} // namespace chalkade::pizza
