#include "client/games/pizza/arena/uprights.hpp"

#include "client/games/pizza/arena/camera.hpp"

namespace chalkade::pizza {
namespace {

constexpr std::size_t most_lights = 56;
constexpr float tallest = 56;
constexpr Color moonlight{0.8F, 0.79F, 0.92F, 1};
constexpr float glow_radius = 16;
constexpr float shadow_width = 16;

} // namespace

void Uprights::begin(Rect view) {
    view_ = view.inset(-tallest);
    uprights_.clear();
    lights_.clear();
}

void Uprights::add(const Upright& upright) {
    if (view_.contains(upright.feet)) {
        uprights_.push_back(upright);
    }
}

void Uprights::add(const Light& light) {
    if (lights_.size() < most_lights && view_.contains(light.at)) {
        lights_.push_back(light);
    }
}

Color Uprights::lit(const Upright& upright) const {
    float brightest = upright.bright ? 1 : 0;
    for (const Light& light : lights_) {
        const Vec2 way = upright.feet - light.at;
        const float reach = 1.5F * light.radius;
        brightest = std::max(brightest, 1 - (way.x * way.x + way.y * way.y) / (reach * reach));
    }
    const Color light = mix(moonlight, white, brightest);
    const Color own = upright.style.tint;
    return {own.red * light.red, own.green * light.green, own.blue * light.blue, own.alpha};
}

void Uprights::draw(Canvas& canvas) {
    {
        const Canvas::Scope glow = canvas.glowing();
        for (const Light& light : lights_) {
            const float scale = light.radius / glow_radius;
            canvas.sprite("pizza/fx/glow", light.at,
                          {.scale = {scale, scale * tilt}, .tint = light.color});
        }
    }
    std::stable_sort(uprights_.begin(), uprights_.end(),
                     [](const auto& one, const auto& other) { return one.feet.y < other.feet.y; });
    for (const Upright& upright : uprights_) {
        if (const float scale = upright.shadow / shadow_width; scale > 0) {
            canvas.sprite("pizza/fx/shadow", upright.feet, {.scale = {scale, scale}});
        }
    }
    for (const Upright& upright : uprights_) {
        SpriteStyle style = upright.style;
        style.tint = lit(upright);
        canvas.sprite(upright.sprite, upright.feet + Vec2{0, 2 - upright.lift}, style);
    }
}

} // namespace chalkade::pizza
