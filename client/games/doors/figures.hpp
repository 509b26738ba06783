#pragma once

#include "client/gfx/canvas.hpp"
#include "common/games/doors/wardrobe.hpp"

#include <cstdint>
#include <string>

/// The child and the owl, put together from their parts.
namespace chalkade::doors {

enum class Act : std::uint8_t { stand, think, wave, oops, jump, walk, dance };

/// Seconds between two footfalls of `Act::walk`.
inline constexpr float stride_seconds = 0.2F;

/// Where a figure stands.
struct Footing {
    Vec2 feet;
    float scale = 1;
    bool faces_left = false;
};

/// `seconds` is the time spent in the act. At 0 every act is a still pose that tells its mood.
void draw_child(Canvas& canvas, const Outfit& outfit, const Footing& footing, Act act,
                float seconds);
/// The head alone, as large as fits in `rect`.
void draw_portrait(Canvas& canvas, std::uint8_t look, Rect rect);
void draw_item(Canvas& canvas, Item item, Rect rect);

enum class OwlAct : std::uint8_t { watch, explain, cheer };

void draw_owl(Canvas& canvas, const Footing& footing, OwlAct act, float seconds);

/// A hand that taps at `target` from below.
void draw_pointing_hand(Canvas& canvas, Vec2 target, float scale, float seconds);

} // namespace chalkade::doors
