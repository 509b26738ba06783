#include "client/games/hotel/view.hpp"

#include "client/games/hotel/look/trimmings.hpp"
#include "client/games/hotel/menu/menu_screen.hpp"
#include "client/games/hotel/play/play_screen.hpp"
#include "client/shell/game/fade_in.hpp"
#include "client/shell/game/snapshot_watch.hpp"

#include <tuple>

namespace chalkade::hotel {
namespace {

class HotelView final : public GameView {
public:
    explicit HotelView(Stage& stage)
        : visit_{{stage}, read_scene(stage.rows())}, snapshots_(stage) {
        open_screen();
    }

    void update(float elapsed) override {
        if (snapshots_.take_change()) {
            visit_.scene = read_scene(visit_.stage.rows());
        }
        if (shown_ != wanted()) {
            open_screen();
        }
        screen_->update(elapsed);
        fade_.update(elapsed);
    }

    ui::Widget widgets() override { return screen_->widgets(); }
    void draw(Canvas& canvas) override { screen_->draw(canvas); }

    void draw_over(Canvas& canvas) override { fade_.draw(canvas); }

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
        visit_.by_touch = visit_.stage.by_touch();
        const Phase phase = visit_.scene.phase;
        screen_ = phase == Phase::menu   ? make_menu_screen(visit_)
                  : phase == Phase::card ? make_card_screen(visit_)
                                         : make_play_screen(visit_);
        fade_.restart();
    }

    Visit visit_;
    SnapshotWatch snapshots_;
    Which shown_;
    std::unique_ptr<GameView> screen_;
    FadeIn fade_{palette::night};
};

std::unique_ptr<GameView> make_view(Stage& stage) {
    return std::make_unique<HotelView>(stage);
}

} // namespace

ViewEntry view_entry() {
    return {"hotel", make_view, play_keys()};
}

} // namespace chalkade::hotel
