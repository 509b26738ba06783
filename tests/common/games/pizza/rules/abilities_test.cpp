#include "common/games/pizza/rules/pickups.hpp"
#include "tests/common/games/pizza/ritual/ritual.hpp"

#include <gtest/gtest.h>

namespace chalkade::pizza {
namespace {

constexpr MonsterKind dummy = MonsterKind::slice;
constexpr Spot ahead{3 * body, 0};
constexpr std::int32_t bolt = 10;

/// What monsters at these places have lost, a second after one cast to the right.
std::vector<std::int32_t> damage_from_one_cast(std::initializer_list<Ability> abilities,
                                               const std::vector<Spot>& places,
                                               Spell spell = Spell::bolt) {
    Ritual ritual({.progress = {.spell = spell}});
    for (const Ability ability : abilities) {
        ritual.grant(ability);
    }
    for (const Spot place : places) {
        ritual.place(dummy, place);
    }
    ritual.fire();
    ritual.pass(2 * steps_per_second);
    std::vector<std::int32_t> damage;
    for (const rules::Monster& monster : ritual.world().monsters) {
        damage.push_back(monster.damage);
    }
    return damage;
}

using Damage = std::vector<std::int32_t>;

/// Where the two splinters of a hit on the monster `ahead` fly.
constexpr Spot up_behind = ahead + Spot{5 * body / 2, -body};
constexpr Spot down_behind = ahead + Spot{5 * body / 2, body};

TEST(PizzaAbilities, APlainBoltHitsTheFirstInItsWayOnce) {
    EXPECT_EQ(damage_from_one_cast({}, {ahead, ahead * 2, up_behind}), (Damage{bolt, 0, 0}));
}

TEST(PizzaAbilities, SplitSendsHalfStrengthPiecesOnFromAHit) {
    EXPECT_EQ(damage_from_one_cast({Ability::split}, {ahead, up_behind, down_behind}),
              (Damage{bolt, bolt / 2, bolt / 2}));
}

TEST(PizzaAbilities, HomingTurnsAMissIntoAHit) {
    const Spot aside{4 * body, 2 * body};
    EXPECT_EQ(damage_from_one_cast({}, {aside}), Damage{0});
    EXPECT_EQ(damage_from_one_cast({Ability::homing}, {aside}), Damage{bolt});
}

TEST(PizzaAbilities, AnExplosionHurtsTheNeighboursOnly) {
    EXPECT_EQ(damage_from_one_cast({Ability::explode},
                                   {ahead, ahead + Spot{0, body}, ahead + Spot{0, 3 * body}}),
              (Damage{bolt + 4, 4, 0}));
}

TEST(PizzaCombinations, SplitHomingAndExplosionWorkInEveryPairAndAllTogether) {
    // One is out of the splinters' straight way. Another stands behind it, and a third behind the
    // one that a straight splinter hits.
    const Spot aside = ahead + Spot{3 * body, -5 * body / 2};
    const std::vector places{ahead, aside, aside + Spot{body * 3 / 4, 0}, down_behind,
                             down_behind + Spot{0, body * 3 / 4}};
    const auto hurt = [&](std::initializer_list<Ability> abilities, std::vector<Spot> some) {
        const Damage damage = damage_from_one_cast(abilities, some);
        return std::count_if(damage.begin(), damage.end(), [](auto each) { return each > 0; });
    };
    const std::vector off_course{places[0], places[1], places[2]};
    const std::vector on_course{places[0], places[3], places[4]};
    const std::vector first_off_course{Spot{4 * body, 2 * body}, Spot{4 * body, 3 * body}};

    EXPECT_EQ(hurt({Ability::split}, off_course), 1);
    EXPECT_GE(hurt({Ability::split, Ability::homing}, {places[0], places[1]}), 2);
    EXPECT_EQ(hurt({Ability::split}, on_course), 2);
    EXPECT_EQ(hurt({Ability::split, Ability::explode}, on_course), 3);
    EXPECT_EQ(hurt({Ability::homing}, first_off_course), 1);
    EXPECT_EQ(hurt({Ability::homing, Ability::explode}, first_off_course), 2);
    EXPECT_EQ(hurt({Ability::split, Ability::explode}, off_course), 1);
    EXPECT_EQ(hurt({Ability::split, Ability::homing, Ability::explode}, off_course), 3);
}

TEST(PizzaCombinations, SplintersAreShownWithTheirPowersAndDoNotSplitAgain) {
    Ritual ritual;
    for (const Ability ability :
         {Ability::split, Ability::split, Ability::homing, Ability::explode}) {
        ritual.grant(ability);
    }
    ritual.place(dummy, ahead);
    ritual.place(dummy, ahead * 2);
    ritual.fire();
    while (ritual.world().shots.size() == 1) {
        ritual.pass(1);
    }

    const std::vector<ShotSeen> shots = ritual.scene().run.shots;
    ritual.pass(2 * steps_per_second);

    ASSERT_EQ(shots.size(), 3U);
    for (const ShotSeen& shot : shots) {
        EXPECT_TRUE(shot.small && shot.homing && shot.explosive);
    }
    EXPECT_EQ(ritual.world().last_shot, 4);
}

TEST(PizzaAbilities, MightStacks) {
    EXPECT_EQ(damage_from_one_cast({Ability::might}, {ahead}), Damage{14});
    EXPECT_EQ(damage_from_one_cast({Ability::might, Ability::might}, {ahead}), Damage{18});
}

TEST(PizzaAbilities, TwinAddsAShot) {
    EXPECT_EQ(damage_from_one_cast({Ability::twin}, {ahead}), Damage{2 * bolt});
}

TEST(PizzaAbilities, PierceGoesThroughOneMore) {
    EXPECT_EQ(damage_from_one_cast({Ability::pierce}, {ahead, ahead * 3 / 2, ahead * 2}),
              (Damage{bolt, bolt, 0}));
}

TEST(PizzaAbilities, RicochetLeapsToTheNearestOther) {
    EXPECT_EQ(damage_from_one_cast({Ability::ricochet},
                                   {ahead, ahead + Spot{0, 2 * body}, ahead + Spot{0, -3 * body}}),
              (Damage{bolt, bolt, 0}));
}

TEST(PizzaAbilities, RearGuardAlsoFiresBackward) {
    EXPECT_EQ(damage_from_one_cast({Ability::rear_guard}, {ahead, ahead * -1}),
              (Damage{bolt, bolt}));
}

TEST(PizzaSpells, TheFanSpraysTheLancePiercesAndTheCutterComesBack) {
    EXPECT_EQ(damage_from_one_cast({}, {Spot{body, 0}}, Spell::fan), Damage{25});
    EXPECT_EQ(damage_from_one_cast({}, {ahead, ahead * 3 / 2}, Spell::lance), (Damage{26, 26}));
    EXPECT_EQ(damage_from_one_cast({}, {ahead}, Spell::cutter), Damage{22});
}

class PizzaAbility : public testing::Test {
protected:
    void dash() {
        ritual.hold({.dashes = 1});
        ritual.pass(8);
    }

