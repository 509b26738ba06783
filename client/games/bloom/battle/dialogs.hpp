#pragma once

#include "client/games/bloom/battle/battle.hpp"
#include "client/ui/widget.hpp"

#include <cstdint>

namespace chalkade::bloom::battle {

/// What covers the board: the pause menu, the teacher's question and the results.
class Dialogs {
public:
    explicit Dialogs(Battle& battle) : battle_(battle) {}

    /// `in_phase` is how long the phase has been shown, in seconds.
    void update(float in_phase);
    void open_menu();

    bool open() const { return menu_shown() || question_shown() || results_shown(); }
    ui::Widget widgets();

private:
    bool over() const;
    bool menu_shown() const;
    bool question_shown() const;
    bool results_shown() const;
    void resume();
    ui::Widget menu();
    ui::Widget question();

    Battle& battle_;
    float in_phase_ = 0;
    bool menu_open_ = false;
    /// On a shared board: the player has asked to restart or leave, and the others haven't yet.
    bool waiting_ = false;
    Pace pace_before_ = Pace::normal;
    std::int32_t stars_rung_ = 0;
};

} // namespace chalkade::bloom::battle
