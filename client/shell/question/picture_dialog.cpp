#include "client/shell/question/picture_dialog.hpp"

#include "client/shell/question/picture.hpp"
#include "client/ui/widgets.hpp"

namespace chalkade {

ui::Widget picture_dialog(Shell& shell) {
    using namespace ui;
    const Picture picture = parse_picture(shell.enlarged);
    const auto close = [&shell] { shell.enlarged.clear(); };
    const Rect room{0, 0, shell.screen.width - 72,
                    shell.screen.height - 110 - 75 * shell.text_scale()};
    const Vec2 size = room.fit({proportions_of(picture), 1}).size();
    Widget shown = pressable("large-picture", describe_picture(picture, shell.translator()), close)
                       .height(std::max(size.y, theme::touch_target))
                       .painted([picture](Canvas& canvas, const WidgetState& state) {
                           draw_picture(canvas, picture, state.rect);
                       });
    Widget back =
        button("picture-done", shell.tr("shell.back"), close, theme::primary, Symbol::back)
            .shortcut(Key::escape)
            .autofocus();
    return dialog("picture", shell.tr("shell.picture.title"), std::move(shown), std::move(back),
                  std::max(size.x + 56, 300.0F));
}

} // namespace chalkade
