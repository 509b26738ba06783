#include "tests/common/games/pizza/ritual/ritual.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade::pizza {
namespace {

using Kind = MonsterKind;
using rules::Doing;
using rules::Monster;

constexpr std::int32_t minute = 60 * steps_per_second;

TEST(PizzaSchedule, EachMinuteBringsItsLevelOutOfSightAndTheLastBringsHundredsOfEveryKind) {
    Ritual ritual({.quiet = false});
    std::array<std::set<Kind>, 5> kinds;
    std::array<int, 5> spawned{};
    std::array<std::size_t, 5> most_alive{};
    std::int32_t newest = 0;

    ritual.let_bots_play(BotSkill::expert, run_steps - 1, [&] {
        ritual.life().health = 5;
        const auto now = static_cast<std::size_t>(ritual.world().step / minute);
        most_alive[now] = std::max(most_alive[now], ritual.world().monsters.size());
        for (const Monster& monster : ritual.world().monsters) {
            if (monster.id > newest) {
                newest = monster.id;
                kinds[now].insert(monster.kind);
                ++spawned[now];
                EXPECT_TRUE(monster.kind == Kind::crumb ||
                            !in_sight(ritual.life().stride.at, monster.at));
            }
        }
    });

    std::set<Kind> wanted{Kind::slice, Kind::margherita};
    EXPECT_EQ(kinds[0], wanted);
    wanted.insert({Kind::pepperoni, Kind::calzone});
    EXPECT_EQ(kinds[1], wanted);
    wanted.insert({Kind::funghi, Kind::diavola});
    EXPECT_EQ(kinds[2], wanted);
    wanted.insert({Kind::four_cheese, Kind::hawaiian, Kind::crumb});
    EXPECT_EQ(kinds[3], wanted);
    EXPECT_EQ(kinds[4], wanted);
    EXPECT_TRUE(std::is_sorted(spawned.begin(), spawned.end()));
    EXPECT_GE(most_alive[4], 300U);
}

TEST(PizzaSchedule, LevelTwoIsTougherAndFasterAndTheLastMinuteIsFastestOfAll) {
    const rules::Tuning& tuning = shipped_tuning();
    for (const Kind second : {Kind::pepperoni, Kind::calzone}) {
        for (const Kind first : {Kind::slice, Kind::margherita}) {
            EXPECT_GT(tuning.monsters[index_of(second)].health,
                      tuning.monsters[index_of(first)].health);
            EXPECT_GT(tuning.monsters[index_of(second)].speed,
                      tuning.monsters[index_of(first)].speed);
        }
    }
    for (std::size_t earlier = 0; earlier < 4; ++earlier) {
        EXPECT_GT(tuning.minutes[4].speed_percent, tuning.minutes[earlier].speed_percent);
    }
}

TEST(PizzaSchedule, FiveMinutesWinAndNoHealthLoses) {
    Ritual winner;
    Ritual loser;
    loser.life().health = 1;
    loser.place(Kind::slice, {});

    winner.pass(5 * minute - 1);
    EXPECT_EQ(winner.squad.phase, Phase::playing);
    winner.pass(1);
    loser.pass(1);

    EXPECT_EQ(winner.squad.phase, Phase::won);
    EXPECT_EQ(loser.squad.phase, Phase::lost);
}

/// Lets the monster signal, and stops in the step in which it acts.
std::int32_t signal_and_act(Ritual& ritual, Kind kind) {
    const std::int32_t id = ritual.place(kind, {4 * body, 0});
    for (int step = 0; step < 200 && ritual.monster(id).doing != Doing::signalling; ++step) {
        ritual.pass(1);
    }
    int signalled = 0;
    for (; ritual.monster(id).doing == Doing::signalling; ++signalled) {
        EXPECT_EQ(ritual.scene().run.monsters.at(0).doing, Doing::signalling);
        EXPECT_EQ(ritual.monster(id).at, (Spot{4 * body, 0}));
        EXPECT_EQ(ritual.world().shots.size() + ritual.world().monsters.size(), 1U);
        ritual.pass(1);
    }
    EXPECT_GE(signalled, steps_per_second * 2 / 5) << name_of(kind);
    return id;
}

TEST(PizzaAttacks, LevelTwoRushesFasterThanTheMageWalksAfterASignal) {
    for (const Kind kind : {Kind::pepperoni, Kind::calzone}) {
        Ritual ritual;
        const std::int32_t id = signal_and_act(ritual, kind);

        EXPECT_LT(ritual.monster(id).velocity.x, -ritual.life().stride.speed);
    }
}

TEST(PizzaAttacks, LevelThreeShootsAfterASignalAndABulletHurts) {
    for (const auto& [kind, bullets] : {std::pair{Kind::funghi, 1U}, {Kind::diavola, 8U}}) {
        Ritual ritual;
        signal_and_act(ritual, kind);
        EXPECT_EQ(ritual.world().shots.size(), bullets);

        ritual.pass(steps_per_second + 5);

        EXPECT_EQ(ritual.life().health, 4);
    }
}

TEST(PizzaAttacks, TheFourCheeseTeleportsToThePlaceItShowedAndNeverOntoTheMage) {
    Ritual ritual;
    const Monster& monster = ritual.monster(signal_and_act(ritual, Kind::four_cheese));

    EXPECT_EQ(monster.at, monster.intent);
    EXPECT_NE(monster.at, (Spot{4 * body, 0}));
    EXPECT_GT(length_of(monster.at), 3 * body);
}

TEST(PizzaAttacks, TheHawaiianSummonsSmallOnes) {
    Ritual ritual;
    signal_and_act(ritual, Kind::hawaiian);

    ASSERT_EQ(ritual.world().monsters.size(), 4U);
    EXPECT_EQ(ritual.world().monsters.back().kind, Kind::crumb);
}

TEST(PizzaHorde, AMonsterFlowsRoundAnObstacleInItsWay) {
    Ritual ritual;
    ritual.tuning.monsters = shipped_tuning().monsters;
    std::optional<Obstacle> obstacle;
    for (int cell = 0; !obstacle || obstacle->kind != Obstacle::Kind::boulder; ++cell) {
        obstacle = ritual.squad.field().obstacle_in(cell % 10, cell / 10);
    }
    ritual.life().stride.at = obstacle->at + Spot{2 * body, 0};
    ritual.place(Kind::slice, obstacle->at - Spot{2 * body, 0});

    ritual.pass(3 * steps_per_second);

    EXPECT_LT(ritual.life().health, 5);
}

TEST(PizzaHorde, AHeapOfMonstersSpreadsOut) {
    Ritual ritual;
    ritual.tuning.monsters = shipped_tuning().monsters;
    for (int count = 0; count < 12; ++count) {
        ritual.place(Kind::slice, {14 * body, 0});
    }

    ritual.pass(4 * steps_per_second);

    for (const Monster& one : ritual.world().monsters) {
        for (const Monster& other : ritual.world().monsters) {
            EXPECT_TRUE(one.id == other.id || !within(one.at, other.at, radius_of(Kind::slice)));
        }
    }
}

TEST(PizzaSnapshots, HoldWhatIsInSightWithinAFewPixelsOfTheTruth) {
    Ritual ritual({.quiet = false, .swarm = 300});
    ritual.hold({.across = 50, .auto_aim = true});
    for (int turn = 0; turn < 30; ++turn) {
        ritual.pass(7);
        const pizza::Run run = ritual.scene().run;
        auto seen = run.monsters.begin();
        for (const Monster& monster : ritual.world().monsters) {
            if (in_sight(ritual.life().stride.at, monster.at)) {
                ASSERT_TRUE(seen != run.monsters.end() && seen->id == monster.id);
                const Spot told{seen->track.x_at(run.step), seen->track.y_at(run.step)};
                ASSERT_TRUE(within(told, monster.at, 14 * pixel));
                ++seen;
            }
        }
        ASSERT_TRUE(seen == run.monsters.end());
    }
}

TEST(PizzaSwarm, KeepsItsNumberWithTwoThirdsInViewAndNobodyFallsOrUpgrades) {
    for (const BotSkill skill : {BotSkill::idle, BotSkill::expert}) {
        Ritual ritual({.quiet = false, .swarm = 300});
        for (const int second : {1, 5, 20, 40}) {
            ritual.let_bots_play(skill, second * steps_per_second);

            const std::vector<MonsterSeen> seen = ritual.scene().run.monsters;
            const auto moving = std::count_if(seen.begin(), seen.end(), [](const MonsterSeen& one) {
                return one.track.dx != 0 || one.track.dy != 0;
            });
            EXPECT_EQ(ritual.world().monsters.size(), 300U);
            EXPECT_EQ(seen.size(), 200U);
            EXPECT_GE(moving, 180);
        }
        EXPECT_EQ(ritual.life().health, 5);
        EXPECT_EQ(ritual.world().upgrades, 0);
        EXPECT_EQ(ritual.world().coins > 0, skill == BotSkill::expert);

        ritual.world().step = run_steps - 1;
        ritual.world().monsters.clear();
        ritual.world().shots.clear();
        ritual.pass(10);
        EXPECT_EQ(ritual.squad.phase, Phase::playing);
    }
}

} // namespace
} // namespace chalkade::pizza
