#include "client/games/hotel/play/hands.hpp"

#include "client/games/hotel/look/trimmings.hpp"

namespace chalkade::hotel {
namespace {

using Button = Gamepad::Button;
using Touch = PointerEvent::Kind;

constexpr float dead_zone = 0.35F;
/// A slip of the finger must not cost a whole run.
constexpr float restart_seconds = 0.8F;

} // namespace

Hands::Hands(Visit& visit)
    : visit_(visit), controls_{.jumps = visit.scene.shift.winston.jumps},
      gamepad_(visit.stage.gamepad()) {}

void Hands::jump() {
    controls_.jumps += visit_.scene.phase == Phase::running ? 1 : 0;
}

void Hands::take(const KeyEvent& key, bool can_talk) {
    pressed_ = pressed_ || key.down;
    if (!key.down || key.repeat) {
        return;
    }
    visit_.by_touch = false;
    if (key.key == Key::space) {
        talks_ = can_talk;
        space_jumps_ = !can_talk;
    }
    if (key.key == Key::up || key.key == Key::w || (key.key == Key::space && space_jumps_)) {
        jump();
    }
}

/// The whole of each half of the screen counts, so that a thumb can't miss.
Hands::Pad Hands::pad_under(Vec2 point) const {
    if (point.x > visit_.stage.screen().width * 0.6F) {
        return Pad::jump;
    }
    const std::optional<Rect> left = visit_.stage.rect_of("go-left");
    return !left ? Pad::none : point.x < left->right() + 4 ? Pad::left : Pad::right;
}

void Hands::take(const PointerEvent& pointer) {
    if (pointer.finger == 0) {
        return;
    }
    const auto held = fingers_.find(pointer.finger);
    const Pad pad = pad_under(pointer.position);
    if (pointer.kind == Touch::down) {
        visit_.by_touch = true;
        pressed_ = true;
        fingers_[pointer.finger] = pad;
        if (pad == Pad::jump) {
            jump();
        }
    } else if (pointer.kind != Touch::move) {
        fingers_.erase(pointer.finger);
    } else if (held != fingers_.end() && held->second != Pad::jump && pad != Pad::jump) {
        held->second = pad;
    }
}

void Hands::take(const Gamepad& pad) {
    const auto just = [&](Button button) { return pad.held(button) && !gamepad_.held(button); };
    if (just(Button::south)) {
        jump();
    }
    talks_ = talks_ || just(Button::west) || just(Button::east);
    pressed_ = pressed_ || pad.buttons != 0;
    visit_.by_touch = visit_.by_touch && pad.buttons == 0 && pad.left.length() < dead_zone;
    gamepad_ = pad;
}

bool Hands::touches(Pad pad) const {
    return std::any_of(fingers_.begin(), fingers_.end(),
                       [pad](const auto& finger) { return finger.second == pad; });
}

const Controls& Hands::read(float elapsed, bool can_talk) {
    talks_ = std::exchange(talk_pressed_, false);
    pressed_ = false;
    const Stage& stage = visit_.stage;
    for (const InputEvent& event : stage.events()) {
        if (const auto* key = std::get_if<KeyEvent>(&event)) {
            take(*key, can_talk);
        } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
            take(*pointer);
        }
    }
    take(stage.gamepad());
    const bool left = stage.held(Key::left) || stage.held(Key::a) || touches(Pad::left) ||
                      gamepad_.held(Button::left) || gamepad_.left.x < -dead_zone;
    const bool right = stage.held(Key::right) || stage.held(Key::d) || touches(Pad::right) ||
                       gamepad_.held(Button::right) || gamepad_.left.x > dead_zone;
    const bool runs = visit_.scene.phase == Phase::running;
    const bool wishes = runs && (stage.held(Key::r) || gamepad_.held(Button::back));
    restarts_ =
        restart_held_ < restart_seconds && restart_held_ + elapsed >= restart_seconds && wishes;
    restart_held_ = wishes ? restart_held_ + elapsed : 0;
    controls_.way = static_cast<std::int8_t>(runs ? (right ? 1 : 0) - (left ? 1 : 0) : 0);
    controls_.jump =
        runs && (stage.held(Key::up) || stage.held(Key::w) || touches(Pad::jump) ||
                 gamepad_.held(Button::south) || (space_jumps_ && stage.held(Key::space)));
    return controls_;
}

ui::Widget Hands::round_button(const char* id, const char* label, Pad pad, float turn) const {
    const float side = visit_.narrow() ? 72 : 88;
    const auto paint = [turn, held = touches(pad)](Canvas& canvas, const ui::WidgetState& state) {
        const float radius = state.rect.width / 2;
        canvas.circle(state.rect.center(), radius,
                      held ? palette::soft_plum : palette::plum.faded(0.6F));
        canvas.ring(state.rect.center(), radius, 3, palette::paper.faded(0.8F));
        canvas.sprite("hotel/fx/arrow", state.rect.center(), {.scale = {1.2F, 1.2F}, .turn = turn});
    };
    return ui::Widget()
        .size(side, side)
        .painted(paint)
        .named(id)
        .described(Role::image, visit_.tr(label));
}

ui::Widget Hands::buttons(bool can_talk) {
    if (!visit_.by_touch || visit_.scene.phase != Phase::running) {
        return {};
    }
    ui::Widget right = ui::column().gap(10).align(ui::Align::end);
    if (can_talk) {
        // It is taken in the next frame's `read`, as the key would be.
        right.add(ui::button(
                      "talk", visit_.tr("hotel.keys.talk"), [this] { talk_pressed_ = true; },
                      ui::theme::plain)
                      .padding(12, 6)
                      .font_size(18 / visit_.stage.text_scale())
                      .sounding(""));
    }
    right.add(round_button("jump", "hotel.keys.jump", Pad::jump, -pi / 2));
    ui::Widget left = ui::row(round_button("go-left", "hotel.keys.left", Pad::left, pi),
                              round_button("go-right", "hotel.keys.right", Pad::right, 0))
                          .gap(8);
    const float lift = visit_.narrow() ? 60 : 10;
    return ui::stack(ui::column(std::move(left)).padding(10, lift).pinned({0, 1}),
                     ui::column(std::move(right)).padding(10, lift).pinned({1, 1}));
}

} // namespace chalkade::hotel
