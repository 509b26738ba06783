#include "client/games/bloom/view.hpp"

#include "client/games/bloom/battle/battle_screen.hpp"
#include "client/games/bloom/camp/camp_screen.hpp"
#include "client/games/bloom/camp/story.hpp"
#include "client/games/bloom/editor/editor_screen.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/shell/game/fade_in.hpp"
#include "client/shell/game/snapshot_watch.hpp"

namespace chalkade::bloom {
namespace {

class BloomView final : public GameView {
public:
    explicit BloomView(Stage& stage)
        : stage_(stage), scene_(read_scene(stage.rows())), snapshots_(stage),
          camp_(make_camp_screen(stage, scene_, [this] { editing_ = true; })),
          interlude_(stage, scene_) {
        choose_screen();
    }

    void update(float elapsed) override {
        if (snapshots_.take_change()) {
            scene_ = read_scene(stage_.rows());
        }
        choose_screen();
        shown_->update(elapsed);
        fade_.update(elapsed);
    }

    ui::Widget widgets() override { return shown_->widgets(); }
    void draw(Canvas& canvas) override { shown_->draw(canvas); }

    void draw_over(Canvas& canvas) override {
        shown_->draw_over(canvas);
        fade_.draw(canvas);
    }

private:
    void choose_screen() {
        if (GameView* story = stage_.watching() ? nullptr : interlude_.follow()) {
            show(*story);
            return;
        }
        if (scene_.phase != Phase::camp) {
            if (!battle_ || run_ != scene_.run.number) {
                run_ = scene_.run.number;
                battle_ = make_battle_screen(stage_, scene_);
                shown_ = nullptr;
            }
            show(*battle_);
            return;
        }
        if (editing_ && !editor_) {
            editor_ = make_editor_screen(stage_, scene_, [this] { editing_ = false; });
        }
        show(editing_ ? *editor_ : *camp_);
        battle_.reset();
    }

    void show(GameView& screen) {
        if (shown_ != &screen) {
            shown_ = &screen;
            fade_.restart();
        }
    }

    Stage& stage_;
    Scene scene_;
    SnapshotWatch snapshots_;
    std::unique_ptr<GameView> camp_;
    camp::Interlude interlude_;
    std::unique_ptr<GameView> editor_;
    std::unique_ptr<GameView> battle_;
    GameView* shown_ = nullptr;
    std::int32_t run_ = 0;
    bool editing_ = false;
    FadeIn fade_{palette::paper};
};

std::unique_ptr<GameView> make_view(Stage& stage) {
    return std::make_unique<BloomView>(stage);
}

} // namespace

ViewEntry view_entry() {
    return {"bloom", make_view, battle_keys()};
}

} // namespace chalkade::bloom
