#include "client/ui/widget.hpp"

namespace chalkade::ui {
namespace {

template <typename Change>
void change_texts(Widget& widget, const Change& change) {
    if (widget.text) {
        change(*widget.text);
        return;
    }
    for (Widget& child : widget.children) {
        change_texts(child, change);
    }
}

} // namespace

Widget Widget::named(std::string new_id) && {
    id = std::move(new_id);
    return std::move(*this);
}

Widget Widget::described(Role new_role, std::string new_label) && {
    role = new_role;
    label = std::move(new_label);
    return std::move(*this);
}

Widget Widget::in_language(std::string code) && {
    language = std::move(code);
    return std::move(*this);
}

Widget Widget::width(float units) && {
    layout.least.x = layout.most.x = units;
    return std::move(*this);
}

Widget Widget::height(float units) && {
    layout.least.y = layout.most.y = units;
    return std::move(*this);
}

Widget Widget::size(float across, float down) && {
    layout.least = layout.most = {across, down};
    return std::move(*this);
}

Widget Widget::min_width(float units) && {
    layout.least.x = units;
    return std::move(*this);
}

Widget Widget::min_height(float units) && {
    layout.least.y = units;
    return std::move(*this);
}

Widget Widget::max_width(float units) && {
    layout.most.x = units;
    return std::move(*this);
}

Widget Widget::max_height(float units) && {
    layout.most.y = units;
    return std::move(*this);
}

Widget Widget::grow(float share) && {
    layout.grow = share;
    return std::move(*this);
}

Widget Widget::gap(float units) && {
    layout.gap = units;
    return std::move(*this);
}

Widget Widget::padding(float all) && {
    layout.padding = {all, all, all, all};
    return std::move(*this);
}

Widget Widget::padding(float sides, float ends) && {
    layout.padding = {sides, ends, sides, ends};
    return std::move(*this);
}

Widget Widget::align(Align across) && {
    layout.across = across;
    return std::move(*this);
}

Widget Widget::justify(Align along) && {
    layout.along = along;
    return std::move(*this);
}

Widget Widget::centered() && {
    layout.across = layout.along = Align::center;
    return std::move(*this);
}

Widget Widget::wrap() && {
    layout.wraps = true;
    return std::move(*this);
}

Widget Widget::scroll(std::string new_id) && {
    id = std::move(new_id);
    layout.scrolls = true;
    return std::move(*this);
}

Widget Widget::at(Rect place) && {
    layout.place = place;
    return std::move(*this);
}

Widget Widget::pinned(Vec2 corner) && {
    layout.pin = corner;
    return std::move(*this);
}

Widget Widget::on(const Surface& new_surface) && {
    surface = new_surface;
    return std::move(*this);
}

Widget Widget::painted(Painter painter) && {
    paint = std::move(painter);
    return std::move(*this);
}

Widget Widget::painted_over(Painter painter) && {
    paint_over = std::move(painter);
    return std::move(*this);
}

Widget Widget::posed(const Transform& new_pose) && {
    pose = new_pose;
    return std::move(*this);
}

Widget Widget::faded(float new_opacity) && {
    opacity = new_opacity;
    return std::move(*this);
}

Widget Widget::pop_in(float delay) && {
    pop_delay = delay;
    return std::move(*this);
}

Widget Widget::font_size(float units) && {
    change_texts(*this, [&](Text& each) { each.style.size = units; });
    return std::move(*this);
}

Widget Widget::ink(Color color) && {
    change_texts(*this, [&](Text& each) { each.style.color = color; });
    return std::move(*this);
}

Widget Widget::bold() && {
    change_texts(*this, [](Text& each) { each.style.bold = true; });
    return std::move(*this);
}

Widget Widget::text_align(TextAlign side) && {
    change_texts(*this, [&](Text& each) { each.style.align = side; });
    return std::move(*this);
}

Widget Widget::shrink_to(float smallest) && {
    change_texts(*this, [&](Text& each) { each.smallest = smallest; });
    return std::move(*this);
}

Widget Widget::enabled(bool is_on) && {
    is_enabled = is_on;
    return std::move(*this);
}

Widget Widget::shortcut(Key new_key) && {
    key = new_key;
    return std::move(*this);
}

Widget Widget::sounding(std::string name) && {
    sound = std::move(name);
    return std::move(*this);
}

Widget Widget::passed_by_arrows() && {
    arrows_pass = true;
    return std::move(*this);
}

Widget Widget::autofocus() && {
    wants_focus = true;
    return std::move(*this);
}

Widget Widget::modal() && {
    is_modal = true;
    return std::move(*this);
}

} // namespace chalkade::ui
