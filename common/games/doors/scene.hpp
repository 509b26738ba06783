#pragma once

#include "common/games/doors/wardrobe.hpp"
#include "common/wire/rows.hpp"

#include <cstdint>
#include <vector>

/// What a player of Classroom Doors sees. The view and the bots read this, and nothing private.
namespace chalkade::doors {

inline constexpr std::int32_t grade_count = 3;
inline constexpr std::int32_t doors_per_run = 15;
inline constexpr std::int32_t starting_lives = 5;
inline constexpr std::int32_t quick_answer_ms = 30'000;
inline constexpr std::int32_t quick_answer_bonus = 5;

/// The numbers of these enums are stored and sent: append only.
enum class Phase : std::uint8_t {
    /// Choosing a grade, or visiting the wardrobe.
    hall,
    question,
    /// The question is settled; `WalkOn` leads to the next room, or to the results.
    door_open,
    out_of_lives,
    results,
    credits,
};

enum class RuleSet : std::uint8_t { classic, gentle };

enum class DoorMark : std::uint8_t { ahead, first_try, later_try };

struct Door {
    /// A position in the room's categories.
    std::uint16_t subject = 0;
    DoorMark mark = DoorMark::ahead;

    bool operator==(const Door&) const = default;
};

struct SubjectResult {
    std::uint16_t subject = 0;
    std::int32_t first_tries_right = 0;
    std::int32_t asked = 0;
    /// Several are best in a tie, and none is when no first try was right.
    bool best = false;

    bool operator==(const SubjectResult&) const = default;
};

struct WardrobeEntry {
    Item item = Item::none;
    std::int32_t price = 0;
    bool owned = false;

    bool operator==(const WardrobeEntry&) const = default;
};

struct Scene {
    Phase phase = Phase::hall;
    RuleSet rules = RuleSet::classic;
    bool may_choose_rules = false;
    /// False with a teacher's bank, which has one door in the hall: grade 1.
    bool graded = true;
    /// Grades 1 to this can be started.
    std::int32_t open_grades = 1;
    /// Bit `grade - 1` is set for each grade that was passed.
    std::int32_t passed_grades = 0;

    /// Counts runs from 1. The fields down to `coins_earned` describe the latest one.
    std::int32_t run = 0;
    std::int32_t grade = 1;
    std::vector<Door> doors;
    /// The position in `doors` of the room that the child is in.
    std::int32_t door = 0;
    /// Both matter under classic rules only.
    std::int32_t lives = 0;
    std::int32_t bonus = 0;
    /// The knowledge level.
    std::int32_t first_tries_right = 0;
    std::int32_t needed_to_pass = 0;

    /// From here to `coins_earned`: set once the run has reached its results.
    std::vector<SubjectResult> subjects;
    /// From 1 (0–5 of 15) to 5 (all).
    std::int32_t result_level = 0;
    bool passed = false;
    /// This run opened the next grade.
    bool promoted = false;
    /// `LeaveRun` leads to the credits.
    bool finished_school = false;
    std::int32_t coins_earned = 0;

    /// The bonuses of the classic runs before this one, oldest first; at most five.
    std::vector<std::int32_t> earlier_bonuses;

    std::int32_t coins = 0;
    Outfit outfit;
    std::vector<WardrobeEntry> wardrobe;

    bool operator==(const Scene&) const = default;
};

void write_scene(const Scene& scene, Rows& rows);
/// Whatever the rows hold, enums are in range and `door` is a position in `doors`, if there are
/// any.
Scene read_scene(const Rows& rows);

} // namespace chalkade::doors
