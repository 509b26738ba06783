#include "common/games/bloom/rules/game.hpp"
#include "tests/common/games/bloom/rules/siege.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

constexpr TowerKind drop = TowerKind::drop;

const BankOutline own_bank{false, {"Fractions"}, {{0, 0, 5}}};
const BankOutline graded_bank{true, {"Maths"}, {{2, 0, 5}, {8, 0, 5}, {9, 0, 5}}};

Siege shared_by(std::int32_t players, const Level& level = lane()) {
    Siege siege(level, {.settings = {{"board", "shared_" + std::to_string(players)}}});
    while (!siege.match().full()) {
        siege.join();
    }
    return siege;
}

/// Aims each of the game's towers, buys nothing, and returns every tower's task.
std::vector<Task> answer_through(Siege& siege, std::uint32_t first_try_percent) {
    Random random(siege.setup().seed);
    std::vector<Task> tasks;
    while (siege.phase() == Phase::planning) {
        for (const TowerSeen& tower : siege.run().towers) {
            if (!tower.aim) {
                random.chance(first_try_percent) ? siege.aim_first_try(tower.id)
                                                 : siege.aim(tower.id);
                tasks.push_back(siege.run().task->task);
            }
        }
        siege.order(StartWave{});
        while (siege.match().moving()) {
            siege.match().step();
        }
    }
    return tasks;
}

Siege after_a_wave(const Settings& settings, const BankOutline& bank) {
    Siege siege(lane(), {.settings = settings, .bank = bank});
    siege.arm(drop, {4, 8});
    EXPECT_FALSE(siege.match().question_for(0));
    siege.fight();
    return siege;
}

TEST(BloomLesson, TeachersLevelStartsAtOnceUnlockedAndNothingElseIsOpen) {
    Siege siege({.settings = {{"level", "2-3"}}, .shipped = stroll()});

    EXPECT_EQ(siege.phase(), Phase::planning);
    EXPECT_EQ(siege.match().outcome(0).level, "2-3");
    siege.order(LeaveRun{});
    EXPECT_FALSE(siege.camp().free_choice);
    EXPECT_EQ(siege.send(StartRun{RunKind::level, 0}), "teacher_chooses");
    EXPECT_EQ(siege.send(StartRun{RunKind::skirmish}), "teacher_chooses");
    EXPECT_EQ(siege.send(StartRun{RunKind::daily}), "teacher_chooses");
    EXPECT_EQ(siege.send(StartRun{RunKind::level, 9}), "locked");
    EXPECT_EQ(siege.send(StartRun{RunKind::level, 8}), "accepted");
}

TEST(BloomLesson, PupilsGoOnwardOnlyIfTheTeacherLetsThem) {
    for (const bool onward : {true, false}) {
        Siege siege({.settings = {{"level", "2-3"}, {"onward", onward ? "yes" : "no"}},
                     .shipped = stroll()});

        siege.win();

        EXPECT_EQ(siege.run().summary.next_level.has_value(), onward);
        EXPECT_EQ(siege.send(StartRun{RunKind::level, 9}), onward ? "accepted" : "teacher_chooses");
    }
}

TEST(BloomLesson, TeachersDialOverridesThePupils) {
    Siege siege({.settings = {{"aiming", "write"}}});
    EXPECT_EQ(siege.camp().teacher_dial, EquationDial::write);

    siege.order(StartRun{RunKind::level, 0, EquationDial::given});

    EXPECT_EQ(siege.run().aiming.modes, std::vector{AimMode::write});
}

TEST(BloomLesson, OutcomeCountsWavesAsSteps) {
    Siege siege({.settings = {{"level", "1-2"}}, .shipped = [] {
                     Level level = stroll();
                     level.waves.resize(2, level.waves[0]);
                     return level;
                 }()});
    siege.arm(drop, {8, 8});

    siege.fight();
    const Outcome midway = siege.match().outcome(0);
    siege.fight();
    const Outcome end = siege.match().outcome(0);

    EXPECT_EQ(std::tuple(midway.run, midway.finished, midway.steps_done, midway.steps),
              std::tuple(1U, false, 1U, 2U));
    EXPECT_EQ(std::tuple(end.level, end.finished, end.won, end.steps_done),
              std::tuple("1-2", true, true, 2U));
    EXPECT_EQ(end.score, siege.run().score);
    for (const ResultColumn& column : shipped_rules().info().columns) {
        EXPECT_TRUE(end.stats.contains(column.stat)) << column.stat;
    }
}

