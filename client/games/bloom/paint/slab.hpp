#pragma once

#include "client/games/bloom/paint/palette.hpp"
#include "client/ui/theme.hpp"

namespace chalkade::bloom {

/// What BLOOM's buttons and cards are cut from.
constexpr ui::Surface slab(Color fill, float radius = 16, float depth = 5) {
    return {fill, palette::outline, 3, radius, depth};
}

} // namespace chalkade::bloom
