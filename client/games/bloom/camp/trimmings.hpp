#pragma once

#include "client/games/bloom/camp/visit.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/games/bloom/paint/slab.hpp"
#include "client/ui/widgets.hpp"

#include <cstdint>
#include <string>
#include <vector>

/// The panels, buttons and counters that the camp's pages share.
namespace chalkade::bloom::camp {

inline constexpr float margin = 10;
inline constexpr float header_height = 72;

/// Running text and its heading, both from the left.
ui::Widget words(const Visit& visit, std::string content, Color color = palette::outline);
ui::Widget caption(const Visit& visit, std::string content);
ui::Widget button(const Visit& visit, std::string id, std::string label, ui::Action on_press,
                  Color fill = palette::gold, ui::Symbol symbol = ui::Symbol::none);
ui::Widget round_button(std::string id, ui::Symbol symbol, std::string label, ui::Action on_press);
/// A picture and a few words beside it.
ui::Widget note(const Visit& visit, std::string sprite, std::string content,
                Color color = palette::outline);
/// One of several, of which one is chosen: a picture over its name.
ui::Widget tile(const Visit& visit, std::string id, std::string name, bool chosen,
                ui::Action on_press, ui::Widget picture);
/// Equal cells in as few rows as fit `width`, each cell at least `least` wide.
ui::Widget grid(std::vector<ui::Widget> cells, float width, float least, float gap = 10);

/// The counters' ids are `points` and `acorns`.
ui::Widget points_counter(const Visit& visit);
ui::Widget acorns_counter(const Visit& visit);
/// White letters with an outline, which show on any scenery.
ui::Widget banner(const Visit& visit, std::string title);
/// The way back to the map, the page's title and its counter, clear of the shell's menu button.
ui::Widget header(Visit& visit, std::string title, ui::Widget counter = {});
/// The screen below the header, no wider than `widest`.
Rect body_area(const Visit& visit, float widest);
/// A list that scrolls in `area`, and sits in its middle while it fits.
ui::Widget scroller(Rect area, ui::Widget content);
/// Paper in the middle of `area`, no taller than it must be. `body` scrolls, and `footer` stays.
ui::Widget sheet(std::string id, Rect area, ui::Widget body, ui::Widget footer);
/// How much narrower than its area a scroller's content or a sheet's body is.
inline constexpr float scroller_margins = 24;
inline constexpr float sheet_margins = 36;

/// A picture beside a sheet, or above it on an upright screen.
struct Spread {
    Rect picture;
    Rect sheet;
};
Spread spread_of(const Visit& visit, float picture_share);

/// "2 d 5 h", "3 h 20 min" or "45 min".
std::string written_minutes(const Visit& visit, std::int32_t minutes);
void throw_confetti(Stage& stage, Vec2 from);

} // namespace chalkade::bloom::camp
