#pragma once

#include "client/shell/game/stage.hpp"
#include "client/ui/widget.hpp"

#include <string>

/// Words and keys that stand over a game's picture, in the game's own colours.
namespace chalkade {

/// Bold, with a `rim` that is `rim_width` thick.
ui::Widget outlined_text(std::string content, float size, Color color, Color rim, float rim_width);

struct KeyCapLook {
    /// The height, and the least width.
    float side = 0;
    Color face;
    Color ink;
};

/// The key that the pupil has in place of `usual`, drawn as on a keyboard.
ui::Widget key_cap(const Stage& stage, Key usual, const KeyCapLook& look);

} // namespace chalkade
