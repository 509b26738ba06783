#include "client/games/bloom/paint/puppet.hpp"

#include "client/games/bloom/paint/palette.hpp"
#include "client/gfx/easing.hpp"

#include <string>

namespace chalkade::bloom {
namespace {

constexpr float room_under_joint = 16;

std::string sprite_of(std::string_view part) {
    return std::string("bloom/").append(part);
}

} // namespace

Puppet::Puppet(Canvas& canvas, Vec2 foot, float scale)
    : canvas_(canvas), placed_(canvas.transformed({.move = foot, .scale = {scale, scale}})) {}

Color Puppet::tinted(Color color) const {
    return {color.red * tint_.red, color.green * tint_.green, color.blue * tint_.blue,
            color.alpha * tint_.alpha};
}

void Puppet::part(std::string_view name, Vec2 joint, float scale, float turn, Color color) const {
    canvas_.sprite(sprite_of(name), joint,
                   {.scale = {scale, scale}, .turn = turn, .tint = tinted(color), .flash = flash_});
}

void Puppet::standing(std::string_view name, Vec2 joint, float scale, float turn,
                      Color color) const {
    const std::string sprite = sprite_of(name);
    const float height = std::max(canvas_.sprite_size(sprite).y, room_under_joint);
    canvas_.sprite(sprite, joint,
                   {.anchor = {0.5F, 1 - room_under_joint / height},
                    .scale = {scale, scale},
                    .turn = turn,
                    .tint = tinted(color),
                    .flash = flash_});
}

void Puppet::shadow(float width, Vec2 at) const {
    const Vec2 away_from_light{width * 0.05F, 1};
    canvas_.ellipse(Rect::around(at + away_from_light, {width, width * 0.34F}),
                    palette::outline.faded(0.26F * tint_.alpha));
}

void Puppet::disc(Vec2 center, float radius, Color color) const {
    canvas_.circle(center, radius + 2, tinted(palette::outline));
    canvas_.circle(center, radius, tinted(color));
}

float cycle(float seconds, float period) {
    return seconds / period - std::floor(seconds / period);
}

float swing(float seconds, float period) {
    return std::sin(2 * pi * cycle(seconds, period));
}

float fading(float since, float duration) {
    return 1 - ease::clamped(since / duration);
}

bool blinks(float seconds) {
    return cycle(seconds, 3.7F) > 0.96F;
}

Vec2 stretched(float amount) {
    return {1 - amount * 0.8F, 1 + amount};
}

} // namespace chalkade::bloom
