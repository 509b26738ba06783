#pragma once

#include "common/questions/bank.hpp"
#include "common/sim/catalogue.hpp"
#include "common/sim/formats.hpp"

#include <cstdint>
#include <memory>

namespace chalkade {

/// A simulation gives up, as a loss, after this much game time.
inline constexpr Millis longest_simulation = 20 * 60'000;

struct SimulationPlan {
    /// Those left out take their solo defaults, and `level` the game's first.
    Settings settings;
    BotSkill skill = BotSkill::expert;
    std::uint64_t seed = 0;
    /// As in `MatchSetup`.
    std::string level_file;
};

struct MatchResult {
    Outcome outcome;
    Tick ticks = 0;
    std::uint64_t hash = 0;

    bool operator==(const MatchResult&) const = default;
};

struct Simulation {
    MatchResult result;
    Recording recording;
};

/// One bot plays one run, with no host and no clock. The expert has the answer key, and the novice
/// remembers three answers in five.
Result<Simulation> simulate(const Game& game, std::shared_ptr<const Bank> bank,
                            const SimulationPlan& plan);

/// Runs the journal again. Fails when the game's rules or content aren't the recording's, or when
/// the match ends in another state.
Result<MatchResult> rerun(const Game& game, const Recording& recording);

} // namespace chalkade
