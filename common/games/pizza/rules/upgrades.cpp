#include "common/games/pizza/rules/upgrades.hpp"

#include "common/games/pizza/rules/health.hpp"

#include <utility>

namespace chalkade::pizza::rules {
namespace {

using State = Choice::State;

/// Time to find the controls again.
constexpr std::int32_t safety_after_upgrade = steps_per_second * 2 / 3;
/// Even a late answer leaves this long to choose, or to read the explanation.
constexpr std::int32_t time_after_an_answer = 8 * steps_per_second;
constexpr std::int32_t dash_steps_saved = 10;

/// So many that three different abilities can still be offered, however the ranks were spent.
std::int32_t most_upgrades(const Tuning& tuning) {
    std::int32_t ranks = 0;
    for (const Growth& growth : tuning.abilities) {
        ranks += growth.most;
    }
    return ranks - 2 * highest_rank;
}

std::array<Ability, 3> draw_abilities(Squad& squad, const Mage& mage) {
    std::array<Ability, ability_count> open{};
    std::uint32_t count = 0;
    for (std::uint8_t ability = 0; ability < ability_count; ++ability) {
        if (mage.life.ranks[ability] < squad.tuning().abilities[ability].most) {
            open[count++] = Ability{ability};
        }
    }
    for (std::uint32_t drawn = 0; drawn < 3 && drawn < count; ++drawn) {
        std::swap(open[drawn], open[drawn + squad.random.below(count - drawn)]);
    }
    return {open[0], open[1], open[2]};
}

void take(Squad& squad, Mage& mage, Ability ability, State next) {
    grant(squad, mage, ability);
    mage.life.upgrade->taken = ability;
    mage.life.upgrade->state = next;
}

/// The offer was drawn at random, so its first ability is a random one.
void resume(Squad& squad) {
    for (Mage& mage : squad.mages) {
        const std::optional<Upgrade> upgrade = std::exchange(mage.life.upgrade, std::nullopt);
        if (upgrade && (upgrade->state == State::asked || upgrade->state == State::picking)) {
            grant(squad, mage, upgrade->offered.front());
        }
        mage.life.stride.still = mage.life.health == 0;
        keep_safe(squad, mage, safety_after_upgrade);
    }
    squad.phase = Phase::playing;
}

bool is_done(const Mage& mage) {
    return !mage.life.upgrade || mage.life.upgrade->state == State::done;
}

bool all_are_done(const Squad& squad) {
    return std::all_of(squad.mages.begin(), squad.mages.end(),
                       [](const Mage& mage) { return is_done(mage) || !mage.expected(); });
}

void resume_if_all_are_done(Squad& squad) {
    if (all_are_done(squad)) {
        resume(squad);
    }
}

Verdict check_state(const Squad& squad, const Mage& mage, std::int32_t choice, State state) {
    if (!mage.life.upgrade || mage.life.upgrade->state != state || choice != squad.world.upgrades) {
        return not_now();
    }
    return {};
}

} // namespace

Error not_now() {
    return {"not_now", "That can't be done just now."};
}

std::int32_t coins_needed(const Squad& squad) {
    const Tuning& tuning = squad.tuning();
    const std::int32_t had = squad.world.upgrades;
    if (squad.lesson.swarm > 0 || had >= most_upgrades(tuning)) {
        return 0;
    }
    const std::int32_t alone = tuning.first_upgrade + tuning.each_further * had + had * had / 6;
    return alone * (100 + 60 * (std::max(squad.connected(), 1) - 1)) / 100;
}

void offer_upgrade_if_due(Squad& squad) {
    World& world = squad.world;
    const std::int32_t needed = coins_needed(squad);
    if (needed == 0 || world.purse < needed) {
        return;
    }
    world.purse -= needed;
    ++world.upgrades;
    world.waited = 0;
    squad.phase = Phase::choosing;
    for (Mage& mage : squad.mages) {
        const bool asks = !squad.lesson.shelves.empty();
        Upgrade& upgrade = mage.life.upgrade.emplace();
        upgrade.state = asks ? State::asked : State::picking;
        upgrade.offered = draw_abilities(squad, mage);
        upgrade.draw = squad.random.between(0, 1'000'000);
        mage.questions_asked += asks ? 1 : 0;
        mage.life.stride.still = true;
    }
}

bool upgrade_is_timed(const Squad& squad) {
    const auto waits = [](const Mage& mage) { return mage.connected && is_done(mage); };
    return squad.phase == Phase::choosing &&
           (squad.connected() > 1 || std::any_of(squad.mages.begin(), squad.mages.end(), waits));
}

void wait_for_choices(Squad& squad) {
    if (++squad.world.waited >= squad.lesson.choice_seconds * steps_per_second ||
        all_are_done(squad)) {
        resume(squad);
    }
}

void grant(Squad& squad, Mage& mage, Ability ability) {
    std::int32_t& rank = mage.life.ranks[index_of(ability)];
    rank = std::min(rank + 1, highest_rank);
    fit_stride(squad, mage);
    if (ability == Ability::vitality) {
        heal(squad, mage, 2);
    }
}

void grant_at_random(Squad& squad, Mage& mage) {
    grant(squad, mage, draw_abilities(squad, mage).front());
}

void fit_stride(const Squad& squad, Mage& mage) {
    const std::int32_t percent =
        100 + squad.strength(mage, Ability::swift) + squad.strength(mage, Talent::fleetness);
    const std::int32_t storms = mage.life.ranks[index_of(Ability::storm_dash)];
    mage.life.stride.speed = std::min(squad.tuning().speed * percent / 100, 6 * pixel);
    mage.life.stride.dash_cooldown = dash_cooldown_steps - dash_steps_saved * std::min(storms, 2);
}

std::optional<QuestionRequest> question_for(const Squad& squad, const Mage& mage) {
    const std::optional<Upgrade>& upgrade = mage.life.upgrade;
    if (!upgrade || upgrade->state == State::done || squad.lesson.shelves.empty()) {
        return std::nullopt;
    }
    const BankOutline::Shelf& shelf =
        shelf_drawn(squad.lesson.shelves, static_cast<std::uint32_t>(upgrade->draw));
    return QuestionRequest{.serial = static_cast<std::uint32_t>(mage.questions_asked),
                           .run = static_cast<std::uint32_t>(squad.world.number),
                           .grade = shelf.grade,
                           .category = shelf.category,
                           .open = upgrade->state == State::asked,
                           .one_try = true,
                           .any_category = true};
}

void take_mark(Squad& squad, Mage& mage, const Mark& mark) {
    const std::int32_t limit = squad.lesson.choice_seconds * steps_per_second;
    squad.world.waited = std::clamp(limit - time_after_an_answer, 0, squad.world.waited);
    if (mark.correct && mark.try_number == 1) {
        mage.life.upgrade->state = State::picking;
    } else {
        take(squad, mage, mage.life.upgrade->offered.front(), State::missed);
    }
}

Verdict check(const Squad& squad, const Mage& mage, const Pick& pick) {
    if (!check_state(squad, mage, pick.choice, State::picking)) {
        return not_now();
    }
    const auto& offered = mage.life.upgrade->offered;
    return std::count(offered.begin(), offered.end(), pick.ability) > 0 ? Verdict() : not_now();
}

Verdict check(const Squad& squad, const Mage& mage, const Reroll& reroll) {
    return mage.life.rerolls > 0 ? check_state(squad, mage, reroll.choice, State::picking)
                                 : not_now();
}

Verdict check(const Squad& squad, const Mage& mage, const Proceed& proceed) {
    return check_state(squad, mage, proceed.choice, State::missed);
}

void apply(Squad& squad, Mage& mage, const Pick& pick) {
    take(squad, mage, pick.ability, State::done);
    resume_if_all_are_done(squad);
}

void apply(Squad& squad, Mage& mage, const Reroll& /*reroll*/) {
    --mage.life.rerolls;
    std::array<Ability, 3>& offered = mage.life.upgrade->offered;
    const std::array<Ability, 3> rejected = offered;
    const auto repeats = [&] {
        return std::find_first_of(offered.begin(), offered.end(), rejected.begin(),
                                  rejected.end()) != offered.end();
    };
    // Nearly every ability may be at its highest rank.
    for (int tries = 0; tries < 30 && repeats(); ++tries) {
        offered = draw_abilities(squad, mage);
    }
}

void apply(Squad& squad, Mage& mage, const Proceed& /*proceed*/) {
    mage.life.upgrade->state = State::done;
    resume_if_all_are_done(squad);
}

} // namespace chalkade::pizza::rules
