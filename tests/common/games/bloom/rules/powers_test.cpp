#include "tests/common/games/bloom/rules/siege.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

using Kind = Event::Kind;
using enum BloomerKind;

constexpr TowerKind drop = TowerKind::drop;

/// One aimed drop tower near the start of the lane, with the wave under way.
Siege facing(const std::vector<Group>& groups, Ammo ammo = Ammo::water,
             Element element = Element::none) {
    Siege siege(lane(groups), {.progress = all_researched()});
    const std::int32_t id = siege.arm(drop, {4, 8});
    if (ammo != Ammo::water) {
        siege.order(Load{id, ammo});
    }
    if (element != Element::none) {
        siege.order(Infuse{id, element});
    }
    siege.order(StartWave{});
    return siege;
}

std::int32_t lingering_damage(const Siege& siege) {
    std::int32_t total = 0;
    for (const Event& hit : siege.events(Kind::hit)) {
        total += hit.tower == 0 ? hit.amount : 0;
    }
    return total;
}

TEST(BloomBloomers, PuffFloatsPastTowersForTheCastle) {
    Siege siege = facing({tough(puff)});

    siege.finish_wave();

    EXPECT_EQ(siege.tower(1).health, 360);
    EXPECT_LT(siege.run().castle, 100);
}

TEST(BloomBloomers, ShellTakesSomeForceOffEveryHit) {
    Siege siege = facing({{shell}});

    siege.pass_until(Kind::hit);

    EXPECT_LT(siege.events(Kind::hit)[0].amount, 10);
    EXPECT_EQ(siege.events(Kind::hit)[0].amount, 10 - tuning().bloomers[shell].armour);
}

TEST(BloomBloomers, BlossomHealsThoseNearItButNotItself) {
    Siege pair = facing({tough(sprout), tough(blossom)});
    Siege alone = facing({tough(blossom)});

    pair.pass_until(Kind::power);
    alone.pass_until(Kind::hit, 10);

    const auto hits = static_cast<std::int32_t>(pair.events(Kind::hit).size());
    EXPECT_GT(pair.bloomer(1).health, 500 - 10 * hits);
    EXPECT_LE(pair.bloomer(1).health, 500);
    EXPECT_EQ(alone.bloomer(1).health, alone.bloomer(1).full_health - 100);
}

TEST(BloomBloomers, ClusterBurstsIntoBudsWhichMustBeBeatenToo) {
    Siege siege = facing({{cluster}});

    siege.pass_until(Kind::defeated);

    EXPECT_EQ(siege.phase(), Phase::wave);
    EXPECT_EQ(siege.run().bloomers_left, tuning().powers.buds);
    for (const BloomerSeen& bloomer : siege.run().bloomers) {
        EXPECT_EQ(bloomer.kind, bud);
    }
}

TEST(BloomBloomers, BaronCallsUpSproutsOnlySoManyTimes) {
    Level level = lane({tough(bramble_baron)});
    for (std::int32_t x = 0; x < 20; ++x) {
        level.ground.set_terrain({x, 6}, Terrain::mud);
    }
    Siege siege(level);
    siege.post_rearguard();
    const rules::Powers& powers = tuning().powers;

    siege.order(StartWave{});
    siege.pass(powers.call_every * (powers.call_times + 1) + 1);

    EXPECT_EQ(siege.phase(), Phase::wave);
    EXPECT_EQ(std::ssize(siege.events(Kind::power)), powers.call_times);
    EXPECT_EQ(siege.run().bloomers.back().kind, sprout);
    EXPECT_EQ(siege.run().bloomers.back().id, 1 + powers.call_times * powers.call_sprouts);
}

TEST(BloomBloomers, HagSinksOutOfReachAndRisesAgain) {
    Siege siege = facing({{bog_hag}});
    siege.pass_until(Kind::power);
    const RunSeen sinking = siege.run();

    siege.pass(tuning().powers.sink_for - 1);
    EXPECT_EQ(siege.bloomer(1).doing, Doing::sunk);
    EXPECT_EQ(siege.bloomer(1).health, sinking.bloomers[0].health);
    EXPECT_EQ(siege.tower(1).health, sinking.towers[0].health);

    siege.pass(1);
    EXPECT_EQ(siege.bloomer(1).doing, Doing::attacking);
    EXPECT_LT(siege.bloomer(1).health, sinking.bloomers[0].health);
}

TEST(BloomBloomers, HeartPutsATowerToSleepForAWhile) {
    Siege siege = facing({{bloom_heart}});
    siege.pass_until(Kind::power);
    const std::size_t shots = siege.events(Kind::shot).size();

    EXPECT_TRUE(siege.tower(1).asleep);
    siege.pass(tuning().powers.lull_for - 1);
    EXPECT_EQ(siege.events(Kind::shot).size(), shots);
    siege.pass(1);
    EXPECT_FALSE(siege.tower(1).asleep);
    EXPECT_EQ(siege.events(Kind::shot).size(), shots + 1);
}

