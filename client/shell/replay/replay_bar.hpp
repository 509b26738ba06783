#pragma once

#include "client/shell/shell.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace chalkade {

/// The controls under a replay. Times are seconds from its start.
struct ReplayBar {
    struct Answer {
        double at = 0;
        bool correct = false;
    };

    double at = 0;
    double length = 0;
    bool playing = false;
    int speed = 1;
    std::vector<Answer> answers;

    ui::Action play_or_pause;
    ui::Action change_speed;
    /// Empty when no answer is left.
    ui::Action next_answer;
    std::function<void(double)> seek;
};

/// Along the foot of the screen.
Rect replay_bar_place(const Shell& shell);

/// Widget ids: `replay-play`, `replay-seek`, `replay-time`, `replay-speed`, `replay-next`.
ui::Widget replay_bar(const Shell& shell, ReplayBar bar);

} // namespace chalkade
