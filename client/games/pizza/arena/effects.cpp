#include "client/games/pizza/arena/effects.hpp"

#include "client/games/pizza/arena/camera.hpp"
#include "client/games/pizza/arena/reel.hpp"
#include "client/games/pizza/look/palette.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::pizza {
namespace {

using Kind = Effect::Kind;

/// By `Kind`. Few enough explosions and numbers that the monsters stay readable under them.
constexpr std::array<int, 10> most_of_kind{70, 16, 160, 80, 40, 220, 50, 22, 30, 28};
constexpr float explosion_radius = 18;
constexpr float digit_width = 4;

void draw_number(Canvas& canvas, const Effect& effect, float time) {
    static const Reel digits("pizza/digit/", 10);
    const std::string text = std::to_string(std::max(effect.number, 0));
    Vec2 pen =
        effect.at - Vec2{static_cast<float>(text.size()) * digit_width / 2, 9 * ease::out(time)};
    for (const char digit : text) {
        canvas.sprite(digits[static_cast<std::size_t>(digit - '0')], pen,
                      {.anchor = {0, 1}, .tint = effect.color.faded(3 * (1 - time))});
        pen.x += digit_width;
    }
}

void draw_arc(Canvas& canvas, const Effect& effect, float time) {
    constexpr std::size_t joints = 6;
    const Vec2 way = effect.to - effect.at;
    const Vec2 aside = Vec2{-way.y, way.x} * (1 / std::max(way.length(), 1.0F));
    std::array<Vec2, joints> points;
    for (std::size_t joint = 0; joint < joints; ++joint) {
        const float part = static_cast<float>(joint) / (joints - 1);
        const float kink = 5 * std::sin(effect.at.x + static_cast<float>(joint) * 2.7F);
        points[joint] = effect.at + way * part + aside * (kink * ease::arc(part));
    }
    const Canvas::Scope glow = canvas.glowing();
    canvas.path(points, 3, palette::gold.faded(0.5F * (1 - time)));
    canvas.path(points, 1, white.faded(1 - time * time));
}

void draw_in_the_air(Canvas& canvas, const Effect& effect, float time) {
    static const Reel puffs("pizza/fx/puff_", 3);
    static const Reel explosions("pizza/fx/explosion_", 5);
    const Color fading = effect.color.faded(std::min(1.0F, 2.5F * (1 - time)));
    if (effect.kind == Kind::crumb) {
        canvas.sprite(effect.sprite, effect.at - Vec2{0, 14 * ease::arc(time)}, {.tint = fading});
    } else if (effect.kind == Kind::flight) {
        canvas.sprite(effect.sprite, ease::between(effect.at, effect.to, time * time));
    } else if (effect.kind == Kind::puff) {
        canvas.sprite(puffs.at(time * 3), effect.at, {.tint = fading});
    } else if (effect.kind == Kind::explosion) {
        const float scale = effect.size / explosion_radius;
        canvas.sprite(explosions.at(time * 5), effect.at,
                      {.scale = {scale, scale * 0.9F}, .tint = effect.color});
    } else if (effect.kind == Kind::arc) {
        draw_arc(canvas, effect, time);
    } else if (effect.kind == Kind::ghost) {
        const Canvas::Scope glow = canvas.glowing();
        canvas.sprite(effect.sprite, effect.at,
                      {{0.5F, 1}, {effect.size, 1}, 0, effect.color.faded(1 - time), 1});
    } else if (effect.kind == Kind::spark) {
        const Canvas::Scope glow = canvas.glowing();
        const float side = effect.size * (time < 0.5F ? 2.0F : 1.0F);
        canvas.fill(Rect::around(effect.at, {side, side}), fading);
    }
}

} // namespace

void Effects::add(const Effect& effect) {
    const auto kind = static_cast<std::size_t>(effect.kind);
    if (counts_[kind] < most_of_kind[kind]) {
        ++counts_[kind];
        effects_.push_back(effect);
    }
}

float Effects::chance() {
    return static_cast<float>(random_.between(-1000, 1000)) / 1000;
}

void Effects::scatter(Effect effect, int count, float speed) {
    const float life = effect.life;
    for (int made = 0; made < count; ++made) {
        const Vec2 way = heading(chance() * pi);
        effect.velocity = Vec2{way.x, way.y * tilt} * (speed * (0.7F + 0.3F * chance()));
        effect.life = life * (1 + 0.3F * chance());
        add(effect);
    }
}

void Effects::update(float elapsed) {
    const float drag = std::exp(-3 * elapsed);
    counts_ = {};
    for (Effect& effect : effects_) {
        effect.age += elapsed;
        effect.at = effect.at + effect.velocity * elapsed;
        effect.velocity = effect.velocity * drag;
        counts_[static_cast<std::size_t>(effect.kind)] += effect.age < effect.life ? 1 : 0;
    }
    std::erase_if(effects_, [](const Effect& effect) { return effect.age >= effect.life; });
}

void Effects::draw_under(Canvas& canvas) const {
    for (const Effect& effect : effects_) {
        const float time = effect.age / effect.life;
        if (effect.kind == Kind::stain) {
            canvas.sprite(effect.sprite, effect.at,
                          {.tint = white.faded(std::min(1.0F, 3 * (1 - time)))});
        } else if (effect.kind == Kind::ring) {
            const Canvas::Scope flat = canvas.transformed({effect.at, {1, tilt}});
            const Canvas::Scope glow = canvas.glowing();
            canvas.ring({}, effect.size * ease::out(time) + 1, 2 + 7 * (1 - time),
                        effect.color.faded(0.8F * (1 - time)));
        }
    }
}

void Effects::add_lights(Uprights& uprights) const {
    for (const Effect& effect : effects_) {
        if (effect.kind == Kind::explosion) {
            const float strength = 0.4F * (1 - effect.age / effect.life);
            uprights.add(Light{effect.at, effect.size * 1.6F, palette::ember.faded(strength)});
        }
    }
}

void Effects::draw_over(Canvas& canvas) const {
    for (const Effect& effect : effects_) {
        draw_in_the_air(canvas, effect, effect.age / effect.life);
    }
    for (const Effect& effect : effects_) {
        if (effect.kind == Kind::number) {
            draw_number(canvas, effect, effect.age / effect.life);
        }
    }
}

} // namespace chalkade::pizza
