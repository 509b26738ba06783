#include "client/gfx/fonts.hpp"
#include "client/ui/layout.hpp"
#include "client/ui/tree.hpp"

namespace chalkade::ui {
namespace {

constexpr float pop_seconds = 0.3F;
constexpr float hover_lift = 2.5F;

/// How far the face of a slab has sunk.
float sinking(const Surface& surface, const WidgetState& state) {
    const float pressed = surface.depth * 0.85F * state.press;
    return surface.depth > 0 ? pressed - hover_lift * state.hover * (1 - state.press) : 0;
}

void draw_surface(Canvas& canvas, const Surface& surface, const WidgetState& state, bool glossy) {
    const float sunk = sinking(surface, state);
    const Rect& rect = state.rect;
    const Rect body{rect.x, rect.y + sunk, rect.width, rect.height - sunk};
    const Rect face{body.x, body.y, body.width, rect.height - surface.depth};
    const float inset = surface.edge_width / 2;
    const float radius = std::min(surface.radius, face.height / 2);
    const Color fill = mix(surface.fill, white.faded(surface.fill.alpha), 0.16F * state.hover);
    if (surface.shadow) {
        canvas.shadow(rect.moved({0, 7}), radius, 12, black.faded(0.22F));
    }
    if (surface.depth > 0) {
        const Color side = mix(surface.fill, theme::ink.faded(surface.fill.alpha), 0.3F);
        canvas.box(body.inset(inset), radius - inset, side);
    }
    canvas.box(face.inset(inset), radius - inset, fill);
    // A glint suits a round slab, and not the square ones of pixel art.
    if (glossy && surface.radius > 10 && face.width > 3 * radius + 20) {
        const Vec2 glint{face.x + radius * 0.8F + 4, face.y + surface.edge_width + 5};
        canvas.line(glint, glint + Vec2{std::min(34.0F, face.width / 6), 0}, 4, white.faded(0.55F));
    }
    canvas.outline(body, radius, surface.edge_width, surface.edge);
}

/// Light inside dark, so that it shows on any ground.
void draw_focus_ring(Canvas& canvas, const Widget& widget) {
    const float radius = widget.surface ? widget.surface->radius : 14;
    canvas.outline(widget.rect.inset(-9), radius + 9, 8, white);
    canvas.outline(widget.rect.inset(-7), radius + 7, 4, theme::focus);
}

void draw_scroll_bar(Canvas& canvas, const Widget& widget, float scroll) {
    const Rect track{widget.rect.right() - 8, widget.rect.y + 6, 8, widget.rect.height - 12};
    const float length = std::max(24.0F, track.height * widget.rect.height / widget.content_height);
    const float part = scroll / (widget.content_height - widget.rect.height);
    const Rect thumb{track.x, track.y + (track.height - length) * part, track.width, length};
    canvas.box(track, 4, theme::ink.faded(0.16F));
    canvas.box(thumb.inset(-1), 5, white);
    canvas.box(thumb, 4, theme::ink);
}

} // namespace

void Tree::draw(Canvas& canvas) const {
    draw(root_, canvas);
}

void Tree::draw(const Widget& widget, Canvas& canvas) const {
    const WidgetState state = state_of(widget);
    Transform pose = comfort_.reduced_motion ? Transform{} : widget.pose;
    float opacity = widget.opacity;
    if (widget.pop_delay && !comfort_.reduced_motion) {
        const float time = ease::progress(state.age, *widget.pop_delay, pop_seconds);
        pose.scale = pose.scale * ease::between(0.7F, 1.0F, ease::overshoot(time));
        opacity *= ease::out(time * 1.5F);
    }
    pose.pivot = pose.pivot + widget.rect.center();
    const Canvas::Scope posed = canvas.transformed(pose);
    const Canvas::Scope faded = canvas.faded(opacity);

    if (widget.paint_under) {
        widget.paint_under(canvas, state);
    }
    if (widget.surface) {
        draw_surface(canvas, *widget.surface, state, widget.on_press && widget.is_enabled);
    }
    if (state.focused) {
        draw_focus_ring(canvas, widget);
    }
    const float sunk = widget.surface ? sinking(*widget.surface, state) : 0;
    const Canvas::Scope on_face = canvas.transformed({.move = {0, sunk}});
    if (widget.paint) {
        widget.paint(canvas, state);
    }
    draw_contents(widget, state, canvas);
    if (widget.paint_over) {
        widget.paint_over(canvas, state);
    }
}

void Tree::draw_contents(const Widget& widget, const WidgetState& state, Canvas& canvas) const {
    const auto draw_inside = [&] {
        if (widget.text) {
            draw_text(widget, canvas);
        }
        for (const Widget& child : widget.children) {
            draw(child, canvas);
        }
    };
    const auto memory = memories_.find(widget.id);
    if (widget.content_height <= widget.rect.height + 0.5F || memory == memories_.end()) {
        draw_inside();
        return;
    }
    {
        // Wider than the list, to leave focus rings whole.
        const Rect& rect = state.rect;
        const Canvas::Scope clip =
            canvas.clipped({rect.x - 12, rect.y, rect.width + 24, rect.height});
        draw_inside();
    }
    draw_scroll_bar(canvas, widget, memory->second.scroll);
}

void Tree::draw_text(const Widget& widget, Canvas& canvas) const {
    TextStyle style = widget.text->style;
    style.size = widget.text_size;
    const Rect room = content_rect(widget);
    const Wrapped& wrapped = fonts_.wrap(widget.text->content, style.bold, room.width / style.size);
    const float step = style.size * Fonts::line_height;
    const float across = style.align == TextAlign::left     ? 0
                         : style.align == TextAlign::center ? 0.5F
                                                            : 1;
    Vec2 pen = room.at({across, 0.5F});
    pen.y -= step * static_cast<float>(wrapped.lines.size() - 1) / 2;
    for (const std::string& line : wrapped.lines) {
        if (pen.y > -step && pen.y < root_.rect.bottom() + step) {
            canvas.text(line, pen, style);
        }
        pen.y += step;
    }
}

} // namespace chalkade::ui
