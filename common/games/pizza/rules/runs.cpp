#include "common/games/pizza/rules/runs.hpp"

#include "common/games/pizza/rules/casting.hpp"
#include "common/games/pizza/rules/hall.hpp"
#include "common/games/pizza/rules/health.hpp"
#include "common/games/pizza/rules/hits.hpp"
#include "common/games/pizza/rules/monsters.hpp"
#include "common/games/pizza/rules/pickups.hpp"
#include "common/games/pizza/rules/shots.hpp"
#include "common/games/pizza/rules/spawning.hpp"
#include "common/games/pizza/rules/upgrades.hpp"

#include <utility>

namespace chalkade::pizza::rules {
namespace {

constexpr std::int32_t safety_on_arrival = 3 * steps_per_second;
constexpr std::int32_t steps_between_welcomes = 20 * steps_per_second;
constexpr std::int32_t event_steps = steps_per_second / 3;
/// By slot, from the middle or from the friend that a latecomer joins.
constexpr std::array<Spot, largest_squad> starting_places{
    {{0, 0}, {2 * body, 0}, {-2 * body, 0}, {0, 2 * body}}};

void enter_run(Squad& squad, Mage& mage, Spot beside) {
    const Spot place =
        beside + starting_places[static_cast<std::size_t>(mage.slot_in(squad.mages))];
    mage.ready = false;
    mage.in_hall = false;
    mage.life = {.stride = {.at = squad.field().pushed_out(place, mage_radius),
                            .dashes = mage.controls.dashes,
                            .still = squad.phase != Phase::playing},
                 .rerolls = squad.strength(mage, Talent::rethink),
                 .took_part = mage.connected};
    mage.life.health = squad.full_health(mage);
    fit_stride(squad, mage);
}

void begin_run(Squad& squad) {
    squad.world = {.number = squad.world.number + 1,
                   .field_seed = static_cast<std::uint32_t>(squad.random.next())};
    squad.phase = Phase::playing;
    squad.waited_to_start = 0;
    squad.make_room();
    for (Mage& mage : squad.mages) {
        mage.controls = {.dashes = mage.controls.dashes};
        enter_run(squad, mage, {});
    }
}

void begin_if_all_are_ready(Squad& squad) {
    if (waits_to_start(squad) &&
        std::all_of(squad.mages.begin(), squad.mages.end(),
                    [](const Mage& mage) { return mage.ready || !mage.expected(); })) {
        begin_run(squad);
    }
}

void end_run(Squad& squad, Phase result) {
    squad.phase = result;
    for (Mage& mage : squad.mages) {
        mage.life.stride.still = true;
        mage.life.upgrade.reset();
        mage.in_hall = !mage.life.took_part;
        if (mage.life.took_part) {
            reward(squad, mage);
        }
    }
}

bool is_lost(const Squad& squad) {
    return std::none_of(squad.mages.begin(), squad.mages.end(),
                        [](const Mage& mage) { return mage.expected() && mage.life.health > 0; });
}

void forget_old_events(World& world) {
    std::erase_if(world.events, [&](const Event& event) {
        const std::int32_t lasts = event.kind == Event::Kind::fire     ? event.amount
                                   : event.kind == Event::Kind::meteor ? meteor_steps
                                                                       : event_steps;
        return world.step >= event.step + lasts;
    });
}

void play_step(Squad& squad) {
    ++squad.world.step;
    forget_old_events(squad.world);
    for (Mage& mage : squad.mages) {
        if (mage.connected) {
            ++mage.life.steps_present;
            move(mage.life.stride, mage.controls, squad.field());
        }
    }
    move_monsters(squad);
    move_shots(squad);
    cast_spells(squad);
    feed_fires(squad);
    resolve_contacts(squad);
    gather(squad);
    renew_horde(squad);
    if (is_lost(squad)) {
        end_run(squad, Phase::lost);
    } else if (squad.world.step >= run_steps && squad.lesson.swarm == 0) {
        end_run(squad, Phase::won);
    } else {
        offer_upgrade_if_due(squad);
    }
}

} // namespace

void join(Squad& squad, Progress progress) {
    const Mage* first = squad.prey_near({});
    const Spot beside = first != nullptr && squad.world.step > 0 ? first->life.stride.at : Spot{};
    Mage& mage = squad.mages.emplace_back(Mage{.progress = std::move(progress)});
    if (squad.in_run()) {
        squad.make_room();
        enter_run(squad, mage, beside);
        for (std::int32_t had = 0; had < squad.world.upgrades; ++had) {
            grant_at_random(squad, mage);
        }
    } else if (squad.phase == Phase::hall && !squad.lesson.starts_in_hall) {
        begin_run(squad);
    }
}

void set_connected(Squad& squad, Mage& mage, bool connected) {
    if (std::exchange(mage.connected, connected)) {
        mage.awaited_for = patience_for_the_dropped;
    }
    mage.controls = {.dashes = mage.controls.dashes, .shots = mage.controls.shots};
    Life& life = mage.life;
    life.took_part = life.took_part || (connected && squad.in_run());
    if (connected && squad.world.step > life.welcome_from) {
        keep_safe(squad, mage, safety_on_arrival);
        life.welcome_from = squad.world.step + steps_between_welcomes;
    }
    if (!waits_to_start(squad)) {
        squad.waited_to_start = 0;
    }
}

void hold(Mage& mage, const Controls& controls) {
    const bool tapped = controls.shots != mage.controls.shots;
    mage.controls = controls;
    if (mage.life.stride.still) {
        mage.life.stride.dashes = controls.dashes;
    } else {
        mage.life.tapped = mage.life.tapped || tapped;
    }
}

bool waits_to_start(const Squad& squad) {
    return !squad.in_run() &&
           std::any_of(squad.mages.begin(), squad.mages.end(),
                       [](const Mage& mage) { return mage.connected && mage.ready; });
}

bool moving(const Squad& squad) {
    return (squad.phase == Phase::playing && squad.connected() > 0) || upgrade_is_timed(squad) ||
           waits_to_start(squad);
}

void step(Squad& squad) {
    for (Mage& mage : squad.mages) {
        mage.awaited_for = std::max(mage.awaited_for - 1, 0);
    }
    if (squad.phase == Phase::playing) {
        play_step(squad);
    } else if (squad.phase == Phase::choosing) {
        wait_for_choices(squad);
    } else if (++squad.waited_to_start >= longest_wait_to_start) {
        begin_run(squad);
    } else {
        begin_if_all_are_ready(squad);
    }
}

Verdict check(const Squad& squad, const Mage& mage, const StartRun& /*start*/) {
    return squad.in_run() || mage.ready ? not_now() : Verdict();
}

Verdict check(const Squad& squad, const Mage& mage, const LeaveRun& /*leave*/) {
    const bool can = squad.in_run() ? squad.mages.size() == 1 && squad.lesson.swarm == 0
                                    : !mage.in_hall || mage.ready;
    return can ? Verdict() : not_now();
}

void apply(Squad& squad, Mage& mage, const StartRun& /*start*/) {
    mage.ready = true;
    begin_if_all_are_ready(squad);
}

void apply(Squad& squad, Mage& mage, const LeaveRun& /*leave*/) {
    if (squad.in_run()) {
        mage.life.health = 0;
        end_run(squad, Phase::lost);
        return;
    }
    mage.in_hall = true;
    mage.ready = false;
    squad.waited_to_start = waits_to_start(squad) ? squad.waited_to_start : 0;
}

} // namespace chalkade::pizza::rules
