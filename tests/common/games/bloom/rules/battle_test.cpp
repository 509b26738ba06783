#include "tests/common/games/bloom/rules/siege.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

using Kind = Event::Kind;
using enum BloomerKind;

constexpr TowerKind drop = TowerKind::drop;
constexpr TowerKind bomb = TowerKind::bomb;

std::int32_t crowd_at(const RunSeen& run, std::int32_t tower) {
    return static_cast<std::int32_t>(
        std::count_if(run.bloomers.begin(), run.bloomers.end(),
                      [tower](const BloomerSeen& bloomer) { return bloomer.tower == tower; }));
}

/// Up the left of the board, along the top and down again, so that a level line crosses it twice.
Level arch(const std::vector<Group>& groups) {
    Level level = lane(groups);
    level.ground.road = {{4, 0}, {4, 10}, {14, 10}, {14, 0}};
    level.aiming.slopes = {0, 1, -1};
    return level;
}

TEST(BloomBattle, DropTowerDeals10EveryHalfSecond) {
    Siege siege(lane({tough(sprout)}));
    siege.arm(drop, {8, 8});

    siege.order(StartWave{});
    siege.pass_until(Kind::hit, 3);

    const std::vector<Event> shots = siege.events(Kind::shot);
    EXPECT_EQ(shots[1].step - shots[0].step, second / 2);
    EXPECT_EQ(shots[2].step - shots[1].step, second / 2);
    EXPECT_EQ(shots[2].at, spot_of({6, 6}));
    EXPECT_EQ(siege.bloomer(1).health, 500 - 3 * 10);
}

TEST(BloomBattle, BombTowerDeals30EveryFourSeconds) {
    Siege siege(lane({tough(sprout)}));
    siege.arm(bomb, {8, 8});

    siege.order(StartWave{});
    siege.pass_until(Kind::burst, 2);

    const std::vector<Event> lobs = siege.events(Kind::lobbed);
    EXPECT_EQ(lobs[1].step - lobs[0].step, 4 * second);
    EXPECT_EQ(siege.events(Kind::burst)[0].step, lobs[0].step + lobs[0].amount);
    EXPECT_EQ(siege.bloomer(1).health, 500 - 2 * 30);
}

TEST(BloomBattle, BombHitsEveryBloomerInTwoByTwoTilesAndNoOther) {
    Siege siege(lane({tough(puff, 20)}));
    siege.arm(bomb, {12, 8}, Point{5, 6});

    siege.order(StartWave{});
    siege.pass_until(Kind::burst);

    EXPECT_GT(siege.events(Kind::hit).size(), 1U);
    for (const BloomerSeen& bloomer : siege.run().bloomers) {
        const bool inside = std::abs(bloomer.along - 5 * tile) <= tile;
        EXPECT_EQ(bloomer.full_health - bloomer.health, inside ? 30 : 0) << bloomer.along;
    }
}

struct Design {
    BloomerKind kind;
    std::int32_t damage;
    std::int32_t health;
    std::int32_t seconds;
    std::int32_t flowers;
};

constexpr std::array<Design, 2> base_types{{{sprout, 20, 50, 1, 10}, {thorn, 60, 30, 3, 30}}};

TEST(BloomBattle, BaseTypesHaveTheDesignsHealthDamageAndRate) {
    for (const Design& type : base_types) {
        Siege siege(lane({{type.kind}}));
        const std::int32_t victim = siege.build(drop, {6, 8});
        siege.post_rearguard();

        siege.order(StartWave{});
        siege.pass_until(Kind::bitten, 2);

        const std::vector<Event> bites = siege.events(Kind::bitten);
        EXPECT_EQ(bites[1].step - bites[0].step, type.seconds * second);
        EXPECT_EQ(siege.tower(victim).health, 360 - 2 * type.damage);
        EXPECT_EQ(siege.bloomer(1).health, type.health);
    }
}

