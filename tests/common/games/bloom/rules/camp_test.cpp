#include "common/games/bloom/level/generated.hpp"
#include "common/games/bloom/rules/save.hpp"
#include "tests/common/games/bloom/rules/siege.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

constexpr TowerKind drop = TowerKind::drop;

/// In the camp, where every shipped level is a stroll.
Siege in_camp(const rules::Progress& progress = {}, const Level& level = stroll()) {
    return Siege({.progress = progress, .shipped = level});
}

rules::Progress veteran() {
    rules::Progress progress;
    progress.levels[0] = {1, 10};
    return progress;
}

Summary win(Siege& siege, const StartRun& start) {
    siege.order(start);
    siege.win();
    const Summary summary = siege.run().summary;
    siege.order(LeaveRun{});
    return summary;
}

/// The expert plays until the run is over.
void play_out(Siege& siege) {
    const std::unique_ptr<Bot> bot = shipped_rules().make_bot(BotSkill::expert, 1);
    while (siege.phase() == Phase::planning) {
        Rows rows;
        siege.match().project(0, rows);
        siege.order(*decode_command(bot->play(rows).command.value()));
        siege.finish_wave();
    }
}

TEST(BloomCamp, ClearingALevelOpensTheNextAndItCanBeReplayed) {
    Siege siege = in_camp();
    EXPECT_EQ(siege.send(StartRun{RunKind::level, 1}), "locked");

    EXPECT_EQ(win(siege, {RunKind::level, 0}).next_level, 1);

    EXPECT_TRUE(siege.camp().levels[0].open && siege.camp().levels[1].open);
    for (const std::int32_t level : {2, -1, 16}) {
        EXPECT_EQ(siege.send(StartRun{RunKind::level, level}), "locked");
    }
}

TEST(BloomCamp, LastLevelOfAWorldOpensTheNextWorldAndTheLastOfAllNothing) {
    rules::Progress progress;
    progress.levels[4].stars = progress.levels[14].stars = 1;
    Siege siege = in_camp(progress);

    EXPECT_EQ(level_id(win(siege, {RunKind::level, 5}).next_level.value()), "2-1");
    EXPECT_FALSE(win(siege, {RunKind::level, 15}).next_level);
}

TEST(BloomCamp, StarsAreForWinningAnUnhurtCastleAndMostlyRightFirstTries) {
    const auto stars = [](bool leak, bool first_try) {
        Level level = stroll();
        level.aiming.modes = {AimMode::write};
        level.waves = {{{leak ? tough(BloomerKind::puff) : Group{}}}};
        Siege siege(level);
        siege.build(drop, {8, 8});
        first_try ? siege.aim_first_try(1) : siege.aim(1);
        siege.fight();
        EXPECT_EQ(siege.run().summary.tasks, 1);
        EXPECT_EQ(siege.run().summary.first_tries_right, first_try ? 1 : 0);
        return siege.run().summary.stars;
    };

    EXPECT_EQ(stars(false, true), 3);
    EXPECT_EQ(stars(true, true), 2);
    EXPECT_EQ(stars(false, false), 2);
    EXPECT_EQ(stars(true, false), 1);
}

TEST(BloomCamp, ChoosingGivenFormulasEarnsNoStarForAimingAndTheBestResultStands) {
    Level level = stroll();
    level.aiming.modes = {AimMode::cards};
    Siege siege = in_camp({}, level);
    const StartRun eased{RunKind::level, 0, EquationDial::given};

    EXPECT_EQ(win(siege, eased).stars, 2);
    EXPECT_TRUE(win(siege, {}).best_score);
    const LevelRecord best = siege.camp().levels[0];
    EXPECT_FALSE(win(siege, eased).best_score);

    EXPECT_EQ(best.stars, 3);
    EXPECT_EQ(siege.camp().levels[0], best);
}

TEST(BloomCamp, ScoreCountsFlowersWavesTheCastleAndBonusTowers) {
    Level level = stroll();
    level.aiming.modes = {AimMode::write};
    Siege siege(level);
    const rules::Scoring& points = tuning().score;

    siege.win();

    EXPECT_EQ(siege.run().score,
              10 * points.flower + points.wave + 100 * points.castle_health + points.bonus_tower);
}

