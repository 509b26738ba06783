#pragma once

#include "client/ui/widget.hpp"

#include <cstdint>

namespace chalkade {

/// Small pictures that stand beside words, for pupils who can't read them yet. They are drawn from
/// shapes, so they add nothing to a download.
enum class Pictogram : std::uint8_t {
    letters,
    globe,
    notes,
    loudspeaker,
    snail,
    speech,
    corners,
    thumb_up,
    thumb_down,
};

/// A square of decoration, which screen readers skip.
ui::Widget pictogram(Pictogram which, float side);

} // namespace chalkade
