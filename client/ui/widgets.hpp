#pragma once

#include "client/ui/symbols.hpp"
#include "client/ui/widget.hpp"

/// The ready-made widgets, in the theme's look.
namespace chalkade::ui {

/// Centred, and wrapped to the width that it gets.
Widget text(std::string content, float size = theme::body_text, Color color = theme::ink);
Widget heading(std::string content, float size = theme::heading_text, Color color = theme::ink);
/// Empty room that grows.
Widget spacer();
Widget symbol(Symbol which, float side, Color color = theme::ink);
/// A sprite fitted into `size`. With no label it is decoration.
Widget image(std::string sprite, Vec2 size, std::string label = {});

Surface button_surface(Color fill);

Widget button(std::string id, std::string label, Action on_press, Tone tone = theme::primary,
              Symbol which = Symbol::none);
/// Round, with a label for screen readers only.
Widget symbol_button(std::string id, Symbol which, std::string label, Action on_press,
                     Tone tone = theme::plain);
/// A button with no look of its own, such as a door: paint it, or give it children.
Widget pressable(std::string id, std::string label, Action on_press);
/// One of several, of which one is chosen.
Widget choice(std::string id, std::string label, bool chosen, Action on_press);
Widget toggle(std::string id, std::string label, bool on, std::function<void(bool)> on_change);
/// `shown` is the value in words, such as "80%".
Widget slider(std::string id, std::string label, std::string shown, Sliding sliding);
Widget text_field(std::string id, std::string label, std::string content, Editing editing);

/// A modal panel in the middle of a dimmed screen. Its body scrolls if it must, and its footer
/// stays in sight.
Widget dialog(std::string id, std::string title, Widget body, std::optional<Widget> footer = {},
              float width = 520);
/// A notice at the foot of the screen.
Widget toast(std::string id, std::string message);

} // namespace chalkade::ui
