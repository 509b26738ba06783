#pragma once

#include "client/shell/game/stage.hpp"
#include "client/ui/widget.hpp"

/// Panels over a dimmed game. Unlike a dialog, they leave the menu button free and in sight.
namespace chalkade {

struct SheetLook {
    std::string id;
    ui::Surface surface;
    /// What the game is dimmed with.
    Color shade;
    float width = 0;
};

/// The head and the body scroll if they must, and the foot stays in sight.
ui::Widget game_sheet(const Stage& stage, const SheetLook& look, ui::Widget head, ui::Widget body,
                      ui::Widget foot);
/// The stage's card on a `question_sheet`, as large as suits the screen.
ui::Widget question_over_game(Stage& stage, const ui::Surface& paper, ui::Widget head,
                              std::optional<ui::Widget> button);

} // namespace chalkade