TEST(BloomBattle, BaseTypesDropTheDesignsFlowersAndStrongerOnesNoMore) {
    for (const Design& type : base_types) {
        for (const std::int32_t strength : {100, 300}) {
            Siege siege(lane({{type.kind, 1, 2'000, strength}}));
            siege.arm(drop, {8, 8});
            const RunSeen before = siege.run();

            siege.fight();

            EXPECT_EQ(before.forecast.at(0).health, type.health * strength / 100);
            EXPECT_EQ(siege.run().flowers, before.flowers + type.flowers);
        }
    }
}

TEST(BloomBattle, VeryFirstWaveIsFiveSproutsAndTwoThornsAboutTwoSecondsApart) {
    for (const char* level : {"tutorial", "1-1"}) {
        const std::string file = "content/bloom/levels/" + std::string(level) + ".json";
        const std::vector<Group> groups = parse_level(shipped_content().at(file))->waves[0].groups;
        std::map<BloomerKind, std::int32_t> counts;
        for (const Group& group : groups) {
            counts[group.kind] += group.count;
            EXPECT_NEAR(group.gap_ms, 2'000, 500);
            EXPECT_EQ(group.strength, 100);
        }
        EXPECT_EQ(counts, (std::map<BloomerKind, std::int32_t>{{sprout, 5}, {thorn, 2}}));
    }
}

TEST(BloomBattle, TwoDropTowersBeatTheFirstWaveButLoseToATighterCrowd) {
    const auto end_with_gap = [](std::int32_t gap_ms) {
        Siege siege(lane({{sprout, 5, gap_ms}, {thorn, 2, gap_ms}}));
        siege.arm(drop, {7, 8});
        siege.arm(drop, {13, 4});
        siege.fight();
        return siege.phase();
    };

    EXPECT_EQ(end_with_gap(2'000), Phase::planning);
    EXPECT_EQ(end_with_gap(200), Phase::lost);
}

TEST(BloomBattle, BloomersEnterTheirGapApartAndTheFirstAtOnce) {
    Siege siege(lane({{sprout, 2, 1'000}, {thorn, 1, 3'000}}));
    siege.post_rearguard();
    siege.order(StartWave{});

    for (const auto& [count, step] : {std::pair{1U, 1}, {2U, 1 + second}, {3U, 1 + 4 * second}}) {
        siege.pass_until(
            [wanted = count](const auto& run) { return run.bloomers.size() == wanted; });
        EXPECT_EQ(siege.run().step, step);
        EXPECT_EQ(siege.run().bloomers_left, 3);
    }
}

TEST(BloomBattle, DropHitsOnlyTheFirstBloomerOnItsLine) {
    Level level = lane({tough(sprout, 2)});
    level.ground.road = {{0, 6}, {8, 6}, {8, 2}, {20, 2}};
    level.aiming.slopes = {0, 1, -1};
    Siege siege(level);
    siege.arm(drop, {10, 6}, Point{5, 6});

    siege.order(StartWave{});
    siege.pass_until(Kind::hit, 6);

    EXPECT_EQ(siege.bloomer(1).health, 500 - 6 * 10);
    EXPECT_EQ(siege.bloomer(2).health, 500);
}

TEST(BloomBattle, RangeIsEightTilesEachWayForADropAndTenForABomb) {
    Level level = lane({tough(puff)});
    level.ground.road = {{0, 6}, {10, 6}, {10, 2}, {20, 2}};
    level.aiming.slopes = {0, 1, -1};
    Siege siege(level);
    const std::int32_t dropper = siege.build(drop, {12, 6});
    const std::int32_t bomber = siege.build(bomb, {12, 5});

    EXPECT_EQ(siege.send(ChooseTarget{bomber, {1, 6}}), "not_a_target");
    EXPECT_EQ(siege.send(ChooseTarget{bomber, {2, 6}}), "accepted");
    EXPECT_EQ(siege.send(ChooseTarget{dropper, {3, 6}}), "not_a_target");
    siege.aim(dropper, Point{4, 6});
    siege.order(StartWave{});
    siege.pass_until(Kind::shot);
    EXPECT_GE(siege.bloomer(1).along, 4 * tile);
    EXPECT_LT(siege.bloomer(1).along, 4 * tile + tile / 5);
}

TEST(BloomBattle, ShotsRunEitherWayAlongTheLine) {
    Siege siege(arch({tough(puff)}));
    siege.arm(drop, {7, 5}, Point{4, 5});

    siege.fight();

    EXPECT_EQ(siege.events(Kind::shot).front().at, spot_of({4, 5}));
    EXPECT_EQ(siege.events(Kind::shot).back().at, spot_of({14, 5}));
}

TEST(BloomBattle, BloomerIsOnALineWithinFourTenthsOfATile) {
    Siege siege(arch({tough(puff)}));
    siege.arm(drop, {7, 5}, Point{4, 5});

    siege.order(StartWave{});
    siege.pass_until([](const RunSeen& run) { return !run.events.empty(); });

    EXPECT_GE(siege.bloomer(1).along, 4'600);
    EXPECT_LT(siege.bloomer(1).along, 4'600 + tuning().bloomers[puff].speed / second);
}

TEST(BloomBattle, EveryLineThroughAGatheringPointHitsTheCrowdThere) {
    Level level = lane({tough(shell)});
    level.aiming.slopes = {-3, -2, -1, *Rational::of(-1, 2), *Rational::of(-2, 3), 1, 3};
    for (const Point at : {Point{7, 3}, {7, 4}, {8, 5}, {9, 4}, {7, 9}}) {
        Siege siege(level);
        const std::int32_t id = siege.arm(drop, at);

        siege.order(StartWave{});
        siege.pass_until(Kind::bitten);
        const std::int32_t before = siege.bloomer(1).health;
        siege.pass(second / 2);

        EXPECT_EQ(siege.bloomer(1).along, siege.tower(id).gathering.x * tile);
        EXPECT_LT(siege.bloomer(1).health, before);
    }
}

TEST(BloomBattle, BeamHitsEveryBloomerOnItsLine) {
    Siege siege(lane({tough(sprout, 3)}));
    siege.arm(TowerKind::beam, {8, 8});
    siege.order(StartWave{});
    siege.pass_until([](const RunSeen& run) { return crowd_at(run, 1) == 3; });
    const RunSeen before = siege.run();

    siege.pass(tuning().towers[TowerKind::beam].reload);

    for (const BloomerSeen& bloomer : before.bloomers) {
        EXPECT_EQ(siege.bloomer(bloomer.id).health, bloomer.health - before.towers[0].damage);
    }
}

TEST(BloomBattle, MistSlowsAndChipsAtItsPatch) {
    Siege siege(lane({tough(sprout)}));
    siege.arm(TowerKind::mist, {12, 8}, Point{3, 6});

    siege.order(StartWave{});
    siege.pass_until(Kind::burst);
    const BloomerSeen misted = siege.bloomer(1);
    siege.pass(second);

    EXPECT_TRUE(misted.slowed);
    EXPECT_EQ(misted.health, 500 - siege.tower(1).damage);
    EXPECT_NEAR(siege.bloomer(1).along - misted.along,
                rules::scaled(tuning().bloomers[sprout].speed, tuning().slow), second);
}

TEST(BloomBattle, CrowdIsAtMostBloomersOverTowersRoundedUpAndTheRestWalkOn) {
    Siege siege(lane({tough(blossom, 7)}));
    siege.build(drop, {4, 8});
    siege.build(drop, {6, 8});
    siege.arm(drop, {8, 8});

    siege.order(StartWave{});
    siege.pass_until([](const RunSeen& run) { return crowd_at(run, 3) > 0; });

    EXPECT_EQ(crowd_at(siege.run(), 1), 3);
    EXPECT_EQ(crowd_at(siege.run(), 2), 3);
    EXPECT_EQ(crowd_at(siege.run(), 3), 1);
}

TEST(BloomBattle, CrowdingCountsBloomersStillToComeAndOnlyHealthyTowers) {
    Siege siege(lane({tough(sprout), tough(blossom), {sprout, 1, 20'000}}));
    siege.build(drop, {4, 8});
    siege.build(drop, {6, 8});
    siege.post_rearguard();

    siege.order(StartWave{});
    siege.pass(6 * second);
    EXPECT_EQ(crowd_at(siege.run(), 1), 1);
    EXPECT_EQ(crowd_at(siege.run(), 2), 1);

    siege.pass_until(Kind::infected);
    siege.pass_until([](const RunSeen& run) { return run.bloomers[0].along >= 4 * tile; });
    siege.pass(1);
    EXPECT_EQ(siege.bloomer(1).tower, 2) << "three Bloomers and two healthy towers";
}

TEST(BloomBattle, InfectedTowerStopsFiringAndItsCrowdWalksOn) {
    Siege siege(lane({tough(sprout)}));
    siege.arm(drop, {6, 8});
    siege.post_rearguard();

    siege.order(StartWave{});
    siege.pass_until(Kind::infected);
    const std::size_t shots = siege.events(Kind::shot).size();
    siege.pass(2 * second);

    EXPECT_TRUE(siege.tower(1).infected());
    EXPECT_EQ(siege.events(Kind::shot).size(), shots);
    EXPECT_EQ(siege.bloomer(1).doing, Doing::walking);
    EXPECT_EQ(siege.run().health(), 360) << "the kingdom's is the sum of its towers'";
}

TEST(BloomBattle, RunIsLostInTheStepThatTheLastTowerIsInfected) {
    Siege siege(lane({tough(sprout)}));
    siege.arm(drop, {6, 8});

    siege.order(StartWave{});
    siege.pass_until(Kind::infected);

    EXPECT_EQ(siege.phase(), Phase::lost);
    EXPECT_EQ(siege.run().summary.defeat, Defeat::towers_infected);
    EXPECT_FALSE(siege.match().moving());
}

TEST(BloomBattle, CastleHas100HealthAndTheRunIsLostTheMomentItFalls) {
    Siege siege(lane({tough(puff, 30)}));
    siege.post_rearguard();
    EXPECT_EQ(siege.run().castle, 100);

    siege.order(StartWave{});
    siege.pass_until([](const RunSeen& run) { return run.castle == 0; });

    EXPECT_EQ(siege.phase(), Phase::lost);
    EXPECT_EQ(siege.run().summary.defeat, Defeat::castle_fell);
    EXPECT_GT(siege.run().bloomers_left, 0);
}

/// The first tower deals with a sprout while `second_in` infects the other, and walks on.
Siege breached_by(const Group& second_in) {
    Siege siege(lane({{sprout, 1, 200, 200}, second_in}));
    siege.arm(drop, {6, 8});
    siege.build(drop, {12, 8});
    siege.order(StartWave{});
    return siege;
}

TEST(BloomBattle, BloomerStrikesTheCastleOnceAndDropsNothing) {
    Siege siege = breached_by(tough(sprout));

    siege.finish_wave();

    EXPECT_EQ(siege.phase(), Phase::planning);
    EXPECT_EQ(siege.run().castle, 100 - 20);
    EXPECT_EQ(siege.events(Kind::defeated).back().amount, 0);
}

TEST(BloomBattle, BossStrikesTheCastleUntilItFalls) {
    Siege siege = breached_by(tough(bog_hag));

    siege.finish_wave();

    EXPECT_EQ(siege.run().summary.defeat, Defeat::castle_fell);
}

/// Each Bloomer falls to one shot, at the same place.
Siege shooting_gallery(std::int32_t count, std::int32_t gap_ms, Boost boost = Boost::attack) {
    Level level = lane({{thorn, count, gap_ms, 25}, tough(sprout, 1, 1'000)});
    level.combo = boost;
    Siege siege(level);
    siege.arm(drop, {6, 8});
    siege.order(StartWave{});
    siege.pass_until(Kind::defeated, static_cast<std::size_t>(count));
    return siege;
}

TEST(BloomBattle, FiveDefeatsEachAtMostTwoSecondsAfterTheLastAreACombo) {
    EXPECT_EQ(shooting_gallery(5, 2'000).events(Kind::combo).size(), 1U);
    EXPECT_EQ(shooting_gallery(4, 2'000).events(Kind::combo).size(), 0U);
    EXPECT_EQ(shooting_gallery(4, 2'000).run().chain, 4);
    EXPECT_EQ(shooting_gallery(5, 2'050).events(Kind::combo).size(), 0U);
}

TEST(BloomBattle, ComboBoostsAttackOrDefenceForAWhileAsTheLevelSays) {
    for (const Boost boost : {Boost::attack, Boost::defence}) {
        Siege siege = shooting_gallery(5, 1'000, boost);
        const bool attack = boost == Boost::attack;

        siege.pass_until(Kind::bitten);
        EXPECT_EQ(siege.events(Kind::hit).back().amount > 10, attack);
        EXPECT_EQ(siege.events(Kind::bitten).back().amount < 20, !attack);

        siege.pass_until([](const RunSeen& run) { return run.step >= run.boost_until + second; });
        EXPECT_EQ(siege.events(Kind::hit).back().amount, 10);
        EXPECT_EQ(siege.events(Kind::bitten).back().amount, 20);
    }
}

TEST(BloomBattle, MudSlowsAndWaterHurriesAllButPuffs) {
    const auto walked = [](BloomerKind kind, Terrain terrain) {
        Level level = lane({{kind}});
        for (std::int32_t x = 0; x < 10; ++x) {
            level.ground.set_terrain({x, 6}, terrain);
        }
        Siege siege(level);
        siege.post_rearguard();
        siege.order(StartWave{});
        siege.pass(2 * second);
        return siege.bloomer(1).along;
    };

    EXPECT_LT(walked(sprout, Terrain::mud), walked(sprout, Terrain::grass));
    EXPECT_GT(walked(sprout, Terrain::water), walked(sprout, Terrain::grass));
    EXPECT_EQ(walked(puff, Terrain::mud), walked(puff, Terrain::grass));
    EXPECT_EQ(walked(puff, Terrain::water), walked(puff, Terrain::grass));
}

TEST(BloomBattle, PaceSetsTheStepsInATickAndPausedStandsStill) {
    Siege siege(lane());
    siege.post_rearguard();
    EXPECT_FALSE(siege.match().moving());
    EXPECT_EQ(siege.send(SetPace{Pace::fast}), "not_now");
    siege.order(StartWave{});

    for (const auto& [pace, steps] :
         {std::pair{Pace::normal, 1}, {Pace::fast, 2}, {Pace::fastest, 3}, {Pace::paused, 0}}) {
        siege.order(SetPace{pace});
        const std::int32_t before = siege.run().step;
        siege.match().step();
        EXPECT_EQ(siege.run().step - before, steps);
        EXPECT_EQ(siege.match().moving(), steps > 0);
    }
}

TEST(BloomBattle, EventsStayInTheSceneForASecond) {
    Siege siege(lane({tough(sprout)}));
    siege.arm(drop, {6, 8});
    siege.order(StartWave{});
    siege.pass_until(Kind::shot);
    const Event first = siege.run().events.front();

    siege.pass(second - 1);
    EXPECT_EQ(siege.run().events.front(), first);
    siege.pass(2);
    EXPECT_GT(siege.run().events.front().serial, first.serial);
}

TEST(BloomBattle, BusiestWaveSendsUnderThreeKilobytesASecond) {
    Siege siege(lane({{sprout, 20, 200, 600}, {cluster, 20, 200, 400}, {blossom, 20, 200, 600}}));
    for (std::int32_t x = 4; x < 18; ++x) {
        siege.arm(drop, {x, 8});
        siege.arm(x % 3 == 0 ? bomb : drop, {x, 4});
    }
    siege.order(StartWave{});
    siege.order(SetPace{Pace::fastest});
    Rows sent;
    siege.match().project(0, sent);

    // Each of a second's five snapshots also has about 80 bytes of framing.
    while (siege.match().moving()) {
        std::size_t bytes = 5 * 80;
        for (int snapshot = 0; snapshot < 5; ++snapshot) {
            siege.pass(4);
            Rows next;
            siege.match().project(0, next);
            bytes += encode_delta(std::exchange(sent, next), next).size();
        }
        EXPECT_LT(bytes, 3'000U) << "step " << siege.run().step;
    }
}

} // namespace
} // namespace chalkade::bloom
