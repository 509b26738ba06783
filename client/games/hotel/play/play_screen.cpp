#include "client/games/hotel/play/play_screen.hpp"

#include "client/games/hotel/look/trimmings.hpp"
#include "client/games/hotel/play/dialogs.hpp"
#include "client/games/hotel/play/friends.hpp"
#include "client/games/hotel/play/guide.hpp"
#include "client/games/hotel/play/hands.hpp"
#include "client/games/hotel/play/hud.hpp"
#include "client/games/hotel/play/picture.hpp"
#include "client/shell/game/hands_off.hpp"

namespace chalkade::hotel {
namespace {

constexpr float dance_seconds = 1.6F;
constexpr float look_ahead = 90;

class PlayScreen final : public GameView {
public:
    explicit PlayScreen(Visit& visit)
        : visit_(visit), timeline_(visit), drama_(visit, timeline_, camera_), hands_(visit),
          hud_(visit), friends_(visit), prompt_(visit), phase_(visit.scene.phase),
          seconds_added_(visit.scene.shift.delivery.seconds), since_phase_(dance_seconds),
          footing_(timeline_.at().y) {
        move_camera(100);
    }

    void update(float elapsed) override {
        timeline_.update(elapsed, hands_.read(elapsed, friends_.one_is_near()));
        move_camera(elapsed);
        drama_.update(elapsed);
        hud_.update(elapsed);
        friends_.update(elapsed, timeline_.winston(), hands_.talks());
        prompt_.update(elapsed, timeline_.winston());
        follow_phase(elapsed);
        if (hands_.restarts()) {
            visit_.send(Begin{});
        }
        const Shift& shift = visit_.scene.shift;
        const bool over = phase_ == Phase::won || phase_ == Phase::lost;
        visit_.stage.play_music(over ? (since_phase_ > 3 ? "hotel/menu" : "")
                                : shift.steps_left <= hurry_steps ? "hotel/hurry"
                                                                  : "hotel/rounds");
    }

    ui::Widget widgets() override {
        const Vec2 head = camera_.on_screen(timeline_.at() - Vec2{0, 88});
        return ui::stack(prompt_.widgets(head), hud_.widgets(), friends_.widgets(),
                         hands_.buttons(friends_.one_is_near()), dialog());
    }

    void draw(Canvas& canvas) override {
        Picture{visit_, timeline_, drama_, camera_, friends_.speaker()}.draw(canvas);
    }

private:
    /// It keeps to the floor through a jump, and looks the way that he runs or falls.
    void move_camera(float elapsed) {
        const Winston& winston = timeline_.winston();
        const Vec2 at = timeline_.at();
        const bool travels = winston.footing == Footing::lift ||
                             winston.footing == Footing::springing || at.y > footing_;
        if (travels) {
            footing_ = at.y;
        } else if (winston.grounded()) {
            footing_ = std::ceil((at.y - 1) / storey_height) * storey_height;
        }
        const float wanted = visit_.stage.reduced_motion() ? 0
                             : winston.faces_left          ? -look_ahead
                                                           : look_ahead;
        lead_ = ease::approach(lead_, wanted * std::min(1.0F, camera_.view().width / 1000), 1.6F,
                               elapsed);
        const float falling = std::max(0.0F, -pictured(winston.velocity.y) - 8) * 40;
        const float thumbs = visit_.by_touch ? (visit_.narrow() ? 150.0F : 84.0F) : 72.0F;
        camera_.screen = visit_.stage.screen();
        camera_.follow({at.x + lead_, footing_ - 70 + falling}, visit_.scene.building, thumbs,
                       elapsed);
    }

    void follow_phase(float elapsed) {
        const Scene& scene = visit_.scene;
        since_phase_ += elapsed;
        hands_off_.update(elapsed, hands_.pressed());
        const std::int32_t seconds = scene.shift.delivery.seconds;
        if (std::exchange(seconds_added_, seconds) == 0 && seconds > 0 && visit_.stage.card()) {
            visit_.stage.play_sound(
                visit_.stage.card()->state == CardState::solved ? "hotel/right" : "hotel/wrong");
        }
        if (std::exchange(phase_, scene.phase) == scene.phase) {
            return;
        }
        since_phase_ = 0;
        hands_off_ = {};
        if (phase_ == Phase::lost) {
            visit_.stage.play_sound("hotel/game_over");
        } else if (phase_ == Phase::won) {
            visit_.stage.play_sound("hotel/win");
            visit_.stage.burst({.at = camera_.on_screen(timeline_.at()),
                                .count = 70,
                                .shape = ParticleShape::confetti,
                                .colors = {palette::gold, palette::alarm, palette::ice, white},
                                .speed = 620,
                                .spread = 1.8F,
                                .seconds = 1.8F});
        }
    }

    ui::Widget dialog() const {
        if (phase_ == Phase::running || !hands_off_.done()) {
            return {};
        }
        if (phase_ == Phase::won) {
            return since_phase_ >= dance_seconds ? victory(visit_) : ui::Widget();
        }
        return phase_ == Phase::lost ? game_over(visit_) : guests_question(visit_);
    }

    Visit& visit_;
    Timeline timeline_;
    Camera camera_{visit_.stage.screen()};
    Drama drama_;
    Hands hands_;
    Hud hud_;
    Friends friends_;
    KeyPrompt prompt_;
    HandsOff hands_off_;
    Phase phase_;
    std::int32_t seconds_added_;
    float since_phase_;
    /// The height that the camera keeps to.
    float footing_;
    float lead_ = 0;
};

} // namespace

std::unique_ptr<GameView> make_play_screen(Visit& visit) {
    return std::make_unique<PlayScreen>(visit);
}

std::vector<KeyAction> play_keys() {
    return {{"hotel-left", "hotel.keys.left", Key::a},
            {"hotel-right", "hotel.keys.right", Key::d},
            {"hotel-jump", "hotel.keys.jump", Key::w},
            {"hotel-restart", "hotel.keys.restart", Key::r}};
}

} // namespace chalkade::hotel