    Ritual ritual;
};

TEST_F(PizzaAbility, SwiftWalksFaster) {
    ritual.grant(Ability::swift);
    ritual.hold({.across = 100});
    ritual.pass(10);

    EXPECT_EQ(ritual.life().stride.velocity.x, 45);
}

TEST_F(PizzaAbility, VitalityRaisesTheMaximumAndHeals) {
    ritual.life().health = 2;
    ritual.grant(Ability::vitality);

    EXPECT_EQ(ritual.scene().me().full_health, 6);
    EXPECT_EQ(ritual.scene().me().health, 4);
}

TEST_F(PizzaAbility, RapidCastsMoreOften) {
    ritual.hold({.fire = true});
    ritual.pass(110);
    EXPECT_EQ(ritual.world().last_shot, 10);

    ritual.grant(Ability::rapid);
    ritual.pass(110);
    EXPECT_EQ(ritual.world().last_shot, 10 + 13);
}

TEST_F(PizzaAbility, LightningJumpsThroughThreeOthers) {
    ritual.grant(Ability::lightning);
    for (int link = 0; link < 5; ++link) {
        ritual.place(dummy, ahead + Spot{0, link * body});
    }
    ritual.hold({.fire = true});
    ritual.pass(20 * steps_per_second);

    EXPECT_GT(ritual.monster(4).damage, 0);
    EXPECT_LT(ritual.monster(4).damage, ritual.monster(1).damage / 2);
    EXPECT_EQ(ritual.monster(5).damage, 0);
}

TEST_F(PizzaAbility, FrostSlowsForAWhile) {
    ritual.tuning.monsters = shipped_tuning().monsters;
    ritual.grant(Ability::frost);
    const std::int32_t id = ritual.place(dummy, {11 * body, 0});
    ritual.fire();

    ritual.pass(45);
    EXPECT_LT(length_of(ritual.monster(id).velocity), 11);
    ritual.pass(60);
    EXPECT_GT(length_of(ritual.monster(id).velocity), 14);
}

TEST_F(PizzaAbility, FireBurnsOnAndSpreadsFromTheFallen) {
    ritual.grant(Ability::burn);
    ritual.place(dummy, ahead, bolt + 5);
    const std::int32_t neighbour = ritual.place(dummy, ahead + Spot{0, body});
    ritual.fire();

    ritual.pass(10);
    EXPECT_EQ(ritual.world().kills[0], 0);
    ritual.pass(60);
    EXPECT_EQ(ritual.world().kills[0], 1);
    EXPECT_GT(ritual.monster(neighbour).damage, 0);
}

TEST_F(PizzaAbility, LeavesCutWhatStandsInTheirCircle) {
    ritual.grant(Ability::orbit);
    const std::int32_t near = ritual.place(dummy, {0, 2 * body});
    const std::int32_t far = ritual.place(dummy, {0, -4 * body});
    ritual.pass(steps_per_second);

    EXPECT_GT(ritual.monster(near).damage, 0);
    EXPECT_EQ(ritual.monster(far).damage, 0);
}

TEST_F(PizzaAbility, ANovaHurtsAndThrowsBack) {
    ritual.grant(Ability::nova);
    const std::int32_t id = ritual.place(dummy, {2 * body, 0});
    ritual.pass(5 * steps_per_second);

    EXPECT_EQ(ritual.monster(id).damage, 18);
    EXPECT_GT(ritual.monster(id).at.x, 4 * body);
}

TEST_F(PizzaAbility, AFireTrailBurnsWhatFollowsAndThenGoesOut) {
    ritual.grant(Ability::fire_trail);
    dash();
    const std::int32_t id = ritual.place(dummy, {body, 0});

    ritual.pass(4 * steps_per_second);

    EXPECT_GT(ritual.monster(id).damage, 50);
    EXPECT_TRUE(ritual.world().hazards.empty());
}

TEST_F(PizzaAbility, AStormDashEndsInARingAndIsReadySooner) {
    ritual.grant(Ability::storm_dash);
    dash();

    EXPECT_EQ(ritual.world().shots.size(), 8U);
    EXPECT_LT(ritual.life().stride.dash_cooldown, 45);
}

TEST_F(PizzaAbility, AMagnetGathersFromFurtherOff) {
    rules::add_pickup(ritual.squad, PickupSeen::Kind::coin, {4 * body, 0});
    ritual.pass(1);
    EXPECT_EQ(ritual.world().coins, 0);

    ritual.grant(Ability::magnet);
    ritual.pass(1);
    EXPECT_EQ(ritual.world().coins, 1);
}

TEST_F(PizzaAbility, AShieldTakesOneHitAndGrowsBack) {
    ritual.grant(Ability::shield);
    ritual.place(dummy, {pixel, 0});

    ritual.pass(1);
    EXPECT_EQ(ritual.life().health, 5);
    EXPECT_FALSE(ritual.scene().me().shielded);
    ritual.pass(30 * steps_per_second);
    EXPECT_TRUE(ritual.scene().me().shielded);
}

TEST_F(PizzaAbility, AFeastHealsAfterItsCountOfDefeats) {
    ritual.grant(Ability::feast);
    ritual.life().health = 3;
    const std::int32_t count = ritual.squad.strength(ritual.mage(), Ability::feast);
    for (std::int32_t eaten = 0; eaten < count; ++eaten) {
        ASSERT_EQ(ritual.life().health, 3);
        ritual.place(dummy, ahead, 1);
        ritual.fire();
        ritual.pass(12);
    }

    EXPECT_EQ(ritual.life().health, 4);
}

TEST_F(PizzaAbility, AMeteorIsAnnouncedAndThenLands) {
    ritual.grant(Ability::meteor);
    const std::int32_t id = ritual.place(dummy, {2 * body, 0});

    ritual.pass(100);
    ASSERT_EQ(ritual.scene().run.events.at(0).kind, Event::Kind::meteor);
    EXPECT_EQ(ritual.monster(id).damage, 0);
    ritual.pass(meteor_steps);
    EXPECT_EQ(ritual.monster(id).damage, 55);
}

TEST_F(PizzaAbility, AFamiliarCastsByItselfWithTheMagesPowers) {
    ritual.grant(Ability::familiar);
    ritual.grant(Ability::might);
    const std::int32_t id = ritual.place(dummy, {0, 4 * body});
    ritual.pass(45);

    EXPECT_EQ(ritual.monster(id).damage, 14);
}

TEST_F(PizzaAbility, WrathAnswersAHitWithABlast) {
    ritual.grant(Ability::wrath);
    ritual.place(dummy, {pixel, 0});
    const std::int32_t bystander = ritual.place(dummy, {0, 4 * body});
    ritual.pass(1);

    EXPECT_EQ(ritual.life().health, 4);
    EXPECT_EQ(ritual.monster(bystander).damage, 60);
}

TEST_F(PizzaAbility, AutoAimFiresOnlyAtAMonsterInRangeAndGivesWayToThePlayer) {
    ritual.hold({.auto_aim = true});
    ritual.pass(30);
    EXPECT_EQ(ritual.world().last_shot, 0);

    const std::int32_t below = ritual.place(dummy, {0, 3 * body});
    const std::int32_t right = ritual.place(dummy, {4 * body, 0});
    ritual.pass(10);
    EXPECT_EQ(ritual.monster(below).damage, bolt);
    ritual.hold({.fire = true, .auto_aim = true});
    ritual.pass(14);
    EXPECT_EQ(ritual.monster(right).damage, bolt);
}

} // namespace
} // namespace chalkade::pizza
