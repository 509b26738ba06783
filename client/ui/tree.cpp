#include "client/ui/tree.hpp"

#include "client/ui/layout.hpp"
#include "common/core/text.hpp"

namespace chalkade::ui {
namespace {

float scroll_range(const Widget& widget) {
    const float range = widget.content_height - widget.rect.height;
    return widget.layout.scrolls && range > 0.5F ? range : 0;
}

const Widget* last_modal(const Widget& widget) {
    const Widget* last = widget.is_modal ? &widget : nullptr;
    for (const Widget& child : widget.children) {
        if (const Widget* found = last_modal(child)) {
            last = found;
        }
    }
    return last;
}

bool holds_control(const Widget& widget) {
    return (widget.interactive() && widget.is_enabled) ||
           std::any_of(widget.children.begin(), widget.children.end(), holds_control);
}

int step_of(const Sliding& sliding) {
    return static_cast<int>(std::lround(sliding.position * static_cast<float>(sliding.steps)));
}

Rect scaled(Rect rect, float scale) {
    return {std::round(rect.x * scale), std::round(rect.y * scale), std::round(rect.width * scale),
            std::round(rect.height * scale)};
}

} // namespace

void Tree::show(Widget root, Rect screen, Comfort comfort) {
    root_ = std::move(root);
    comfort_ = comfort;
    lay_out(root_, screen, fonts_, comfort.text_scale);

    for (auto& entry : memories_) {
        entry.second.shown = false;
    }
    remember(root_, 0);
    std::erase_if(memories_, [](const auto& entry) { return !entry.second.shown; });

    const Widget* modal = last_modal(root_);
    active_ = modal != nullptr ? modal : &root_;
    placed_.clear();
    place(*active_, screen, nullptr);
    settle_focus(modal != nullptr ? modal->id : "");
}

void Tree::remember(Widget& widget, float shift) {
    widget.rect.y += shift;
    if (!widget.id.empty()) {
        const auto [entry, added] = memories_.try_emplace(widget.id);
        Memory& memory = entry->second;
        memory.shown = true;
        if (added) {
            memory.check.value = widget.checked.value_or(false) ? 1 : 0;
        }
        memory.scroll = std::clamp(memory.scroll, 0.0F, scroll_range(widget));
        shift -= memory.scroll;
    }
    for (Widget& child : widget.children) {
        remember(child, shift);
    }
}

void Tree::place(const Widget& widget, Rect clip, const Widget* scroller) {
    const bool scrolls = scroll_range(widget) > 0;
    if (!widget.id.empty()) {
        // The keyboard needs somewhere to stand in order to scroll plain text.
        const bool focusable =
            widget.interactive() ? widget.is_enabled : scrolls && !holds_control(widget);
        placed_.push_back({&widget, widget.rect.overlap(clip), scroller, focusable});
    }
    for (const Widget& child : widget.children) {
        place(child, scrolls ? clip.overlap(widget.rect) : clip, scrolls ? &widget : scroller);
    }
}

void Tree::settle_focus(const std::string& modal) {
    if (modal != modal_) {
        covered_focus_[modal_] = focus_;
        std::erase_if(covered_focus_, [this](const auto& layer) {
            return !layer.first.empty() && memories_.count(layer.first) == 0;
        });
        modal_ = modal;
        focus_ = covered_focus_[modal];
        caret_ = std::string::npos;
    }
    if (find(focus_) == nullptr) {
        focus_.clear();
    }
    for (const Placed& each : placed_) {
        const bool wants = each.focusable && each.widget->wants_focus;
        if (!std::exchange(memories_[each.widget->id].was_focusable, wants) && wants) {
            set_focus(each);
        }
    }
}

const Tree::Placed* Tree::find(std::string_view id) const {
    const auto found = std::find_if(placed_.begin(), placed_.end(),
                                    [id](const Placed& each) { return each.widget->id == id; });
    return found != placed_.end() ? &*found : nullptr;
}

const Tree::Placed* Tree::focused() const {
    const Placed* found = find(focus_);
    return found != nullptr && found->focusable ? found : nullptr;
}

void Tree::set_focus(const Placed& placed) {
    if (focus_ != placed.widget->id) {
        focus_ = placed.widget->id;
        caret_ = std::string::npos;
    }
    if (!focus_shown_ && !placed.widget->editing) {
        return;
    }
    constexpr float breathing_room = 12;
    Rect wanted = placed.widget->rect.inset(-breathing_room);
    for (const Widget* around = placed.scroller; around != nullptr;
         around = find(around->id)->scroller) {
        const float below = std::max(0.0F, wanted.bottom() - around->rect.bottom());
        const float distance = std::min(below, wanted.y - around->rect.y);
        scroll_by(*around, distance);
        wanted.y -= distance;
    }
}

bool Tree::scroll_by(const Widget& scroller, float distance) {
    float& scroll = memories_[scroller.id].scroll;
    const float before = scroll;
    scroll = std::clamp(scroll + distance, 0.0F, scroll_range(scroller));
    return scroll != before;
}

void Tree::animate(float elapsed) {
    for (auto& entry : memories_) {
        entry.second.age += elapsed;
    }
    const Placed* hovered = mouse_ ? target_at(*mouse_) : nullptr;
    const auto chase = [&](ease::Spring& spring, bool on) {
        if (comfort_.reduced_motion) {
            spring = {on ? 1.0F : 0.0F};
        } else {
            spring.step(on ? 1 : 0, elapsed);
        }
    };
    for (const Placed& each : placed_) {
        const Widget& widget = *each.widget;
        Memory& memory = memories_[widget.id];
        const bool held = grip_ && grip_->target == widget.id &&
                          grip_->use != Grip::Use::scrolling && each.visible.contains(grip_->last);
        chase(memory.hover, &each == hovered || (focus_shown_ && &each == focused()));
        chase(memory.press, held);
        chase(memory.check, widget.checked.value_or(false));
        if (grip_ && grip_->scroller == widget.id) {
            const float moved = std::exchange(grip_->scrolled_this_frame, 0.0F);
            memory.glide = elapsed > 0 ? (memory.glide + moved / elapsed) / 2 : 0;
        } else if (memory.glide != 0) {
            memory.glide = ease::approach(memory.glide, 0, 5, elapsed);
            if (std::abs(memory.glide) < 20 || comfort_.reduced_motion ||
                !scroll_by(widget, memory.glide * elapsed)) {
                memory.glide = 0;
            }
        }
    }
}

std::optional<Rect> Tree::rect_of(std::string_view id) const {
    std::vector<const Widget*> waiting{&root_};
    while (!waiting.empty()) {
        const Widget* widget = waiting.back();
        waiting.pop_back();
        if (widget->id == id) {
            return widget->rect;
        }
        for (const Widget& child : widget->children) {
            waiting.push_back(&child);
        }
    }
    return std::nullopt;
}

AccessibleNode Tree::describe(float scale) const {
    AccessibleNode top{.id = "window", .rect = scaled(root_.rect, scale)};
    top.visible = top.rect;
    describe(*active_, root_.rect, scale, top);
    // A notice that lies over a modal widget is told as a part of it, or it wouldn't be heard.
    if (active_ != &root_ && !top.children.empty()) {
        const Widget& uppermost = root_.children.back();
        if (last_modal(uppermost) == nullptr && !holds_control(uppermost)) {
            describe(uppermost, root_.rect, scale, top.children.back());
        }
    }
    return top;
}

void Tree::describe(const Widget& widget, Rect clip, float scale, AccessibleNode& parent) const {
    const bool blank = widget.role == Role::text && widget.text && widget.text->content.empty();
    const bool listed = (widget.role != Role::none && !blank) || !widget.id.empty();
    if (listed) {
        parent.children.push_back({
            .role = widget.role == Role::none ? Role::group : widget.role,
            .id = widget.id,
            .label = widget.label.empty() && widget.text ? widget.text->content : widget.label,
            .value = widget.value,
            .language = widget.language,
            .checked = widget.checked,
            .step = widget.sliding ? step_of(*widget.sliding) : 0,
            .steps = widget.sliding ? widget.sliding->steps : 0,
            .text_kind = widget.editing ? widget.editing->kind : TextKind::words,
            .most_characters = widget.editing ? widget.editing->most_characters : 0,
            .enabled = widget.is_enabled,
            .focused = !focus_.empty() && widget.id == focus_,
            .rect = scaled(widget.rect, scale),
            .visible = scaled(widget.rect.overlap(clip), scale),
        });
    }
    // A control's label speaks for what is drawn on it.
    if (!widget.interactive()) {
        for (const Widget& child : widget.children) {
            describe(child, scroll_range(widget) > 0 ? clip.overlap(widget.rect) : clip, scale,
                     listed ? parent.children.back() : parent);
        }
    }
}

std::optional<TextEntry> Tree::text_entry(float scale) const {
    const Placed* field = focused();
    if (field == nullptr || !field->widget->editing) {
        return std::nullopt;
    }
    const Widget& widget = *field->widget;
    return TextEntry{widget.id, widget.value, widget.editing->kind, widget.editing->most_characters,
                     scaled(widget.rect, scale)};
}

WidgetState Tree::state_of(const Widget& widget) const {
    WidgetState state{
        .rect = widget.rect, .enabled = widget.is_enabled, .text_scale = comfort_.text_scale};
    if (const auto found = memories_.find(widget.id); found != memories_.end()) {
        const Memory& memory = found->second;
        state.hover = memory.hover.value;
        state.press = memory.press.value;
        state.check = memory.check.value;
        state.age = memory.age;
        state.focused =
            widget.id == focus_ && (focus_shown_ || widget.editing) && widget.is_enabled;
        state.caret = state.focused ? std::min(caret_, count_characters(widget.value)) : 0;
    }
    return state;
}

} // namespace chalkade::ui
