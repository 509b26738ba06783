#include "common/games/bloom/bot/bot.hpp"

#include "common/core/enums.hpp"
#include "common/games/bloom/bot/spending.hpp"

#include <algorithm>

namespace chalkade::bloom {
namespace {

constexpr Habits expert_habits{
    .repairs_under = 80, .towers_before_ammo = 4, .towers_before_upgrades = 8};
constexpr Habits novice_habits{.slips = 35,
                               .careless_places = 80,
                               .repairs_under = 50,
                               .towers_before_ammo = 6,
                               .towers_before_upgrades = 8};
constexpr Habits bomber_habits{
    .bombs_only = true, .repairs_under = 80, .towers_before_ammo = 2, .towers_before_upgrades = 4};

/// A reply that one of the known slips leads to, where there is one that hasn't been tried.
std::optional<Reply> slip_at(const TaskSeen& seen, Random& random) {
    std::vector<Reply> slips;
    for (std::int32_t slip = 0; slip <= number_in(Slip::x_and_y_swapped); ++slip) {
        const auto reply = slipped_reply(seen.task, enum_up_to(Slip::x_and_y_swapped, slip));
        const PickCard* pick = reply ? std::get_if<PickCard>(&*reply) : nullptr;
        const bool tried = pick != nullptr && (seen.wrong_cards >> pick->card & 1) != 0;
        if (reply && !tried && judge(seen.task, *reply)) {
            slips.push_back(*reply);
        }
    }
    return slips.empty() ? std::nullopt : std::optional(random.pick(slips));
}

/// The first level that is open and not yet cleared, or else the last that is open.
StartRun run_to_start(const Camp& camp) {
    if (camp.teacher_level) {
        return {RunKind::own_level};
    }
    std::optional<std::int32_t> chosen;
    for (std::size_t level = 0; level < camp.levels.size(); ++level) {
        if (camp.levels[level].open) {
            chosen = static_cast<std::int32_t>(level);
            if (camp.levels[level].stars == 0) {
                break;
            }
        }
    }
    if (chosen) {
        return {RunKind::level, *chosen};
    }
    if (camp.timed.open) {
        return {RunKind::timed};
    }
    return {camp.daily.open ? RunKind::daily : RunKind::weekly};
}

Command visit_the_camp(const Camp& camp) {
    if (camp.garden.ripe > 0) {
        return Harvest{};
    }
    for (const Offer<Research>& offer : camp.research) {
        if (!offer.owned && offer.price <= camp.research_points) {
            return Study{offer.item};
        }
    }
    return run_to_start(camp);
}

class IdleBot final : public Bot {
public:
    Move play(const Rows& /*seen*/) override { return {}; }
};

class Strategist final : public Bot {
public:
    Strategist(const Habits& habits, std::uint64_t seed) : habits_(habits), random_(seed) {}

    Move play(const Rows& seen) override {
        const std::optional<Command> command = next_command(read_scene(seen));
        return command ? Move{.command = encode_command(*command)} : Move{};
    }

private:
    std::optional<Command> next_command(const Scene& scene) {
        const RunSeen& run = scene.run;
        // A partner's pause is theirs to end.
        if ((scene.phase == Phase::planning || scene.phase == Phase::wave) &&
            run.pace == Pace::paused && (scene.phase == Phase::wave || run.seconds_left)) {
            return alone(scene) ? std::optional<Command>(SetPace{Pace::normal}) : std::nullopt;
        }
        switch (scene.phase) {
        case Phase::camp:
            return visit_the_camp(scene.camp);
        case Phase::planning:
            return plan(scene);
        case Phase::wave:
            return std::nullopt;
        case Phase::won:
            if (run.summary.next_level) {
                return StartRun{RunKind::level, *run.summary.next_level};
            }
            break;
        case Phase::lost:
            break;
        }
        return Restart{};
    }

    static bool alone(const Scene& scene) {
        return std::count_if(scene.players.begin(), scene.players.end(),
                             [](const Player& player) { return player.connected; }) <= 1;
    }

    std::optional<Command> plan(const Scene& scene) {
        const RunSeen& run = scene.run;
        if (run.task) {
            return work_on(*run.task);
        }
        for (const TowerSeen& tower : run.towers) {
            if (tower.mine && !tower.aim && !tower.infected() && habits_.uses(tower.kind)) {
                return ChooseTarget{tower.id, tower.gathering};
            }
        }
        // The scene doesn't say when the question is settled, so this is refused until it is.
        if (run.question_flowers > 0) {
            return CloseQuestion{};
        }
        if (std::optional<Command> purchase = next_purchase(run, habits_, random_)) {
            return purchase;
        }
        const auto slot = static_cast<std::size_t>(scene.slot);
        const bool ready = slot < scene.players.size() && scene.players[slot].ready;
        const bool armed = std::any_of(run.towers.begin(), run.towers.end(), [](const auto& tower) {
            return tower.aim && !tower.infected();
        });
        return armed && !ready ? std::optional<Command>(StartWave{}) : std::nullopt;
    }

    Command work_on(const TaskSeen& seen) {
        // An answer that left no trace was refused: a partner may have spent a trap's price.
        const std::pair<std::int32_t, std::int32_t> this_try{seen.serial, seen.tries};
        if (seen.solved() || std::exchange(last_try_, this_try) == this_try) {
            last_try_.reset();
            return CloseTask{};
        }
        const std::optional<Reply> slip =
            random_.chance(habits_.slips) ? slip_at(seen, random_) : std::nullopt;
        return Answer{seen.serial, seen.tries, slip.value_or(right_reply(seen.task))};
    }

    Habits habits_;
    Random random_;
    std::optional<std::pair<std::int32_t, std::int32_t>> last_try_;
};

} // namespace

std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed) {
    if (skill == BotSkill::idle) {
        return std::make_unique<IdleBot>();
    }
    return std::make_unique<Strategist>(skill == BotSkill::expert ? expert_habits : novice_habits,
                                        seed);
}

std::unique_ptr<Bot> make_bombs_only_bot(std::uint64_t seed) {
    return std::make_unique<Strategist>(bomber_habits, seed);
}

} // namespace chalkade::bloom
