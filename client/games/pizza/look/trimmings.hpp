#pragma once

#include "client/games/pizza/look/palette.hpp"
#include "client/games/pizza/look/visit.hpp"
#include "client/ui/widgets.hpp"

#include <span>

/// The widgets of the game's menus, in its own dark look.
namespace chalkade::pizza {

inline constexpr ui::Surface panel_surface{palette::panel, palette::edge, 3, 10, 0, true};
inline constexpr ui::Surface card_surface{palette::card, palette::edge, 3, 8, 5};
inline constexpr ui::Surface chosen_surface{palette::card, palette::gold, 4, 8, 5};
inline constexpr ui::Surface chip_surface{palette::night.faded(0.75F), {}, 0, 8};

/// Centred, at the largest whole number of device pixels to a pixel that fits, or that covers.
void draw_pixel_art(Canvas& canvas, std::string_view sprite, Rect room, Color tint = white,
                    bool cover = false);
/// One of the story's scenes over the whole screen, dimmed by this much.
void draw_backdrop(Canvas& canvas, std::string_view sprite, float dimmed);
/// A row of marks, of which `filled` are bright and solid and the rest hollow.
void draw_pips(Canvas& canvas, Rect room, std::int32_t filled, std::int32_t count);
/// A bar that is `filled` from 0 to 1, shaded from its top to its bottom.
void draw_bar(Canvas& canvas, Rect room, float filled, Color top, Color bottom);

ui::Widget pixel_art(std::string sprite, Vec2 size, Color tint = white);
ui::Widget words(std::string content, float size, Color color = palette::ink);
ui::Widget title(std::string content, float size);
/// Bold and outlined, to stand over a picture.
ui::Widget outlined(std::string content, float size, Color color = palette::ink);
/// An icon from pizza/hud and a number.
ui::Widget amount(std::string_view icon, std::int32_t number, float size);

/// The one that a screen wants pressed.
ui::Widget main_button(std::string id, std::string label, ui::Action on_press,
                       ui::Symbol symbol = ui::Symbol::none);
/// `icon` is from pizza/hud, or empty.
ui::Widget side_button(std::string id, std::string label, ui::Action on_press,
                       std::string_view icon = {});
ui::Widget card(std::string id, std::string label, ui::Action on_press, bool chosen = false);
/// A button that leads to something new, with a hopping "!".
ui::Widget beckoning(const Visit& visit, ui::Widget button);
/// The key that the pupil has in place of `usual`, drawn as on a keyboard.
ui::Widget key_cap(const Visit& visit, Key usual);

/// A panel in the middle of a dimmed screen, clear of the menu button. Its body scrolls.
ui::Widget sheet(const Visit& visit, const std::string& id, ui::Widget head, ui::Widget body,
                 ui::Widget foot, float width);

/// Whether the stardust buys another rank of any of these.
bool affords_any(const Hall& hall, std::span<const Lore> lores);

/// The sprite, and the start of the translation keys, of an ability, a talent or a spell.
std::string icon_of(Ability ability);
std::string icon_of(Talent talent);
std::string icon_of(Spell spell);
std::string key_of(Ability ability);
std::string key_of(Talent talent);
std::string key_of(Spell spell);

} // namespace chalkade::pizza
