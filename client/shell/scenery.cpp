#include "client/shell/scenery.hpp"

#include "client/gfx/easing.hpp"

#include <array>

namespace chalkade {
namespace {

constexpr Color sky_top = rgb(0x4FC0F0);
constexpr Color sky_bottom = rgb(0xE4F8F0);
constexpr Vec2 logo_size{620, 220};
constexpr Vec2 picture_size{480, 300};
constexpr std::array<Color, 4> chalks{rgb(0xFFE066), rgb(0xFFB0C4), rgb(0x9FE6FF), rgb(0xC9F58B)};

/// Something that crosses the sky again and again.
struct Drifter {
    const char* sprite;
    /// Both as parts of the screen.
    float start;
    float height;
    float scale;
    /// Units a second.
    float speed;
    float bob;
};

constexpr std::array<Drifter, 7> drifters{{
    {"shell/cloud", 0.62F, 0.42F, 0.5F, 5, 0},
    {"shell/cloud", 0.13F, 0.46F, 0.6F, 7, 0},
    {"shell/cloud", 0.40F, 0.07F, 0.7F, 9, 0},
    {"shell/cloud", 0.79F, 0.30F, 0.95F, 12, 0},
    {"shell/cloud", 0.22F, 0.24F, 1.0F, 14, 0},
    {"shell/balloon", 0.17F, 0.36F, 0.9F, 6, 12},
    {"shell/paper_plane", 0.70F, 0.20F, 0.9F, 46, 26},
}};

void draw_sky(Canvas& canvas, Rect screen, float zoom, float seconds) {
    canvas.gradient(screen, sky_top, sky_bottom);
    const Vec2 sun = screen.at({0.87F, 0.17F});
    canvas.sprite("shell/sun_rays", sun, {.scale = {zoom, zoom}, .turn = seconds * 0.12F});
    canvas.sprite("shell/sun", sun, {.scale = {zoom, zoom}, .turn = 0.1F * std::sin(seconds)});
    constexpr float margin = 140;
    const float lap = screen.width + 2 * margin;
    for (const Drifter& drifter : drifters) {
        const float x = std::fmod(drifter.start * lap + drifter.speed * seconds, lap) - margin;
        const float swing = seconds * 0.9F + drifter.start * 9;
        const Vec2 place{x, screen.height * drifter.height + drifter.bob * std::sin(swing)};
        canvas.sprite(drifter.sprite, place,
                      {.scale = Vec2{zoom, zoom} * drifter.scale,
                       .turn = drifter.bob * 0.009F * std::cos(swing)});
    }
}

void draw_ground(Canvas& canvas, Rect screen, float zoom, float seconds) {
    const auto band = [&](const char* sprite, float height) {
        const float width = std::max(screen.width, 900 * zoom);
        canvas.sprite_over(sprite, {(screen.width - width) / 2, screen.height - height * zoom,
                                    width, height * zoom});
    };
    const auto plant = [&](const char* sprite, float across, float up, float scale, float sway) {
        canvas.sprite(sprite, {screen.width * across, screen.height - up * zoom},
                      {.anchor = {0.5F, 1},
                       .scale = Vec2{zoom, zoom} * scale,
                       .turn = sway * std::sin(seconds * 1.3F + across * 20)});
    };
    band("shell/far_hills", 290);
    plant("shell/tree", 0.80F, 150, 0.55F, 0.02F);
    plant("shell/tree", 0.30F, 150, 0.5F, 0.02F);
    band("shell/meadow", 170);
    plant("shell/school", 0.105F, 92, 1, 0);
    plant("shell/tree", 0.92F, 70, 1.15F, 0.015F);
    float lift = 8;
    for (const float across : {0.03F, 0.19F, 0.33F, 0.48F, 0.64F, 0.77F, 0.86F, 0.97F}) {
        lift = std::fmod(lift + 17, 30.0F);
        plant("shell/flowers", across, lift, 1.05F - lift / 100, 0.08F);
    }
}

void draw_logo(Canvas& canvas, Rect rect, float seconds) {
    const Rect fitted = rect.fit(logo_size);
    const float scale = fitted.width / logo_size.x;
    const Canvas::Scope placed =
        canvas.transformed({fitted.center(), {scale, scale}, -0.02F + 0.008F * std::sin(seconds)});
    canvas.sprite("shell/logo_board", {});

    constexpr std::string_view name = "Chalkade";
    TextStyle style{110, white, true, TextAlign::center, rgb(0x0B3B3A), 5};
    float x = -canvas.text_width(name, style) / 2;
    for (std::size_t index = 0; index < name.size(); ++index) {
        const std::string_view letter = name.substr(index, 1);
        const float width = canvas.text_width(letter, style);
        const auto order = static_cast<float>(index);
        const float hop =
            ease::arc(ease::progress(std::fmod(seconds, 4.0F), 1 + order * 0.09F, 0.4F));
        const Canvas::Scope posed = canvas.transformed(
            {.move = {x + width / 2, -2 - 14 * hop}, .turn = index % 2 == 0 ? -0.05F : 0.04F});
        style.color = chalks[index % chalks.size()];
        canvas.text(letter, {}, style);
        x += width;
    }
}

} // namespace

void draw_schoolyard(Canvas& canvas, float seconds) {
    const Rect screen = canvas.bounds();
    const float zoom = std::clamp(std::min(screen.width / 1100, screen.height / 720), 0.55F, 1.0F);
    draw_sky(canvas, screen, zoom, seconds);
    draw_ground(canvas, screen, zoom, seconds);
}

ui::Widget logo(float height, float seconds) {
    return ui::Widget()
        .height(height)
        .described(Role::heading, "Chalkade")
        .painted([seconds](Canvas& canvas, const ui::WidgetState& state) {
            draw_logo(canvas, state.rect, seconds);
        });
}

ui::Widget framed_picture(std::string sprite) {
    return ui::Widget().painted([name = std::move(sprite)](Canvas& canvas,
                                                           const ui::WidgetState& state) {
        const Rect inside = state.rect.inset(3);
        const float cover = std::max(inside.width / picture_size.x, inside.height / picture_size.y);
        {
            const Canvas::Scope clip = canvas.clipped(inside);
            canvas.fill(inside, ui::theme::sky);
            canvas.sprite_over(name, Rect::around(inside.center(), picture_size * cover));
        }
        canvas.outline(state.rect, 10, 4, ui::theme::ink);
    });
}

void draw_blackboard(Canvas& canvas, Rect rect) {
    const float wood = std::clamp(std::min(rect.width, rect.height) * 0.05F, 8.0F, 13.0F);
    const Rect slate = rect.inset(wood);
    canvas.shadow(rect.moved({0, 8}), 20, 14, ui::theme::ink.faded(0.3F));
    canvas.box(rect.inset(1), 20, rgb(0xD9964A));
    canvas.outline(rect.inset(3), 17, 3, rgb(0xF2BE78));
    canvas.outline(rect, 20, 3.5F, ui::theme::ink);
    canvas.box(slate, 10, rgb(0x17594F));
    canvas.shadow(slate.inset(std::min(slate.width, slate.height) * 0.2F), 30,
                  std::min(slate.width, slate.height) * 0.18F, white.faded(0.05F));
    canvas.outline(slate, 10, 3, ui::theme::ink);
    Vec2 stick = rect.at({1, 1}) - Vec2{wood + 44, wood + 3};
    for (const Color color : {white, chalks[0], chalks[1]}) {
        canvas.line(stick, stick + Vec2{wood * 1.6F, 0}, 8, ui::theme::ink);
        canvas.line(stick, stick + Vec2{wood * 1.6F, 0}, 5, color);
        stick.x -= wood * 1.6F + 12;
    }
}

ui::Widget framed_questions() {
    return ui::Widget().painted([](Canvas& canvas, const ui::WidgetState& state) {
        draw_blackboard(canvas, state.rect);
        for (const int place : {-1, 1, 0}) {
            const auto side = static_cast<float>(place);
            const Canvas::Scope posed = canvas.transformed(
                {.move = state.rect.at({0.5F + side * 0.25F, 0.48F}), .turn = side * 0.25F});
            canvas.text("?", {},
                        {state.rect.height * (place == 0 ? 0.7F : 0.45F),
                         chalks[static_cast<std::size_t>(place + 3) % 3], true});
        }
    });
}

ui::Widget waiting_dots(float seconds) {
    return ui::Widget().size(96, 36).painted(
        [seconds](Canvas& canvas, const ui::WidgetState& state) {
            float order = 0;
            for (const Color color : {ui::theme::orange, ui::theme::sun, ui::theme::sky}) {
                const float hop =
                    ease::arc(ease::progress(std::fmod(seconds, 1.2F), order * 0.15F, 0.5F));
                const Vec2 center = state.rect.center() + Vec2{(order - 1) * 30, 7 - 14 * hop};
                canvas.circle(center, 9, color);
                canvas.ring(center, 10, 3, ui::theme::ink);
                ++order;
            }
        });
}

} // namespace chalkade
