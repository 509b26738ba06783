#include "client/games/pizza/play/hands.hpp"

#include "client/games/pizza/look/trimmings.hpp"

namespace chalkade::pizza {
namespace {

using Button = Gamepad::Button;
using Touch = PointerEvent::Kind;

constexpr float stick_radius = 48;
constexpr float dead_zone = 0.22F;
/// A stick walks at full speed before it reaches its rim.
constexpr float full_push = 0.75F;
constexpr float dash_button_side = 84;

Vec2 past_dead_zone(Vec2 stick) {
    const float length = stick.length();
    if (length < dead_zone) {
        return {};
    }
    return stick * (std::min(1.0F, length / full_push) / length);
}

void draw_stick(Canvas& canvas, Vec2 center, Vec2 push, bool held, std::string_view icon) {
    const Canvas::Scope faint = canvas.faded(held ? 0.85F : 0.45F);
    const Vec2 knob = center + push * stick_radius;
    canvas.circle(center, stick_radius + 8, palette::night.faded(0.45F));
    canvas.ring(center, stick_radius + 8, 3, palette::soft_ink);
    canvas.circle(knob, 27, palette::edge);
    draw_pixel_art(canvas, icon, Rect::around(knob, {34, 34}));
}

} // namespace

Vec2 Hands::Stick::push() const {
    return (tip - center) * (1 / stick_radius);
}

Hands::Hands(Visit& visit) : visit_(visit), controls_{.dashes = visit.scene.me().stride.dashes} {
    if (visit.stage.by_touch()) {
        device_ = Device::touch;
    }
}

bool Hands::can_act() const {
    return visit_.scene.phase == Phase::playing && visit_.scene.me().health > 0;
}

void Hands::dash() {
    controls_.dashes += can_act() ? 1 : 0;
}

void Hands::toggle_auto_aim() {
    visit_.auto_aim = !auto_aim();
    if (device_ != Device::touch) {
        const char* news = auto_aim()                   ? "pizza.auto_aim.on"
                           : device_ == Device::gamepad ? "pizza.auto_aim.off"
                                                        : "pizza.auto_aim.off_keys";
        visit_.stage.toast(visit_.tr(news, {{"key", visit_.stage.key_name(auto_aim_key)}}));
    }
}

void Hands::take(const KeyEvent& key) {
    if (!key.down || key.repeat) {
        return;
    }
    device_ = device_ == Device::mouse ? Device::mouse : Device::keys;
    if (key.key == Key::shift || key.key == Key::space) {
        dash();
    } else if (key.key == auto_aim_key && can_act()) {
        toggle_auto_aim();
    }
}

void Hands::take_mouse(const PointerEvent& pointer) {
    if (pointer.kind == Touch::down && can_act()) {
        // A mouse that only lies on the desk gets no reticle.
        device_ = Device::mouse;
        ++controls_.shots;
    }
    mouse_ = pointer.kind == Touch::cancel ? mouse_ : pointer.position;
    mouse_down_ = pointer.kind == Touch::move ? mouse_down_ : pointer.kind == Touch::down;
}

void Hands::take_finger(const PointerEvent& pointer) {
    if (pointer.kind == Touch::down) {
        device_ = Device::touch;
        const bool left = pointer.position.x < visit_.stage.screen().center().x;
        if (visit_.stage.rect_of("dash").value_or(Rect{}).contains(pointer.position)) {
            dash();
        } else {
            (left ? walking_ : aiming_) = Stick{pointer.finger, pointer.position, pointer.position};
        }
        return;
    }
    for (std::optional<Stick>* held : {&walking_, &aiming_}) {
        std::optional<Stick>& stick = *held;
        if (!stick || stick->finger != pointer.finger) {
            continue;
        }
        stick->tip = pointer.position;
        // A finger that goes past the rim takes the stick along, so that turning back is quick.
        const Vec2 push = stick->push();
        stick->center = stick->tip - push * (stick_radius / std::max(1.0F, push.length()));
        if (pointer.kind != Touch::move) {
            stick.reset();
        }
    }
}

void Hands::take(const Gamepad& pad) {
    const auto just = [&](Button button) { return pad.held(button) && !pad_.held(button); };
    if (pad.buttons != 0 || pad.left.length() > dead_zone || pad.right.length() > dead_zone) {
        device_ = Device::gamepad;
    }
    if (just(Button::south) || just(Button::left_shoulder) || just(Button::right_shoulder) ||
        just(Button::left_trigger) || just(Button::right_trigger)) {
        dash();
    }
    if (just(Button::north) && can_act()) {
        toggle_auto_aim();
    }
    pad_ = pad;
}

Vec2 Hands::walk() const {
    const auto either = [this](Key letter, Key arrow, Button button) {
        return visit_.stage.held(letter) || visit_.stage.held(arrow) || pad_.held(button) ? 1.0F
                                                                                          : 0;
    };
    const Vec2 keys{either(Key::d, Key::right, Button::right) -
                        either(Key::a, Key::left, Button::left),
                    either(Key::s, Key::down, Button::down) - either(Key::w, Key::up, Button::up)};
    if (keys != Vec2{}) {
        return keys;
    }
    const Vec2 stick = past_dead_zone(walking_ ? walking_->push() : pad_.left);
    // On the tilted ground, the mage should go the way that the stick points on the screen.
    const Vec2 way{stick.x, stick.y / tilt};
    return way * (stick.length() / std::max(way.length(), 0.01F));
}

const Controls& Hands::read(const Arena& arena) {
    const std::uint8_t shots_before = controls_.shots;
    pressed_ = false;
    for (const InputEvent& event : visit_.stage.events()) {
        if (const auto* key = std::get_if<KeyEvent>(&event)) {
            pressed_ = pressed_ || (key->down && key->key >= Key::space);
            take(*key);
        } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
            pressed_ = pressed_ || pointer->kind == Touch::down;
            pointer->finger == 0 ? take_mouse(*pointer) : take_finger(*pointer);
        }
    }
    take(visit_.stage.gamepad());
    pressed_ = pressed_ || pad_.buttons != 0;
    if (!can_act()) {
        controls_ = {.aim = controls_.aim, .dashes = controls_.dashes, .shots = controls_.shots};
        return controls_;
    }
    const Vec2 push = walk() * 100;
    controls_.across = static_cast<std::int8_t>(std::lround(push.x));
    controls_.along = static_cast<std::int8_t>(std::lround(push.y));
    controls_.auto_aim = auto_aim();
    const Vec2 aim = past_dead_zone(aiming_ ? aiming_->push() : pad_.right);
    controls_.fire = aim != Vec2{} || (mouse_down_ && device_ == Device::mouse);
    if (aim != Vec2{}) {
        controls_.aim = heading_along(aim);
    } else if (device_ == Device::mouse && (mouse_down_ || controls_.shots != shots_before)) {
        controls_.aim = arena.heading_to(mouse_);
    }
    return controls_;
}

