#pragma once

#include "client/gfx/canvas.hpp"
#include "client/platform/accessible.hpp"
#include "client/platform/input.hpp"
#include "client/ui/theme.hpp"

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// A screen describes itself anew every frame, as a tree of plain values. What must last (focus,
/// scrolling, springs) is kept for it under each widget's id.
namespace chalkade::ui {

inline constexpr float unbounded = std::numeric_limits<float>::infinity();

enum class Flow : std::uint8_t { column, row, stack };
enum class Align : std::uint8_t { start, center, end, stretch };

struct Insets {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

struct Layout {
    Flow flow = Flow::column;
    Vec2 least;
    Vec2 most{unbounded, unbounded};
    float grow = 0;
    float gap = 0;
    Insets padding;
    Align across = Align::stretch;
    Align along = Align::start;
    bool wraps = false;
    bool scrolls = false;
    std::optional<Rect> place;
    std::optional<Vec2> pin;
};

struct Text {
    std::string content;
    /// The player's text size multiplies its size.
    TextStyle style;
    /// When set, it shrinks as far as this to fit the height that it is given.
    float smallest = 0;
};

/// How a widget is doing, for whatever paints it.
struct WidgetState {
    Rect rect;
    /// Springs that rest at 0 or 1, and pass them a little on the way.
    float hover = 0;
    float press = 0;
    float check = 0;
    bool focused = false;
    bool enabled = true;
    /// Seconds since a widget with this id appeared.
    float age = 0;
    /// The player's text size, from 1 to 2.
    float text_scale = 1;
    /// In a text field that has the focus: how many characters come before the caret.
    std::size_t caret = 0;
};

using Action = std::function<void()>;
using Painter = std::function<void(Canvas&, const WidgetState&)>;

struct Editing {
    TextKind kind = TextKind::words;
    std::size_t most_characters = 0;
    std::string placeholder;
    std::function<void(std::string)> on_change;
    /// For the Enter key. Without it, Enter moves to the next widget.
    Action on_submit;
};

struct Sliding {
    /// From 0 to 1, in `steps` steps.
    float position = 0;
    int steps = 10;
    std::function<void(float)> on_change;
};

struct Widget {
    Role role = Role::none;
    /// Unique on the screen, and the same in every frame. Anything that can be pressed, scrolls or
    /// pops in needs one.
    std::string id;
    /// What a screen reader says. A text's own content stands in when this is empty.
    std::string label;
    std::string value;
    /// Two letters, where it and what it holds aren't in the language of the menus.
    std::string language;
    std::optional<bool> checked;
    bool is_enabled = true;
    bool is_modal = false;
    bool wants_focus = false;
    bool arrows_pass = false;

    Layout layout;
    std::optional<Surface> surface;
    std::optional<Text> text;
    /// The order of drawing is `paint_under`, the surface, `paint`, the text and the children,
    /// `paint_over`.
    Painter paint_under;
    Painter paint;
    Painter paint_over;
    /// About its centre. It moves the picture only, and not what a press hits.
    Transform pose;
    float opacity = 1;
    std::optional<float> pop_delay;

    Action on_press;
    Key key = Key::none;
    /// While it is shown it gets every key but Escape, as when a key is being chosen.
    std::function<void(Key)> on_key;
    /// While it has the focus the arrow keys are its own, and steer a cursor that way.
    std::function<void(Vec2)> on_arrow;
    /// A pointer on it is left to the view, which follows a drag or tells close places apart. Keys
    /// and screen readers still press it.
    bool leaves_pointer = false;
    std::string sound = "shell/select";
    std::optional<Editing> editing;
    std::optional<Sliding> sliding;

    std::vector<Widget> children;

    /// Set by layout: its place on the screen, its text's size, and the height of what it scrolls.
    Rect rect;
    float text_size = 0;
    float content_height = 0;

    bool interactive() const { return on_press || editing || sliding; }
    void add(Widget child) { children.push_back(std::move(child)); }

    // These chain on a temporary: `column(a, b).gap(12).padding(16)`. On a named widget, set the
    // fields, or start from `std::move(widget)`.

    Widget named(std::string new_id) &&;
    Widget described(Role new_role, std::string new_label) &&;
    Widget in_language(std::string code) &&;

    Widget width(float units) &&;
    Widget height(float units) &&;
    Widget size(float across, float down) &&;
    Widget min_width(float units) &&;
    Widget min_height(float units) &&;
    Widget max_width(float units) &&;
    Widget max_height(float units) &&;
    /// Takes this share of its parent's spare room, and gives way when room is short. In a row, the
    /// growing children split their room by share alone, so equal shares are equally wide.
    Widget grow(float share = 1) &&;
    Widget gap(float units) &&;
    Widget padding(float all) &&;
    Widget padding(float sides, float ends) &&;
    /// Where children sit across the flow. Columns stretch them at first, and rows centre them.
    Widget align(Align across) &&;
    /// Where children sit along the flow, when none grows.
    Widget justify(Align along) &&;
    Widget centered() &&;
    /// A row that starts a new line when the next child doesn't fit.
    Widget wrap() &&;
    /// A column that gives way when room is short, and scrolls by wheel, drag and keys.
    Widget scroll(std::string new_id) &&;
    /// Out of the flow, at this place from its parent's top left corner.
    Widget at(Rect place) &&;
    /// Out of the flow, at its own size: {0, 0} is its parent's top left, {1, 1} the bottom right.
    Widget pinned(Vec2 corner) &&;

    Widget on(const Surface& new_surface) &&;
    Widget painted(Painter painter) &&;
    Widget painted_over(Painter painter) &&;
    Widget posed(const Transform& new_pose) &&;
    Widget faded(float new_opacity) &&;
    /// Springs into view this many seconds after its id first appears.
    Widget pop_in(float delay = 0) &&;

    /// These five set the text of the widget, or else of the widgets inside it.
    Widget font_size(float units) &&;
    Widget ink(Color color) &&;
    Widget bold() &&;
    Widget text_align(TextAlign side) &&;
    Widget shrink_to(float smallest) &&;

    Widget enabled(bool is_on) &&;
    /// This key presses it, wherever the focus is.
    Widget shortcut(Key new_key) &&;
    /// The sound of a press; empty for none.
    Widget sounding(std::string name) &&;
    /// Takes the focus when it appears, so that Enter presses it.
    Widget autofocus() &&;
    /// The arrow keys never bring the focus to it. Tab does.
    Widget passed_by_arrows() &&;
    /// While it is shown, nothing outside it can be pressed or focused.
    Widget modal() &&;
};

template <typename... Children>
Widget container(Flow flow, Children&&... children) {
    Widget widget;
    widget.layout.flow = flow;
    widget.layout.across = flow == Flow::row ? Align::center : Align::stretch;
    widget.children.reserve(sizeof...(children));
    (widget.add(std::forward<Children>(children)), ...);
    return widget;
}

template <typename... Children>
Widget column(Children&&... children) {
    return container(Flow::column, std::forward<Children>(children)...);
}

template <typename... Children>
Widget row(Children&&... children) {
    return container(Flow::row, std::forward<Children>(children)...);
}

/// Children lie on top of each other, the last uppermost. Each fills it, unless placed or pinned.
template <typename... Children>
Widget stack(Children&&... children) {
    return container(Flow::stack, std::forward<Children>(children)...);
}

} // namespace chalkade::ui
