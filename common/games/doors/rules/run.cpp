#include "common/games/doors/rules/run.hpp"

#include "common/games/doors/rules/results.hpp"

#include <algorithm>

namespace chalkade::doors {
namespace {

/// Subjects take turns, in a new order each time round, until their questions or the run end.
std::vector<Door> plan_doors(const Lesson& lesson, std::int32_t grade, Random& random) {
    const auto length = static_cast<std::size_t>(lesson.run_length);
    std::vector<Door> doors;
    for (std::uint32_t turn = 0; doors.size() < length; ++turn) {
        std::vector<Door> round;
        for (const BankOutline::Shelf& shelf : lesson.bank.shelves) {
            if (shelf.grade == lesson.shelf_grade(grade) && shelf.questions > turn) {
                round.push_back({shelf.category});
            }
        }
        if (round.empty()) {
            break;
        }
        random.shuffle(round);
        round.resize(std::min(round.size(), length - doors.size()));
        doors.insert(doors.end(), round.begin(), round.end());
    }
    return doors;
}

bool has_questions(const Lesson& lesson, std::int32_t grade) {
    return std::any_of(lesson.bank.shelves.begin(), lesson.bank.shelves.end(),
                       [&](const BankOutline::Shelf& shelf) {
                           return shelf.grade == lesson.shelf_grade(grade) && shelf.questions > 0;
                       });
}

void ask_next_question(Child& child) {
    child.phase = Phase::question;
    ++child.questions_asked;
}

void remember_bonus(Progress& progress, std::int32_t bonus) {
    progress.bonuses.push_back(bonus);
    if (progress.bonuses.size() > bonuses_remembered) {
        progress.bonuses.erase(progress.bonuses.begin());
    }
}

void reward_pass(Child& child, const Lesson& lesson) {
    Run& run = child.run;
    Progress& progress = child.progress;
    const std::int32_t grade_bit = 1 << (run.grade - 1);
    const bool first_pass = (progress.passed_grades & grade_bit) == 0;
    run.coins_earned =
        first_pass ? lesson.tuning.first_pass_reward : lesson.tuning.later_pass_reward;
    progress.coins += run.coins_earned;
    progress.passed_grades |= grade_bit;
    if (lesson.bank.graded && run.grade < grade_count) {
        run.promoted = open_grades(child, lesson) == run.grade;
        progress.open_grades = std::max(progress.open_grades, run.grade + 1);
    }
}

void complete_run(Child& child, const Lesson& lesson) {
    child.phase = Phase::results;
    child.run.completed = true;
    if (child.run.rules == RuleSet::classic) {
        remember_bonus(child.progress, child.run.bonus);
    }
    if (passed(child.run)) {
        reward_pass(child, lesson);
    }
}

} // namespace

Error not_now() {
    return {"not_now", "That can't be done just now."};
}

std::int32_t open_grades(const Child& child, const Lesson& lesson) {
    return lesson.bank.graded ? std::max(child.progress.open_grades, lesson.set_grade) : 1;
}

RuleSet rules_for_next_run(const Child& child, const Lesson& lesson) {
    return lesson.child_chooses_rules ? child.progress.chosen_rules.value_or(lesson.rules)
                                      : lesson.rules;
}

bool finished_school(const Child& child, const Lesson& lesson) {
    return lesson.bank.graded && child.run.grade == grade_count && passed(child.run);
}

Verdict check(const Child& child, const Lesson& lesson, const StartRun& command) {
    if (child.phase == Phase::question || child.phase == Phase::door_open) {
        return not_now();
    }
    if (command.grade < 1 || command.grade > open_grades(child, lesson)) {
        return Error{"grade_locked", "Pass the grade before it to open this door."};
    }
    if (!has_questions(lesson, command.grade)) {
        return Error{"no_questions", "There are no questions for this grade."};
    }
    return {};
}

void apply(Child& child, const Lesson& lesson, const StartRun& command) {
    Run run{.number = child.run.number + 1,
            .grade = command.grade,
            .rules = rules_for_next_run(child, lesson),
            .doors = plan_doors(lesson, command.grade, child.random),
            .lives = starting_lives,
            .earlier_bonuses = child.progress.bonuses};
    const std::int32_t percent = run.rules == RuleSet::classic ? 100 : lesson.pass_mark;
    run.needed_to_pass = (door_count(run) * percent + 99) / 100;
    child.run = std::move(run);
    ask_next_question(child);
}

Verdict check(const Child& child, const Lesson& /*lesson*/, const WalkOn& command) {
    if (child.phase != Phase::door_open || command.door != child.run.door) {
        return not_now();
    }
    return {};
}

void apply(Child& child, const Lesson& lesson, const WalkOn& /*command*/) {
    if (child.run.door + 1 == door_count(child.run)) {
        complete_run(child, lesson);
        return;
    }
    ++child.run.door;
    ask_next_question(child);
}

Verdict check(const Child& child, const Lesson& /*lesson*/, const LeaveRun& /*command*/) {
    if (child.phase == Phase::hall) {
        return not_now();
    }
    return {};
}

void apply(Child& child, const Lesson& lesson, const LeaveRun& /*command*/) {
    const bool to_credits = child.phase == Phase::results && finished_school(child, lesson);
    child.phase = to_credits ? Phase::credits : Phase::hall;
}

void take_mark(Child& child, const Mark& mark) {
    Run& run = child.run;
    const bool classic = run.rules == RuleSet::classic;
    if (classic && !mark.correct) {
        --run.lives;
    }
    if (run.lives == 0) {
        child.phase = Phase::out_of_lives;
        return;
    }
    if (!mark.settled) {
        return;
    }
    const bool first_try = mark.correct && mark.try_number == 1;
    run.doors[static_cast<std::size_t>(run.door)].mark =
        first_try ? DoorMark::first_try : DoorMark::later_try;
    if (classic && first_try && mark.ms < quick_answer_ms) {
        run.bonus += quick_answer_bonus;
    }
    child.phase = Phase::door_open;
}

} // namespace chalkade::doors
