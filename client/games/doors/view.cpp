#include "client/games/doors/view.hpp"

#include "client/games/doors/palette.hpp"
#include "client/games/doors/screen.hpp"
#include "client/shell/game/fade_in.hpp"
#include "client/shell/game/snapshot_watch.hpp"

#include <utility>

namespace chalkade::doors {
namespace {

using MakeScreen = std::unique_ptr<Screen> (*)(Visit&);

MakeScreen screen_for(Page page) {
    switch (page) {
    case Page::title:
        return make_title_screen;
    case Page::wardrobe:
        return make_wardrobe_screen;
    case Page::credits:
        return make_credits_screen;
    case Page::hall:
        break;
    }
    return make_hall_screen;
}

MakeScreen screen_for(const Visit& visit) {
    switch (visit.scene.phase) {
    case Phase::question:
    case Phase::door_open:
    case Phase::out_of_lives:
        return make_room_screen;
    case Phase::results:
        return make_results_screen;
    case Phase::credits:
        return make_credits_screen;
    case Phase::hall:
        break;
    }
    return screen_for(visit.page);
}

class DoorsView final : public GameView {
public:
    explicit DoorsView(Stage& stage)
        : visit_{{stage}, read_scene(stage.rows()), stage.solo() ? Page::title : Page::hall},
          snapshots_(stage) {
        open_screen();
    }

    void update(float elapsed) override {
        visit_.stage.play_music("doors/solving");
        const Scene before = take_snapshot();
        if (screen_for(visit_) != made_by_ || visit_.scene.run != before.run) {
            open_screen();
        } else if (visit_.scene != before) {
            screen_->react(before);
        }
        screen_->advance(elapsed);
        fade_.update(elapsed);
    }

    ui::Widget widgets() override { return screen_->widgets(); }
    void draw(Canvas& canvas) override { screen_->draw(canvas); }

    void draw_over(Canvas& canvas) override { fade_.draw(canvas); }

private:
    /// Returns the scene as it was.
    Scene take_snapshot() {
        if (!snapshots_.take_change()) {
            return visit_.scene;
        }
        return std::exchange(visit_.scene, read_scene(visit_.stage.rows()));
    }

    void open_screen() {
        if (visit_.scene.phase != Phase::hall) {
            visit_.page = Page::hall;
        }
        made_by_ = screen_for(visit_);
        screen_ = made_by_(visit_);
        fade_.restart();
    }

    Visit visit_;
    SnapshotWatch snapshots_;
    MakeScreen made_by_ = nullptr;
    std::unique_ptr<Screen> screen_;
    FadeIn fade_{palette::cream};
};

} // namespace

std::unique_ptr<GameView> make_view(Stage& stage) {
    return std::make_unique<DoorsView>(stage);
}

} // namespace chalkade::doors