TEST(BloomLesson, RestartingOrLeavingEndsTheRunAsALoss) {
    Siege siege(lane());
    EXPECT_EQ(siege.send(StartRun{}), "not_now");
    siege.post_rearguard();

    siege.order(Restart{});
    const Outcome given_up = siege.match().outcome(0);
    EXPECT_EQ(std::tuple(given_up.run, given_up.finished, given_up.won),
              std::tuple(1U, true, false));
    EXPECT_TRUE(siege.run().towers.empty());
    EXPECT_EQ(siege.run().flowers, lane().flowers);

    siege.post_rearguard();
    EXPECT_FALSE(siege.match().outcome(0).finished);
    siege.order(LeaveRun{});
    const Outcome left = siege.match().outcome(0);
    EXPECT_EQ(std::tuple(left.run, left.finished, left.won), std::tuple(2U, true, false));
    EXPECT_EQ(siege.phase(), Phase::camp);
}

TEST(BloomLesson, WaveWaitsWhileNobodyIsConnected) {
    Siege siege(lane());
    siege.post_rearguard();
    siege.order(StartWave{});

    siege.match().set_connected(0, false);
    EXPECT_FALSE(siege.match().moving());
    siege.match().set_connected(0, true);
    EXPECT_TRUE(siege.match().moving());
}

TEST(BloomQuestions, AreAskedByDefaultOnlyFromTheTeachersOwnBank) {
    EXPECT_TRUE(after_a_wave({}, own_bank).match().question_for(0));
    EXPECT_FALSE(after_a_wave({}, graded_bank).match().question_for(0));
    EXPECT_FALSE(after_a_wave({{"questions", "off"}}, own_bank).match().question_for(0));
    EXPECT_FALSE(after_a_wave({{"questions", "on"}}, {}).match().question_for(0));
    EXPECT_EQ(after_a_wave({{"questions", "on"}}, graded_bank).match().question_for(0)->grade, 8);
}

TEST(BloomQuestions, OnlyARightFirstTryBringsFlowers) {
    Siege first = after_a_wave({}, own_bank);
    Siege later = after_a_wave({}, own_bank);
    const RunSeen before = first.run();

    first.match().mark(0, {true, true, 1});
    later.match().mark(0, {false, false, 1});
    later.match().mark(0, {true, true, 2});

    EXPECT_GT(before.question_flowers, 0);
    EXPECT_EQ(first.run().flowers, before.flowers + before.question_flowers);
    EXPECT_EQ(later.run().flowers, before.flowers);
}

TEST(BloomQuestions, QuestionCannotBeSkipped) {
    Siege siege = after_a_wave({}, own_bank);
    EXPECT_EQ(siege.send(CloseQuestion{}), "not_now");
    EXPECT_EQ(siege.send(StartWave{}), "not_now");

    siege.match().mark(0, {false, true, 3});

    EXPECT_FALSE(siege.match().question_for(0)->open);
    siege.order(CloseQuestion{});
    EXPECT_FALSE(siege.match().question_for(0));
    EXPECT_EQ(siege.run().question_flowers, 0);
}

TEST(BloomSharing, BoardSeatsOneOrTwoToFour) {
    EXPECT_TRUE(Siege(lane()).match().full());
    EXPECT_TRUE(Siege(lane(), {.settings = {{"board", "whole_class"}}}).match().full());
    for (const std::int32_t players : {2, 3, 4}) {
        EXPECT_EQ(shared_by(players).match().players(), players);
    }
}

TEST(BloomSharing, PlayersShareThePurseButAimTheirOwnTowers) {
    Siege siege = shared_by(2);

    const std::int32_t id = siege.build(drop, {8, 8}, 1);
    siege.order(ChooseTarget{id, {6, 6}}, 1);

    EXPECT_EQ(siege.run(0).flowers, lane().flowers - 50);
    EXPECT_FALSE(siege.run(0).task);
    EXPECT_FALSE(siege.tower(id, 0).mine);
    EXPECT_EQ(siege.send(ChooseTarget{id, {6, 6}}, 0), "not_your_tower");
    EXPECT_EQ(siege.send(Remove{id}, 0), "not_your_tower");
    EXPECT_EQ(siege.send(siege.answer(true, 1), 0), "not_now");
}

