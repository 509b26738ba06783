#pragma once

#include "client/shell/game/stage.hpp"
#include "client/ui/widget.hpp"
#include "common/quiz/scene.hpp"

#include <optional>

/// What the view shows round its question.
namespace chalkade::quiz {

struct Moment {
    Stage& stage;
    Scene scene;
    /// Moves the scenery, and stands still under reduced motion.
    float seconds = 0;
    /// Since the phase or the question last changed.
    float phase_seconds = 0;
    /// The timer, run on between the server's whole seconds.
    float seconds_left = 0;
};

/// Along the top: which question this is, the timer and the points.
ui::Widget strip(const Moment& moment);
/// Says that the answer is in, that time is up, or how it went. Nothing while the pupil thinks.
std::optional<ui::Widget> verdict_banner(const Moment& moment, bool compact);
ui::Widget waiting_page(const Moment& moment);
ui::Widget finished_page(const Moment& moment);

} // namespace chalkade::quiz
