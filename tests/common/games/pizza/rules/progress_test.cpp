#include "common/games/pizza/rules/pickups.hpp"
#include "common/games/pizza/rules/projection.hpp"
#include "common/games/pizza/rules/save.hpp"
#include "tests/common/games/pizza/ritual/ritual.hpp"

#include <gtest/gtest.h>

namespace chalkade::pizza {
namespace {

rules::Progress with_talent(Talent talent) {
    rules::Progress progress;
    progress.talents[index_of(talent)] = 1;
    return progress;
}

TEST(PizzaScore, IsAHundredForEachHealthOneTwoFourOrEightForAMonsterAndOneForACoin) {
    Ritual ritual;
    const auto points_for = [&](MonsterKind kind) {
        const std::int32_t before = ritual.scene().run.score.total();
        ritual.place(kind, {2 * body, 0}, 1);
        ritual.fire();
        ritual.pass(12);
        return ritual.scene().run.score.total() - before;
    };
    EXPECT_EQ(ritual.scene().run.score.total(), 500);

    std::vector<std::int32_t> points;
    for (std::uint8_t kind = 0; kind < monster_kinds; ++kind) {
        points.push_back(points_for(MonsterKind{kind}));
    }
    rules::add_pickup(ritual.squad, PickupSeen::Kind::coin, {});
    ritual.life().health = 2;
    ritual.pass(1);

    EXPECT_EQ(points, (std::vector{1, 1, 2, 2, 4, 4, 8, 8, 1}));
    EXPECT_EQ(rules::outcome_of(ritual.squad, ritual.mage()).score, 200 + 31 + 1);
}

TEST(PizzaHall, ALostRunStillPaysAndAWonOnePaysMore) {
    Ritual loser;
    Ritual winner;
    loser.pass(60 * steps_per_second);
    loser.send(LeaveRun{});
    winner.pass(run_steps);

    EXPECT_EQ(loser.squad.phase, Phase::lost);
    EXPECT_EQ(loser.scene().hall.stardust, 15);
    EXPECT_EQ(winner.scene().hall.stardust, 20 + 75 + 50);
    EXPECT_EQ(winner.scene().hall.wins, 1);
}

TEST(PizzaHall, StardustBuysTalentsAndSpellsBetweenRunsOnly) {
    Ritual ritual({.starts_in_hall = true, .progress = {.stardust = 420}});

    EXPECT_EQ(ritual.send(Learn{Talent::second_wind}), "accepted");
    EXPECT_EQ(ritual.send(Learn{Talent::second_wind}), "already_mastered");
    EXPECT_EQ(ritual.send(TakeSpell{Spell::cutter}), "not_enough_stardust");
    EXPECT_EQ(ritual.send(TakeSpell{Spell::fan}), "accepted");
    EXPECT_EQ(ritual.send(TakeSpell{Spell::bolt}), "accepted");
    EXPECT_EQ(ritual.send(TakeSpell{Spell::fan}), "accepted");
    EXPECT_EQ(ritual.scene().hall.stardust, 60);
    ritual.send(StartRun{});
    EXPECT_EQ(ritual.send(Learn{Talent::vigour}), "not_now");
    EXPECT_EQ(ritual.scene().me().spell, Spell::fan);
}

TEST(PizzaTalents, VigourPowerHasteAndFleetnessEachRaiseTheirNumber) {
    EXPECT_EQ(Ritual({.progress = with_talent(Talent::vigour)}).life().health, 6);
    EXPECT_EQ(Ritual({.progress = with_talent(Talent::fleetness)}).life().stride.speed, 42);

    Ritual powerful({.progress = with_talent(Talent::power)});
    powerful.fire();
    EXPECT_EQ(powerful.world().shots.at(0).damage, 11);

    Ritual hasty({.progress = with_talent(Talent::haste)});
    hasty.hold({.fire = true});
    hasty.pass(550);
    EXPECT_EQ(hasty.world().last_shot, 53);
}

TEST(PizzaTalents, ReachGathersFurtherAndFortuneDropsMore) {
    Ritual reaching({.progress = with_talent(Talent::reach)});
    rules::add_pickup(reaching.squad, PickupSeen::Kind::coin, {38 * pixel, 0});
    reaching.pass(1);
    EXPECT_EQ(reaching.world().coins, 1);

    Ritual lucky({.progress = with_talent(Talent::fortune)});
    for (int defeat = 0; defeat < 1'000; ++defeat) {
        rules::drop_loot(lucky.squad, lucky.mage(), {});
        lucky.pass(1);
        lucky.world().purse = 0;
    }
    EXPECT_NEAR(lucky.world().coins, 60, 25);
}

TEST(PizzaTalents, RethinkDrawsAgainOnceARun) {
    Ritual ritual({.progress = with_talent(Talent::rethink)});
    ritual.earn_upgrade();
    const std::vector<Ability> first = ritual.scene().run.choice->offered;

    EXPECT_EQ(ritual.send(Reroll{1}), "accepted");
    EXPECT_NE(ritual.scene().run.choice->offered, first);
    EXPECT_EQ(ritual.send(Reroll{1}), "not_now");
}

TEST(PizzaTalents, SecondWindRaisesAMageOnceARun) {
    Ritual ritual({.progress = with_talent(Talent::second_wind)});
    for (const Phase after : {Phase::playing, Phase::lost}) {
        ritual.life().health = 1;
        ritual.place(MonsterKind::slice, {});
        ritual.pass(5 * steps_per_second);

        EXPECT_EQ(ritual.squad.phase, after);
    }
}

TEST(PizzaHall, KeepsTheTenBestScoresInOrder) {
    Ritual ritual;
    for (const std::int32_t coins : {5, 12, 3, 9, 1, 7, 11, 2, 8, 10, 4, 6}) {
        ritual.world().coins = coins;
        ritual.send(LeaveRun{});
        EXPECT_EQ(ritual.scene().run.place == 1, coins == 5 || coins == 12);
        ritual.send(StartRun{});
    }

    std::vector<std::int32_t> scores;
    for (const HighScore& best : ritual.mage().progress.high_scores) {
        scores.push_back(best.score);
    }
    EXPECT_EQ(scores, (std::vector{12, 11, 10, 9, 8, 7, 6, 5, 4, 3}));
}

TEST(PizzaStory, FragmentsLieAboutAndAreFoundInOrderOverSeveralRuns) {
    Ritual ritual;
    std::vector<PickupSeen::Kind> found;
    int runs = 0;
    for (; ritual.mage().progress.fragments < fragment_count; ++runs) {
        ritual.send(StartRun{});
        while (ritual.squad.in_run()) {
            ritual.pass(steps_per_second);
            for (const PickupSeen& pickup : ritual.scene().run.pickups) {
                EXPECT_FALSE(within(pickup.at, ritual.life().stride.at, sight_across));
                found.push_back(pickup.kind);
                ritual.life().stride.at = pickup.at;
            }
        }
    }

    EXPECT_GE(fragment_count, 12);
    EXPECT_EQ(runs, 5);
    ASSERT_EQ(std::ssize(found), fragment_count);
    EXPECT_EQ(found[0], PickupSeen::Kind::journal);
    EXPECT_EQ(found[1], PickupSeen::Kind::glyph);
    EXPECT_EQ(ritual.scene().run.new_fragments, 0b11 << 12);
}

TEST(PizzaSaves, DamagedOrNewerProgressIsRefusedAndNamed) {
    const Bytes good = rules::encode_progress({.stardust = 7});
    rules::Progress impossible;
    impossible.fragments = 99;

    EXPECT_EQ(rules::decode_progress(good)->stardust, 7);
    EXPECT_EQ(rules::decode_progress(ByteView(good).first(good.size() / 2)).error().code,
              "profile_damaged");
    EXPECT_EQ(rules::decode_progress(rules::encode_progress(impossible)).error().code,
              "profile_damaged");
}

TEST(PizzaSaves, ASquadWithEveryAbilityGoesOnTheSameAfterARestore) {
    Ritual straight({.mages = 4, .quiet = false, .swarm = 200});
    Ritual hopping({.mages = 4, .quiet = false, .swarm = 200});
    for (std::uint8_t turn = 0; turn < 100; ++turn) {
        hopping.squad =
            *rules::decode_squad(rules::encode_squad(hopping.squad), hopping.squad.lesson);
        hopping.squad.make_room();
        for (Ritual* ritual : {&straight, &hopping}) {
            ritual->grant(Ability(turn % ability_count), turn < ability_count ? 2 : 0);
            ritual->hold({.across = 40, .auto_aim = true, .dashes = turn});
            ritual->pass(5);
        }

        ASSERT_EQ(rules::hash_of(hopping.squad), rules::hash_of(straight.squad));
        ASSERT_TRUE(hopping.scene(3) == straight.scene(3));
    }
}

TEST(PizzaTuning, AnErrorNamesTheFileAndTheField) {
    EXPECT_EQ(rules::parse_tuning(R"({"version": 1, "mage": {"health": 0}})").error().message,
              "content/pizza/tuning.json: mage/health must be a whole number from 1 to 10.");
}

} // namespace
} // namespace chalkade::pizza
