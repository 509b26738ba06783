#include "client/ui/dialog.hpp"

#include "client/gfx/easing.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade::ui {
namespace {

constexpr float title_text = 30;

} // namespace

float phone_text(Rect screen, float text_scale, float size, float most) {
    const bool phone = std::min(screen.width, screen.height) < 500;
    return phone ? std::min(size, most / text_scale) : size;
}

Widget dialog_title(std::string words, Rect screen, float text_scale) {
    return heading(std::move(words), phone_text(screen, text_scale, title_text, 40));
}

Widget dialog(std::string id, Widget title, Widget body, std::optional<Widget> footer,
              float width) {
    std::string label = title.text ? title.text->content : title.label;
    Widget list =
        column(std::move(title), std::move(body)).gap(16).padding(14, 12).scroll(id + "-body");
    Widget panel = column(std::move(list))
                       .on(theme::panel)
                       .padding(10, 10)
                       .max_width(width)
                       .named(id + "-panel")
                       .pop_in();
    if (footer) {
        panel.add(column(std::move(*footer)).padding(14, 10));
    }
    return column(std::move(panel))
        .padding(10)
        .justify(Align::center)
        .named(std::move(id))
        .described(Role::dialog, std::move(label))
        .modal()
        .painted([](Canvas& canvas, const WidgetState& state) {
            canvas.fill(state.rect, rgb(0x06222E).faded(0.6F * ease::out(state.age * 6)));
        });
}

Widget dialog(std::string id, std::string title, Widget body, std::optional<Widget> footer,
              float width) {
    return dialog(std::move(id), heading(std::move(title), title_text), std::move(body),
                  std::move(footer), width);
}

} // namespace chalkade::ui
