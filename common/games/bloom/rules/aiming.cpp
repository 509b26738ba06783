#include "common/games/bloom/rules/aiming.hpp"

#include "common/core/hash.hpp"
#include "common/games/bloom/maths/report.hpp"
#include "common/games/bloom/rules/projection.hpp"
#include "common/games/bloom/rules/refusals.hpp"
#include "common/games/bloom/rules/towers.hpp"

namespace chalkade::bloom::rules {
namespace {

void hand_out(Realm& realm, Slot slot, std::int32_t tower, const Problem& problem, Task task) {
    realm.players[slot].posed = Posed{++realm.tasks_posed, tower, problem, std::move(task)};
}

/// Read from the player's own scene, so that both sides count the choices alike.
std::optional<Task> trap_task(const Realm& realm, Slot slot, const PlanTrap& command) {
    const RunSeen seen = scene_of(realm, slot).run;
    const std::vector<Task> tasks = seen.trap_tasks(*seen.tower(command.tower));
    const auto choice = static_cast<std::size_t>(command.choice);
    return choice < tasks.size() ? std::optional(tasks[choice]) : std::nullopt;
}

Point crossing_in(const Task& task) {
    const ExactPoint crossing = std::get<ExactPoint>(right_reply(task));
    return {static_cast<std::int32_t>(crossing.x.numerator()),
            static_cast<std::int32_t>(crossing.y.numerator())};
}

/// Two targets on one line from the same place have the same answer.
bool same_answer(const Problem& one, const Problem& other) {
    if (one.sought != Sought::line || other.sought != Sought::line || one.from != other.from) {
        return one == other;
    }
    return line_through(one.from, one.goal) == line_through(other.from, other.goal);
}

/// Only the run's very first try at an answer earns a bonus. A tower keeps the bonus that it has
/// when it is given the same aim again.
Bonus bonus_for(const Run& run, const Tower& tower, const Posed& posed) {
    const Problem& problem = posed.problem;
    if (tower.target && same_answer({problem.sought, tower.at, *tower.target}, problem)) {
        return tower.bonus;
    }
    const bool tried = std::any_of(run.efforts.begin(), run.efforts.end(), [&](const Effort& each) {
        return same_answer(each.problem, problem);
    });
    if (tried || posed.task.mode == AimMode::given) {
        return Bonus::none;
    }
    return assisted(posed.task) ? Bonus::assisted : Bonus::full;
}

void carry_out(Run& run, const Posed& posed) {
    Board& board = run.board;
    if (posed.problem.sought == Sought::crossing) {
        board.flowers -= board.tuning->trap_price;
        board.traps.push_back(posed.problem.goal);
        return;
    }
    Tower& tower = *board.tower(posed.tower);
    tower.bonus = bonus_for(run, tower, posed);
    tower.target = posed.problem.goal;
}

void remember_try(Run& run, Slot slot, const Problem& problem, const Try& tried) {
    Effort effort = run.effort_at(slot, problem);
    if (effort.tries == 0) {
        effort.right_first = tried.judgement.correct;
    }
    gain(effort.tries, 1);
    effort.misses = tried.judgement.correct ? 0 : bounded(effort.misses + 1);
    if (tried.judgement.correct) {
        effort.wrong_cards = 0;
    } else if (const auto* picked = std::get_if<PickCard>(&tried.reply)) {
        effort.wrong_cards |= 1 << picked->card;
    }
    std::erase_if(run.efforts, [&](const Effort& each) {
        return each.slot == effort.slot && each.problem == problem;
    });
    run.efforts.push_back(effort);
}

/// A tower's mode is open until it is aimed, except on a board for the whole class, where
/// everybody has the same tasks.
void settle_mode(Realm& realm, Tower& tower) {
    const AimMode due = mode_due(realm.run->board, tower);
    if (tower.target || realm.whole_class() || tower.mode == due) {
        return;
    }
    tower.mode = due;
    for (Strategist& player : realm.players) {
        if (player.posed && player.posed->tower == tower.id) {
            player.posed.reset();
        }
    }
}

} // namespace

Task pose(const Stage& stage, AimMode mode, const Problem& problem) {
    const Aiming& aiming = stage.level.aiming;
    if (mode == AimMode::coordinates) {
        return pose_coordinates(problem.from, problem.goal, aiming.preview);
    }
    Hasher places;
    places.add(problem.from.x).add(problem.from.y).add(problem.goal.x).add(problem.goal.y);
    Random random = Random::stream(stage.salt, places.value());
    return pose_line(mode, problem.from, problem.goal, aiming.prompts, random);
}

/// On a board for the whole class, a tower's one target is its gathering point.
Verdict check(const Realm& realm, Slot slot, const ChooseTarget& command) {
    if (Verdict verdict = check_healthy_tower(realm, slot, command.tower); !verdict) {
        return verdict;
    }
    const Board& board = realm.run->board;
    const Tower& tower = *board.tower(command.tower);
    if (command.target == tower.at || !board.level().ground.axes.contains(command.target)) {
        return refuse(Refusal::not_a_target);
    }
    if (aimed_by_function(tower.kind) && command.target.x == tower.at.x) {
        return refuse(Refusal::vertical_line);
    }
    if (command.target != tower.gathering &&
        (realm.whole_class() || board.stage->sites.miss(tower.kind, tower.at, command.target))) {
        return refuse(Refusal::not_a_target);
    }
    return {};
}

void apply(Realm& realm, Slot slot, const ChooseTarget& command) {
    Board& board = realm.run->board;
    Tower& tower = *board.tower(command.tower);
    settle_mode(realm, tower);
    const Problem problem{aimed_by_function(tower.kind) ? Sought::line : Sought::point, tower.at,
                          command.target};
    hand_out(realm, slot, tower.id, problem, pose(*board.stage, tower.mode, problem));
}

Verdict check(const Realm& realm, Slot slot, const PlanTrap& command) {
    if (Verdict verdict = check_healthy_tower(realm, slot, command.tower); !verdict) {
        return verdict;
    }
    if (!trap_task(realm, slot, command)) {
        return refuse(Refusal::no_crossing);
    }
    return check_price(realm, realm.tuning().trap_price);
}

void apply(Realm& realm, Slot slot, const PlanTrap& command) {
    const Task task = trap_task(realm, slot, command).value();
    hand_out(realm, slot, command.tower, {Sought::crossing, task.tower, crossing_in(task)}, task);
}

Verdict check(const Realm& realm, Slot slot, const Answer& command) {
    if (Verdict verdict = check_planning(realm); !verdict) {
        return verdict;
    }
    const std::optional<Posed>& posed = realm.players[slot].posed;
    if (!posed || posed->serial != command.task || posed->solved() ||
        realm.run->effort_at(slot, posed->problem).misses != command.tries) {
        return refuse(Refusal::not_now);
    }
    if (!judge(posed->task, command.reply)) {
        return refuse(Refusal::bad_reply);
    }
    if (posed->problem.sought != Sought::crossing) {
        return {};
    }
    if (holds(realm.run->board.traps, posed->problem.goal)) {
        return refuse(Refusal::no_crossing);
    }
    return check_price(realm, realm.tuning().trap_price);
}

void apply(Realm& realm, Slot slot, const Answer& command) {
    Strategist& player = realm.players[slot];
    Posed& posed = *player.posed;
    const Try tried{command.reply, judge(posed.task, command.reply).value()};
    const bool first = realm.run->effort_at(slot, posed.problem).tries == 0;
    if (first && posed.task.mode != AimMode::given && player.share) {
        gain(player.share->tasks, 1);
        gain(player.share->first_tries_right, tried.judgement.correct ? 1 : 0);
    }
    if (tried.judgement.correct) {
        carry_out(*realm.run, posed);
    }
    remember_try(*realm.run, slot, posed.problem, tried);
    posed.last = tried;
}

/// It is also how a player takes back a wish to restart or leave, with nothing else to do.
Verdict check(const Realm& realm, Slot slot, const CloseTask& /*command*/) {
    if (realm.players[slot].giving_up()) {
        return {};
    }
    if (realm.phase() == Phase::wave) {
        return refuse(Refusal::wave_in_progress);
    }
    if (!realm.players[slot].posed) {
        return refuse(Refusal::not_now);
    }
    return {};
}

void apply(Realm& realm, Slot slot, const CloseTask& /*command*/) {
    realm.players[slot].posed.reset();
}

std::optional<Attempt> attempt_in(const Realm& realm, Slot slot, const Answer& command) {
    const Posed& posed = *realm.players[slot].posed;
    std::optional<Attempt> attempt =
        attempt_at(posed.task, command.reply, realm.run->board.level().ground.axes);
    if (attempt) {
        attempt->run = static_cast<std::uint32_t>(realm.runs_started);
        attempt->try_number =
            static_cast<std::uint32_t>(realm.run->effort_at(slot, posed.problem).tries) + 1;
    }
    return attempt;
}

} // namespace chalkade::bloom::rules
