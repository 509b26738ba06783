#pragma once

#include "client/gfx/easing.hpp"
#include "client/ui/widget.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::ui {

/// The player's settings that every widget obeys.
struct Comfort {
    float text_scale = 1;
    bool reduced_motion = false;
};

/// What an input event came to.
struct Reaction {
    bool taken = false;
    /// The caller runs it, and then shows a fresh tree before it hands over another event.
    Action action;
    std::string sound;
};

/// The widgets on the screen, and what outlasts a frame: focus, scrolling and springs.
class Tree {
public:
    explicit Tree(Fonts& fonts) : fonts_(fonts) {}

    void show(Widget root, Rect screen, Comfort comfort);
    /// Positions are in design units.
    Reaction handle(const InputEvent& event);
    void animate(float elapsed);
    void draw(Canvas& canvas) const;

    const Widget& root() const { return root_; }
    const std::string& focus() const { return focus_; }
    std::optional<Rect> rect_of(std::string_view id) const;
    /// `scale` turns design units into CSS pixels. Under a modal widget, only that is described.
    AccessibleNode describe(float scale) const;
    std::optional<TextEntry> text_entry(float scale) const;

private:
    struct Memory {
        ease::Spring hover;
        ease::Spring press;
        ease::Spring check;
        float age = 0;
        float scroll = 0;
        /// Units a second, after a flick.
        float glide = 0;
        bool was_focusable = false;
        bool shown = false;
    };
    struct Placed {
        const Widget* widget = nullptr;
        Rect visible;
        /// The nearest widget around it that has something to scroll.
        const Widget* scroller = nullptr;
        bool focusable = false;
    };
    /// A pointer that is down.
    struct Grip {
        enum class Use : std::uint8_t { pressing, sliding, scrolling };

        std::int64_t finger = 0;
        Vec2 start;
        Vec2 last;
        std::string target;
        std::string scroller;
        bool on_scroll_bar = false;
        Use use = Use::pressing;
        float scrolled_this_frame = 0;
    };

    void remember(Widget& widget, float shift);
    void place(const Widget& widget, Rect clip, const Widget* scroller);
    void settle_focus(const std::string& modal);
    const Placed* find(std::string_view id) const;
    const Placed* focused() const;
    void set_focus(const Placed& placed);
    bool scroll_by(const Widget& scroller, float distance);
    void describe(const Widget& widget, Rect clip, float scale, AccessibleNode& parent) const;

    Reaction on(const KeyEvent& event);
    Reaction on(const PointerEvent& event);
    Reaction on(const WheelEvent& event);
    Reaction on(const TextEvent& event);
    Reaction on(const WidgetEvent& event);
    Reaction press(const Widget& widget);
    Reaction on_enter();
    Reaction on_arrow(Vec2 way);
    Reaction on_page(float way);
    const Placed* with_shortcut(Key key) const;
    bool step_focus(bool backwards);
    const Placed* neighbour(const Placed& from, Vec2 way) const;
    const Placed* target_at(Vec2 point) const;
    const Placed* scroller_at(Vec2 point) const;
    Reaction grab(const PointerEvent& event);
    Reaction drag(Vec2 position);
    Reaction release(Vec2 position);

    WidgetState state_of(const Widget& widget) const;
    void draw(const Widget& widget, Canvas& canvas) const;
    void draw_contents(const Widget& widget, const WidgetState& state, Canvas& canvas) const;
    void draw_text(const Widget& widget, Canvas& canvas) const;

    Fonts& fonts_;
    Comfort comfort_;
    Widget root_;
    /// The uppermost modal widget, or else the root.
    const Widget* active_ = &root_;
    /// The widgets with an id inside `active_`, in drawing order.
    std::vector<Placed> placed_;
    std::map<std::string, Memory, std::less<>> memories_;

    std::string focus_;
    /// The focus ring shows only while the keyboard is in use.
    bool focus_shown_ = false;
    std::size_t caret_ = 0;
    std::string modal_;
    /// Where the focus was in each layer that a modal widget has covered.
    std::map<std::string, std::string> covered_focus_;
    std::optional<Vec2> mouse_;
    std::optional<Grip> grip_;
};

/// How far a slider's track stops short of its ends, for the knob's sake.
inline constexpr float slider_margin = 20;

} // namespace chalkade::ui
