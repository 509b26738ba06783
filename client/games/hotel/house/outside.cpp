#include "client/games/hotel/house/scenery.hpp"
#include "client/games/hotel/look/trimmings.hpp"

namespace chalkade::hotel {
namespace {

constexpr SpriteStyle standing{.anchor = {0.5F, 1}};
constexpr float far = 20'000;

void draw_stars(Canvas& canvas, Rect screen, float seconds) {
    for (int star = 0; star < 60; ++star) {
        const auto number = static_cast<float>(star);
        const Vec2 at{std::fmod(number * 0.618F, 1.0F), std::fmod(number * number * 0.0137F, 0.8F)};
        canvas.circle(screen.at(at), 1 + static_cast<float>(star % 3) * 0.4F,
                      white.faded(0.5F + 0.3F * std::sin(seconds * 1.3F + number)));
    }
}

} // namespace

void tile(Canvas& canvas, std::string_view sprite, Rect area, Vec2 size, Rect view, Color tint) {
    const Rect seen = area.overlap(view);
    const auto first = [](float from, float edge, float step) {
        return edge + std::floor((from - edge) / step) * step;
    };
    for (float y = first(seen.y, area.y, size.y); !seen.empty() && y < seen.bottom() - 0.5F;
         y += size.y) {
        for (float x = first(seen.x, area.x, size.x); x < seen.right() - 0.5F; x += size.x) {
            // The last of a row is squeezed, and not cut.
            canvas.sprite_over(sprite, Rect{x, y, size.x, size.y}.overlap(area), tint);
        }
    }
}

void draw_sky(Canvas& canvas, const Camera& camera, float seconds) {
    const Rect screen = camera.screen;
    const float size = std::clamp(std::min(screen.width, screen.height) / 720, 0.5F, 1.0F);
    canvas.gradient(screen, palette::night, palette::dusk);
    draw_stars(canvas, screen, seconds);
    canvas.sprite("hotel/outside/moon", screen.at({0.14F, 0.22F}), {.scale = {size, size}});
    for (int cloud = 0; cloud < 3; ++cloud) {
        const auto number = static_cast<float>(cloud);
        const float across =
            std::fmod(seconds * 0.008F * (1 + number) + number * 0.47F + 0.3F, 1.4F) - 0.2F;
        canvas.sprite("hotel/outside/cloud", screen.at({across, 0.3F - 0.1F * number}),
                      {.scale = {size, size}});
        const Vec2 bat =
            screen.at({0.14F, 0.24F}) + Vec2{130 * std::sin(seconds * 0.7F + number * 2),
                                             50 * std::sin(seconds * 1.1F + number)} *
                                            size;
        canvas.sprite(std::fmod(seconds * 5 + number, 2.0F) < 1 ? "hotel/outside/bat_0"
                                                                : "hotel/outside/bat_1",
                      bat, {.scale = {size, size}});
    }
    const float horizon = camera.on_screen({}).y;
    const Vec2 hills = Vec2{512, 160} * (1.4F * size);
    tile(canvas, "hotel/outside/hills",
         {-far - camera.center.x * camera.scale * 0.3F, horizon - hills.y + 2, 2 * far, hills.y},
         hills, screen);
}

void draw_garden(Canvas& canvas, const Building& building, Rect view) {
    const float house_right = pictured(building.shaft_left()) + (shaft_cells + 1) * cell_side;
    canvas.sprite("hotel/outside/tree", {-11.6F * cell_side, 4}, standing);
    canvas.sprite("hotel/outside/tree", {house_right + 130, 4}, {{0.5F, 1}, {-1, 1}});
    tile(canvas, "hotel/outside/fence", {-far, -80, 2 * far, 80}, {96, 80}, view);
    canvas.sprite("hotel/outside/gate", {-(garden_cells + 0.5F) * cell_side, 2}, standing);
    canvas.fill(Rect{-far, 90, 2 * far, far}.overlap(view), rgb(0x3A2A4A));
    tile(canvas, "hotel/outside/grass", {-far, 0, 2 * far, 96}, {96, 96}, view);
    tile(canvas, "hotel/part/foundation", {-cell_side, 0, house_right + cell_side, 96}, {96, 96},
         view);
    canvas.sprite("hotel/outside/rose_bush", {pictured(rose_bush), 4}, standing);
}

} // namespace chalkade::hotel
