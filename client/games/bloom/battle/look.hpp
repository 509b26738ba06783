#pragma once

#include "client/games/bloom/battle/battle.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/games/bloom/paint/slab.hpp"
#include "client/ui/widgets.hpp"

#include <cstdint>
#include <string>
#include <string_view>

/// The slabs, bars and marks that several parts of the battle screen share.
namespace chalkade::bloom::battle {

inline constexpr ui::Surface chip_surface = slab(palette::paper, 18, 0);
inline constexpr ui::Surface panel_surface{palette::parchment, palette::outline, 3, 20, 0, true};
inline constexpr Color healthy = rgb(0x4CC552);
inline constexpr Color pale_gold = rgb(0xFFE9A3);
inline constexpr Color spent = rgb(0xE4DCCB);

/// Bold, in the game's ink.
ui::Widget words(std::string content, float size, Color color = palette::outline);
/// One of `bloom/icons/`.
ui::Widget icon(std::string_view name, float side);
/// A flower and a number, which is red while the purse is too small.
ui::Widget price_tag(const Battle& battle, std::int32_t price, float size = 18);
/// A wide button with a picture. A caller may add a price to its row.
ui::Widget action(const Battle& battle, std::string id, ui::Widget picture, std::string label,
                  ui::Action on_press, Color fill = palette::paper);
/// A square button whose label is for screen readers only.
ui::Widget square_key(std::string id, ui::Widget picture, std::string label, ui::Action on_press,
                      Color fill = palette::paper);

/// Green when full, and red when nearly empty.
Color health_color(float part);
void draw_bar(Canvas& canvas, Rect rect, float part, Color fill);
void draw_dashes(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color);
/// A white symbol on a disc.
void draw_badge(Canvas& canvas, Vec2 center, float radius, ui::Symbol symbol, Color fill);
/// Each slot of a shared board has its own colour and its own shape.
void draw_owner_mark(Canvas& canvas, Vec2 center, float radius, std::int32_t slot);

/// The size of lettering on the board.
float lettering(const Battle& battle);
void draw_plate(Canvas& canvas, Rect rect, Color fill, Color edge = palette::outline);
/// A line of text on a plate whose foot is at `foot`, kept inside the board's room.
void draw_tag(Canvas& canvas, const Battle& battle, Vec2 foot, std::string_view text,
              Color fill = palette::paper, Color ink = palette::outline);

} // namespace chalkade::bloom::battle