TEST(BloomCamp, FirstClearAndNewStarsRewardOnceAndOwnLevelsNever) {
    Siege siege = in_camp();

    const Reward first = win(siege, {}).reward;
    const Reward again = win(siege, {}).reward;
    const Reward own =
        win(siege, {.kind = RunKind::own_level, .level_file = write_level(stroll())}).reward;

    EXPECT_GT(first.research_points, 0);
    EXPECT_GT(first.acorns, again.acorns);
    EXPECT_EQ(again, tuning().rewards.replay);
    EXPECT_EQ(own, Reward{});
    EXPECT_EQ(siege.camp().acorns, first.acorns + again.acorns);
    EXPECT_EQ(siege.camp().research_points, first.research_points + again.research_points);
}

TEST(BloomCamp, ResearchCostsPointsAndOpensTwoMoreTowers) {
    const auto& prices = tuning().research_prices;
    Siege siege =
        in_camp({.research_points = prices[Research::beam_tower] + prices[Research::mist_tower]});
    siege.order(StartRun{});
    EXPECT_EQ(siege.run().shop.towers.size(), 2U);
    EXPECT_EQ(siege.send(Build{TowerKind::beam, {8, 8}}), "not_in_tray");
    EXPECT_EQ(siege.send(Study{Research::beam_tower}), "not_now");
    siege.order(LeaveRun{});

    siege.order(Study{Research::beam_tower});
    siege.order(Study{Research::mist_tower});

    EXPECT_EQ(siege.camp().research_points, 0);
    EXPECT_EQ(siege.send(Study{Research::beam_tower}), "already_owned");
    EXPECT_EQ(siege.send(Study{Research::fire}), "not_enough_points");
    siege.order(StartRun{});
    EXPECT_EQ(siege.run().shop.towers.size(), 4U);
}

TEST(BloomCamp, WardrobeCostsAcornsAndOnlyWhatIsOwnedCanBeWorn) {
    Siege siege = in_camp(
        {.acorns = tuning().hat_prices[Hat::helmet] + tuning().colour_prices[Colour::teal]});
    EXPECT_EQ(siege.send(Dress{{Hat::helmet, Colour::red}}), "not_owned");

    siege.order(BuyHat{Hat::helmet});
    siege.order(BuyColour{Colour::teal});

    EXPECT_EQ(siege.scene().players[0].outfit, (Outfit{Hat::helmet, Colour::teal}));
    EXPECT_EQ(siege.camp().acorns, 0);
    EXPECT_EQ(siege.send(BuyHat{Hat::helmet}), "already_owned");
    EXPECT_EQ(siege.send(BuyHat{Hat::crown}), "not_enough_acorns");
    siege.order(Dress{});
    EXPECT_EQ(siege.camp().outfit, Outfit{});
}

TEST(BloomCamp, StoryRemembersThePartsSeen) {
    Siege siege = in_camp();

    siege.order(SeeStory{0});
    siege.order(SeeStory{3});

    EXPECT_EQ(siege.camp().story_seen, 0b1001);
    EXPECT_EQ(siege.send(SeeStory{4}), "not_now");
}

TEST(BloomGarden, GrowsPointsUpToItsCapAndResearchRaisesTheCap) {
    Siege siege = in_camp({.research_points = 100});
    const Garden bare = siege.camp().garden;
    EXPECT_EQ(siege.send(Harvest{}), "nothing_ripe");

    siege.match().set_date(monday_noon + (2 * bare.minutes_per_point - 1) * minute_ms);
    EXPECT_EQ(siege.camp().garden, (Garden{1, bare.cap, bare.minutes_per_point, 1}));

    siege.match().set_date(monday_noon + 100 * day_ms);
    siege.order(Harvest{});
    EXPECT_EQ(siege.camp().research_points, 100 + bare.cap);
    EXPECT_EQ(siege.camp().garden, bare) << "time spent full is not made up for";

    siege.order(Study{Research::bigger_garden});
    EXPECT_GT(siege.camp().garden.cap, bare.cap);
}

TEST(BloomGarden, GrowsWhileThePlayerIsAway) {
    Siege earlier = in_camp();
    earlier.match().set_date(monday_noon - 30 * day_ms);

    const Siege today = in_camp(*rules::decode_progress(earlier.match().progress(0)));

    EXPECT_EQ(today.camp().garden.ripe, today.camp().garden.cap);
}

