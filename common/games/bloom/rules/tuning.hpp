#pragma once

#include "common/core/enums.hpp"
#include "common/core/result.hpp"
#include "common/games/bloom/camp.hpp"
#include "common/games/bloom/rules/amounts.hpp"

#include <array>
#include <string_view>

namespace chalkade::bloom::rules {

inline constexpr std::string_view tuning_path = "content/bloom/tuning.json";
inline constexpr std::int32_t highest_rank = 3;

/// A value for each member of an enum, up to `Last`.
template <auto Last, typename Value>
struct ByKind {
    using Kind = decltype(Last);
    static constexpr std::uint8_t size = number_in(Last) + 1;

    std::array<Value, size> values{};

    Value& operator[](Kind kind) { return values.at(number_in(kind)); }
    const Value& operator[](Kind kind) const { return values.at(number_in(kind)); }
};

struct TowerTuning {
    std::int32_t price = 0;
    std::int32_t damage = 0;
    Steps reload = 0;
    std::int32_t health = 0;
};

struct BloomerTuning {
    Strain strain = Strain::weed;
    std::int32_t health = 0;
    std::int32_t damage = 0;
    Steps attack = 0;
    std::int32_t flowers = 0;
    /// In a second.
    Distance speed = 0;
    /// Taken off every hit.
    std::int32_t armour = 0;
};

/// Each is a share of the tower's own number at rank 1.
struct RankTuning {
    Percent price = 0;
    Percent damage = 100;
    Percent health = 100;
};

struct Powers {
    Steps heal_every = 0;
    std::int32_t heal_health = 0;
    Distance heal_reach = 0;
    std::int32_t buds = 0;
    Steps call_every = 0;
    std::int32_t call_sprouts = 0;
    std::int32_t call_times = 0;
    Steps sink_every = 0;
    Steps sink_for = 0;
    Steps lull_every = 0;
    Steps lull_for = 0;
    Distance lull_reach = 0;
    Percent rage = 0;
};

/// Damage each second, for a while.
struct Lingering {
    std::int32_t damage = 0;
    Steps lasts = 0;
};

/// Points for each.
struct Scoring {
    std::int32_t flower = 0;
    std::int32_t combo = 0;
    std::int32_t wave = 0;
    std::int32_t castle_health = 0;
    std::int32_t bonus_tower = 0;
    std::int32_t second_left = 0;
};

struct Rewards {
    Reward first_clear;
    Reward new_star;
    Reward replay;
    Reward timed;
    Reward daily;
    Reward weekly;
};

struct Tuning {
    ByKind<TowerKind::mist, TowerTuning> towers;
    ByKind<BloomerKind::bloom_heart, BloomerTuning> bloomers;
    Powers powers;
    std::array<RankTuning, highest_rank> ranks;

    /// Of the tower's price.
    Percent repair = 0;
    Percent purify = 0;
    /// Of what was spent on it.
    Percent refund = 0;
    /// Of the prices of repairing and purifying, with `Research::healing_moss`.
    Percent moss = 0;
    Percent first_try = 0;
    Percent assisted_first_try = 0;

    ByKind<Ammo::bees, std::int32_t> ammo_prices;
    Percent strong = 0;
    Distance push = 0;
    std::int32_t most_pushes = 0;
    Lingering sting;
    ByKind<Element::spark, std::int32_t> element_prices;
    Lingering burn;
    Percent spark = 0;
    Distance spark_reach = 0;
    Percent slow = 0;
    Steps slow_for = 0;
    Percent mud = 0;
    Percent water = 0;
    /// Of a bomb, or a flask of mist.
    Steps flight = 0;
    std::int32_t trap_price = 0;
    std::int32_t trap_damage = 0;
    Steps boost_for = 0;
    Percent attack_boost = 0;
    Percent defence_boost = 0;

    std::int32_t question_flowers = 0;
    /// For each player of a shared board beyond the second.
    std::int32_t partner_flowers = 0;
    std::int32_t timed_seconds = 0;
    Scoring score;
    Rewards rewards;
    std::int32_t minutes_per_point = 0;
    std::int32_t garden_cap = 0;
    std::int32_t bigger_garden_cap = 0;
    ByKind<Research::bigger_garden, std::int32_t> research_prices;
    ByKind<Hat::crown, std::int32_t> hat_prices;
    ByKind<Colour::teal, std::int32_t> colour_prices;

    const RankTuning& rank(std::int32_t number) const {
        return ranks.at(static_cast<std::size_t>(number - 1));
    }
};

/// Fails with `bad_content`, naming the file and the field.
Result<Tuning> parse_tuning(std::string_view text);

} // namespace chalkade::bloom::rules