TEST(BloomSharing, AbsentOwnersTowersAreAnybodysUntilTheyReturn) {
    Siege siege = shared_by(2);
    const std::int32_t id = siege.build(drop, {8, 8}, 1);

    siege.match().set_connected(1, false);
    EXPECT_TRUE(siege.tower(id, 0).mine);
    EXPECT_EQ(siege.send(Upgrade{id}, 0), "accepted");

    siege.match().set_connected(1, true);
    EXPECT_EQ(siege.send(Upgrade{id}, 0), "not_your_tower");
}

TEST(BloomSharing, EveryPlayerCanAffordATower) {
    Level level = lane();
    level.flowers = 100;

    EXPECT_EQ(shared_by(2, level).run().flowers, 100);
    EXPECT_GE(shared_by(4, level).run().flowers, 4 * 50);
}

TEST(BloomSharing, WaveStartsWhenAllWhoAreHereAreReady) {
    Siege siege = shared_by(3);
    siege.post_rearguard();

    siege.order(StartWave{}, 0);
    EXPECT_TRUE(siege.scene(2).players[0].ready);
    EXPECT_FALSE(siege.match().moving());
    siege.order(StartWave{}, 1);
    EXPECT_EQ(siege.phase(), Phase::planning);
    siege.match().set_connected(2, false);

    EXPECT_EQ(siege.phase(), Phase::wave);
}

TEST(BloomSharing, WaveStartsTwentySecondsAfterHalfAreReady) {
    Siege siege = shared_by(2);
    siege.post_rearguard();
    siege.aim(siege.build(drop, {8, 8}, 1), {}, 1);

    siege.order(StartWave{}, 0);
    EXPECT_EQ(siege.run(1).seconds_to_wave, 20);
    siege.pass(20 * second - 1);
    EXPECT_EQ(siege.phase(), Phase::planning);
    siege.pass(1);

    EXPECT_EQ(siege.phase(), Phase::wave);
    EXPECT_FALSE(siege.run(1).task);
}

TEST(BloomSharing, CountdownStopsWhenTheLastAimedTowerIsRemoved) {
    Siege siege = shared_by(2);
    const std::int32_t id = siege.post_rearguard();
    siege.order(StartWave{}, 1);

    siege.order(Remove{id});

    EXPECT_FALSE(siege.match().moving());
    EXPECT_FALSE(siege.scene().players[1].ready);
}

TEST(BloomSharing, RestartingAndLeavingWaitForEverybody) {
    Siege siege = shared_by(2);

    siege.order(Restart{}, 0);
    siege.order(LeaveRun{}, 1);
    EXPECT_EQ(siege.run().number, 1);
    EXPECT_EQ(siege.phase(), Phase::planning);
    siege.order(Restart{}, 1);

    EXPECT_EQ(siege.run().number, 2);
}

TEST(BloomSharing, LateJoinerSharesAWinOnlyIfTheRunWasStillOn) {
    Siege siege({.settings = {{"board", "shared_3"}, {"level", "1-1"}}, .shipped = stroll()});
    siege.arm(drop, {8, 8});
    siege.order(StartWave{});
    siege.pass(second);

    siege.join();
    siege.finish_wave();
    siege.join();

    EXPECT_TRUE(siege.match().outcome(1).won);
    EXPECT_GT(siege.run(1).summary.reward.acorns, 0);
    EXPECT_EQ(siege.match().outcome(2), Outcome{});
    EXPECT_EQ(siege.run(2).summary.reward, Reward{});
}

TEST(BloomWholeClass, GameChoosesTheTowersAndTheirTargets) {
    Siege siege(lane(), {.settings = {{"board", "whole_class"}}});
    const TowerSeen tower = siege.run().towers.at(0);
    const Point mirrored{2 * tower.at.x - tower.gathering.x, 6};

    EXPECT_TRUE(siege.run().shop.towers.empty());
    EXPECT_EQ(siege.send(Build{drop, {8, 8}}), "not_now");
    EXPECT_EQ(siege.send(Remove{tower.id}), "not_now");
    EXPECT_EQ(siege.send(ChooseTarget{tower.id, mirrored}), "not_a_target");
}

