#pragma once

#include <cstdint>

namespace chalkade {

/// sRGB, each part from 0 to 1. The default is fully transparent.
struct Color {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 0;

    bool operator==(const Color&) const = default;
    constexpr Color faded(float opacity) const { return {red, green, blue, alpha * opacity}; }
};

/// `rgb(0xD86604)`.
constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<float>((hex >> 16U) & 0xFFU) / 255,
            static_cast<float>((hex >> 8U) & 0xFFU) / 255, static_cast<float>(hex & 0xFFU) / 255,
            1};
}

inline constexpr Color white = rgb(0xFFFFFF);
inline constexpr Color black = rgb(0x000000);

constexpr Color mix(Color from, Color to, float part) {
    return {from.red + (to.red - from.red) * part, from.green + (to.green - from.green) * part,
            from.blue + (to.blue - from.blue) * part, from.alpha + (to.alpha - from.alpha) * part};
}

/// The WCAG ratio of two opaque colours, from 1 to 21.
float contrast(Color first, Color second);

} // namespace chalkade
