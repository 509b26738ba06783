#include "client/gfx/canvas.hpp"

#include "client/gfx/art.hpp"
#include "client/platform/platform.hpp"

namespace chalkade {
namespace {

constexpr Vec2 design_size{1280, 720};

std::uint8_t to_byte(float part) {
    return static_cast<std::uint8_t>(std::nearbyint(std::clamp(part, 0.0F, 1.0F) * 255));
}

Rect box_around(const std::array<Vec2, 4>& points) {
    Vec2 low = points[0];
    Vec2 high = points[0];
    for (const Vec2 point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

} // namespace

Canvas::Canvas(Gpu& gpu, Art& art, Fonts& fonts) : gpu_(gpu), art_(art), fonts_(fonts) {}

void Canvas::begin(const Viewport& viewport) {
    const Vec2 pixels{static_cast<float>(viewport.width), static_cast<float>(viewport.height)};
    const Vec2 css = pixels * (1 / viewport.density);
    css_pixels_per_unit_ = std::max(1.0F, std::min(css.x / design_size.x, css.y / design_size.y));
    const float scale = css_pixels_per_unit_ * viewport.density;
    bounds_ = {0, 0, pixels.x / scale, pixels.y / scale};
    states_ = {State{{scale, 0}, {0, scale}, {}, 1, {0, 0, pixels.x, pixels.y}}};
    draw_calls_ = 0;
    art_.tidy();
    gpu_.begin_frame(viewport.width, viewport.height);
}

void Canvas::end() {
    flush();
}

Canvas::Scope Canvas::transformed(const Transform& transform) {
    State next = state();
    const Vec2 turn = transform.turn == 0 ? Vec2{1, 0} : heading(transform.turn);
    next.x_axis = (state().x_axis * turn.x + state().y_axis * turn.y) * transform.scale.x;
    next.y_axis = (state().y_axis * turn.x - state().x_axis * turn.y) * transform.scale.y;
    next.origin = state().place(transform.pivot + transform.move) -
                  next.x_axis * transform.pivot.x - next.y_axis * transform.pivot.y;
    states_.push_back(next);
    return Scope(*this);
}

Canvas::Scope Canvas::faded(float opacity) {
    State next = state();
    next.opacity *= std::clamp(opacity, 0.0F, 1.0F);
    states_.push_back(next);
    return Scope(*this);
}

Canvas::Scope Canvas::glowing() {
    State next = state();
    next.glowing = true;
    states_.push_back(next);
    return Scope(*this);
}

Canvas::Scope Canvas::clipped(Rect rect) {
    State next = state();
    std::array<Vec2, 4> corners = quad_corners;
    for (Vec2& corner : corners) {
        corner = next.place(rect.at(corner));
    }
    next.clip = next.clip.overlap(box_around(corners));
    states_.push_back(next);
    return Scope(*this);
}

Vertex Canvas::vertex(Color color, float paint) const {
    const float alpha = std::clamp(color.alpha * state().opacity, 0.0F, 1.0F);
    return {.color = {to_byte(color.red * alpha), to_byte(color.green * alpha),
                      to_byte(color.blue * alpha), to_byte(state().glowing ? 0 : alpha)},
            .paint = paint};
}

void Canvas::add_quad(const std::array<Vertex, 4>& corners, TextureId texture) {
    const Rect extent = box_around(
        {corners[0].position, corners[1].position, corners[2].position, corners[3].position});
    constexpr std::array<std::uint8_t, 4> nothing{};
    const bool clear = corners[0].color == nothing && corners[2].color == nothing;
    if (clear || extent.overlap(state().clip).empty()) {
        return;
    }
    const bool other_sheet = texture != 0 && batch_texture_ != 0 && texture != batch_texture_;
    if (other_sheet || batch_clip_ != state().clip || batch_.size() == Gpu::most_quads * 4) {
        flush();
    }
    batch_clip_ = state().clip;
    batch_texture_ = texture != 0 ? texture : batch_texture_;
    // One by one, since WebAssembly has no quick way to copy a block.
    for (const Vertex& corner : corners) {
        batch_.push_back(corner);
    }
}

void Canvas::flush() {
    if (!batch_.empty()) {
        gpu_.draw(batch_, batch_texture_, batch_clip_);
        ++draw_calls_;
    }
    batch_.clear();
    batch_texture_ = 0;
}

} // namespace chalkade
