#include "client/shell/placed_toast.hpp"

#include "client/ui/dialog.hpp"
#include "client/ui/layout.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade {
namespace {

/// How many controls `cover` hides, counting each by the part of it that is hidden.
float controls_hidden(const AccessibleNode& node, Rect cover) {
    float hidden = 0;
    const bool control = node.role == Role::button || node.role == Role::checkbox ||
                         node.role == Role::radio || node.role == Role::slider ||
                         node.role == Role::textbox;
    if (const Rect part = node.visible.overlap(cover); control && !part.empty()) {
        hidden = part.width * part.height / (node.rect.width * node.rect.height);
    }
    for (const AccessibleNode& child : node.children) {
        hidden += controls_hidden(child, cover);
    }
    return hidden;
}

} // namespace

ui::Widget placed_toast(Shell& shell) {
    const Shell::Toast& notice = shell.notice;
    const float size = ui::phone_text(shell.screen, shell.text_scale(), ui::theme::body_text, 28);
    ui::Widget alone = ui::stack(
        ui::toast("toast-" + std::to_string(notice.number), notice.message).font_size(size));
    ui::lay_out(alone, shell.screen, shell.fonts, shell.text_scale());
    ui::Widget toast = std::move(alone.children.front());

    const AccessibleNode shown = shell.tree.describe(1);
    Rect note = toast.children.front().rect;
    // The controls at the foot are the ones that lead on, so they count double.
    float least = 2 * controls_hidden(shown, note);
    for (const float top : {8.0F, menu_corner}) {
        note.y = top;
        if (const float hidden = controls_hidden(shown, note); hidden < least - 0.01F) {
            least = hidden;
            toast.layout.pin = Vec2{0.5F, 0};
            toast.layout.padding.top = top;
        }
    }
    return std::move(toast).faded(notice.seconds_left * 4);
}

} // namespace chalkade
