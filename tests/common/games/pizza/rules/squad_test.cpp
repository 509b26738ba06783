#include "common/games/pizza/rules/pickups.hpp"
#include "common/games/pizza/rules/runs.hpp"
#include "common/games/pizza/rules/upgrades.hpp"
#include "tests/common/games/pizza/ritual/ritual.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

namespace chalkade::pizza {
namespace {

using State = Choice::State;

std::int32_t abilities_of(Ritual& ritual, std::int32_t slot = 0) {
    return std::accumulate(ritual.life(slot).ranks.begin(), ritual.life(slot).ranks.end(), 0);
}

std::string pick_first(Ritual& ritual, std::int32_t slot = 0) {
    const Choice choice = ritual.scene(slot).run.choice.value();
    return ritual.send(Pick{choice.number, choice.offered.at(0)}, slot);
}

void knock_down(Ritual& ritual, std::int32_t slot) {
    ritual.life(slot).health = 1;
    ritual.life(slot).safe_until = 0;
    ritual.place(MonsterKind::slice, ritual.life(slot).stride.at);
    ritual.pass(1);
    ritual.world().monsters.clear();
}

void connect(Ritual& ritual, std::int32_t slot, bool connected) {
    rules::set_connected(ritual.squad, ritual.mage(slot), connected);
}

TEST(PizzaUpgrades, EnoughCoinsStopTheWorldUntilOneOfThreeIsPicked) {
    Ritual ritual;
    for (std::int32_t coin = ritual.scene().run.coins_needed; coin > 0; --coin) {
        ASSERT_EQ(ritual.squad.phase, Phase::playing);
        rules::add_pickup(ritual.squad, PickupSeen::Kind::coin, {});
        ritual.pass(1);
    }
    const Choice choice = ritual.scene().run.choice.value();

    EXPECT_FALSE(rules::moving(ritual.squad));
    EXPECT_FALSE(choice.seconds_left);
    EXPECT_EQ(ritual.send(Pick{choice.number + 1, choice.offered[1]}), "not_now");
    EXPECT_EQ(ritual.send(Pick{choice.number, choice.offered[1]}), "accepted");
    EXPECT_EQ(ritual.send(Pick{choice.number, choice.offered[1]}), "not_now");
    EXPECT_EQ(ritual.life().ranks[index_of(choice.offered[1])], 1);
    EXPECT_EQ(ritual.squad.phase, Phase::playing);
}

TEST(PizzaUpgrades, OffersAreThreeDifferentAbilitiesThatCanStillGrowAndNoOtherCanBePicked) {
    std::set<Ability> ever;
    for (std::uint64_t seed = 0; seed < test::seed_count(3); ++seed) {
        Ritual ritual({.seed = seed});
        while (rules::coins_needed(ritual.squad) > 0) {
            ritual.earn_upgrade();
            const Choice choice = ritual.scene().run.choice.value();
            const std::set<Ability> offered(choice.offered.begin(), choice.offered.end());
            ASSERT_EQ(offered.size(), 3U);
            for (std::uint8_t each = 0; each < ability_count; ++each) {
                if (offered.contains(Ability{each})) {
                    ASSERT_LT(ritual.life().ranks[each], ritual.tuning.abilities[each].most);
                    ever.insert(Ability{each});
                } else {
                    ASSERT_EQ(ritual.send(Pick{choice.number, Ability{each}}), "not_now");
                }
            }
            pick_first(ritual);
        }
    }
    EXPECT_EQ(ever.size(), ability_count);
}

TEST(PizzaUpgrades, ARightFirstTryChoosesAndAWrongOneGetsAnAbilityAtRandom) {
    Ritual ritual({.mages = 2, .questions = true});
    ritual.earn_upgrade();
    EXPECT_TRUE(ritual.scene().run.choice->offered.empty());
    EXPECT_TRUE(rules::question_for(ritual.squad, ritual.mage())->one_try);
    EXPECT_EQ(ritual.send(Pick{1, ritual.life().upgrade->offered[0]}), "not_now");

    rules::take_mark(ritual.squad, ritual.mage(0), {true, true, 1});
    rules::take_mark(ritual.squad, ritual.mage(1), {false, true, 1});

    const Choice missed = ritual.scene(1).run.choice.value();
    EXPECT_EQ(missed.state, State::missed);
    EXPECT_EQ(ritual.life(1).ranks[index_of(missed.taken.value())], 1);
    EXPECT_FALSE(rules::question_for(ritual.squad, ritual.mage(1))->open);
    EXPECT_EQ(pick_first(ritual), "accepted");
    EXPECT_EQ(ritual.squad.phase, Phase::choosing) << "the explanation is still being read";
    EXPECT_EQ(ritual.send(Proceed{1}, 1), "accepted");
    EXPECT_EQ(ritual.squad.phase, Phase::playing);
    EXPECT_EQ(abilities_of(ritual, 1), 1);
}

TEST(PizzaSquad, SharesItsCoinsAndWaitsForAllUpToTheTeachersLimit) {
    Ritual ritual({.mages = 2});
    ritual.life(1).stride.at = {0, 5 * body};
    rules::add_pickup(ritual.squad, PickupSeen::Kind::purse, {0, 5 * body});
    ritual.pass(1);
    EXPECT_EQ(ritual.scene(0).run.purse, 5);
    ritual.earn_upgrade();
    const std::int32_t step = ritual.world().step;
    pick_first(ritual);

    ritual.pass(19 * steps_per_second);
    EXPECT_EQ(ritual.scene(1).run.choice->seconds_left, 1);
    EXPECT_EQ(ritual.world().step, step);
    ritual.pass(steps_per_second);

    EXPECT_EQ(ritual.squad.phase, Phase::playing);
    EXPECT_EQ(abilities_of(ritual, 0), 1);
    EXPECT_EQ(abilities_of(ritual, 1), 1);
}

TEST(PizzaSquad, WaitsOnlyAFewSecondsForAPlayerWhoDropsWhileChoosing) {
    Ritual ritual({.mages = 2});
    ritual.earn_upgrade();
    pick_first(ritual);

    connect(ritual, 1, false);
    ritual.pass(4 * steps_per_second);
    EXPECT_EQ(ritual.squad.phase, Phase::choosing);
    ritual.pass(steps_per_second);

    EXPECT_EQ(ritual.squad.phase, Phase::playing);
    EXPECT_EQ(abilities_of(ritual, 1), 1);
}

TEST(PizzaSquad, ALateAnswerStillLeavesTimeToChoose) {
    Ritual ritual({.mages = 2, .questions = true});
    ritual.earn_upgrade();
    ritual.pass(19 * steps_per_second);

    rules::take_mark(ritual.squad, ritual.mage(), {true, true, 1});

    EXPECT_EQ(ritual.scene().run.choice->seconds_left, 8);
}

TEST(PizzaSquad, ComingBackAgainAndAgainGivesNoLastingSafety) {
    Ritual ritual;
    ritual.pass(1);
    for (int second = 0; second < 4; ++second) {
        connect(ritual, 0, false);
        connect(ritual, 0, true);
        ritual.pass(steps_per_second);
    }

    EXPECT_LT(ritual.life().safe_until, ritual.world().step);
}

TEST(PizzaSquad, APlayerWhoWasMostlyAwayGetsNoWinAndOnlyAShareOfTheStardust) {
    Ritual ritual({.mages = 2});
    ritual.pass(run_steps / 5);
    connect(ritual, 1, false);
    ritual.pass(run_steps);

    EXPECT_EQ(ritual.scene(0).hall.wins, 1);
    EXPECT_EQ(ritual.scene(1).hall.wins, 0);
    EXPECT_EQ(ritual.scene(1).hall.stardust, (20 + 75) / 5);
}

TEST(PizzaSquad, AFriendStandingNearRevivesAFallenMage) {
    Ritual ritual({.mages = 2});
    ritual.life(1).stride.at = {4 * body, 0};
    knock_down(ritual, 0);
    ritual.hold({.across = -100, .fire = true});
    ritual.pass(5 * steps_per_second);
    ASSERT_EQ(ritual.life().health, 0);
    EXPECT_EQ(ritual.life().stride.at, Spot{});
    EXPECT_EQ(ritual.world().last_shot, 0);

    ritual.life(1).stride.at = {body, 0};
    ritual.pass(steps_per_second);
    EXPECT_EQ(ritual.scene(1).mages[0].revived, 50);
    ritual.pass(steps_per_second);

    EXPECT_EQ(ritual.life().health, 3);
}

TEST(PizzaSquad, IsLostWhenAllConnectedMagesAreDown) {
    Ritual ritual({.mages = 3});
    knock_down(ritual, 0);
    EXPECT_EQ(ritual.squad.phase, Phase::playing);

    connect(ritual, 2, false);
    knock_down(ritual, 1);
    ritual.pass(4 * steps_per_second);
    EXPECT_EQ(ritual.squad.phase, Phase::playing) << "the third may be just behind";
    ritual.pass(steps_per_second);

    EXPECT_EQ(ritual.squad.phase, Phase::lost);
}

TEST(PizzaSquad, ADroppedPlayerIsSafeAndWithNobodyConnectedTheRunWaits) {
    Ritual ritual({.mages = 2});
    ritual.hold({.across = 100}, 1);
    connect(ritual, 1, false);
    const Spot left_at = ritual.life(1).stride.at;
    ritual.place(MonsterKind::slice, left_at);
    ritual.pass(3 * steps_per_second);
    EXPECT_EQ(ritual.life(1).stride.at, left_at);

    connect(ritual, 0, false);
    EXPECT_FALSE(rules::moving(ritual.squad));
    connect(ritual, 1, true);
    ritual.pass(2 * steps_per_second);

    EXPECT_EQ(ritual.life(1).health, 5);
}

TEST(PizzaSquad, ALatecomerAppearsBesideAFriendWithAsManyAbilities) {
    Ritual ritual;
    for (int upgrade = 0; upgrade < 3; ++upgrade) {
        ritual.earn_upgrade();
        pick_first(ritual);
    }
    ritual.life().stride.at = {40 * body, 0};

    rules::join(ritual.squad, {});

    EXPECT_TRUE(within(ritual.life(1).stride.at, ritual.life().stride.at, 4 * body));
    EXPECT_EQ(abilities_of(ritual, 1), 3);
}

TEST(PizzaSquad, SetsOffWhenAllAreReadyOrTheWaitIsOver) {
    for (const bool both : {true, false}) {
        Ritual ritual({.mages = 2, .starts_in_hall = true});
        EXPECT_FALSE(rules::moving(ritual.squad));
        ritual.send(StartRun{});
        ritual.pass(44 * steps_per_second);
        EXPECT_EQ(ritual.scene(1).seconds_to_start, 1);

        both ? void(ritual.send(StartRun{}, 1)) : ritual.pass(steps_per_second);

        EXPECT_EQ(ritual.scene(1).phase, Phase::playing);
    }
}

TEST(PizzaSquad, OneCanGoToTheHallWhileAnotherReadsTheResultsButNobodyEndsAFriendsRun) {
    Ritual ritual({.mages = 2});
    EXPECT_EQ(ritual.send(LeaveRun{}), "not_now");
    ritual.pass(run_steps);

    EXPECT_EQ(ritual.send(LeaveRun{}), "accepted");

    EXPECT_EQ(ritual.scene(0).phase, Phase::hall);
    EXPECT_EQ(ritual.scene(1).phase, Phase::won);
}

} // namespace
} // namespace chalkade::pizza
