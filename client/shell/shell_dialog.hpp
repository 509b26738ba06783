#pragma once

#include "client/shell/shell.hpp"
#include "client/ui/dialog.hpp"

namespace chalkade {

/// A dialog that suits the screen and the text size. `width` is for text at 100%.
inline ui::Widget shell_dialog(const Shell& shell, std::string id, std::string title,
                               ui::Widget body, std::optional<ui::Widget> footer, float width) {
    return ui::dialog(std::move(id),
                      ui::dialog_title(std::move(title), shell.screen, shell.text_scale()),
                      std::move(body), std::move(footer), width * shell.text_scale());
}

} // namespace chalkade
