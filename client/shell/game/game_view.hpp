#pragma once

#include "client/gfx/canvas.hpp"
#include "client/shell/game/stage.hpp"
#include "client/shell/input/key_bindings.hpp"
#include "client/ui/widget.hpp"

#include <memory>
#include <string>

namespace chalkade {

/// A game as its player sees it. Each frame the shell calls `update`, `widgets`, `draw`, draws the
/// widgets, and calls `draw_over`. Menus, pauses and lost connections are the shell's business.
class GameView {
public:
    virtual ~GameView() = default;

    /// `elapsed` is in seconds: at most a quarter, and 0 while the game is paused.
    virtual void update(float elapsed) = 0;
    /// Its root fills the screen. It is asked for again after each press, so it changes nothing.
    virtual ui::Widget widgets() = 0;
    virtual void draw(Canvas& canvas) = 0;
    virtual void draw_over(Canvas& /*canvas*/) {}
};

/// The id also names the game's folder under assets/art, its cover `covers/<id>` (480x300), and
/// the strings `<id>.title` and `<id>.tagline`.
struct ViewEntry {
    std::string id;
    std::unique_ptr<GameView> (*make)(Stage& stage) = nullptr;
    /// Its own keys, beyond the shell's. The settings list them, and their `game` is filled in.
    std::vector<KeyAction> actions;
    /// Unset for questions with no game, which have no art, cover, scores or solo play.
    bool is_game = true;
};

} // namespace chalkade
