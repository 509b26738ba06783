#pragma once

#include "common/core/random.hpp"
#include "common/games/bloom/commands.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace chalkade::bloom {

/// What sets one bot's play apart from another's.
struct Habits {
    bool bombs_only = false;
    /// In percent: how often a try is wrong, and how often a tower goes just anywhere.
    std::uint32_t slips = 0;
    std::uint32_t careless_places = 0;
    /// The percent of its health under which a tower is repaired.
    std::int32_t repairs_under = 0;
    /// How many towers come before ammunition, and before upgrades.
    std::size_t towers_before_ammo = 0;
    std::size_t towers_before_upgrades = 0;

    bool uses(TowerKind kind) const { return !bombs_only || kind == TowerKind::bomb; }
};

/// The most pressing thing that the flowers pay for, in planning.
std::optional<Command> next_purchase(const RunSeen& run, const Habits& habits, Random& random);

} // namespace chalkade::bloom
