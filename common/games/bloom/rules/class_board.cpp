#include "common/games/bloom/rules/class_board.hpp"

#include "common/games/bloom/rules/battle.hpp"
#include "common/games/bloom/rules/towers.hpp"

namespace chalkade::bloom::rules {
namespace {

constexpr std::size_t fewest_towers = 2;
constexpr std::size_t fair_share = 3;
constexpr std::size_t bomb_every = 4;
constexpr std::size_t places_weighed = 12;
constexpr Steps longest_rehearsal = 10 * 60 * steps_per_second;

TowerKind next_kind(const Board& board) {
    const std::vector<TowerKind>& tray = board.level().tray;
    const bool bombs_turn = board.towers.size() % bomb_every == bomb_every - 1;
    if (bombs_turn && holds(tray, TowerKind::bomb)) {
        return TowerKind::bomb;
    }
    return tray.empty() || holds(tray, TowerKind::drop) ? TowerKind::drop : tray.front();
}

std::vector<Point> shuffled_grid(const Board& board) {
    const Axes& axes = board.level().ground.axes;
    std::vector<Point> points;
    for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
        for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
            points.push_back({x, y});
        }
    }
    Random::stream(board.stage->salt, board.towers.size()).shuffle(points);
    return points;
}

/// A slope that the class has already met counts against a place.
std::int32_t towers_sloping_alike(const Board& board, Point at, Point gathering) {
    return bounded(std::count_if(board.towers.begin(), board.towers.end(), [&](const Tower& tower) {
        return aimed_by_function(tower.kind) &&
               (gathering.y - at.y) * (tower.gathering.x - tower.at.x) ==
                   (gathering.x - at.x) * (tower.gathering.y - tower.at.y);
    }));
}

bool add_tower(Board& board) {
    const Sites& sites = board.stage->sites;
    const TowerKind kind = next_kind(board);
    const std::vector<Standing> standing = board.standing();
    std::optional<Point> best;
    std::int32_t fewest_alike = largest_count;
    std::size_t weighed = 0;
    for (const Point at : shuffled_grid(board)) {
        const std::optional<Point> gathering =
            sites.obstacle(kind, at, standing) ? std::nullopt : sites.gathering(kind, at);
        if (!gathering) {
            continue;
        }
        if (const auto alike = towers_sloping_alike(board, at, *gathering); alike < fewest_alike) {
            best = at;
            fewest_alike = alike;
        }
        if (fewest_alike == 0 || ++weighed == places_weighed) {
            break;
        }
    }
    if (best) {
        raise_tower(board, kind, *best, 0);
    }
    return board.towers.size() > standing.size();
}

/// With two thirds of the towers still healthy, and the castle losing half its health over the
/// level at most. That is the margin for a real battle, which mixed bonuses and purchases send
/// another way.
bool would_hold(const Board& board, Bonus bonus) {
    Board rehearsal{.tuning = board.tuning, .stage = board.stage, .wave = board.wave};
    for (const Tower& tower : board.towers) {
        raise_tower(rehearsal, tower.kind, tower.at, 0);
    }
    for (Tower& tower : rehearsal.towers) {
        tower.target = tower.gathering;
        tower.bonus = bonus;
        tower.rank = board.granted_rank;
        tower.health = full_health(tower, *board.tuning);
    }
    const std::int32_t least_castle = castle_health - castle_health / 2 / board.waves();
    const std::int32_t least_towers = divided_up(2 * std::ssize(rehearsal.towers), 3);
    while (!wave_cleared(rehearsal) && rehearsal.step < longest_rehearsal) {
        step_battle(rehearsal);
        if (rehearsal.castle < least_castle || rehearsal.healthy_towers() < least_towers) {
            return false;
        }
    }
    return true;
}

/// A few new towers are a fair share of work for one wave. Beyond them, all go up a rank first.
bool reinforce(Board& board, std::size_t towers_before) {
    const bool can_promote = board.granted_rank < highest_rank;
    const bool busy = board.towers.size() >= towers_before + fair_share;
    if ((!busy || !can_promote) && add_tower(board)) {
        return true;
    }
    board.granted_rank += can_promote ? 1 : 0;
    return can_promote;
}

} // namespace

void prepare_class_board(Board& board) {
    const std::size_t before = board.towers.size();
    // Every wave after the first brings something new to aim.
    const std::size_t fewest = board.wave == 0 ? fewest_towers : before + 1;
    const auto strong_enough = [&] {
        return board.towers.size() >= fewest && would_hold(board, Bonus::none) &&
               would_hold(board, Bonus::full);
    };
    bool growing = true;
    while (growing && !strong_enough()) {
        growing = reinforce(board, before);
    }
    for (Tower& tower : board.towers) {
        tower.rank = std::max(tower.rank, board.granted_rank);
        tower.health = full_health(tower, *board.tuning);
    }
}

} // namespace chalkade::bloom::rules
