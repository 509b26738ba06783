#pragma once

#include "client/platform/geometry.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace chalkade::bloom::battle {

enum class Arrangement : std::uint8_t {
    wide,
    /// A phone on its side: everything is smaller, and the dock is narrow.
    low,
    /// The bar has two rows, and the dock lies under the board.
    tall,
};

/// The three parts of the screen. They never overlap, so nothing covers the board.
struct Layout {
    Arrangement arrangement = Arrangement::wide;
    Rect bar;
    Rect board;
    /// The tray and the strategist, or the panel of whatever is selected.
    Rect dock;
};

Layout lay_out_battle(Rect screen, float text_scale);

/// A touch target inside `room` for each position. One that would overlap an earlier one is left
/// out.
std::vector<std::optional<Rect>> spaced_pins(std::span<const Vec2> positions, Rect room);

/// A label of this size, for the figure that takes up `figure`.
struct TagWish {
    Rect figure;
    Vec2 size;
};

/// Each label inside `room`, over its figure where that is free, and otherwise as near as it can be
/// while it covers no figure, no other label and nothing of `keep_clear`.
std::vector<Rect> place_tags(std::span<const TagWish> wishes, Rect room,
                             std::span<const Rect> keep_clear = {});

/// Moved no further than it must be.
Rect kept_inside(Rect rect, Rect room);

} // namespace chalkade::bloom::battle
