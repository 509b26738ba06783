#include "common/games/doors/rules/projection.hpp"

#include "common/games/doors/rules/results.hpp"
#include "common/games/doors/rules/run.hpp"

namespace chalkade::doors {

Scene scene_of(const Child& child, const Lesson& lesson) {
    const Run& run = child.run;
    const Progress& progress = child.progress;
    Scene scene{.phase = child.phase,
                .rules = child.phase == Phase::hall ? rules_for_next_run(child, lesson) : run.rules,
                .may_choose_rules = lesson.child_chooses_rules,
                .graded = lesson.bank.graded,
                .open_grades = open_grades(child, lesson),
                .passed_grades = progress.passed_grades,
                .run = run.number,
                .grade = run.grade,
                .doors = run.doors,
                .door = run.door,
                .lives = run.lives,
                .bonus = run.bonus,
                .first_tries_right = doors_marked(run, DoorMark::first_try),
                .needed_to_pass = run.needed_to_pass,
                .earlier_bonuses = run.number == 0 ? progress.bonuses : run.earlier_bonuses,
                .coins = progress.coins,
                .outfit = progress.outfit};
    if (run.completed) {
        scene.subjects = subject_results(run);
        scene.result_level = result_level(run);
        scene.passed = passed(run);
        scene.promoted = run.promoted;
        scene.finished_school = finished_school(child, lesson);
        scene.coins_earned = run.coins_earned;
    }
    for (const auto& [item, price] : lesson.tuning.prices) {
        scene.wardrobe.push_back({item, price, progress.owned.contains(item)});
    }
    return scene;
}

Outcome outcome_of(const Child& child, const Lesson& lesson) {
    const Run& run = child.run;
    if (run.number == 0) {
        return {};
    }
    const std::int32_t right = doors_marked(run, DoorMark::first_try);
    Outcome outcome{.run = static_cast<std::uint32_t>(run.number),
                    .level = lesson.bank.graded ? "grade" + std::to_string(run.grade) : "",
                    .finished = run.completed || run.lives == 0,
                    .won = passed(run),
                    .score = right,
                    .steps_done =
                        static_cast<std::uint32_t>(right + doors_marked(run, DoorMark::later_try)),
                    .steps = static_cast<std::uint32_t>(door_count(run)),
                    .stats = {{"first_tries_right", right}, {"questions", door_count(run)}}};
    if (lesson.bank.graded) {
        outcome.stats["grade"] = run.grade;
    }
    if (run.rules == RuleSet::classic) {
        outcome.stats["lives"] = run.lives;
        outcome.stats["bonus"] = run.bonus;
    }
    if (run.completed) {
        outcome.stats["result_level"] = result_level(run);
    }
    return outcome;
}

} // namespace chalkade::doors
