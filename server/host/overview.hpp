#pragma once

#include "common/quiz/scene.hpp"
#include "server/host/directions.hpp"
#include "server/host/records.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace chalkade {

/// The first that holds.
enum class PupilStatus : std::uint8_t { removed, done, offline, guessing, stuck, playing };

struct PupilOverview {
    std::string id;
    std::string name;
    bool connected = false;
    /// Stored tries only, over all runs and steps. Retries are left out, but not void questions.
    std::uint32_t questions_tried = 0;
    std::uint32_t first_tries_right = 0;
    /// Wrong tries at the question that is open now.
    std::uint32_t wrong_tries_now = 0;
    std::uint32_t runs_finished = 0;
    std::uint32_t runs_won = 0;
    Outcome latest_run;
    /// Pupils who play together have the same, from 0 in each step. None until the room starts.
    std::optional<std::uint32_t> match;

    std::uint32_t seat = 0;
    PupilStatus status = PupilStatus::playing;
    Supports supports;
    /// The most `steps_done` of any run in this step. Unlike those, it never goes back.
    std::uint32_t furthest = 0;
    /// How many questions a retry would send them.
    std::uint32_t misses = 0;
    /// They have handed in the question that the class is doing together, rightly or wrongly.
    bool answered = false;
};

/// Somebody at the door, who needs the teacher's approval.
struct KnockOverview {
    enum class Reason : std::uint8_t { newcomer, other_device, wrong_pictures, removed };

    std::uint32_t id = 0;
    std::string name;
    Reason reason = Reason::newcomer;
};

/// Questions that the class does together.
struct QuizOverview {
    /// `waiting`, `asking`, `revealed` or `finished`, with the timer and no pupil's own figures.
    quiz::Scene scene;
    /// The question of `scene.number`, with its answer, and its boards in no telling order.
    std::optional<Question> question;
    std::uint64_t revision = 0;
    /// Each pupil has other numbers, and `question` is only an example.
    bool own_numbers = false;
    std::uint32_t answered = 0;
    bool leaderboard = false;
};

/// A room as its teacher sees it now.
struct RoomOverview {
    /// Without its `save`.
    RoomRecord room;
    Settings settings;
    /// The store's last error while it is failing, and otherwise empty. Play waits meanwhile.
    std::string storage_problem;
    /// In order of joining.
    std::vector<PupilOverview> pupils;
    /// Set when the room has a level of the teacher's own.
    std::optional<std::string> level_title;

    std::string level_file;
    std::vector<std::string> topics;
    std::string bank_title;
    std::string bank_language;
    ClassView class_view = ClassView::progress;
    std::uint32_t step = 0;
    std::optional<std::uint32_t> lesson_step;
    RoomOptions options;
    Showing showing;
    std::set<std::uint64_t> voided;
    /// The class's name and language, and those of its pupils who haven't come.
    Roster absent;
    std::vector<KnockOverview> knocks;
    std::optional<QuizOverview> quiz;
    Hold hold = Hold::none;
};

} // namespace chalkade
