#pragma once

#include "client/gfx/canvas.hpp"
#include "common/games/bloom/camp.hpp"

#include <cstdint>

/// The animated pictures of the main menu and the story.
namespace chalkade::bloom::camp {

enum class Tableau : std::uint8_t {
    kingdom,
    plague,
    march,
    appointment,
    meadow_freed,
    marsh_freed,
    kingdom_cured,
    defence,
};

/// The scenery fills `area`, and the figures keep above `floor`.
void draw_tableau(Canvas& canvas, Tableau tableau, Rect area, float floor, const Outfit& outfit,
                  float seconds);

/// A moment at which each picture tells its story when it stands still.
inline constexpr float still_moment = 3;

} // namespace chalkade::bloom::camp