TEST(BloomWholeClass, EachWaveBringsHealedTowersAndANewOneToAim) {
    Siege siege(lane(), {.settings = {{"board", "whole_class"}}});
    const std::vector<TowerSeen> first = siege.run().towers;
    for (const TowerSeen& tower : first) {
        siege.aim(tower.id);
    }

    siege.fight();

    EXPECT_FALSE(siege.events(Event::Kind::bitten).empty());
    EXPECT_EQ(siege.run().health(), siege.run().full_health());
    EXPECT_GT(siege.run().towers.size(), first.size());
    EXPECT_FALSE(siege.run().towers.back().aim);
}

TEST(BloomWholeClass, EverybodyGetsTheSameTasksAndRightAnswersAloneWin) {
    std::vector<std::string> levels{"daily", "weekly"};
    for (const LevelInfo& level : shipped_rules().info().levels) {
        levels.push_back(level.id);
    }
    for (const std::string& level : levels) {
        const Settings settings{{"board", "whole_class"}, {"level", level}};
        Siege quick({.settings = settings, .progress = all_researched(), .seed = 1});
        Siege slow({.settings = settings, .seed = 2});

        EXPECT_EQ(answer_through(quick, 100), answer_through(slow, 0)) << level;
        EXPECT_EQ(quick.phase(), Phase::won) << level;
        EXPECT_EQ(slow.phase(), Phase::won) << level;
    }
}

TEST(BloomWholeClass, AnyMixOfFirstTriesWinsUnderAnyDial) {
    const std::array dials{"as_designed", "given", "cards", "adjust", "table", "write", "extreme"};
    for (std::uint64_t seed = 0; seed < test::seed_count(dials.size()); ++seed) {
        for (const LevelInfo& level : shipped_rules().info().levels) {
            const std::string dial = dials.at(seed % dials.size());
            Siege siege(
                {.settings = {{"board", "whole_class"}, {"level", level.id}, {"aiming", dial}},
                 .seed = seed});

            answer_through(siege, 60);

            EXPECT_EQ(siege.phase(), Phase::won) << level.id << ", " << dial << ", seed " << seed;
        }
    }
}

TEST(BloomWholeClass, TheMarginHoldsWhereMixedBonusesDoWorseThanNone) {
    Siege siege({.settings = {{"board", "whole_class"}, {"level", "2-3"}, {"aiming", "extreme"}},
                 .seed = 237});

    answer_through(siege, 60);

    EXPECT_EQ(siege.phase(), Phase::won);
}

TEST(BloomOwnLevels, CheckGivesTheTitleAndAFileThatARoomPlaysAtOnce) {
    Level level = stroll();
    level.title = "Väike rada";

    const Result<CheckedLevel> checked = shipped_rules().check_level("\n" + write_level(level));

    ASSERT_TRUE(checked);
    EXPECT_EQ(checked->title, "Väike rada");
    EXPECT_EQ(checked->file, write_level(level));
    Siege siege({.settings = {{"level", "1-1"}}}, checked->file);
    EXPECT_EQ(siege.run().title, "Väike rada");
    siege.order(LeaveRun{});
    EXPECT_TRUE(siege.camp().teacher_level);
    EXPECT_EQ(siege.send(StartRun{RunKind::level, 1}), "teacher_chooses");
    EXPECT_EQ(siege.send(StartRun{RunKind::own_level}), "accepted");
}

