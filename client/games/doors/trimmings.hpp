#pragma once

#include "client/games/doors/screen.hpp"

#include <cstdint>
#include <string>

/// The counters, buttons and confetti that several screens share.
namespace chalkade::doors {

inline constexpr float screen_margin = 12;
inline constexpr float chip_height = 48;

/// A pill that shows a picture and a few figures, and tells a screen reader `label`. `jolt` runs
/// from 1 to 0 after its value has changed.
ui::Widget counter_chip(const Visit& visit, std::string id, std::string label, std::string sprite,
                        std::string figures, float jolt = 0);
/// Its id is `coins`.
ui::Widget coin_chip(const Visit& visit, std::int32_t coins, float jolt = 0);
/// Large white letters, for a blackboard.
ui::Widget chalk(std::string words, float size);
/// Buttons side by side, on as many lines as they need.
ui::Widget button_row();
/// On a phone, enlarged buttons grow less, so that they leave room for what they are about.
ui::Widget fitted(const Visit& visit, ui::Widget buttons);
/// A paper panel in the middle of `area`, no taller than it must be. `body` scrolls, and `buttons`
/// stay in sight.
ui::Widget sheet(const Visit& visit, Rect area, ui::Widget body, ui::Widget buttons);

void throw_confetti(Stage& stage, Vec2 from, int count);
void rain_confetti(Stage& stage);
void throw_stars(Stage& stage, Vec2 from);

} // namespace chalkade::doors
