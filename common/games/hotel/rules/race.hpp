#pragma once

#include "common/core/random.hpp"
#include "common/games/hotel/rules/lesson.hpp"
#include "common/games/hotel/scene.hpp"

/// A match's private state. Everybody has a hotel of their own, and sees the others as ghosts.
namespace chalkade::hotel::rules {

/// What a player keeps between matches.
struct Progress {
    std::int32_t open_levels = 1;
    /// By level; 0 until it has been won.
    std::array<std::int32_t, shipped_levels + 1> best_steps{};
    std::int32_t tips = 0;
    std::int32_t uniform = 0;
};

/// A shift, with what its player isn't shown. The times are those of Winston's clock.
struct FullShift : Shift {
    std::int32_t picked_up_at = 0;
    /// He has been knocked out since the last delivery.
    bool hurt = false;
    std::int32_t next_potion = 0;
    std::int32_t next_wanderer = 0;
    bool answered = false;
    /// Picks the question's shelf.
    std::int32_t draw = 0;
};

struct Butler {
    Progress progress;
    Random random;
    bool connected = false;
    Controls controls;
    Phase phase = Phase::menu;
    FullShift shift;
    std::int32_t questions_asked = 0;
    /// By level: the most bags of any shift in this match.
    std::array<std::int32_t, shipped_levels + 1> most_delivered{};

    bool running() const { return connected && phase == Phase::running; }
};

struct Race {
    Lesson lesson;
    std::vector<Butler> butlers;
};

} // namespace chalkade::hotel::rules
