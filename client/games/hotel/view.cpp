#include "client/games/hotel/view.hpp"

#include "client/games/hotel/look/trimmings.hpp"
#include "client/games/hotel/menu/menu_screen.hpp"
#include "client/games/hotel/play/play_screen.hpp"
#include "client/gfx/easing.hpp"

#include <tuple>

namespace chalkade::hotel {
namespace {

constexpr float fade_in_seconds = 0.3F;

class HotelView final : public GameView {
public:
    explicit HotelView(Stage& stage)
        : visit_{stage, read_scene(stage.rows())}, rows_version_(stage.rows_version()) {
        open_screen();
    }

    void update(float elapsed) override {
        if (rows_version_ != visit_.stage.rows_version()) {
            rows_version_ = visit_.stage.rows_version();
            visit_.scene = read_scene(visit_.stage.rows());
        }
        if (shown_ != wanted()) {
            open_screen();
        }
        screen_->update(elapsed);
        // A pause stops the clock, and must not leave the screen blank.
        since_change_ = elapsed > 0 ? since_change_ + elapsed : fade_in_seconds;
    }

    ui::Widget widgets() override { return screen_->widgets(); }
    void draw(Canvas& canvas) override { screen_->draw(canvas); }

    void draw_over(Canvas& canvas) override {
        if (since_change_ < fade_in_seconds) {
            const float cover = 1 - ease::out(since_change_ / fade_in_seconds);
            canvas.fill(canvas.bounds(), palette::night.faded(cover));
        }
    }

private:
    /// Whether it is the menu or a card, the level, and the shift.
    using Which = std::tuple<bool, bool, std::int32_t, std::int32_t>;

    Which wanted() const {
        const Scene& scene = visit_.scene;
        return {scene.phase == Phase::menu, scene.phase == Phase::card, scene.shift.level,
                scene.shift.number};
    }

    void open_screen() {
        shown_ = wanted();
        const Phase phase = visit_.scene.phase;
        screen_ = phase == Phase::menu   ? make_menu_screen(visit_)
                  : phase == Phase::card ? make_card_screen(visit_)
                                         : make_play_screen(visit_);
        since_change_ = 0;
    }

    Visit visit_;
    std::uint32_t rows_version_;
    Which shown_;
    std::unique_ptr<GameView> screen_;
    float since_change_ = 0;
};

std::unique_ptr<GameView> make_view(Stage& stage) {
    return std::make_unique<HotelView>(stage);
}

} // namespace

ViewEntry view_entry() {
    return {"hotel", make_view, play_keys()};
}

} // namespace chalkade::hotel
