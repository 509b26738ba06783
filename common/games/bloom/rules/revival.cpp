#include "common/games/bloom/rules/revival.hpp"

#include "common/games/bloom/rules/aiming.hpp"
#include "common/games/bloom/rules/towers.hpp"

namespace chalkade::bloom::rules {
namespace {

template <typename Item>
bool numbered_in_order(const std::vector<Item>& items, std::int32_t Item::*number,
                       std::int32_t last) {
    std::int32_t before = 0;
    for (const Item& item : items) {
        if (item.*number <= before) {
            return false;
        }
        before = item.*number;
    }
    return before <= last;
}

bool can_aim_at(const Board& board, const Tower& tower, Point target) {
    return board.level().ground.axes.contains(target) &&
           (!aimed_by_function(tower.kind) || target.x != tower.at.x);
}

bool revive(const Board& board, Tower& tower) {
    const std::optional<Distance> along = board.road().along(tower.gathering);
    tower.gathering_along = along.value_or(0);
    // The tuning may have changed since.
    tower.health = std::min(tower.health, full_health(tower, *board.tuning));
    return along && board.level().ground.axes.contains(tower.at) &&
           aimed_by_function(tower.kind) == (tower.mode != AimMode::coordinates) &&
           can_aim_at(board, tower, tower.gathering) &&
           (!tower.target || can_aim_at(board, tower, *tower.target));
}

bool revive(const Board& board, Bloomer& bloomer) {
    bloomer.spot = board.road().spot_at(bloomer.along);
    const Tower* tower = board.tower(bloomer.tower);
    return bloomer.along <= board.road().length() &&
           (bloomer.tower == 0 || (bloomer.attacking && tower != nullptr && !tower->infected()));
}

bool revive(Run& run, const Tuning& tuning) {
    Board& board = run.board;
    board.tuning = &tuning;
    const auto revived = [&](auto& figure) { return revive(board, figure); };
    return run.phase != Phase::camp && board.wave < board.waves() &&
           (run.phase != Phase::planning || board.bloomers.empty()) &&
           numbered_in_order(board.towers, &Tower::id, board.last_tower) &&
           numbered_in_order(board.bloomers, &Bloomer::id, board.last_bloomer) &&
           numbered_in_order(board.events, &Event::serial, board.last_event) &&
           std::all_of(board.towers.begin(), board.towers.end(), revived) &&
           std::all_of(board.bloomers.begin(), board.bloomers.end(), revived);
}

std::optional<Task> posed_again(const Board& board, const Tower& tower, const Posed& posed) {
    const Problem& problem = posed.problem;
    const Axes& axes = board.level().ground.axes;
    if (problem.sought != Sought::crossing) {
        const bool fits = posed.task.mode == tower.mode && can_aim_at(board, tower, problem.goal) &&
                          aimed_by_function(tower.kind) == (problem.sought == Sought::line);
        return fits ? std::optional(pose(*board.stage, tower.mode, problem)) : std::nullopt;
    }
    const auto* stretch = std::get_if<Stretch>(&posed.task.meets);
    if (posed.task.mode != AimMode::solve || !axes.contains(problem.goal) ||
        (stretch != nullptr && !(axes.contains(stretch->from) && axes.contains(stretch->to)))) {
        return std::nullopt;
    }
    return pose_solve(tower.at, posed.task.line, posed.task.meets);
}

bool revive(const Board& board, Posed& posed) {
    const Tower* tower = board.tower(posed.tower);
    if (tower == nullptr || tower->at != posed.problem.from) {
        return false;
    }
    const std::optional<Task> task = posed_again(board, *tower, posed);
    if (!task) {
        return false;
    }
    posed.task = *task;
    const std::optional<Judgement> judgement =
        posed.last ? judge(posed.task, posed.last->reply) : std::nullopt;
    if (judgement) {
        posed.last->judgement = *judgement;
    } else {
        posed.last.reset();
    }
    return true;
}

bool revive(const Realm& realm, Strategist& player) {
    if (realm.lesson->shelves.empty()) {
        player.quiz.reset();
    }
    if (realm.phase() != Phase::planning && (player.posed || player.quiz)) {
        return false;
    }
    return (realm.run || !player.share) &&
           (!player.posed || revive(realm.run->board, *player.posed));
}

} // namespace

bool revive(Realm& realm) {
    return realm.players.size() <= realm.lesson->seats &&
           (!realm.run || (!realm.players.empty() && revive(*realm.run, realm.tuning()))) &&
           std::all_of(realm.players.begin(), realm.players.end(),
                       [&](Strategist& player) { return revive(realm, player); });
}

} // namespace chalkade::bloom::rules
