#include "common/games/bloom/level/generated.hpp"
#include "tests/common/games/bloom/levels/playing.hpp"
#include "tests/common/games/bloom/levels/shipped.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

using test::seed_count;

Scene played_by(std::unique_ptr<Bot> bot, const Settings& settings, std::uint64_t seed) {
    Playing playing(settings, seed);
    playing.seat(std::move(bot));
    return playing.finish_run();
}

/// No command may be refused, unless a partner was first to a trap's crossing or its price.
void expect_experts_to_win(const Settings& settings, std::uint64_t seed, std::uint64_t experts = 1,
                           const std::string& level_file = {}) {
    Playing playing(settings, seed, level_file);
    for (std::uint64_t expert = 0; expert < experts; ++expert) {
        playing.seat(make_bot(BotSkill::expert, seed + expert));
    }
    EXPECT_EQ(playing.finish_run().phase, Phase::won) << "seed " << seed;
    for (const std::string& refusal : playing.refusals()) {
        EXPECT_TRUE(experts > 1 && (refusal == "no_crossing" || refusal == "not_enough_flowers"))
            << refusal << ", seed " << seed;
    }
}

class EveryLevel : public testing::TestWithParam<std::int32_t> {
protected:
    Settings with(const std::string& key, std::string_view value) const {
        Settings settings = plain;
        settings[key] = std::string(value);
        return settings;
    }

    const Settings plain{{"level", level_id(GetParam())}};
};

TEST_P(EveryLevel, IsWonByTheExpertOnAnySeed) {
    for (std::uint64_t seed = 0; seed < seed_count(3); ++seed) {
        expect_experts_to_win(plain, seed);
    }
}

TEST_P(EveryLevel, IsWonByTheExpertUnderEveryDial) {
    for (const EquationDial dial : every_dial) {
        SCOPED_TRACE(name_of(dial));
        for (std::uint64_t seed = 0; seed < seed_count(1); ++seed) {
            expect_experts_to_win(with("aiming", name_of(dial)), seed + 100);
        }
    }
}

TEST_P(EveryLevel, IsWonOnSharedBoardsAndOnTheWholeClasssBoard) {
    for (std::uint64_t seed = 0; seed < seed_count(1); ++seed) {
        expect_experts_to_win(with("board", "shared_2"), seed, 2);
        expect_experts_to_win(with("board", "shared_4"), seed, 4);
        expect_experts_to_win(with("board", "whole_class"), seed);
    }
}

TEST_P(EveryLevel, IsNotWonByIdling) {
    EXPECT_EQ(played_by(make_bot(BotSkill::idle, 0), plain, 0).phase, Phase::planning);
}

INSTANTIATE_TEST_SUITE_P(Bloom, EveryLevel, testing::Range(0, level_count));

TEST(BloomBots, BombsAloneWinNoLevelAfterTheTutorial) {
    for (std::int32_t number = 1; number < level_count; ++number) {
        const bool has_bombs = holds(shipped(number).tray, TowerKind::bomb);
        for (std::uint64_t seed = 0; seed < seed_count(3); ++seed) {
            const Scene end =
                played_by(make_bombs_only_bot(seed), {{"level", level_id(number)}}, seed);

            EXPECT_EQ(end.phase, has_bombs ? Phase::lost : Phase::planning)
                << level_id(number) << ", seed " << seed;
        }
    }
}

TEST(BloomBots, TheBombsOnlyBotWinsALevelThatSuitsBombs) {
    Level level = shipped(1);
    level.tray = {TowerKind::drop, TowerKind::bomb};
    level.flowers = 400;
    Playing playing({}, 1, write_level(level));
    playing.seat(make_bombs_only_bot(1));

    const Scene end = playing.finish_run();

    EXPECT_EQ(end.phase, Phase::won);
    for (const TowerSeen& tower : end.run.towers) {
        EXPECT_EQ(tower.kind, TowerKind::bomb);
    }
}

TEST(BloomBots, TheNoviceSlipsButNearlyAlwaysWinsTheFirstWorld) {
    std::int32_t runs = 0;
    std::int32_t wins = 0;
    std::int32_t slips = 0;
    for (std::int32_t number = 0; number <= levels_per_world; ++number) {
        for (std::uint64_t seed = 0; seed < seed_count(5); ++seed) {
            const Scene end =
                played_by(make_bot(BotSkill::novice, seed), {{"level", level_id(number)}}, seed);
            ++runs;
            wins += end.phase == Phase::won ? 1 : 0;
            slips += end.run.summary.tasks - end.run.summary.first_tries_right;
        }
    }
    EXPECT_GE(wins * 100, runs * 85);
    EXPECT_GT(slips, runs);
}

TEST(BloomBots, TheExpertWinsGeneratedLevels) {
    for (std::uint64_t seed = 0; seed < seed_count(7); ++seed) {
        const auto number = static_cast<std::int32_t>(seed);
        const Level skirmish =
            skirmish_level(seed, every_dial.at(seed % 7), every_road.at(seed % 3));
        for (Level level : {skirmish, daily_level(number), weekly_level(number)}) {
            // A level from a file offers these two without their research.
            std::erase(level.tray, TowerKind::beam);
            std::erase(level.tray, TowerKind::mist);
            expect_experts_to_win({}, seed, 1, write_level(level));
        }
        expect_experts_to_win({{"level", "timed"}}, seed);
    }
}

TEST(BloomBots, ABotPutsTheTeachersQuestionsAway) {
    Playing playing({{"level", "1-1"}, {"questions", "on"}}, 1);
    playing.seat(make_bot(BotSkill::expert, 1));

    EXPECT_EQ(playing.finish_run().phase, Phase::won);
    EXPECT_GT(playing.questions_asked(), 1);
}

TEST(BloomBots, FromTheCampTheExpertPlaysOneLevelAfterAnother) {
    Playing playing({{"level", "choose"}}, 1);
    playing.seat(make_bot(BotSkill::expert, 1));

    for (std::int32_t number = 0; number < 3; ++number) {
        const Scene end = playing.finish_run();

        EXPECT_EQ(end.phase, Phase::won);
        EXPECT_EQ(end.run.level, number);
    }
}

TEST(BloomBots, ABotStartsAgainAfterALossOrWhereThereIsNoNextLevel) {
    for (const bool wins : {true, false}) {
        Playing playing({{"level", "1-4"}, {"onward", "no"}}, 1);
        playing.seat(wins ? make_bot(BotSkill::expert, 1) : make_bombs_only_bot(1));
        ASSERT_EQ(playing.finish_run().phase, wins ? Phase::won : Phase::lost);

        playing.take_turns();

        EXPECT_EQ(playing.scene().phase, Phase::planning);
        EXPECT_EQ(playing.scene().run.number, 2);
    }
}

} // namespace
} // namespace chalkade::bloom
