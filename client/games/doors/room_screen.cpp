#include "client/games/doors/errand.hpp"
#include "client/games/doors/room_layout.hpp"
#include "client/games/doors/run_dialogs.hpp"
#include "client/games/doors/run_hud.hpp"
#include "client/games/doors/trimmings.hpp"
#include "client/gfx/easing.hpp"
#include "client/shell/question/question_panel.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace chalkade::doors {
namespace {

constexpr float swing_seconds = 0.45F;
/// How long the green board is admired before the child sets off by itself.
constexpr float cheer_seconds = 0.75F;
constexpr float pan_seconds = 0.65F;
constexpr float entrance_seconds = 0.85F;
constexpr float oops_seconds = 1.3F;
/// The red board is seen before the news that the run is lost.
constexpr float last_life_seconds = 0.9F;
/// How long the hand shows the answers to a pupil who has pressed something else.
constexpr float pointing_seconds = 3;
constexpr float long_ago = 100;

/// Gives the shared panel's boards this game's sound, and shuts them once the run is lost.
void adopt_answers(ui::Widget& widget, bool in_play) {
    if (widget.id.starts_with("board-")) {
        widget.sound = "doors/board_press";
    }
    if (widget.on_press && !in_play) {
        widget.is_enabled = false;
    }
    for (ui::Widget& child : widget.children) {
        adopt_answers(child, in_play);
    }
}

void draw_speech_tail(Canvas& canvas, const ui::WidgetState& note) {
    const Vec2 root = note.rect.at({0, 0.5F});
    const std::array<Vec2, 3> tail{root + Vec2{3, -12}, root + Vec2{3, 12}, root + Vec2{-20, -2}};
    canvas.polygon(tail, palette::ink);
}

/// A run: one classroom after another.
class RoomScreen final : public Screen {
public:
    explicit RoomScreen(Visit& visit) : Screen(visit), hud_(visit), layout_(lay_out()) {}

    void react(const Scene& before) override {
        hud_.react(before);
        if (scene().door != before.door) {
            enter_room(before.door);
        }
        if (scene().phase == before.phase) {
            return;
        }
        in_phase_ = 0;
        if (scene().phase == Phase::door_open) {
            stage().play_sound("doors/door_open");
        } else if (scene().phase == Phase::out_of_lives) {
            stage().play_sound("doors/out_of_lives");
        }
    }

    ui::Widget widgets() override {
        ui::Widget screen = ui::stack(lesson(), hud_.widgets([this] { leaving_since_ = age(); }));
        if (scene().phase == Phase::door_open && !errand_.under_way()) {
            screen.add(open_door());
        }
        if (scene().phase == Phase::out_of_lives && in_phase_ > last_life_seconds) {
            screen.add(out_of_lives_dialog(visit(), sway()));
        } else if (leaving_since_) {
            screen.add(
                leave_dialog(visit(), age() - *leaving_since_, [this] { leaving_since_.reset(); }));
        }
        return screen;
    }

    void draw(Canvas& canvas) override {
        const float offset = pan_offset();
        if (offset > 0) {
            const auto panned = canvas.transformed({.move = {offset - canvas.bounds().width, 0}});
            draw_room(canvas, last_layout_, scene().door - 1, 1);
            draw_foreground(canvas, last_layout_, scene().door - 1, OwlAct::cheer);
        }
        const auto panned = canvas.transformed({.move = {offset, 0}});
        const auto own_side = canvas.clipped(canvas.bounds());
        draw_room(canvas, layout_, scene().door, door_swing());
        draw_pupil(canvas);
        draw_foreground(canvas, layout_, scene().door, owl_act());
        if (offset > 0) {
            draw_partition(canvas, layout_.backdrop, offset / canvas.bounds().width);
        }
    }

private:
    void update(float elapsed) override {
        in_room_ += elapsed;
        in_phase_ += elapsed;
        since_wrong_ += elapsed;
        since_rattle_ += elapsed;
        since_stray_press_ += elapsed;
        notice_stray_presses();
        layout_ = lay_out();
        hud_.update(elapsed);
        floor_props_ =
            ease::approach(floor_props_, shows_feedback() || owl_speaks() ? 0 : 1, 14, elapsed);
        for (const Receipt& receipt : stage().receipts()) {
            if (receipt.correct) {
                take_verdict(*receipt.correct);
            }
        }
        if (entering()) {
            sound_footsteps(stage(), in_room_, elapsed);
        }
        const bool may_go = scene().phase == Phase::door_open && !leaving_since_ && elapsed > 0;
        if (may_go && !waits_for_reader() && in_phase_ > cheer_seconds) {
            walk_on();
        }
        errand_.update(visit(), elapsed);
    }

