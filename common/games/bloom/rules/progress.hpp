#pragma once

#include "common/games/bloom/rules/tuning.hpp"

#include <array>
#include <vector>

/// What a strategist keeps between matches, and what the calendar does to it.
namespace chalkade::bloom::rules {

/// Since 1970 began, in UTC; 0 while the date is unknown.
using Minute = std::int32_t;

inline constexpr std::int32_t most_stars = 3;
inline constexpr std::int32_t story_parts = 4;
inline constexpr std::size_t feats_remembered = 100;

/// Some members of an enum, as a bit each.
template <typename Item>
struct Owned {
    std::uint32_t bits = 0;

    bool has(Item item) const { return (bits >> number_in(item) & 1U) != 0; }
    void add(Item item) { bits |= 1U << number_in(item); }
};

struct Best {
    std::int32_t stars = 0;
    std::int32_t score = 0;
};

/// A challenge that has been won, and so rewarded.
struct Feat {
    RunKind kind = RunKind::daily;
    /// Its day or week.
    std::int32_t number = 0;
    std::int32_t score = 0;
};

struct Progress {
    /// By level.
    std::vector<Best> levels = std::vector<Best>(level_count);
    /// The latest come last.
    std::vector<Feat> feats;
    std::int32_t timed_score = 0;

    std::int32_t research_points = 0;
    std::int32_t acorns = 0;
    Owned<Research> research;
    Owned<Hat> hats{1};
    Owned<Colour> colours{1};
    Outfit outfit;
    std::int32_t story_seen = 0;

    std::int32_t ripe = 0;
    /// When the garden's next point began to grow.
    Minute sown = 0;

    const Best& best(std::int32_t level) const { return levels[static_cast<std::size_t>(level)]; }
    bool cleared(std::int32_t level) const { return best(level).stars > 0; }
    const Feat* feat(RunKind kind, std::int32_t number) const;
};

constexpr bool is_challenge(RunKind kind) {
    return kind == RunKind::timed || kind == RunKind::daily || kind == RunKind::weekly;
}

/// The week for the weekly challenge, and the day for the other two.
std::int32_t challenge_number(RunKind kind, Minute now);
Minute minutes_to_next_challenge(RunKind kind, Minute now);
Reward challenge_reward(RunKind kind, const Tuning& tuning);

/// Brings the garden up to `now`.
void grow_garden(Progress& progress, const Tuning& tuning, Minute now);
Garden garden_of(const Progress& progress, const Tuning& tuning, Minute now);

} // namespace chalkade::bloom::rules
