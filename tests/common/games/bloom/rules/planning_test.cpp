#include "tests/common/games/bloom/rules/siege.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

using Kind = Event::Kind;
using enum BloomerKind;

constexpr TowerKind drop = TowerKind::drop;
constexpr TowerKind bomb = TowerKind::bomb;

Level lane_aimed_by(std::vector<AimMode> modes) {
    Level level = lane();
    level.aiming.modes = std::move(modes);
    return level;
}

/// After a wave that infected tower 1 and hurt tower 2.
Siege battered(const rules::Progress& progress = {}) {
    Siege siege(lane({{sprout, 1, 200, 400}}), {.progress = progress});
    siege.build(drop, {4, 8});
    siege.arm(drop, {8, 8});
    siege.fight();
    return siege;
}

std::int32_t cost_of(Siege& siege, const Command& command) {
    const std::int32_t before = siege.run().flowers;
    siege.order(command);
    return before - siege.run().flowers;
}

TEST(BloomBuilding, PlayerStartsWith100FlowersAndOnlyTheDropTowerInLevelOne) {
    const Siege siege({.settings = {{"level", "1-1"}}});

    EXPECT_EQ(siege.run().flowers, 100);
    EXPECT_EQ(siege.run().shop.towers, (std::vector<TowerOffer>{{drop, 50, 10, 500, 360}}));
}

TEST(BloomBuilding, DropTowerCosts50With360HealthAndBombTower75With420) {
    Siege siege(lane());

    EXPECT_EQ(cost_of(siege, Build{drop, {4, 8}}), 50);
    EXPECT_EQ(cost_of(siege, Build{bomb, {8, 8}}), 75);
    EXPECT_EQ(siege.tower(1).health, 360);
    EXPECT_EQ(siege.tower(2).health, 420);
}