    /// A pupil who can't read the owl tries the shut door, or the blackboard.
    void notice_stray_presses() {
        for (const InputEvent& event : stage().events()) {
            const auto* press = std::get_if<PointerEvent>(&event);
            if (press == nullptr || press->kind != PointerEvent::Kind::down || entering() ||
                scene().phase != Phase::question || layout_.answers.contains(press->position)) {
                continue;
            }
            since_stray_press_ = 0;
            if (layout_.door.frame().contains(press->position)) {
                since_rattle_ = 0;
                stage().play_sound("doors/footstep");
            }
        }
    }

    void enter_room(std::int32_t last_door) {
        errand_.cancel();
        last_layout_ = layout_;
        pans_ = scene().door == last_door + 1;
        in_room_ = 0;
        since_wrong_ = long_ago;
    }

    void take_verdict(bool right) {
        since_stray_press_ = long_ago;
        stage().play_sound(right ? "doors/right" : "doors/wrong");
        if (!right) {
            since_wrong_ = since_rattle_ = 0;
            return;
        }
        throw_stars(stage(), right_answer_rect().center());
        throw_confetti(stage(), layout_.door.frame().at({0.5F, 0.2F}), 36);
    }

    void walk_on() { errand_.start(WalkOn{scene().door}); }

    Rect right_answer_rect() const {
        const auto& card = stage().card();
        for (std::size_t index = 0; card && index < card->boards.size(); ++index) {
            if (card->boards[index].state == BoardState::right) {
                const std::string id = "board-" + std::to_string(index + 1);
                return stage().rect_of(id).value_or(layout_.answers);
            }
        }
        return layout_.answers;
    }

    bool missed() const {
        const auto& card = stage().card();
        return card && card->tries > (card->state == CardState::solved ? 1U : 0U);
    }

    bool shows_feedback() const {
        return stage().questions().has_feedback() && (missed() || scene().phase == Phase::question);
    }

    /// After a miss there is an explanation or the answer itself to read, at the pupil's own pace.
    bool waits_for_reader() const {
        const auto& card = stage().card();
        return scene().phase == Phase::door_open && missed() &&
               (shows_feedback() || card->state == CardState::revealed);
    }

    bool is_first_question() const {
        return scene().run == 1 && scene().door == 0 && scene().phase == Phase::question &&
               stage().card() && stage().card()->tries == 0;
    }

    bool needs_showing() const {
        return scene().phase == Phase::question && since_stray_press_ < pointing_seconds;
    }

    /// On the first door, after a stray press, and after a miss that came with no hint.
    bool owl_speaks() const {
        return layout_.note_on_floor && scene().phase == Phase::question &&
               (is_first_question() || needs_showing() || missed());
    }

    bool entering() const { return !visit().calm() && in_room_ < entrance_seconds; }

    /// In bytes, which is near enough for choosing a layout.
    std::size_t longest_board() const {
        std::size_t longest = 0;
        if (const auto& card = stage().card()) {
            for (const Board& board : card->boards) {
                longest = std::max(longest, board.text.size());
            }
        }
        return longest;
    }

    RoomLayout lay_out() const {
        RoomNeeds needs{stage().screen(), stage().text_scale()};
        if (const auto& card = stage().card()) {
            needs.boards = card->boards.size();
            needs.wordy_question = card->text.size() > 160 || stage().questions().has_own_picture();
            needs.wordy_boards = longest_board() > 48;
            needs.note = shows_feedback();
            needs.keypad = card->kind == QuestionKind::number;
            needs.confirm_button = card->kind == QuestionKind::multiple;
        }
        return lay_out_room(needs);
    }

