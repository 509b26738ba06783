#include "client/games/bloom/battle/battle_screen.hpp"

#include "client/games/bloom/aim/aim_panel.hpp"
#include "client/games/bloom/battle/dialogs.hpp"
#include "client/games/bloom/battle/dock.hpp"
#include "client/games/bloom/battle/drama.hpp"
#include "client/games/bloom/battle/effects.hpp"
#include "client/games/bloom/battle/hand.hpp"
#include "client/games/bloom/battle/hud.hpp"
#include "client/games/bloom/battle/lines.hpp"
#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/battle/marks.hpp"
#include "client/games/bloom/battle/pins.hpp"
#include "client/gfx/easing.hpp"
#include "client/shell/game/snapshot_watch.hpp"

#include <array>

namespace chalkade::bloom::battle {
namespace {

constexpr Color country_shade = rgb(0x12301F).faded(0.38F);

/// A fat arrow whose tip is at `tip`, and whose tail lies along `away`.
void draw_arrow(Canvas& canvas, Vec2 tip, Vec2 away, float size) {
    const Vec2 across{-away.y, away.x};
    const auto at = [&](float back, float aside) {
        return tip + away * (back * size) + across * (aside * size);
    };
    const std::array rim{at(0, 0),        at(0.55F, 0.5F),  at(0.55F, 0.2F), at(1.1F, 0.2F),
                         at(1.1F, -0.2F), at(0.55F, -0.2F), at(0.55F, -0.5F)};
    canvas.path(rim, 10, white, true);
    canvas.polygon(std::array{rim[0], rim[1], rim[6]}, palette::gold);
    canvas.polygon(std::array{at(0.5F, 0.2F), rim[3], rim[4], at(0.5F, -0.2F)}, palette::gold);
    canvas.path(rim, 3.5F, palette::outline, true);
}

class BattleScreen final : public GameView {
public:
    BattleScreen(Stage& stage, const Scene& scene)
        : battle_(stage, scene), snapshots_(stage), room_(battle_.layout.board),
          aim_(stage, scene) {}

    void update(float elapsed) override {
        battle_.seconds += elapsed;
        play_back(elapsed);
        plan_.update(elapsed);
        frame_board(elapsed);
        const bool was_aiming = aim_.open();
        aim_.update(elapsed, battle_.frame);
        if (was_aiming || aim_.open() || dialogs_.open()) {
            hand_.let_go();
        } else {
            take_input();
        }
        cast_.update(elapsed);
        effects_.update(elapsed);
        hud_.update(elapsed);
        adviser_.update(elapsed);
        drama_.update(elapsed);
        dialogs_.update(drama_.in_phase());
    }

    ui::Widget widgets() override {
        if (aim_.open()) {
            return ui::stack(
                aim_.widgets(),
                ui::stack(hud_.clock().pinned({1, 0})).padding(4).at(aim_.board_room()),
                dialogs_.widgets());
        }
        return ui::stack(board_pins(battle_, plan_), hud_.meters(),
                         plan_.has_cursor() ? ui::Widget() : drama_.banner(),
                         dock(battle_, plan_, adviser_.advice()),
                         hud_.bar([this] { dialogs_.open_menu(); }), dialogs_.widgets());
    }

    void draw(Canvas& canvas) override {
        const Ground& ground = battle_.run().ground;
        draw_surroundings(canvas, ground.land, canvas.bounds(), battle_.frame, battle_.sway());
        // A shade over the country, so that the bar and the dock stand out from it.
        canvas.fill(canvas.bounds(), country_shade);
        {
            const auto shaken = canvas.transformed({.move = effects_.shake()});
            draw_ground(canvas, ground, battle_.frame, battle_.sway());
            draw_grid(canvas, battle_.frame, paper_, battle_.stage.text_scale());
            if (aim_.open()) {
                draw_task(canvas);
            } else {
                draw_field(canvas);
            }
        }
        if (!aim_.open()) {
            drama_.draw_light(canvas);
        }
    }

    void draw_over(Canvas& canvas) override {
        if (aim_.open() || dialogs_.open()) {
            return;
        }
        const std::string id = adviser_.advice().points_at;
        if (const std::optional<Rect> rect =
                id.empty() ? std::nullopt : battle_.stage.rect_of(id)) {
            point_at(canvas, *rect);
        }
    }

private:
    void play_back(float elapsed) {
        if (snapshots_.take_change()) {
            battle_.playback.take(battle_.scene.phase, battle_.scene.run);
        }
        for (const Event& event : battle_.playback.advance(elapsed)) {
            effects_.react(event);
            cast_.react(event);
            adviser_.react(event);
            drama_.react(event);
        }
    }

