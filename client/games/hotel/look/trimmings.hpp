#pragma once

#include "client/games/hotel/look/visit.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade::hotel {

namespace palette {

inline constexpr Color night = rgb(0x161033);
inline constexpr Color dusk = rgb(0x3B3480);
inline constexpr Color plum = rgb(0x2E1437);
inline constexpr Color soft_plum = rgb(0x6A4A75);
inline constexpr Color paper = rgb(0xFFF4DC);
inline constexpr Color gold = rgb(0xFFC93C);
inline constexpr Color candle = rgb(0xFFB85A);
inline constexpr Color ice = rgb(0xA8E4FF);
inline constexpr Color alarm = rgb(0xFF7A8A);

} // namespace palette

inline constexpr ui::Surface paper_surface{palette::paper, palette::plum, 4, 22, 6, true};
inline constexpr ui::Surface chip_surface{palette::plum.faded(0.88F), palette::gold, 2, 16};

ui::Widget words(std::string content, float size, Color color = palette::plum);
/// Bold and outlined, to stand over a picture.
ui::Widget outlined(std::string content, float size, Color color);
/// Nothing but its room for medal 0.
ui::Widget medal(const Visit& visit, std::int32_t which, float height);
/// The key that the pupil has in place of `usual`, drawn as on a keyboard.
ui::Widget key_cap(const Visit& visit, Key usual, float side);
ui::Widget sheet(const Visit& visit, std::string id, ui::Widget head, ui::Widget body,
                 ui::Widget foot, float width);

/// "1:07", rounded up; and "1:07.4".
std::string clock_text(std::int32_t steps);
std::string time_text(const Visit& visit, std::int32_t steps);
/// The start of a level's translation keys.
std::string key_of_level(std::int32_t level);
/// "3. Mind the Dog".
std::string title_of_level(const Visit& visit, std::int32_t level);
std::string_view name_of(Power power);

} // namespace chalkade::hotel