    /// How far to the right of the camera the room still is.
    float pan_offset() const {
        if (!pans_ || visit().calm()) {
            return 0;
        }
        return stage().screen().width * (1 - ease::in_out(in_room_ / pan_seconds));
    }

    float door_swing() const {
        if (scene().phase != Phase::door_open) {
            return 0;
        }
        return visit().calm() ? 1 : ease::overshoot(in_phase_ / swing_seconds);
    }

    OwlAct owl_act() const {
        if (shows_feedback() || owl_speaks()) {
            return OwlAct::explain;
        }
        return scene().phase == Phase::door_open ? OwlAct::cheer : OwlAct::watch;
    }

    const Decor& decor_at(std::int32_t door) const {
        const auto index = static_cast<std::size_t>(door);
        if (index >= scene().doors.size()) {
            return party_decor;
        }
        return decor_of(stage().room().categories, scene().doors[index].subject);
    }

    void draw_room(Canvas& canvas, const RoomLayout& layout, std::int32_t door, float open) const {
        draw_classroom(canvas, layout, decor_at(door), sway());

        Doorway doorway = layout.door;
        if (!visit().calm()) {
            doorway.foot.x += 5 * doorway.scale * ease::wobble(since_rattle_ / 0.4F);
        }
        draw_door(canvas, doorway, {decor_at(door + 1), open});
    }

    /// What the child passes behind on the way to the door.
    void draw_foreground(Canvas& canvas, const RoomLayout& layout, std::int32_t door,
                         OwlAct act) const {
        draw_owl(canvas, layout.owl, act, sway());
        const auto cleared = canvas.faded(floor_props_);
        draw_floor_props(canvas, layout, decor_at(door));
    }

    void draw_pupil(Canvas& canvas) const {
        const Outfit& outfit = scene().outfit;
        const float motion = visit().calm() ? 0 : 1;
        Footing footing = layout_.child;
        if (errand_.under_way()) {
            errand_.draw(canvas, visit(), footing, layout_.door);
        } else if (entering()) {
            footing.feet.x =
                ease::between(-60 * footing.scale, footing.feet.x, in_room_ / entrance_seconds);
            draw_child(canvas, outfit, footing, Act::walk, in_room_);
        } else if (scene().phase == Phase::door_open) {
            const Act act = in_phase_ < 1.24F ? Act::jump : Act::stand;
            draw_child(canvas, outfit, footing, act, in_phase_ * motion);
        } else if (since_wrong_ < oops_seconds || scene().phase == Phase::out_of_lives) {
            draw_child(canvas, outfit, footing, Act::oops, since_wrong_ * motion);
        } else {
            draw_child(canvas, outfit, footing, Act::think, in_room_ * motion);
        }
    }

    /// A short question, such as a sum, is written as large as stays on one line.
    float chalk_size(Rect slate, float usual) const {
        const auto& card = stage().card();
        if (!card || !card->picture.empty()) {
            return usual;
        }
        constexpr float letter_width = 0.6F;
        constexpr float loudspeaker = 80;
        const auto letters = static_cast<float>(count_characters(card->text) + 1);
        const float fitting = (slate.width - loudspeaker) / (letters * letter_width);
        return std::clamp(fitting / stage().text_scale(), usual, usual * 1.75F);
    }

