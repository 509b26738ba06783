#include "common/games/bloom/rules/progress.hpp"

namespace chalkade::bloom::rules {
namespace {

constexpr Minute day = 24 * 60;
constexpr Minute week = 7 * day;
/// 1970 began on a Thursday, and weeks begin on Mondays.
constexpr Minute monday_to_thursday = 3 * day;

std::int32_t garden_cap(const Progress& progress, const Tuning& tuning) {
    return progress.research.has(Research::bigger_garden) ? tuning.bigger_garden_cap
                                                          : tuning.garden_cap;
}

} // namespace

const Feat* Progress::feat(RunKind kind, std::int32_t number) const {
    const auto found = std::find_if(feats.begin(), feats.end(), [&](const Feat& each) {
        return each.kind == kind && each.number == number;
    });
    return found != feats.end() ? &*found : nullptr;
}

std::int32_t challenge_number(RunKind kind, Minute now) {
    return kind == RunKind::weekly ? (now + monday_to_thursday) / week : now / day;
}

Minute minutes_to_next_challenge(RunKind kind, Minute now) {
    return kind == RunKind::weekly ? week - (now + monday_to_thursday) % week : day - now % day;
}

Reward challenge_reward(RunKind kind, const Tuning& tuning) {
    if (kind == RunKind::timed) {
        return tuning.rewards.timed;
    }
    return kind == RunKind::daily ? tuning.rewards.daily : tuning.rewards.weekly;
}

/// After a clock is set back, the garden waits for it, so no hour bears fruit twice. A jump of over
/// a week is a wrong clock put right, and the garden starts again from the new time.
void grow_garden(Progress& progress, const Tuning& tuning, Minute now) {
    if (now == 0) {
        return;
    }
    if (progress.sown == 0 || progress.sown - now > week) {
        progress.sown = now;
    }
    const std::int32_t room = std::max(garden_cap(progress, tuning) - progress.ripe, 0);
    const std::int32_t grown = std::max(now - progress.sown, 0) / tuning.minutes_per_point;
    progress.ripe += std::min(grown, room);
    progress.sown = grown >= room ? std::max(progress.sown, now)
                                  : progress.sown + grown * tuning.minutes_per_point;
}

Garden garden_of(const Progress& progress, const Tuning& tuning, Minute now) {
    const std::int32_t cap = garden_cap(progress, tuning);
    const Minute growing = now == 0 ? 0 : now - progress.sown;
    return {.ripe = progress.ripe,
            .cap = cap,
            .minutes_per_point = tuning.minutes_per_point,
            .minutes_to_next = progress.ripe < cap ? tuning.minutes_per_point - growing : 0};
}

} // namespace chalkade::bloom::rules
