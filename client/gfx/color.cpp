#include "client/gfx/color.hpp"

#include <algorithm>
#include <cmath>

namespace chalkade {
namespace {

float linear(float part) {
    return part <= 0.04045F ? part / 12.92F : std::pow((part + 0.055F) / 1.055F, 2.4F);
}

float luminance(Color color) {
    return 0.2126F * linear(color.red) + 0.7152F * linear(color.green) +
           0.0722F * linear(color.blue);
}

} // namespace

float contrast(Color first, Color second) {
    const float one = luminance(first) + 0.05F;
    const float other = luminance(second) + 0.05F;
    return std::max(one, other) / std::min(one, other);
}

} // namespace chalkade
