#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/shell/game/stage.hpp"
#include "client/ui/widget.hpp"
#include "common/games/bloom/scene.hpp"

#include <memory>

namespace chalkade::bloom {

/// The maths step of aiming, in every mode: from the moment that the scene has a task until it is
/// closed. It sends `Answer` and `CloseTask`, and plays the sounds of its verdicts.
class AimPanel {
public:
    /// The scene is kept up to date by its owner, and outlives the panel.
    AimPanel(Stage& stage, const Scene& scene);
    ~AimPanel();

    bool open() const;
    /// While it is open the panel lays out the screen: this is the part that is left for the board.
    Rect board_room() const;
    /// While it is open, the board's pointer events are the panel's.
    void update(float elapsed, const BoardFrame& frame);
    /// Its root fills the screen.
    ui::Widget widgets();
    /// The Bloomer on the target, which goes under the axes' numbers.
    void draw_figure(Canvas& canvas, const BoardFrame& frame) const;
    /// The task's points, lines, handles and slope triangle, over the figures.
    void draw_on_board(Canvas& canvas, const BoardFrame& frame) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace chalkade::bloom
