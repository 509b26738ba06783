#pragma once

#include "common/core/result.hpp"
#include "common/games/pizza/kinds.hpp"
#include "common/games/pizza/space.hpp"

#include <array>
#include <string_view>

/// The numbers of assets/content/pizza/tuning.json. Times are steps, and speeds are for each step.
namespace chalkade::pizza::rules {

inline constexpr std::string_view tuning_path = "content/pizza/tuning.json";
inline constexpr std::int32_t highest_rank = 5;

struct SpellStats {
    std::int32_t damage = 0;
    std::int32_t every = 0;
    Length speed = 0;
    std::int32_t life = 0;
    std::int32_t shots = 0;
    std::int32_t pierces = 0;
    std::int32_t price = 0;
};

struct MonsterStats {
    std::int32_t health = 0;
    Length speed = 0;
};

struct Minute {
    /// For one mage. More come while fewer than `least_alive` are about.
    std::int32_t spawns = 0;
    std::int32_t least_alive = 0;
    std::int32_t speed_percent = 0;
    std::int32_t health_percent = 0;
    /// By `MonsterKind`. Crumbs are only ever summoned.
    std::array<std::int32_t, monster_kinds - 1> shares{};
};

/// How an ability or a talent grows. docs/pizza.md says what each one's strength measures.
struct Growth {
    std::int32_t most = 0;
    std::int32_t first = 0;
    std::int32_t further = 0;
    /// Of a talent's first rank. The second costs twice that, and so on.
    std::int32_t price = 0;

    constexpr std::int32_t at(std::int32_t rank) const {
        return rank == 0 ? 0 : first + further * ((rank < most ? rank : most) - 1);
    }
};

struct Tuning {
    std::int32_t health = 0;
    Length speed = 0;
    /// How far off a mage gathers coins, in pixels.
    std::int32_t reach = 0;
    std::int32_t drop_percent = 0;
    std::int32_t first_upgrade = 0;
    std::int32_t each_further = 0;
    std::int32_t heart_per_mille = 0;
    std::array<SpellStats, spell_count> spells;
    std::array<MonsterStats, monster_kinds> monsters;
    std::array<Minute, 5> minutes;
    std::array<Growth, ability_count> abilities;
    std::array<Growth, talent_count> talents;
};

/// An error names the file and the field.
Result<Tuning> parse_tuning(std::string_view text);

} // namespace chalkade::pizza::rules
