#include "tests/common/games/pizza/ritual/ritual.hpp"

#include "common/games/pizza/bot/bot.hpp"
#include "common/games/pizza/rules/hall.hpp"
#include "common/games/pizza/rules/projection.hpp"
#include "common/games/pizza/rules/runs.hpp"
#include "common/games/pizza/rules/spawning.hpp"
#include "common/games/pizza/rules/upgrades.hpp"
#include "tests/fixtures/games.hpp"
#include "tests/support/places.hpp"

#include <stdexcept>

namespace chalkade::pizza {

using namespace rules;

const Tuning& shipped_tuning() {
    static const Tuning tuning =
        *parse_tuning(test::contents_of(test::source_folder() / "assets" / tuning_path));
    return tuning;
}

Ritual::Ritual(const Plan& plan)
    : tuning(shipped_tuning()),
      squad{{&tuning, plan.starts_in_hall, largest_squad, 20, plan.swarm}, Random(plan.seed)},
      seed_(plan.seed) {
    if (plan.quiet) {
        for (Minute& minute : tuning.minutes) {
            minute.spawns = 0;
            minute.least_alive = 0;
        }
        for (MonsterStats& stats : tuning.monsters) {
            stats.speed = 0;
        }
        tuning.drop_percent = 0;
        tuning.heart_per_mille = 0;
    }
    if (plan.questions) {
        squad.lesson.shelves = {{0, 0, 10}};
    }
    for (std::int32_t slot = 0; slot < plan.mages; ++slot) {
        join(squad, plan.progress);
        set_connected(squad, mage(slot), true);
    }
}

Scene Ritual::scene(std::int32_t slot) const {
    Rows rows;
    write_scene(scene_of(squad, squad.mage(slot)), rows);
    return read_scene(rows);
}

std::int32_t Ritual::place(MonsterKind kind, Spot at, std::int32_t health) {
    Monster& placed = *add_monster(squad, kind, at);
    placed.health = health;
    return placed.id;
}

Monster& Ritual::monster(std::int32_t id) {
    for (Monster& each : world().monsters) {
        if (each.id == id) {
            return each;
        }
    }
    throw std::runtime_error("That monster has gone.");
}

void Ritual::grant(Ability ability, std::int32_t ranks) {
    for (; ranks > 0; --ranks) {
        rules::grant(squad, mage(), ability);
    }
}

void Ritual::hold(const Controls& controls, std::int32_t slot) {
    rules::hold(mage(slot), *decode_controls(encode_controls(controls)));
}

void Ritual::fire(Heading aim) {
    Controls controls = mage().controls;
    controls.aim = aim;
    ++controls.shots;
    hold(controls);
    pass(1);
}

void Ritual::pass(std::int32_t steps) {
    for (; steps > 0 && moving(squad); --steps) {
        step(squad);
    }
}

std::string Ritual::send(const Command& command, std::int32_t slot) {
    return std::visit(
        [&](const auto& act) -> std::string {
            if (const Verdict verdict = check(squad, mage(slot), act); !verdict) {
                return verdict.error().code;
            }
            rules::apply(squad, mage(slot), act);
            return "accepted";
        },
        decode_command(encode_command(command)).value());
}

void Ritual::earn_upgrade() {
    world().purse = coins_needed(squad);
    pass(1);
}

void Ritual::let_bots_play(BotSkill skill, std::int32_t until,
                           const std::function<void()>& after_step) {
    std::vector<std::unique_ptr<Bot>> bots;
    for (std::size_t slot = 0; slot < squad.mages.size(); ++slot) {
        bots.push_back(make_bot(skill, seed_ * largest_squad + slot));
    }
    Rows rows;
    for (int tick = 0; squad.in_run() && world().step < until; ++tick) {
        for (std::int32_t slot = 0; tick % 3 != 2 && slot < std::ssize(bots); ++slot) {
            rows.clear();
            write_scene(scene_of(squad, mage(slot)), rows);
            const Bot::Move move = bots[static_cast<std::size_t>(slot)]->play(rows);
            if (move.input) {
                rules::hold(mage(slot), decode_controls(*move.input).value());
            }
            if (move.command) {
                send(decode_command(*move.command).value(), slot);
            }
        }
        pass(1);
        if (after_step) {
            after_step();
        }
    }
}

} // namespace chalkade::pizza
