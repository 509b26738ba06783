#include "client/ui/tree.hpp"

namespace chalkade::ui {
namespace {

/// A pointer that has moved further than this is dragging.
constexpr float drag_threshold = 10;
constexpr float scroll_bar_reach = 20;
constexpr float arrow_scroll = 64;

Reaction slide_to(const Widget& widget, float position) {
    const auto steps = static_cast<float>(widget.sliding->steps);
    const float stop = std::round(std::clamp(position, 0.0F, 1.0F) * steps) / steps;
    if (std::abs(stop - widget.sliding->position) < 0.25F / steps) {
        return {true};
    }
    return {true, [change = widget.sliding->on_change, stop] { change(stop); }, widget.sound};
}

Reaction slide_under(const Widget& widget, Vec2 pointer) {
    const Rect track = widget.rect.inset(slider_margin);
    return slide_to(widget, (pointer.x - track.x) / track.width);
}

std::optional<Vec2> arrow_of(Key key) {
    switch (key) {
    case Key::left:
        return Vec2{-1, 0};
    case Key::right:
        return Vec2{1, 0};
    case Key::up:
        return Vec2{0, -1};
    case Key::down:
        return Vec2{0, 1};
    default:
        return std::nullopt;
    }
}

/// The gap between two rectangles along each axis; negative where they overlap on that axis.
Vec2 gaps_between(const Rect& one, const Rect& other) {
    return {std::max(one.x - other.right(), other.x - one.right()),
            std::max(one.y - other.bottom(), other.y - one.bottom())};
}

} // namespace

Reaction Tree::handle(const InputEvent& event) {
    return std::visit([this](const auto& each) { return on(each); }, event);
}

Reaction Tree::press(const Widget& widget) {
    memories_[widget.id].press = {1};
    return {true, widget.on_press, widget.on_press ? widget.sound : ""};
}

const Tree::Placed* Tree::with_shortcut(Key key) const {
    const auto found = std::find_if(placed_.rbegin(), placed_.rend(), [key](const Placed& each) {
        return each.focusable && each.widget->key == key;
    });
    return key != Key::none && found != placed_.rend() ? &*found : nullptr;
}

Reaction Tree::on(const KeyEvent& event) {
    const Placed* current = focused();
    const bool typing = current != nullptr && current->widget->editing;
    if (!event.down) {
        return {};
    }
    if (active_->on_key && event.key != Key::escape) {
        const Action take = [on_key = active_->on_key, key = event.key] { on_key(key); };
        return {true, event.repeat ? Action() : take};
    }
    if (event.key == Key::tab) {
        focus_shown_ = true;
        return {step_focus(event.shift)};
    }
    if (const std::optional<Vec2> way = arrow_of(event.key)) {
        // An arrow that is still held from play must not wander through a dialog that has opened.
        if (event.repeat && !focus_shown_) {
            return {typing};
        }
        return typing && way->y == 0 ? Reaction{true} : on_arrow(*way);
    }
    if (event.key == Key::page_up || event.key == Key::page_down) {
        return on_page(event.key == Key::page_up ? -1 : 1);
    }
    if (event.repeat) {
        return {typing};
    }
    if (event.key == Key::enter) {
        return on_enter();
    }
    if (typing && event.key != Key::escape && event.key != Key::f2) {
        return {true};
    }
    if (const Placed* chosen = with_shortcut(event.key)) {
        focus_shown_ = focus_shown_ && event.key == Key::escape;
        return press(*chosen->widget);
    }
    return event.key == Key::space && current != nullptr ? press(*current->widget) : Reaction{};
}

Reaction Tree::on_enter() {
    const Placed* current = focused();
    if (current != nullptr && current->widget->editing) {
        if (const Action& submit = current->widget->editing->on_submit) {
            return {true, submit, current->widget->sound};
        }
        focus_shown_ = true;
        return {step_focus(false)};
    }
    const Placed* usual = with_shortcut(Key::enter);
    const Placed* chosen =
        (current != nullptr && focus_shown_) || usual == nullptr ? current : usual;
    return chosen != nullptr ? press(*chosen->widget) : Reaction{};
}

bool Tree::step_focus(bool backwards) {
    const std::size_t count = placed_.size();
    const Placed* current = find(focus_);
    std::size_t at = backwards ? 0 : count - 1;
    if (current != nullptr) {
        at = static_cast<std::size_t>(current - placed_.data());
    }
    for (std::size_t tried = 0; tried < count; ++tried) {
        at = (at + (backwards ? count - 1 : 1)) % count;
        if (placed_[at].focusable) {
            set_focus(placed_[at]);
            return true;
        }
    }
    return false;
}

/// The nearest control that way. Straying to the side counts for more than distance, and leaving
/// a scrolling list for more still.
const Tree::Placed* Tree::neighbour(const Placed& from, Vec2 way) const {
    const Rect& origin = from.widget->rect;
    const Placed* best = nullptr;
    float best_cost = unbounded;
    for (const Placed& each : placed_) {
        const Vec2 offset = each.widget->rect.center() - origin.center();
        const Vec2 gaps = gaps_between(origin, each.widget->rect);
        const float ahead = way.y == 0 ? gaps.x : gaps.y;
        const float aside = way.y == 0 ? gaps.y : gaps.x;
        if (!each.focusable || each.widget->arrows_pass ||
            offset.x * way.x + offset.y * way.y <= 0 || ahead < -drag_threshold) {
            continue;
        }
        const float cost = ahead + 2 * std::max(0.0F, aside) + offset.length() / 100 +
                           (each.scroller == from.scroller ? 0 : 10'000.0F);
        if (cost < best_cost) {
            best = &each;
            best_cost = cost;
        }
    }
    return best;
}

Reaction Tree::on_arrow(Vec2 way) {
    // A game that is steered with the arrows keeps them while only its menu button shows.
    const auto first = std::find_if(placed_.begin(), placed_.end(), [this](const Placed& each) {
        return each.focusable && (each.widget->key != Key::escape || !modal_.empty());
    });
    if (first == placed_.end()) {
        focus_.clear();
        focus_shown_ = false;
        return {};
    }
    const Placed* current = find(focus_);
    if (current == nullptr) {
        focus_shown_ = true;
        set_focus(*first);
        return {true};
    }
    focus_shown_ = true;
    const Widget& widget = *current->widget;
    if (widget.on_arrow) {
        return {true, [steer = widget.on_arrow, way] { steer(way); }};
    }
    if (widget.sliding && way.y == 0) {
        const float step = way.x / static_cast<float>(widget.sliding->steps);
        return slide_to(widget, widget.sliding->position + step);
    }
    if (widget.layout.scrolls && scroll_by(widget, way.y * arrow_scroll)) {
        return {true};
    }
    if (const Placed* next = neighbour(*current, way)) {
        set_focus(*next);
    } else if (current->scroller != nullptr) {
        scroll_by(*current->scroller, way.y * arrow_scroll);
    }
    return {true};
}

Reaction Tree::on_page(float way) {
    const auto turn_page = [&](const Widget* widget) {
        return widget != nullptr && scroll_by(*widget, way * widget->rect.height * 0.8F);
    };
    const Placed* current = focused();
    if (current != nullptr && (turn_page(current->widget) || turn_page(current->scroller))) {
        return {true};
    }
    return {std::any_of(placed_.begin(), placed_.end(),
                        [&](const Placed& each) { return turn_page(each.widget); })};
}

Reaction Tree::on(const TextEvent& event) {
    const Placed* field = focused();
    if (field == nullptr || !field->widget->editing) {
        return {};
    }
    caret_ = event.caret;
    return {true,
            [change = field->widget->editing->on_change, text = event.text] { change(text); }};
}

Reaction Tree::on(const WidgetEvent& event) {
    const Placed* target = find(event.id);
    if (target == nullptr || !target->focusable) {
        return {true};
    }
    const Widget& widget = *target->widget;
    if (event.kind == WidgetEvent::Kind::press && widget.on_press) {
        return press(widget);
    }
    focus_shown_ = focus_shown_ || !widget.editing;
    set_focus(*target);
    if (event.kind == WidgetEvent::Kind::adjust && widget.sliding) {
        return slide_to(widget,
                        static_cast<float>(event.step) / static_cast<float>(widget.sliding->steps));
    }
    return {true};
}

const Tree::Placed* Tree::target_at(Vec2 point) const {
    const auto found = std::find_if(placed_.rbegin(), placed_.rend(), [point](const Placed& each) {
        return each.widget->interactive() && each.visible.contains(point);
    });
    return found != placed_.rend() && found->focusable ? &*found : nullptr;
}

const Tree::Placed* Tree::scroller_at(Vec2 point) const {
    const auto found = std::find_if(placed_.rbegin(), placed_.rend(), [point](const Placed& each) {
        return each.widget->content_height > each.widget->rect.height + 1 &&
               each.visible.contains(point);
    });
    return found != placed_.rend() ? &*found : nullptr;
}

Reaction Tree::on(const WheelEvent& event) {
    const Placed* under = scroller_at(event.position);
    const Widget* scroller = under != nullptr ? under->widget : nullptr;
    while (scroller != nullptr && !scroll_by(*scroller, event.distance)) {
        scroller = find(scroller->id)->scroller;
    }
    return {under != nullptr};
}

Reaction Tree::on(const PointerEvent& event) {
    using Kind = PointerEvent::Kind;
    const bool by_mouse = event.finger == 0 && event.kind != Kind::cancel;
    mouse_ = by_mouse ? std::optional(event.position) : std::nullopt;
    if (event.kind == Kind::down) {
        return grab(event);
    }
    if (!grip_ || grip_->finger != event.finger) {
        return {};
    }
    if (event.kind == Kind::move) {
        return drag(event.position);
    }
    Reaction reaction = event.kind == Kind::up ? release(event.position) : Reaction{true};
    grip_.reset();
    return reaction;
}

/// The newest finger takes over, so that a resting palm can't block the screen.
Reaction Tree::grab(const PointerEvent& event) {
    focus_shown_ = false;
    const Placed* target = target_at(event.position);
    const Placed* scroller = scroller_at(event.position);
    if (target == nullptr && scroller == nullptr) {
        return {};
    }
    if (target != nullptr && target->widget->leaves_pointer) {
        memories_[target->widget->id].press = {1};
        grip_.reset();
        return {};
    }
    Grip grip{event.finger, event.position, event.position};
    if (target != nullptr) {
        grip.target = target->widget->id;
        memories_[grip.target].press = {0.7F};
    }
    if (scroller != nullptr) {
        grip.scroller = scroller->widget->id;
        grip.on_scroll_bar = event.finger == 0 && target == nullptr &&
                             event.position.x > scroller->visible.right() - scroll_bar_reach;
    }
    grip_ = std::move(grip);
    return {true};
}

Reaction Tree::drag(Vec2 position) {
    Grip& grip = *grip_;
    const Placed* target = find(grip.target);
    const Placed* scroller = find(grip.scroller);
    const bool slides = target != nullptr && target->widget->sliding;
    const Vec2 moved = position - grip.start;
    if (grip.use == Grip::Use::pressing && moved.length() > drag_threshold) {
        if (slides && std::abs(moved.x) > std::abs(moved.y)) {
            grip.use = Grip::Use::sliding;
        } else if (scroller != nullptr && std::abs(moved.y) > drag_threshold) {
            grip.use = Grip::Use::scrolling;
        }
    }
    const float step = std::exchange(grip.last, position).y - position.y;
    if (grip.use == Grip::Use::sliding && slides) {
        return slide_under(*target->widget, position);
    }
    if (grip.use == Grip::Use::scrolling && scroller != nullptr) {
        const Widget& list = *scroller->widget;
        scroll_by(list, grip.on_scroll_bar ? -step * list.content_height / list.rect.height : step);
        grip.scrolled_this_frame += grip.on_scroll_bar ? 0 : step;
    }
    return {true};
}

Reaction Tree::release(Vec2 position) {
    const Placed* target = target_at(position);
    if (grip_->use != Grip::Use::pressing || target == nullptr ||
        target->widget->id != grip_->target) {
        return {true};
    }
    if (target->widget->on_press) {
        return press(*target->widget);
    }
    set_focus(*target);
    return target->widget->sliding ? slide_under(*target->widget, position) : Reaction{true};
}

} // namespace chalkade::ui