TEST(BloomBloomers, HeartRagesAtHalfHealthAndBitesFaster) {
    Siege siege(lane({{bloom_heart, 1, 200, 25}}));
    siege.arm(drop, {4, 8});
    siege.order(Upgrade{1});
    siege.order(StartWave{});

    siege.pass_until([](const RunSeen& run) { return run.step > 0 && run.bloomers[0].raging; });
    const BloomerSeen heart = siege.bloomer(1);
    siege.pass_until(Kind::bitten, siege.events(Kind::bitten).size() + 2);

    EXPECT_LE(2 * heart.health, heart.full_health);
    EXPECT_GT(2 * (heart.health + siege.tower(1).damage), heart.full_health);
    const std::vector<Event> bites = siege.events(Kind::bitten);
    EXPECT_LT(bites.back().step - bites[bites.size() - 2].step,
              tuning().bloomers[bloom_heart].attack);
}

TEST(BloomAmmunition, EachKindIsStrongAgainstOneStrainOnly) {
    const std::map<Ammo, Strain> strong_against{{Ammo::herbicide, Strain::weed},
                                                {Ammo::pesticide, Strain::mite},
                                                {Ammo::tornado, Strain::spore},
                                                {Ammo::bees, Strain::pollen}};
    for (const auto& [ammo, weak] : strong_against) {
        std::int32_t weak_kinds = 0;
        for (const BloomerKind kind : {sprout, thorn, cluster, blossom}) {
            Siege siege = facing({tough(kind)}, ammo);
            const bool strong = siege.run().forecast[0].strain == weak;
            weak_kinds += strong ? 1 : 0;

            siege.pass_until(Kind::hit);

            EXPECT_EQ(siege.events(Kind::hit)[0].strong, strong);
            EXPECT_EQ(siege.events(Kind::hit)[0].amount, strong ? tuning().strong / 10 : 10);
        }
        EXPECT_EQ(weak_kinds, 1);
    }
}

TEST(BloomAmmunition, TornadoPushesBackAFewTimesButNeverABoss) {
    const auto pushes = [](BloomerKind kind) {
        Siege siege = facing({tough(kind)}, Ammo::tornado);
        std::int32_t count = 0;
        Distance before = 0;
        while (siege.events(Kind::hit).size() < 12) {
            siege.pass(1);
            count += siege.bloomer(1).along < std::exchange(before, siege.bloomer(1).along) ? 1 : 0;
        }
        return count;
    };

    EXPECT_EQ(pushes(sprout), tuning().most_pushes);
    EXPECT_EQ(pushes(bloom_heart), 0);
}

TEST(BloomAmmunition, BeesGoOnStingingAndFireOnBurningInOneHitASecond) {
    Siege stung = facing({tough(puff)}, Ammo::bees);
    Siege burnt = facing({tough(puff)}, Ammo::water, Element::fire);
    Siege both = facing({tough(puff)}, Ammo::bees, Element::fire);

    for (Siege* siege : {&stung, &burnt, &both}) {
        siege->pass_until(Kind::hit);
        siege->pass(second);
    }

    EXPECT_TRUE(stung.bloomer(1).stung);
    EXPECT_TRUE(burnt.bloomer(1).burning);
    EXPECT_EQ(lingering_damage(stung), tuning().sting.damage);
    EXPECT_EQ(lingering_damage(burnt), tuning().burn.damage);
    EXPECT_EQ(lingering_damage(both), tuning().sting.damage + tuning().burn.damage);
    EXPECT_EQ(both.events(Kind::hit).size(), stung.events(Kind::hit).size());
    both.pass(6 * second);
    EXPECT_FALSE(both.bloomer(1).stung || both.bloomer(1).burning);
}

TEST(BloomAmmunition, IceSlowsBitingToo) {
    Siege siege = facing({tough(sprout)}, Ammo::water, Element::ice);

    siege.pass_until(Kind::bitten, 2);

    EXPECT_TRUE(siege.bloomer(1).slowed);
    EXPECT_GT(siege.events(Kind::bitten)[1].step - siege.events(Kind::bitten)[0].step, second);
}

TEST(BloomAmmunition, SparkLeapsToTheNearestNeighbour) {
    Siege siege = facing({tough(sprout, 3)}, Ammo::water, Element::spark);

    siege.pass_until(Kind::sparked);

    EXPECT_EQ(siege.events(Kind::sparked)[0].bloomer, 2);
    EXPECT_EQ(siege.bloomer(1).health, 490);
    EXPECT_EQ(siege.bloomer(2).health, 500 - tuning().spark / 10);
    EXPECT_EQ(siege.bloomer(3).health, 500);
}

} // namespace
} // namespace chalkade::bloom