TEST(BloomOwnLevels, CheckNamesTheBrokenFieldOrTheWaveThatCannotBeWon) {
    Level roadless = stroll();
    roadless.ground.road.clear();
    Level hopeless = stroll();
    hopeless.flowers = 100;
    hopeless.waves.push_back({{tough(BloomerKind::thorn, 60)}});

    EXPECT_NE(shipped_rules().check_level(write_level(roadless)).error().message.find("road"),
              std::string::npos);
    EXPECT_TRUE(
        shipped_rules().check_level(write_level(hopeless)).error().message.starts_with("waves[1]"));
    EXPECT_EQ(shipped_rules().check_level(std::string(20'000, ' ')).error().code,
              "level_too_large");
    EXPECT_EQ(Siege(Siege::Plan{})
                  .send(StartRun{.kind = RunKind::own_level, .level_file = write_level(hopeless)}),
              "accepted")
        << "a player's own level is only linted";
}

TEST(BloomOwnLevels, PlayersBrokenOrTitledLevelIsRefused) {
    Level titled = stroll();
    titled.title = "Typed text";
    Siege siege(Siege::Plan{});

    for (const std::string& file : {write_level(titled), std::string("{"), std::string()}) {
        EXPECT_EQ(siege.send(StartRun{.kind = RunKind::own_level, .level_file = file}),
                  "bad_level");
    }
    EXPECT_EQ(siege.send(StartRun{.level_file = "Typed text"}), "bad_level");
}

TEST(BloomContent, ErrorNamesTheFileAndTheField) {
    const auto complaint = [](const std::string& path, const std::string& from, const char* to) {
        ContentFiles files = shipped_content();
        files[path].replace(files[path].find(from), from.size(), to);
        return load_game(game_entry(), files).error().message;
    };
    const std::string tuning_file = "content/bloom/tuning.json";
    const std::string level_file = "content/bloom/levels/2-3.json";

    EXPECT_TRUE(complaint(tuning_file, "\"price\": 75", "\"price\": -1")
                    .starts_with(tuning_file + ": towers/bomb/price must be"));
    EXPECT_TRUE(complaint(tuning_file, "\"weed\"", "7")
                    .starts_with(tuning_file + ": bloomers/sprout/strain must be"));
    EXPECT_TRUE(complaint(tuning_file, "\"version\": 1", "\"version\": 2")
                    .starts_with(tuning_file + ": version must be"));
    EXPECT_TRUE(complaint(tuning_file, "{", "[").starts_with(tuning_file));
    const std::string about_level = complaint(level_file, "\"land\": \"", "\"land\": \"x");
    EXPECT_TRUE(about_level.starts_with(level_file));
    EXPECT_NE(about_level.find("land"), std::string::npos);
}

TEST(BloomSharing, CountdownWaitsForAnOpenTaskForAtMostNinetySeconds) {
    Siege siege = shared_by(2);
    siege.post_rearguard();
    siege.order(ChooseTarget{siege.build(drop, {8, 8}, 1), {6, 6}}, 1);
    siege.order(StartWave{}, 0);

    siege.pass(90 * second);
    EXPECT_EQ(siege.run(1).seconds_to_wave, 20);
    siege.pass(20 * second);

    EXPECT_EQ(siege.phase(), Phase::wave);
    EXPECT_FALSE(siege.run(1).task);
}

TEST(BloomSharing, DroppedConnectionGrantsNoWishToRestart) {
    Siege siege = shared_by(2);
    siege.order(Restart{}, 0);

    siege.match().set_connected(1, false);
    siege.order(LookAround{}, 0);
    EXPECT_EQ(siege.run().number, 1);

    siege.order(Restart{}, 0);
    EXPECT_EQ(siege.run().number, 2);
}

TEST(BloomSharing, PlayingOnTakesBackAWishToLeave) {
    for (const Command& command : std::vector<Command>{CloseTask{}, Build{drop, {8, 8}}}) {
        Siege siege = shared_by(2);
        siege.order(LeaveRun{}, 0);

        siege.order(command, 0);
        siege.order(LeaveRun{}, 1);

        EXPECT_EQ(siege.phase(), Phase::planning);
    }
}

TEST(BloomSharing, TriesAreEachPlayersOwnButTheBonusIsTheBoards) {
    Level level = lane();
    level.aiming.modes = {AimMode::write};
    Siege siege = shared_by(2, level);
    siege.order(ChooseTarget{siege.build(drop, {8, 8}, 1), {6, 6}}, 1);
    siege.order(siege.answer(false, 1), 1);
    siege.match().set_connected(1, false);
    siege.order(ChooseTarget{1, {6, 6}}, 0);

    EXPECT_EQ(siege.match().attempt_in(0, encode_command(siege.answer(true)))->try_number, 1U);
    siege.order(siege.answer(true));
    EXPECT_FALSE(siege.tower(1).aim->bonus);
}

} // namespace
} // namespace chalkade::bloom
