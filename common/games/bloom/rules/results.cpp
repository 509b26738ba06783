#include "common/games/bloom/rules/results.hpp"

namespace chalkade::bloom::rules {
namespace {

std::int64_t closing_score(const Run& run, const Scoring& points) {
    const std::vector<Tower>& towers = run.board.towers;
    const std::int64_t bonus_towers =
        std::count_if(towers.begin(), towers.end(),
                      [](const Tower& tower) { return tower.bonus != Bonus::none; });
    const std::int64_t seconds = run.kind == RunKind::timed ? run.time_left / steps_per_second : 0;
    return std::int64_t{run.board.castle} * points.castle_health +
           bonus_towers * points.bonus_tower + seconds * points.second_left;
}

/// One for winning, one for an unhurt castle, and one for more than half of the first tries right.
std::int32_t stars_for(const Run& run, const Share& share) {
    const std::vector<AimMode>& modes = run.board.level().aiming.modes;
    const bool aimed_well =
        share.tasks > 0 ? 2 * share.first_tries_right > share.tasks : holds(modes, AimMode::given);
    return 1 + (run.board.castle == castle_health ? 1 : 0) + (aimed_well && !run.eased ? 1 : 0);
}

void add(Reward& total, const Reward& reward, std::int32_t times = 1) {
    gain(total.research_points, std::int64_t{reward.research_points} * times);
    gain(total.acorns, std::int64_t{reward.acorns} * times);
}

bool beat(std::int32_t& best, std::int32_t score) {
    const bool better = score > best;
    best = std::max(best, score);
    return better;
}

void record_level(const Run& run, const Rewards& rewards, Progress& progress, Share& share) {
    Best& best = progress.levels[static_cast<std::size_t>(run.number)];
    add(share.reward, best.stars == 0 ? rewards.first_clear : rewards.replay);
    add(share.reward, rewards.new_star, std::max(share.stars - best.stars, 0));
    best.stars = std::max(best.stars, share.stars);
    share.best_score = beat(best.score, run.board.score);
}

/// Each day's or week's challenge rewards once.
void record_challenge(const Run& run, const Tuning& tuning, Progress& progress, Share& share) {
    const Feat* earlier = progress.feat(run.kind, run.number);
    Feat feat = earlier != nullptr ? *earlier : Feat{run.kind, run.number};
    if (earlier == nullptr) {
        add(share.reward, challenge_reward(run.kind, tuning));
    }
    share.best_score =
        beat(run.kind == RunKind::timed ? progress.timed_score : feat.score, run.board.score);
    std::erase_if(progress.feats, [&](const Feat& each) {
        return each.kind == feat.kind && each.number == feat.number;
    });
    if (progress.feats.size() == feats_remembered) {
        progress.feats.erase(progress.feats.begin());
    }
    progress.feats.push_back(feat);
}

} // namespace

/// A level of one's own earns nothing, as it can be as easy as its maker likes.
void reward_win(Realm& realm) {
    Run& run = *realm.run;
    const Tuning& tuning = realm.tuning();
    gain(run.board.score, closing_score(run, tuning.score));
    for (Strategist& player : realm.players) {
        if (!player.share) {
            continue;
        }
        Share& share = *player.share;
        share.stars = stars_for(run, share);
        if (run.kind == RunKind::level) {
            record_level(run, tuning.rewards, player.progress, share);
        } else if (is_challenge(run.kind)) {
            record_challenge(run, tuning, player.progress, share);
        } else if (run.kind == RunKind::skirmish) {
            add(share.reward, tuning.rewards.replay);
        }
        gain(player.progress.research_points, share.reward.research_points);
        gain(player.progress.acorns, share.reward.acorns);
    }
}

Report report_of(const Realm& realm, const Share& share) {
    const Run& run = *realm.run;
    const bool won = run.phase == Phase::won;
    return {.run = realm.runs_started,
            .kind = run.kind,
            .level = run.kind == RunKind::level ? run.number : 0,
            .finished = run.over(),
            .won = won,
            .score = run.board.score,
            .waves_cleared = run.board.wave + (won ? 1 : 0),
            .waves = run.board.waves(),
            .castle = run.board.castle,
            .share = share};
}

Outcome outcome_of(const Realm& realm, Slot slot) {
    const Strategist& player = realm.players[slot];
    const bool current = player.share && (!player.farewell || realm.run->over());
    if (!current && !player.farewell) {
        return {};
    }
    const Report report = current ? report_of(realm, *player.share) : *player.farewell;
    Outcome outcome{.run = static_cast<std::uint32_t>(report.run),
                    .level = report.kind == RunKind::level ? level_id(report.level)
                                                           : std::string(name_of(report.kind)),
                    .finished = report.finished,
                    .won = report.won,
                    .score = report.score,
                    .steps_done = static_cast<std::uint32_t>(report.waves_cleared),
                    .steps = static_cast<std::uint32_t>(report.waves),
                    .stats = {{"wave", std::min(report.waves_cleared + 1, report.waves)},
                              {"castle", report.castle},
                              {"tasks", report.share.tasks},
                              {"first_tries_right", report.share.first_tries_right}}};
    if (report.finished) {
        outcome.stats["stars"] = report.share.stars;
    }
    return outcome;
}

} // namespace chalkade::bloom::rules