    void frame_board(float elapsed) {
        const Stage& stage = battle_.stage;
        battle_.layout = lay_out_battle(stage.screen(), stage.text_scale());
        const Rect wanted = aim_.open() ? aim_.board_room() : battle_.layout.board;
        const bool at_once = battle_.calm() || elapsed == 0;
        const auto glide = [&](float from, float to) {
            return at_once || std::abs(to - from) < 0.01F ? to
                                                          : ease::approach(from, to, 16, elapsed);
        };
        room_ = {glide(room_.x, wanted.x), glide(room_.y, wanted.y),
                 glide(room_.width, wanted.width), glide(room_.height, wanted.height)};
        battle_.frame = BoardFrame(battle_.run().ground.axes, room_);
        paper_ = glide(paper_, aim_.open() ? 1 : plan_.has_cursor() ? 0.3F : 0);
    }

    void take_input() {
        for (const InputEvent& event : battle_.stage.events()) {
            const auto* key = std::get_if<KeyEvent>(&event);
            if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
                hand_.take(*pointer);
            } else if (key != nullptr && key->down && key->key == keys::next_tower) {
                plan_.select_next();
            }
        }
    }

    void draw_field(Canvas& canvas) const {
        draw_marks_on_ground(canvas, battle_, plan_);
        draw_lines(canvas, battle_, plan_.tower());
        cast_.draw(canvas, std::nullopt);
        cast_.draw_health(canvas);
        draw_owners(canvas, battle_);
        if (!plan_.has_cursor()) {
            draw_formulas(canvas, battle_, plan_.tower());
        }
        effects_.draw(canvas);
        draw_marks_over_figures(canvas, battle_, plan_);
    }

    /// Other lines and formulas are left out, so that the graph is the task's alone.
    void draw_task(Canvas& canvas) const {
        const std::optional<TaskSeen>& task = battle_.scene.run.task;
        cast_.draw(canvas, task ? task->tower : 0);
        effects_.draw(canvas);
        aim_.draw_figure(canvas, battle_.frame);
        draw_axis_numbers(canvas, battle_.frame, battle_.stage.text_scale());
        aim_.draw_on_board(canvas, battle_.frame);
    }

    /// From the side, where it covers no label.
    void point_at(Canvas& canvas, Rect rect) const {
        const float size = battle_.compact() ? 30 : 46;
        const bool on_board = battle_.layout.board.contains(rect.center());
        const bool from_above = !on_board && battle_.layout.arrangement == Arrangement::tall;
        const Vec2 away = from_above ? Vec2{0, -1} : Vec2{rect.x < 2 * size ? 1.0F : -1.0F, 0};
        const float reach = on_board     ? std::max(12.0F, battle_.frame.side() * 0.65F)
                            : from_above ? rect.height / 2 - 8
                                         : rect.width / 2;
        const Vec2 aside{from_above ? rect.width * 0.3F : 0, 0};
        draw_arrow(canvas, rect.center() + aside + away * (reach + size * 0.25F * battle_.pulse()),
                   away, size);
    }

    Battle battle_;
    SnapshotWatch snapshots_;
    Rect room_;
    /// How far the ground has paled into graph paper.
    float paper_ = 0;
    AimPanel aim_;
    Plan plan_{battle_};
    Hand hand_{battle_, plan_};
    Cast cast_{battle_};
    Effects effects_{battle_, cast_};
    Hud hud_{battle_, plan_};
    Adviser adviser_{battle_, plan_};
    Drama drama_{battle_};
    Dialogs dialogs_{battle_};
};

} // namespace
} // namespace chalkade::bloom::battle

namespace chalkade::bloom {

std::unique_ptr<GameView> make_battle_screen(Stage& stage, const Scene& scene) {
    return std::make_unique<battle::BattleScreen>(stage, scene);
}

std::vector<KeyAction> battle_keys() {
    namespace keys = battle::keys;
    return {{"bloom-start-wave", "bloom.dock.start", keys::start_wave},
            {"bloom-pause", "bloom.keys.pause", keys::pause},
            {"bloom-faster", "bloom.keys.faster", keys::faster},
            {"bloom-next-tower", "bloom.keys.next_tower", keys::next_tower},
            {"bloom-cancel", "bloom.keys.cancel", keys::cancel}};
}

} // namespace chalkade::bloom