TEST(BloomBuilding, TowerNeedsItsPriceItsPlaceAndTheTray) {
    Level level = lane();
    level.flowers = 99;
    level.tray = {drop};
    level.ground.set_terrain({6, 8}, Terrain::rock);
    Siege siege(level);
    siege.build(drop, {4, 8});

    EXPECT_EQ(siege.send(Build{drop, {8, 8}}), "not_enough_flowers");
    EXPECT_EQ(siege.send(Build{bomb, {8, 8}}), "not_in_tray");
    for (const Point at : {Point{4, 8}, {6, 8}, {8, 6}, {8, 12}, {-1, 8}, {2'000'000'000, 8}}) {
        EXPECT_EQ(siege.send(Build{drop, at}), "cannot_build_there");
    }
}

TEST(BloomBuilding, HappensOnlyInPlanning) {
    Siege siege(lane());
    const std::int32_t id = siege.post_rearguard();
    siege.order(StartWave{});

    for (const Command& command : std::vector<Command>{
             Build{drop, {4, 8}}, ChooseTarget{id, {16, 6}}, PlanTrap{id}, Answer{}, CloseTask{},
             Upgrade{id}, Repair{id}, Purify{id}, Remove{id}, Load{id, Ammo::bees},
             Infuse{id, Element::ice}, StartWave{}}) {
        EXPECT_EQ(siege.send(command), "wave_in_progress") << command.index();
    }
}

TEST(BloomBuilding, WaveNeedsOneAimedTower) {
    Siege siege(lane());
    EXPECT_EQ(siege.send(StartWave{}), "aim_a_tower");
    const std::int32_t id = siege.build(drop, {4, 8});
    EXPECT_EQ(siege.send(StartWave{}), "aim_a_tower");

    siege.aim(id);

    EXPECT_EQ(siege.send(StartWave{}), "accepted");
    EXPECT_EQ(siege.phase(), Phase::wave);
}

TEST(BloomBuilding, InfectedTowerKeepsItsTileAndMustBePurifiedFirst) {
    Siege siege = battered();

    for (const Command& command :
         std::vector<Command>{Remove{1}, Upgrade{1}, Repair{1}, ChooseTarget{1, {2, 6}}}) {
        EXPECT_EQ(siege.send(command), "purify_first");
    }
    EXPECT_EQ(siege.send(Build{drop, {4, 8}}), "cannot_build_there");
    EXPECT_EQ(siege.send(Purify{2}), "not_now");
    EXPECT_EQ(siege.send(Purify{3}), "no_such_tower");

    const std::int32_t price = siege.tower(1).purify_price;
    EXPECT_GT(price, 0);
    EXPECT_EQ(cost_of(siege, Purify{1}), price);
    EXPECT_EQ(siege.tower(1).health, 360);
}

TEST(BloomBuilding, RepairRestoresFullHealthForLessThanPurifying) {
    Siege siege = battered();
    const std::int32_t price = siege.tower(2).repair_price;

    EXPECT_GT(price, 0);
    EXPECT_LT(price, siege.tower(1).purify_price);
    EXPECT_EQ(cost_of(siege, Repair{2}), price);
    EXPECT_EQ(siege.tower(2).health, 360);
    EXPECT_EQ(siege.send(Repair{2}), "not_now");
}

TEST(BloomBuilding, HealingMossMakesCareCheaper) {
    rules::Progress mossy;
    mossy.research.add(Research::healing_moss);

    EXPECT_LT(battered(mossy).tower(1).purify_price, battered().tower(1).purify_price);
    EXPECT_LT(battered(mossy).tower(2).repair_price, battered().tower(2).repair_price);
}

TEST(BloomBuilding, RemovingRefundsInFullBeforeTheTowersFirstWave) {
    Siege siege = battered();
    const std::int32_t before = siege.run().flowers;
    const std::int32_t id = siege.build(bomb, {12, 8});
    siege.order(Upgrade{id});
    siege.order(Load{id, Ammo::bees});

    siege.order(Remove{id});

    EXPECT_EQ(siege.run().flowers, before);
    EXPECT_EQ(siege.run().tower(id), nullptr);
}

TEST(BloomBuilding, RemovingLaterRefundsInPartByHealth) {
    Siege siege = battered();
    siege.order(Purify{1});
    const std::int32_t health = siege.tower(2).health;

    const std::int32_t unhurt = -cost_of(siege, Remove{1});
    const std::int32_t hurt = -cost_of(siege, Remove{2});

    EXPECT_GT(unhurt, 0);
    EXPECT_LT(unhurt, 50);
    EXPECT_EQ(hurt, unhurt * health / 360);
}

TEST(BloomBuilding, TwoUpgradesEachAddDamageAndHealth) {
    Siege siege(lane());
    siege.build(drop, {4, 8});

    for (const std::int32_t rank : {2, 3}) {
        const TowerSeen before = siege.tower(1);
        EXPECT_EQ(cost_of(siege, Upgrade{1}), before.upgrade_price);
        EXPECT_EQ(siege.tower(1).rank, rank);
        EXPECT_GT(siege.tower(1).damage, before.damage);
        EXPECT_GT(siege.tower(1).health, before.health);
    }
    EXPECT_EQ(siege.tower(1).upgrade_price, 0);
    EXPECT_EQ(siege.send(Upgrade{1}), "not_now");
}

TEST(BloomBuilding, ShopHoldsWhatTheLevelSellsAndElementsNeedResearch) {
    Level bare = lane();
    bare.ammo = {Ammo::bees};
    bare.upgrades = false;
    Siege limited(bare, {.progress = all_researched()});
    Siege unlearned(lane());
    limited.build(drop, {4, 8});
    unlearned.build(drop, {4, 8});

    EXPECT_EQ(limited.send(Upgrade{1}), "not_in_shop");
    EXPECT_EQ(limited.send(Load{1, Ammo::tornado}), "not_in_shop");
    EXPECT_EQ(limited.send(Infuse{1, Element::fire}), "not_in_shop");
    EXPECT_EQ(unlearned.send(Infuse{1, Element::fire}), "not_in_shop");
    EXPECT_EQ(cost_of(limited, Load{1, Ammo::bees}), limited.run().shop.ammo.at(0).price);
    EXPECT_EQ(limited.send(Load{1, Ammo::bees}), "not_now") << "a double tap pays once";
    EXPECT_EQ(cost_of(limited, Load{1, Ammo::water}), 0);
}

TEST(BloomAiming, PointStraightAboveOrBelowIsRefusedAsNoFunction) {
    Siege siege(lane());
    siege.build(drop, {8, 8});

    EXPECT_EQ(siege.send(ChooseTarget{1, {8, 6}}), "vertical_line");
    EXPECT_EQ(siege.send(ChooseTarget{1, {7, 6}}), "not_a_target");
    EXPECT_EQ(siege.send(ChooseTarget{1, {7, 7}}), "not_a_target");
}

TEST(BloomAiming, RightReplyAimsTheTowerInEveryMode) {
    for (const AimMode mode :
         {AimMode::given, AimMode::cards, AimMode::adjust, AimMode::table, AimMode::write}) {
        Siege siege(lane_aimed_by({mode}));

        siege.arm(drop, {8, 8}, Point{10, 6});

        EXPECT_EQ(siege.run().task->task.mode, mode);
        EXPECT_TRUE(siege.run().task->solved());
        EXPECT_EQ(siege.tower(1).aim, (Aim{{10, 6}, Line{-1, 16}, false}));
    }
}

TEST(BloomAiming, WrongTryNamesTheSlipAndLeavesTheOldAimStanding) {
    Siege siege(lane_aimed_by({AimMode::write}));
    siege.arm(drop, {8, 8}, Point{6, 6});
    siege.order(ChooseTarget{1, {10, 6}});

    siege.order(Answer{siege.run().task->serial, 0, Line{16, -1}});

    const TaskSeen task = *siege.run().task;
    EXPECT_EQ(task.tries, 1);
    EXPECT_EQ(task.last->judgement, (Judgement{false, {Slip::a_and_b_swapped}}));
    EXPECT_EQ(siege.tower(1).aim->target, (Point{6, 6}));
}

TEST(BloomAiming, DoubleTapCountsOnceAndAReplyMustFit) {
    Siege siege(lane_aimed_by({AimMode::cards}));
    siege.build(drop, {8, 8});
    siege.order(ChooseTarget{1, {6, 6}});
    const Answer wrong = siege.answer(false);

    EXPECT_EQ(siege.send(Answer{wrong.task, 0, PickCard{3}}), "bad_reply");
    EXPECT_EQ(siege.send(Answer{wrong.task, 0, Line{1, 0}}), "bad_reply");
    EXPECT_EQ(siege.send(wrong), "accepted");
    EXPECT_EQ(siege.send(wrong), "not_now");
    siege.order(siege.answer(true));
    EXPECT_EQ(siege.send(siege.answer(true)), "not_now");
}

TEST(BloomAiming, RightFirstTryEarnsABonusWhichIsSmallerWhenAssistedAndNoneWhenGiven) {
    const auto damage = [](AimMode mode) {
        Siege siege(lane_aimed_by({mode}));
        siege.aim_first_try(siege.build(drop, {8, 8}));
        EXPECT_EQ(siege.tower(1).aim->bonus, siege.tower(1).damage > 10);
        siege.fight();
        EXPECT_EQ(siege.events(Kind::hit)[0].amount, siege.tower(1).damage);
        return siege.tower(1).damage;
    };

    EXPECT_EQ(damage(AimMode::given), 10);
    EXPECT_GT(damage(AimMode::adjust), 10);
    EXPECT_GT(damage(AimMode::write), damage(AimMode::adjust));
    EXPECT_EQ(damage(AimMode::cards), damage(AimMode::write));
}

TEST(BloomAiming, RemovingAndRebuildingBringsBackTheSameTaskAndEarnsNoBonus) {
    Siege siege(lane_aimed_by({AimMode::cards, AimMode::given}));
    siege.order(ChooseTarget{siege.build(drop, {8, 8}), {6, 6}});
    siege.order(siege.answer(false));
    const TaskSeen before = *siege.run().task;

    siege.order(Remove{1});
    EXPECT_FALSE(siege.run().task);
    siege.order(ChooseTarget{siege.build(drop, {8, 8}), {6, 6}});

    const TaskSeen again = *siege.run().task;
    EXPECT_EQ(again.task, before.task);
    EXPECT_EQ(again.tries, 1);
    EXPECT_EQ(again.wrong_cards, before.wrong_cards);
    EXPECT_NE(again.wrong_cards, 0);
    siege.order(siege.answer(true));
    EXPECT_FALSE(siege.tower(2).aim->bonus);
}

TEST(BloomAiming, AnotherPointOnTheSameLineEarnsNoBonusEither) {
    Level level = lane_aimed_by({AimMode::write});
    level.ground.road = {{0, 6}, {8, 6}, {8, 2}, {20, 2}};
    level.aiming.slopes = {0, 1, -1};
    Siege siege(level);
    siege.order(ChooseTarget{siege.build(drop, {10, 6}), {5, 6}});
    siege.order(siege.answer(false));

    siege.aim_first_try(1, Point{4, 6});

    EXPECT_FALSE(siege.tower(1).aim->bonus);
}

TEST(BloomAiming, BonusBelongsToTheAim) {
    Siege siege(lane_aimed_by({AimMode::write}));
    siege.aim_first_try(siege.build(drop, {8, 8}));

    siege.aim_first_try(1);
    EXPECT_TRUE(siege.tower(1).aim->bonus);
    siege.aim(1, Point{10, 6});
    EXPECT_FALSE(siege.tower(1).aim->bonus);
}

TEST(BloomAiming, EachNewTowerTakesTheNextModeAndBombsTakeCoordinates) {
    Siege siege(lane_aimed_by({AimMode::cards, AimMode::write}));
    std::vector<AimMode> modes;

    for (const auto& [kind, x] : {std::pair{drop, 4}, {bomb, 6}, {drop, 8}, {drop, 10}}) {
        siege.arm(kind, {x, 8});
        modes.push_back(siege.run().task->task.mode);
    }

    EXPECT_EQ(modes,
              (std::vector{AimMode::cards, AimMode::coordinates, AimMode::write, AimMode::cards}));
}

TEST(BloomAiming, ATablePopsUpAsItsTowerLandsWhateverOtherModesTheLevelHas) {
    Siege siege(lane_aimed_by({AimMode::write, AimMode::table}));
    const std::int32_t written = siege.build(drop, {4, 8});
    EXPECT_FALSE(siege.run().task);
    siege.aim(written);
    siege.order(CloseTask{});
    siege.build(bomb, {6, 8});
    EXPECT_FALSE(siege.run().task);

    const std::int32_t tabled = siege.build(drop, {8, 8});

    const TaskSeen posed = siege.run().task.value();
    EXPECT_EQ(posed.tower, tabled);
    EXPECT_EQ(posed.task.mode, AimMode::table);
    EXPECT_EQ(posed.task.target, siege.tower(tabled).gathering);
}

TEST(BloomAiming, EveryTryButAtAGivenFormulaIsANumberedAttempt) {
    Siege siege(lane_aimed_by({AimMode::write, AimMode::given}));
    const auto attempt = [&](const Command& command) {
        return siege.match().attempt_in(0, encode_command(command));
    };
    siege.order(ChooseTarget{siege.build(drop, {8, 8}), {6, 6}});

    const Attempt first = attempt(siege.answer(false)).value();
    siege.order(siege.answer(false));
    const Attempt next = attempt(siege.answer(true)).value();

    EXPECT_EQ(std::tuple(first.run, first.try_number, first.correct), std::tuple(1U, 1U, false));
    EXPECT_EQ(std::tuple(next.run, next.try_number, next.correct), std::tuple(1U, 2U, true));
    EXPECT_TRUE(shipped_rules().info().terms.contains(first.skill));
    EXPECT_FALSE(attempt(CloseTask{}));
    siege.order(siege.answer(true));
    siege.order(ChooseTarget{siege.build(drop, {12, 8}), {10, 6}});
    EXPECT_FALSE(attempt(siege.answer(true)));
}

TEST(BloomTraps, TrapIsPaidForAndSetWhenItsCrossingIsSolved) {
    Siege siege(lane());
    siege.build(drop, {8, 8});
    EXPECT_EQ(siege.send(PlanTrap{1, 0}), "no_crossing") << "the tower has no line yet";
    siege.aim(1);
    EXPECT_EQ(siege.send(PlanTrap{1, -1}), "no_crossing");

    EXPECT_EQ(cost_of(siege, PlanTrap{1, 0}), 0);
    EXPECT_EQ(siege.run().task->task.mode, AimMode::solve);
    EXPECT_EQ(cost_of(siege, siege.answer(false)), 0);
    EXPECT_TRUE(siege.run().traps.empty());
    EXPECT_EQ(cost_of(siege, Answer{siege.run().task->serial, 1, ExactPoint{6, 6}}),
              siege.run().shop.trap_price);

    EXPECT_EQ(siege.run().traps, (std::vector<Point>{{6, 6}}));
    EXPECT_EQ(siege.send(PlanTrap{1, 0}), "no_crossing");
}

TEST(BloomTraps, TrapSpringsOnceUnderAWalkerAndCatchesThoseNearIt) {
    Siege siege(lane({tough(puff), tough(sprout, 2, 400), tough(sprout, 1, 3'000)}));
    siege.order(PlanTrap{siege.arm(drop, {8, 8}), 0});
    siege.order(siege.answer(true));

    siege.order(StartWave{});
    siege.pass_until(Kind::trap_sprung);

    EXPECT_GT(siege.bloomer(1).along, 7 * tile) << "the puff has floated over it";
    EXPECT_EQ(siege.bloomer(3).health, 500 - tuning().trap_damage);
    EXPECT_EQ(siege.bloomer(4).health, 500);
    EXPECT_TRUE(siege.run().traps.empty());
}

TEST(BloomAiming, RestartBringsBackOnlyAFirstTryThatWasRight) {
    Siege siege(lane_aimed_by({AimMode::write}));
    siege.arm(drop, {4, 8});
    siege.aim_first_try(siege.build(drop, {8, 8}));

    siege.order(Restart{});
    siege.aim_first_try(siege.build(drop, {4, 8}));
    siege.aim_first_try(siege.build(drop, {8, 8}));

    EXPECT_FALSE(siege.tower(1).aim->bonus);
    EXPECT_TRUE(siege.tower(2).aim->bonus);
}

TEST(BloomAiming, HelpFollowsOnlyTheMissesSinceTheLastRightAnswer) {
    Siege siege(lane_aimed_by({AimMode::write}));
    siege.arm(drop, {8, 8});

    siege.order(ChooseTarget{1, {6, 6}});

    EXPECT_EQ(siege.run().task->tries, 0);
    EXPECT_EQ(siege.match().attempt_in(0, encode_command(siege.answer(true)))->try_number, 3U);
}

TEST(BloomAiming, UnaimedTowersAreNoWayPastAMode) {
    Siege siege(lane_aimed_by({AimMode::cards, AimMode::write}));
    siege.arm(drop, {4, 8});
    siege.build(drop, {8, 8});

    siege.arm(drop, {12, 8});

    EXPECT_EQ(siege.run().task->task.mode, AimMode::write);
}

TEST(BloomBuilding, LastHealthyTowerStaysUnlessAnotherCanBePaidFor) {
    Level level = lane();
    level.flowers = 50;
    Siege siege(level);
    EXPECT_EQ(siege.send(Remove{siege.build(drop, {8, 8})}), "accepted");
    const std::int32_t id = siege.arm(drop, {8, 8});
    siege.fight();
    ASSERT_LT(siege.run().flowers + siege.tower(id).refund, 50);

    EXPECT_EQ(siege.send(Remove{id}), "last_tower");
}

} // namespace
} // namespace chalkade::bloom
