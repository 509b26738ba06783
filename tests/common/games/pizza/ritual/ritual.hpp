#pragma once

#include "common/games/pizza/commands.hpp"
#include "common/games/pizza/rules/squad.hpp"

#include <functional>
#include <string>

namespace chalkade::pizza {

const rules::Tuning& shipped_tuning();

/// A squad under the real rules, with its state open to the test.
class Ritual {
public:
    struct Plan {
        std::int32_t mages = 1;
        std::uint64_t seed = 1;
        /// No monsters come but those that the test places, and those stand still and drop nothing.
        bool quiet = true;
        bool questions = false;
        bool starts_in_hall = false;
        std::int32_t swarm = 0;
        rules::Progress progress;
    };

    Ritual() : Ritual(Plan()) {}
    explicit Ritual(const Plan& plan);
    Ritual(const Ritual&) = delete;
    Ritual& operator=(const Ritual&) = delete;

    rules::Mage& mage(std::int32_t slot = 0) { return squad.mage(slot); }
    rules::Life& life(std::int32_t slot = 0) { return mage(slot).life; }
    rules::World& world() { return squad.world; }
    Scene scene(std::int32_t slot = 0) const;

    /// Returns its id. Unless `health` is given, it takes more than any test deals.
    std::int32_t place(MonsterKind kind, Spot at, std::int32_t health = 100'000);
    /// Throws if it has gone.
    rules::Monster& monster(std::int32_t id);
    void grant(Ability ability, std::int32_t ranks = 1);
    void hold(const Controls& controls, std::int32_t slot = 0);
    /// One cast, by a tap.
    void fire(Heading aim = 0);
    void pass(std::int32_t steps);
    /// "accepted", or the refusal's code.
    std::string send(const Command& command, std::int32_t slot = 0);
    /// Fills the purse, and takes the step that brings the upgrade.
    void earn_upgrade();

    /// Bots play every mage, as often as snapshots come, until the run ends or reaches this step.
    void let_bots_play(BotSkill skill, std::int32_t until = run_steps,
                       const std::function<void()>& after_step = {});

    rules::Tuning tuning;
    rules::Squad squad;

private:
    std::uint64_t seed_;
};

} // namespace chalkade::pizza