TEST(BloomGarden, ClockSetBackAndForthGrowsNothingTwice) {
    Siege siege = in_camp();
    siege.match().set_date(monday_noon + 2 * day_ms);
    siege.order(Harvest{});

    siege.match().set_date(monday_noon);
    siege.match().set_date(monday_noon + 2 * day_ms);

    EXPECT_EQ(siege.camp().garden.ripe, 0);
}

TEST(BloomGarden, RecoversFromAClockThatWasYearsAhead) {
    Siege siege = in_camp();
    siege.match().set_date(monday_noon + 3'000 * day_ms);
    siege.order(Harvest{});

    siege.match().set_date(monday_noon);
    siege.match().set_date(monday_noon + tuning().minutes_per_point * minute_ms);

    EXPECT_EQ(siege.camp().garden.ripe, 1);
}

TEST(BloomChallenges, OpenOnceALevelIsCleared) {
    EXPECT_EQ(in_camp().send(StartRun{RunKind::daily}), "locked");
    EXPECT_EQ(in_camp(veteran()).send(StartRun{RunKind::daily}), "accepted");
}

TEST(BloomChallenges, DaysTurnAtMidnightAndWeeksOnMonday) {
    Siege siege = in_camp();
    const Camp monday = siege.camp();
    EXPECT_EQ(monday.daily.minutes_left, 12 * 60);
    EXPECT_EQ(monday.weekly.minutes_left, 6 * 24 * 60 + 12 * 60);

    siege.match().set_date(monday_noon - day_ms / 2 - 1);

    EXPECT_EQ(siege.camp().daily.number, monday.daily.number - 1);
    EXPECT_EQ(siege.camp().weekly.number, monday.weekly.number - 1);
}

TEST(BloomChallenges, DailyIsSeededByTheDateAlone) {
    Siege one({.settings = {{"level", "daily"}}, .seed = 1});
    Siege other({.settings = {{"level", "daily"}}, .seed = 2});

    EXPECT_EQ(one.run(), other.run());
    EXPECT_EQ(one.run().ground, daily_level(20'458).ground);
}

TEST(BloomChallenges, EachRewardsOnceEvenIfTheClockGoesBack) {
    for (const auto& [kind, challenge] : {std::pair{RunKind::daily, &Camp::daily},
                                          {RunKind::weekly, &Camp::weekly},
                                          {RunKind::timed, &Camp::timed}}) {
        Siege siege = in_camp(veteran());
        const Reward promised = (siege.camp().*challenge).reward;
        const auto reward_on = [&, played = kind](UnixMillis date) {
            siege.match().set_date(date);
            siege.order(StartRun{played});
            play_out(siege);
            const Scene end = siege.scene();
            EXPECT_EQ(end.phase, Phase::won);
            siege.order(LeaveRun{});
            return end.run.summary.reward;
        };

        EXPECT_EQ(reward_on(monday_noon), promised);
        EXPECT_TRUE((siege.camp().*challenge).done);
        EXPECT_GT((siege.camp().*challenge).best_score, 0);
        EXPECT_EQ(reward_on(monday_noon + 7 * day_ms), promised);
        EXPECT_EQ(reward_on(monday_noon), Reward{});
    }
}

TEST(BloomChallenges, ClockRunsInPlanningStopsWithPlanningInAPauseAndEndsTheRun) {
    Siege siege({.settings = {{"level", "timed"}}});
    const std::int32_t seconds = siege.run().seconds_left.value();

    siege.pass(3 * second);
    EXPECT_EQ(siege.run().seconds_left, seconds - 3);

    siege.order(SetPace{Pace::paused});
    EXPECT_FALSE(siege.match().moving());
    EXPECT_EQ(siege.send(Build{}), "not_now");

    siege.order(SetPace{Pace::normal});
    siege.pass((seconds - 3) * second);
    EXPECT_EQ(siege.phase(), Phase::lost);
    EXPECT_EQ(siege.run().summary.defeat, Defeat::out_of_time);
}

TEST(BloomCamp, SkirmishTakesBothDials) {
    Siege siege = in_camp();

    siege.order(StartRun{RunKind::skirmish, 0, EquationDial::table, RoadDial::straight});

    EXPECT_EQ(siege.run().aiming.modes, std::vector{AimMode::table});
    EXPECT_EQ(siege.run().ground.road.size(), 2U);
}

} // namespace
} // namespace chalkade::bloom
