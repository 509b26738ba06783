#include "common/games/bloom/rules/projection.hpp"

#include "common/games/bloom/rules/bloomers.hpp"
#include "common/games/bloom/rules/building.hpp"
#include "common/games/bloom/rules/powers.hpp"
#include "common/games/bloom/rules/runs.hpp"
#include "common/games/bloom/rules/towers.hpp"

namespace chalkade::bloom::rules {
namespace {

template <typename Prices, typename Item>
std::vector<Offer<Item>> offers(const Prices& prices, const Owned<Item>& owned) {
    std::vector<Offer<Item>> all;
    for (std::uint8_t index = 0; index < Prices::size; ++index) {
        const Item item{index};
        all.push_back({item, prices[item], owned.has(item)});
    }
    return all;
}

Challenge challenge_of(const Realm& realm, const Progress& progress, RunKind kind) {
    const std::int32_t number = challenge_number(kind, realm.now);
    const Feat* feat = progress.feat(kind, number);
    const std::int32_t feat_score = feat != nullptr ? feat->score : 0;
    return {.open = challenge_open(*realm.lesson, progress, kind),
            .number = kind == RunKind::timed ? 0 : number,
            .done = feat != nullptr,
            .reward = challenge_reward(kind, realm.tuning()),
            .best_score = kind == RunKind::timed ? progress.timed_score : feat_score,
            .minutes_left = minutes_to_next_challenge(kind, realm.now)};
}

Camp camp_of(const Realm& realm, const Progress& progress) {
    const Lesson& lesson = *realm.lesson;
    const Tuning& tuning = realm.tuning();
    Camp camp{.free_choice = lesson.free_choice,
              .outfit = progress.outfit,
              .story_seen = progress.story_seen};
    if (realm.run) {
        return camp;
    }
    for (std::int32_t level = 0; level < level_count; ++level) {
        const Best& best = progress.best(level);
        camp.levels.push_back({level_open(lesson, progress, level), best.stars, best.score});
    }
    camp.teacher_dial = lesson.dial;
    camp.teacher_level = lesson.teacher_level.has_value();
    camp.timed = challenge_of(realm, progress, RunKind::timed);
    camp.daily = challenge_of(realm, progress, RunKind::daily);
    camp.weekly = challenge_of(realm, progress, RunKind::weekly);
    camp.research_points = progress.research_points;
    camp.acorns = progress.acorns;
    camp.garden = garden_of(progress, tuning, realm.now);
    camp.research = offers(tuning.research_prices, progress.research);
    camp.hats = offers(tuning.hat_prices, progress.hats);
    camp.colours = offers(tuning.colour_prices, progress.colours);
    return camp;
}

TowerSeen tower_seen(const Realm& realm, Slot viewer, const Tower& tower) {
    const Tuning& tuning = realm.tuning();
    TowerSeen seen{.id = tower.id,
                   .kind = tower.kind,
                   .at = tower.at,
                   .gathering = tower.gathering,
                   .owner = tower.owner,
                   .mine = realm.commands(viewer, tower),
                   .health = tower.health,
                   .full_health = full_health(tower, tuning),
                   .damage = damage_of(tower, tuning),
                   .rank = tower.rank,
                   .ammo = tower.ammo,
                   .element = tower.element,
                   .asleep = tower.asleep > 0};
    if (tower.target) {
        seen.aim = {*tower.target,
                    aimed_by_function(tower.kind) ? line_through(tower.at, *tower.target)
                                                  : std::nullopt,
                    tower.bonus != Bonus::none};
    }
    if (realm.phase() == Phase::planning) {
        const bool moss = realm.knows(Research::healing_moss);
        seen.upgrade_price = realm.run->board.level().upgrades ? upgrade_price(tower, tuning) : 0;
        seen.repair_price = repair_price(tower, tuning, moss);
        seen.purify_price = purify_price(tower, tuning, moss);
        seen.refund = realm.whole_class() ? 0 : refund_for(tower, tuning);
    }
    return seen;
}

BloomerSeen bloomer_seen(const Bloomer& bloomer, const Tuning& tuning) {
    const Doing above_ground = bloomer.attacking ? Doing::attacking : Doing::walking;
    return {.id = bloomer.id,
            .kind = bloomer.kind,
            .along = bloomer.along,
            .health = bloomer.health,
            .full_health = bloomer.full_health,
            .doing = sunk(bloomer, tuning) ? Doing::sunk : above_ground,
            .tower = bloomer.tower,
            .burning = bloomer.burning > 0,
            .slowed = bloomer.slowed > 0,
            .stung = bloomer.stung > 0,
            .raging = raging(bloomer)};
}

/// A kind that comes in several strengths shows the greatest.
std::vector<Forecast> forecast_of(const Board& board) {
    std::vector<Forecast> all;
    for (const Group& group : board.groups()) {
        auto same = std::find_if(all.begin(), all.end(),
                                 [&](const Forecast& each) { return each.kind == group.kind; });
        if (same == all.end()) {
            same = all.insert(same, {group.kind, board.tuning->bloomers[group.kind].strain});
        }
        same->count += group.count;
        same->health = std::max(same->health, health_of(group.kind, group.strength, *board.tuning));
    }
    return all;
}

/// Help grows with `tries`, so an open task counts only the misses since the latest right answer.
TaskSeen task_seen(const Run& run, Slot slot, const Posed& posed) {
    const Effort effort = run.effort_at(slot, posed.problem);
    return {.serial = posed.serial,
            .tower = posed.tower,
            .task = posed.task,
            .tries = posed.solved() ? effort.tries : effort.misses,
            .last = posed.last,
            .wrong_cards = posed.task.mode == AimMode::cards ? effort.wrong_cards : 0};
}

Summary summary_of(const Realm& realm, const Strategist& player) {
    const Run& run = *realm.run;
    const Share share = player.share.value_or(Share{});
    Summary summary{.defeat = run.defeat,
                    .stars = share.stars,
                    .best_score = share.best_score,
                    .tasks = share.tasks,
                    .first_tries_right = share.first_tries_right,
                    .reward = share.reward};
    if (run.phase == Phase::won && run.kind == RunKind::level &&
        level_open(*realm.lesson, player.progress, run.number + 1)) {
        summary.next_level = run.number + 1;
    }
    return summary;
}

RunSeen board_seen(const Board& board) {
    const Level& level = board.level();
    RunSeen seen{.title = level.title,
                 .ground = level.ground,
                 .aiming = level.aiming,
                 .salt = board.stage->salt,
                 .flowers = board.flowers,
                 .castle = board.castle,
                 .score = board.score,
                 .wave = board.wave,
                 .waves = board.waves(),
                 .forecast = forecast_of(board),
                 .bloomers_left = board.living_bloomers(),
                 .step = board.step,
                 .combo = level.combo,
                 .chain = board.chain,
                 .boost_until = board.boost_until,
                 .traps = board.traps,
                 .events = board.events};
    seen.bloomers.reserve(board.bloomers.size());
    for (const Bloomer& bloomer : board.bloomers) {
        seen.bloomers.push_back(bloomer_seen(bloomer, *board.tuning));
    }
    return seen;
}

RunSeen run_seen(const Realm& realm, Slot viewer) {
    const Run& run = *realm.run;
    const Strategist& player = realm.players[viewer];
    RunSeen seen = board_seen(run.board);
    seen.kind = run.kind;
    seen.level = run.kind == RunKind::level ? run.number : 0;
    seen.shop = shop_of(realm);
    seen.pace = run.pace;
    if (run.kind == RunKind::timed) {
        seen.seconds_left = divided_up(run.time_left, steps_per_second);
    }
    if (run.countdown > 0) {
        seen.seconds_to_wave = divided_up(run.countdown, steps_per_second);
    }
    seen.towers.reserve(run.board.towers.size());
    for (const Tower& tower : run.board.towers) {
        seen.towers.push_back(tower_seen(realm, viewer, tower));
    }
    if (player.posed) {
        seen.task = task_seen(run, viewer, *player.posed);
    }
    seen.question_flowers = player.quiz ? realm.tuning().question_flowers : 0;
    if (run.over()) {
        seen.summary = summary_of(realm, player);
    }
    return seen;
}

} // namespace

Scene scene_of(const Realm& realm, Slot viewer) {
    Scene scene{.phase = realm.phase(),
                .sharing = realm.lesson->sharing,
                .slot = viewer,
                .camp = camp_of(realm, realm.players[viewer].progress),
                .run = realm.run ? run_seen(realm, viewer) : RunSeen{}};
    scene.run.number = realm.runs_started;
    for (const Strategist& player : realm.players) {
        scene.players.push_back({player.connected, player.wish == Wish::start_wave,
                                 player.progress.outfit, player.wish == Wish::restart,
                                 player.wish == Wish::leave});
    }
    return scene;
}

} // namespace chalkade::bloom::rules
