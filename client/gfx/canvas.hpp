#pragma once

#include "client/gfx/color.hpp"
#include "client/platform/geometry.hpp"
#include "client/platform/gpu.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace chalkade {

class Art;
class Fonts;
struct Sprite;
struct Viewport;

/// Scales, then turns, then moves. A negative scale mirrors.
struct Transform {
    Vec2 move;
    Vec2 scale{1, 1};
    float turn = 0;
    /// The point that scaling and turning leave in place.
    Vec2 pivot;
};

struct SpriteStyle {
    /// The point of the sprite that lands on the position, and that it scales and turns about:
    /// {0, 0} is its top left corner and {1, 1} its bottom right.
    Vec2 anchor{0.5F, 0.5F};
    Vec2 scale{1, 1};
    float turn = 0;
    /// Multiplies its colours and its opacity.
    Color tint = white;
    /// 1 makes it a white silhouette.
    float flash = 0;
};

enum class TextAlign : std::uint8_t { left, center, right };

struct TextStyle {
    /// The em, in design units.
    float size = 24;
    Color color = black;
    bool bold = false;
    TextAlign align = TextAlign::center;
    Color outline;
    float outline_width = 0;
};

/// Draws in design units, in painter's order. A unit is a CSS pixel in a window of up to 1280x720;
/// a larger window magnifies, so that one side stays at that size.
class Canvas {
public:
    /// Undoes a transform, a fade or a clip when it ends.
    class [[nodiscard]] Scope {
    public:
        explicit Scope(Canvas& canvas) : canvas_(canvas) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { canvas_.states_.pop_back(); }

    private:
        Canvas& canvas_;
    };

    Canvas(Gpu& gpu, Art& art, Fonts& fonts);

    void begin(const Viewport& viewport);
    void end();

    Rect bounds() const { return bounds_; }
    float css_pixels_per_unit() const { return css_pixels_per_unit_; }
    /// Under the present transform.
    float device_pixels_per_unit() const { return state().scale(); }
    /// Since `begin`.
    int draw_calls() const { return draw_calls_; }

    Scope transformed(const Transform& transform);
    Scope faded(float opacity);
    /// What is drawn adds its light to what is there. It ends no draw call.
    Scope glowing();
    /// Under a turn, it clips to the upright box around `rect`.
    Scope clipped(Rect rect);

    /// With hard edges, so that neighbours meet without a seam.
    void fill(Rect rect, Color color) { gradient(rect, color, color); }
    void gradient(Rect rect, Color top, Color bottom);
    void box(Rect rect, float radius, Color color);
    /// The stroke lies inside `rect`.
    void outline(Rect rect, float radius, float width, Color color);
    /// A box whose edge fades over `blur`: a shadow or a glow.
    void shadow(Rect rect, float radius, float blur, Color color);
    void circle(Vec2 center, float radius, Color color);
    void ring(Vec2 center, float radius, float width, Color color);
    void ellipse(Rect rect, Color color);
    /// With round ends.
    void line(Vec2 from, Vec2 to, float width, Color color);
    void path(std::span<const Vec2> points, float width, Color color, bool closed = false);
    /// Every corner must be in sight of the corners' mean: any convex shape, or a star.
    void polygon(std::span<const Vec2> corners, Color color);
    void star(Vec2 center, float radius, float turn, Color color);

    /// `name` is the SVG file's path under assets/art, without `.svg`. The first use loads its
    /// folder's atlas, and nothing is drawn until that has come.
    void sprite(std::string_view name, Vec2 position, const SpriteStyle& style = {});
    /// Stretched over `rect`.
    void sprite_over(std::string_view name, Rect rect, Color tint = white);
    /// As large as fits in `rect`, in proportion and centred.
    void sprite_within(std::string_view name, Rect rect, Color tint = white);
    /// Stretches the middle over `rect`, and keeps a frame of `border` at its drawn size.
    void nine_slice(std::string_view name, Rect rect, float border, Color tint = white);
    /// Its viewBox, or zero until it has loaded.
    Vec2 sprite_size(std::string_view name);
    /// One of the question packs' icons. False if there is no such icon.
    bool icon(std::string_view name, Rect rect, Color tint = white);
    /// A question's own picture, stretched over `rect`. False until it has come.
    bool picture_file(std::string_view id, Rect rect);

    /// One line, whose middle is at the height of `position`. This is for lettering in the scene:
    /// what a player must read belongs in a widget, which wraps, scales and reaches screen readers.
    void text(std::string_view line, Vec2 position, const TextStyle& style);
    float text_width(std::string_view line, const TextStyle& style);

private:
    /// From design units to device pixels.
    struct State {
        Vec2 x_axis;
        Vec2 y_axis;
        Vec2 origin;
        float opacity = 1;
        Rect clip;
        bool glowing = false;

        Vec2 place(Vec2 point) const { return origin + x_axis * point.x + y_axis * point.y; }
        /// Device pixels to a unit, along the axis that is stretched more.
        float scale() const { return std::max(x_axis.length(), y_axis.length()); }
    };
    struct BoxShape {
        Vec2 center;
        Vec2 half_size;
        float radius = 0;
        float stroke = 0;
        float blur = 0;
        Vec2 axis{1, 0};
    };

    static constexpr std::array<Vec2, 4> quad_corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

    const State& state() const { return states_.back(); }
    Vertex vertex(Color color, float paint) const;
    void add_box(const BoxShape& shape, Color color);
    void add_sprite(const Sprite& sprite, Rect part, Rect target, Color tint, float flash = 0);
    void add_glyphs(std::u32string_view line, Vec2 baseline, const TextStyle& style, Color color);
    void add_quad(const std::array<Vertex, 4>& corners, TextureId texture = 0);
    void flush();

    Gpu& gpu_;
    Art& art_;
    Fonts& fonts_;
    Rect bounds_;
    float css_pixels_per_unit_ = 1;
    std::vector<State> states_;
    std::vector<Vertex> batch_;
    TextureId batch_texture_ = 0;
    Rect batch_clip_;
    int draw_calls_ = 0;
};

} // namespace chalkade
