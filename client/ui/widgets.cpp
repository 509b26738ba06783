#include "client/ui/widgets.hpp"

#include "client/gfx/easing.hpp"
#include "client/ui/tree.hpp"
#include "common/core/text.hpp"

namespace chalkade::ui {
namespace {

constexpr float field_text = 28;
constexpr float field_margin = 16;
constexpr Color groove = rgb(0xD5DDD8);

void draw_knob(Canvas& canvas, Vec2 center, float radius, Color fill) {
    canvas.circle(center + Vec2{0, 2}, radius, theme::ink);
    canvas.circle(center, radius - 1, fill);
    canvas.ring(center, radius, 3, theme::ink);
}

void draw_switch(Canvas& canvas, Rect track, const WidgetState& state) {
    const float radius = track.height / 2;
    const bool on = state.check > 0.5F;
    canvas.box(track.inset(1), radius, mix(groove, theme::green, ease::clamped(state.check)));
    canvas.outline(track, radius, 3, theme::ink);
    const float x = ease::between(track.x + radius, track.right() - radius, state.check);
    const Vec2 knob{x, track.center().y - 1};
    draw_knob(canvas, knob, radius + 1 + 2 * state.hover - 2 * state.press, white);
    draw_symbol(canvas, on ? Symbol::tick : Symbol::cross, Rect::around(knob, {20, 20}),
                on ? theme::green : theme::soft_ink);
}

void draw_slider(Canvas& canvas, const WidgetState& state, float position) {
    const Rect reach = state.rect.inset(slider_margin);
    const Rect track = Rect::around(reach.center(), {reach.width + 18, 18});
    const Vec2 knob = reach.at({position, 0.5F});
    canvas.box(track.inset(1), 9, groove);
    canvas.box(Rect{track.x, track.y, knob.x - track.x, track.height}.inset(1), 9, theme::orange);
    canvas.outline(track, 9, 3, theme::ink);
    draw_knob(canvas, knob, 17 + 2 * state.hover + state.press, theme::sun);
}

/// Text that is too long slides left, to keep the caret in sight.
void draw_field(Canvas& canvas, const WidgetState& state, const std::string& content,
                const std::string& placeholder) {
    const Rect room = state.rect.inset(field_margin);
    TextStyle style{field_text * state.text_scale, theme::ink, true, TextAlign::left};
    const float fitting = room.width / std::max(1.0F, canvas.text_width(content, style) + 4);
    style.size *= std::clamp(fitting, 0.65F, 1.0F);
    const std::string before = to_utf8(to_code_points(content).substr(0, state.caret));
    const float caret = canvas.text_width(before, style);
    const Vec2 start = room.at({0, 0.5F}) - Vec2{std::max(0.0F, caret - room.width), 0};
    const Canvas::Scope clip = canvas.clipped(state.rect.inset(6));
    if (content.empty()) {
        TextStyle faint{style.size * 0.8F, theme::soft_ink, false, TextAlign::left};
        faint.size *= std::min(1.0F, room.width / (canvas.text_width(placeholder, faint) + 8));
        canvas.text(placeholder, start + Vec2{6, 0}, faint);
    }
    canvas.text(content, start, style);
    if (state.focused && std::fmod(state.age, 1.2F) < 0.8F) {
        const Vec2 middle = start + Vec2{caret + 1, 0};
        const Vec2 half{0, style.size * 0.5F};
        canvas.line(middle - half, middle + half, 3, theme::orange);
    }
}

Widget control(Role role, std::string id, std::string label) {
    return row()
        .named(std::move(id))
        .described(role, std::move(label))
        .min_width(theme::touch_target)
        .min_height(theme::touch_target);
}

} // namespace

Widget text(std::string content, float size, Color color) {
    Widget widget;
    widget.role = Role::text;
    widget.text = Text{std::move(content), {size, color}};
    return widget;
}

Widget heading(std::string content, float size, Color color) {
    return text(std::move(content), size, color).bold().described(Role::heading, "");
}

Widget spacer() {
    return Widget().grow();
}

Widget symbol(Symbol which, float side, Color color) {
    return Widget().size(side, side).painted([=](Canvas& canvas, const WidgetState& state) {
        draw_symbol(canvas, which, state.rect, color);
    });
}

Widget image(std::string sprite, Vec2 size, std::string label) {
    const Role role = label.empty() ? Role::none : Role::image;
    return Widget()
        .size(size.x, size.y)
        .described(role, std::move(label))
        .painted([name = std::move(sprite)](Canvas& canvas, const WidgetState& state) {
            canvas.sprite_within(name, state.rect);
        });
}

Surface button_surface(Color fill) {
    return {fill, theme::ink, 3, 20, 6};
}

Widget pressable(std::string id, std::string label, Action on_press) {
    Widget widget = control(Role::button, std::move(id), std::move(label));
    widget.layout.flow = Flow::column;
    widget.layout.across = Align::stretch;
    widget.on_press = std::move(on_press);
    return widget;
}

Widget button(std::string id, std::string label, Action on_press, Tone tone, Symbol which) {
    Widget widget = control(Role::button, std::move(id), label);
    widget.on_press = std::move(on_press);
    if (which != Symbol::none) {
        widget.add(symbol(which, 26, tone.ink));
    }
    widget.add(text(std::move(label), theme::button_text, tone.ink).bold());
    // A wash over the whole face marks a button that is switched off after it was made.
    widget.paint_over = [](Canvas& canvas, const WidgetState& state) {
        if (!state.enabled) {
            canvas.box(state.rect, 20, theme::disabled.fill.faded(0.6F));
        }
    };
    return std::move(widget).on(button_surface(tone.fill)).padding(20, 11).gap(10).centered();
}

Widget symbol_button(std::string id, Symbol which, std::string label, Action on_press, Tone tone) {
    Widget widget = pressable(std::move(id), std::move(label), std::move(on_press));
    widget.add(symbol(which, 28, tone.ink));
    return std::move(widget).size(54, 56).centered().on({tone.fill, theme::ink, 3, 27, 5});
}

Widget choice(std::string id, std::string label, bool chosen, Action on_press) {
    Widget widget =
        button(std::move(id), std::move(label), std::move(on_press),
               chosen ? theme::primary : theme::plain, chosen ? Symbol::tick : Symbol::none);
    widget.role = Role::radio;
    widget.checked = chosen;
    return std::move(widget).padding(14, 9).font_size(theme::body_text);
}

Widget toggle(std::string id, std::string label, bool on, std::function<void(bool)> on_change) {
    constexpr Vec2 track{70, 36};
    Widget widget = control(Role::checkbox, std::move(id), label).padding(4).gap(12);
    widget.checked = on;
    widget.on_press = [change = std::move(on_change), on] { change(!on); };
    widget.add(text(std::move(label)).bold().text_align(TextAlign::left).grow());
    widget.add(Widget().size(track.x, track.y));
    widget.paint = [track](Canvas& canvas, const WidgetState& state) {
        const Vec2 middle = state.rect.at({1, 0.5F}) - Vec2{track.x / 2 + 4, 0};
        draw_switch(canvas, Rect::around(middle, track), state);
    };
    return widget;
}

Widget slider(std::string id, std::string label, std::string shown, Sliding sliding) {
    Widget widget = control(Role::slider, std::move(id), std::move(label)).min_width(140);
    widget.value = std::move(shown);
    widget.paint = [position = sliding.position](Canvas& canvas, const WidgetState& state) {
        draw_slider(canvas, state, position);
    };
    widget.sliding = std::move(sliding);
    return widget;
}

Widget text_field(std::string id, std::string label, std::string content, Editing editing) {
    Widget widget = control(Role::textbox, std::move(id), std::move(label));
    widget.paint = [content, hint = editing.placeholder](Canvas& canvas, const WidgetState& state) {
        draw_field(canvas, state, content, hint);
    };
    widget.value = std::move(content);
    widget.editing = std::move(editing);
    // An empty line gives it the height of the player's text size.
    widget.add(text("", field_text));
    return std::move(widget)
        .on({white, theme::ink, 3, 16})
        .padding(field_margin, 10)
        .min_width(140);
}

Widget toast(std::string id, std::string message) {
    Widget note = text(std::move(message), theme::body_text, white)
                      .bold()
                      .on({theme::ink, white, 3, 22, 0, true})
                      .padding(22, 12)
                      .max_width(720)
                      .named(std::move(id))
                      .described(Role::status, "")
                      .pop_in();
    return column(std::move(note)).padding(16).pinned({0.5F, 1});
}

} // namespace chalkade::ui
