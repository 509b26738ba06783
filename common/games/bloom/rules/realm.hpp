#pragma once

#include "common/games/bloom/rules/board.hpp"
#include "common/games/bloom/rules/lesson.hpp"
#include "common/games/bloom/rules/progress.hpp"

#include <memory>
#include <optional>
#include <vector>

/// The whole state of a match. The numbers of the enums are stored: append only.
namespace chalkade::bloom::rules {

/// What a task asks for, whatever its mode.
enum class Sought : std::uint8_t { line, point, crossing };

/// What makes two tasks the same one.
struct Problem {
    Sought sought = Sought::line;
    Point from;
    /// The target, or the crossing.
    Point goal;

    bool operator==(const Problem&) const = default;
};

/// One player's tries at one problem. They outlast the task and the tower.
struct Effort {
    Problem problem;
    std::int32_t slot = 0;
    std::int32_t tries = 0;
    bool right_first = false;
    /// These two count from the latest right answer.
    std::int32_t misses = 0;
    std::int32_t wrong_cards = 0;
};

struct Posed {
    std::int32_t serial = 0;
    std::int32_t tower = 0;
    Problem problem;
    Task task;
    std::optional<Try> last;

    bool solved() const { return last && last->judgement.correct; }
};

/// One of the teacher's questions.
struct Quiz {
    /// Picks the shelf.
    std::int32_t draw = 0;
    bool settled = false;
};

/// What a player is waiting for the others to ask for too.
enum class Wish : std::uint8_t { none, start_wave, restart, leave };

/// One player's part in one run.
struct Share {
    std::int32_t tasks = 0;
    std::int32_t first_tries_right = 0;
    /// These three are set by a win.
    std::int32_t stars = 0;
    bool best_score = false;
    Reward reward;
};

/// How a run stands for one player, for the teacher.
struct Report {
    std::int32_t run = 0;
    RunKind kind = RunKind::level;
    std::int32_t level = 0;
    bool finished = false;
    bool won = false;
    std::int32_t score = 0;
    std::int32_t waves_cleared = 0;
    std::int32_t waves = 0;
    std::int32_t castle = 0;
    Share share;
};

struct Strategist {
    Progress progress;
    bool connected = false;
    Wish wish = Wish::none;
    std::optional<Posed> posed;
    std::optional<Quiz> quiz;
    std::int32_t questions_asked = 0;
    /// None in the camp, or for one who joined when the run was over.
    std::optional<Share> share;
    /// The run that was left or restarted. The host must see it end, so it stays the player's
    /// outcome until they act in another.
    std::optional<Report> farewell;

    bool giving_up() const { return wish == Wish::restart || wish == Wish::leave; }
};

struct Run {
    RunKind kind = RunKind::level;
    /// The shipped level, or a challenge's day or week.
    std::int32_t number = 0;
    /// The player chose to be given the formulas, which earns no star for aiming.
    bool eased = false;
    Phase phase = Phase::planning;
    Defeat defeat = Defeat::none;
    Pace pace = Pace::normal;
    /// In ticks: the timed challenge's clock, and a shared board's wait for its slower players.
    std::int32_t time_left = 0;
    std::int32_t countdown = 0;
    /// In ticks: how long the countdown has stood still for somebody's answer.
    std::int32_t held = 0;
    std::vector<Effort> efforts;
    Board board;

    bool over() const { return phase == Phase::won || phase == Phase::lost; }
    /// No tries, for a problem that is new.
    Effort effort_at(Slot slot, const Problem& problem) const;
};

struct Realm {
    std::shared_ptr<const Lesson> lesson;
    Random random;
    Minute now = 0;
    std::vector<Strategist> players;
    /// None in the camp.
    std::optional<Run> run;
    std::int32_t runs_started = 0;
    std::int32_t tasks_posed = 0;
    /// Of the runs before this one.
    std::int32_t last_event = 0;

    const Tuning& tuning() const { return lesson->content->tuning; }
    Phase phase() const { return run ? run->phase : Phase::camp; }
    bool whole_class() const { return lesson->sharing == Sharing::whole_class; }
    /// Those who share a board share their research.
    bool knows(Research research) const;
    /// A tower whose owner is away is anybody's.
    bool commands(Slot slot, const Tower& tower) const;
    std::int32_t connected_players() const;
    /// Of the connected players.
    std::int32_t wishing(Wish wish) const;
};

} // namespace chalkade::bloom::rules