    /// The question, its answers and the owl's note. They slide in with their room.
    ui::Widget lesson() {
        QuestionPanel& panel = stage().questions();
        const bool small = std::min(stage().screen().width, stage().screen().height) < 500;
        const Rect slate = writing_area(layout_.blackboard, layout_.backdrop.scale);
        // Chalk on the board has the contrast for large letters only, so there is a floor.
        const float smallest = std::max(12.0F, (small ? 19 : 24) / stage().text_scale());
        const float emphasis = longest_board() <= 4 ? 1.5F : 1;
        const QuestionLook question{palette::chalk, chalk_size(slate, small ? 30 : 48), smallest};
        const AnswerLook answers{.board = {palette::cream, palette::ink, 3, 18, 7, true},
                                 .size = (small ? 26 : 38) * emphasis,
                                 .gap = small ? 8.0F : 18.0F};

        ui::Widget lesson =
            ui::stack(panel.question_area(slate.size(), question).at(slate),
                      panel.answer_area(layout_.answers.size(), answers).at(layout_.answers));
        adopt_answers(lesson, scene().phase != Phase::out_of_lives);
        if (shows_feedback()) {
            lesson.add(note(panel.feedback_area()));
        } else if (owl_speaks()) {
            lesson.add(note(owl_words()));
        }
        const bool points = (is_first_question() && in_room_ > 2) || needs_showing();
        if (points && stage().card() && !stage().card()->boards.empty()) {
            lesson.paint_over = [this](Canvas& canvas, const ui::WidgetState&) {
                point_along_answers(canvas);
            };
        }
        const bool wiped = errand_.under_way() && !visit().calm();
        return std::move(lesson)
            .posed({.move = {pan_offset(), 0}})
            .faded(wiped ? 1 - ease::progress(errand_.seconds(), 0, 0.25F) : 1);
    }

    ui::Widget note(ui::Widget content) const {
        if (!layout_.note_on_floor) {
            return ui::column(std::move(content)).at(layout_.note);
        }
        content.paint_under = draw_speech_tail;
        return ui::row(std::move(content)).at(layout_.note);
    }

    ui::Widget owl_words() const {
        const std::string words = tr(missed() ? "doors.room.try_again" : "doors.room.first_door");
        return ui::column(ui::text(words).bold())
            .padding(18, 14)
            .on(ui::theme::chip)
            .named("owl-says")
            .pop_in(0.2F);
    }

    /// The hand sweeps along all the boards, so that it favours none.
    void point_along_answers(Canvas& canvas) const {
        const float along = visit().calm() ? 0.97F : 0.5F + 0.36F * std::sin(in_room_ * 1.2F);
        draw_pointing_hand(canvas, layout_.answers.at({along, 0.8F}),
                           std::max(0.6F, 0.85F * layout_.backdrop.scale), sway());
    }

    ui::Widget open_door() {
        Rect target = layout_.door.frame();
        target = target.inset(std::min(0.0F, (target.width - ui::theme::touch_target) / 2));
        ui::Widget door = ui::pressable("door", tr("doors.room.walk_on"), [this] { walk_on(); })
                              .autofocus()
                              .at(target);
        if (waits_for_reader()) {
            door.paint = [this](Canvas& canvas, const ui::WidgetState& state) {
                const float radius =
                    std::max(20.0F, 38 * layout_.door.scale) * (1 + 0.12F * state.hover);
                const Vec2 center = state.rect.at({0.5F, 0.4F});
                canvas.circle(center, radius, palette::sun);
                canvas.ring(center, radius, palette::outline, palette::ink);
                ui::draw_symbol(canvas, ui::Symbol::forward,
                                Rect::around(center, {radius * 1.2F, radius * 1.2F}), palette::ink);
                draw_pointing_hand(canvas, center + Vec2{radius / 3, radius * 0.6F},
                                   std::max(0.5F, layout_.door.scale), sway());
            };
        }
        return door;
    }

    RunHud hud_;
    RoomLayout layout_;
    /// The room that the camera is leaving.
    RoomLayout last_layout_;
    Errand errand_;
    bool pans_ = false;
    /// The age of the screen when the house was pressed, while its dialog shows.
    std::optional<float> leaving_since_;
    float in_room_ = 0;
    float in_phase_ = 0;
    float since_wrong_ = long_ago;
    float since_rattle_ = long_ago;
    float since_stray_press_ = long_ago;
    /// Their opacity: they make way for the owl's note.
    float floor_props_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_room_screen(Visit& visit) {
    return std::make_unique<RoomScreen>(visit);
}

} // namespace chalkade::doors