ui::Widget Hands::buttons(const Arena& arena) {
    if (device_ != Device::touch || !can_act()) {
        return {};
    }
    const Stride& stride = arena.me().seen().stride;
    const float charged =
        1 - static_cast<float>(stride.dash_wait) / static_cast<float>(stride.dash_cooldown);
    ui::Widget dash_button =
        ui::pressable("dash", visit_.tr("pizza.keys.dash"), [this] { dash(); });
    dash_button.leaves_pointer = true;
    dash_button.value = charged < 1 ? visit_.tr("pizza.hud.recharging") : "";
    dash_button.paint = [charged](Canvas& canvas, const ui::WidgetState& state) {
        const float radius = state.rect.width / 2 - 3 * state.press;
        canvas.circle(state.rect.center(), radius, palette::night.faded(0.55F));
        canvas.circle(state.rect.center(), radius * charged, palette::cyan.faded(0.25F));
        canvas.ring(state.rect.center(), radius, 3, charged < 1 ? palette::edge : palette::cyan);
        draw_pixel_art(canvas, "pizza/hud/dash", state.rect.inset(18));
    };
    ui::Widget toggle = card(
        "auto-aim", visit_.tr("pizza.keys.auto_aim"), [this] { toggle_auto_aim(); }, auto_aim());
    toggle.role = Role::checkbox;
    toggle.checked = auto_aim();
    toggle.add(ui::row(pixel_art("pizza/fx/reticle", {26, 26}),
                       ui::symbol(auto_aim() ? ui::Symbol::tick : ui::Symbol::cross, 16, white)));
    ui::Widget corner = ui::column(std::move(toggle).size(56, 50).centered().faded(0.8F),
                                   std::move(dash_button).size(dash_button_side, dash_button_side))
                            .gap(12)
                            .align(ui::Align::center);
    corner.layout.padding = {0, 0, 12, visit_.low() ? 96.0F : 150.0F};
    return std::move(corner).pinned({1, 1});
}

void Hands::draw(Canvas& canvas, const Arena& arena) const {
    if (!can_act()) {
        return;
    }
    if (device_ == Device::mouse) {
        canvas.sprite("pizza/fx/reticle", mouse_, {.scale = {arena.scale(), arena.scale()}});
    } else if (device_ == Device::touch) {
        const Rect screen = canvas.bounds();
        const float inset = visit_.narrow() ? 80 : 160;
        const auto stick = [&](const std::optional<Stick>& held, float x, std::string_view icon) {
            draw_stick(canvas, held ? held->center : Vec2{x, screen.height - 80},
                       held ? held->push() : Vec2{}, held.has_value(), icon);
        };
        stick(walking_, inset, "pizza/ability/swift");
        stick(aiming_, screen.width - inset, "pizza/hud/wand");
    }
}

} // namespace chalkade::pizza
