#include "tests/common/games/doors/school.hpp"

#include <gtest/gtest.h>

#include <map>

namespace chalkade::doors {
namespace {

School classic_run() {
    return School(Settings{{"level", "grade1"}});
}

School gentle_run(Settings settings = {}) {
    settings["level"] = "grade1";
    settings["rules"] = "gentle";
    return School(settings);
}

std::shared_ptr<const Bank> own_bank(const std::map<std::string, int>& sizes) {
    std::vector<Question> questions;
    for (const auto& [category, size] : sizes) {
        for (int item = 0; item < size; ++item) {
            questions.push_back(test::board_question(category + std::to_string(item), category));
        }
    }
    return test::bank_of(questions);
}

std::map<int, int> doors_by_subject(const Scene& scene) {
    std::map<int, int> counts;
    for (const Door& door : scene.doors) {
        ++counts[door.subject];
    }
    return counts;
}

std::vector<int> best_subjects(const Scene& scene) {
    std::vector<int> best;
    for (const SubjectResult& result : scene.subjects) {
        if (result.best) {
            best.push_back(result.subject);
        }
    }
    return best;
}

TEST(DoorRun, HasFifteenQuestionsFiveFromEachSubject) {
    School run = classic_run();

    EXPECT_EQ(doors_by_subject(run.scene()), (std::map<int, int>{{0, 5}, {1, 5}, {2, 5}}));
    run.play_out([&](const Scene& now) {
        EXPECT_EQ(run.match().question_for(0)->category, now.doors[now.door].subject);
        EXPECT_EQ(run.match().question_for(0)->grade, 1);
        return false;
    });
    EXPECT_EQ(run.scene().first_tries_right, 15);
}

TEST(DoorRun, RightAnswerOpensTheDoorAndTheChildWalksOnOnce) {
    School run = classic_run();

    run.answer_right();

    EXPECT_EQ(run.scene().phase, Phase::door_open);
    EXPECT_EQ(run.scene().lives, 5);
    EXPECT_EQ(run.send(WalkOn{0}), "accepted");
    run.answer_right();
    EXPECT_EQ(run.send(WalkOn{0}), "not_now");
    EXPECT_EQ(run.scene().door, 1);
}

TEST(DoorRun, WrongAnswerCostsALifeAndKeepsTheDoorShut) {
    School run = classic_run();

    run.answer_wrong();

    EXPECT_EQ(run.scene().lives, 4);
    EXPECT_EQ(run.scene().phase, Phase::question);
    EXPECT_EQ(run.send(WalkOn{0}), "not_now");
    EXPECT_EQ(run.send(StartRun{1}), "not_now");
}

TEST(DoorRun, RevealedAnswerOpensTheDoorButIsNoFirstTry) {
    School run = classic_run();
    run.answer_wrong();
    run.answer_wrong();

    run.have_answer_revealed();

    EXPECT_EQ(run.scene().phase, Phase::door_open);
    EXPECT_EQ(run.scene().lives, 2);
    EXPECT_EQ(run.scene().first_tries_right, 0);
}

TEST(DoorRun, AtZeroLivesItStartsOverAsANewRun) {
    School run = classic_run();
    run.answer_right();
    run.walk_on();
    for (int life = 0; life < 5; ++life) {
        ASSERT_EQ(run.scene().phase, Phase::question);
        run.answer_wrong();
    }
    EXPECT_EQ(run.scene().phase, Phase::out_of_lives);
    EXPECT_FALSE(run.match().question_for(0)->open);
    EXPECT_TRUE(run.match().outcome(0).finished);
    EXPECT_FALSE(run.match().outcome(0).won);

    ASSERT_EQ(run.send(StartRun{1}), "accepted");

    const Scene scene = run.scene();
    EXPECT_EQ(std::tuple(scene.door, scene.lives, scene.bonus, scene.first_tries_right),
              std::tuple(0, 5, 0, 0));
    EXPECT_EQ(run.match().question_for(0)->run, 2U);
}

TEST(DoorRun, FirstTryUnderThirtySecondsEarnsFiveBonusPoints) {
    School run = classic_run();

    run.answer_right(29'999);
    EXPECT_EQ(run.scene().bonus, 5);

    run.walk_on();
    run.answer_right(30'000);
    run.walk_on();
    run.answer_wrong();
    run.answer_right(2'000);
    EXPECT_EQ(run.scene().bonus, 5);
}

TEST(DoorRun, BonusIsShownBesideEarlierOnesAndNeverAddedToThem) {
    School school;
    school.play_run(1, 14);
    school.play_run(1, 12);

    const Scene third = school.play_run(1, 13);

    EXPECT_EQ(third.bonus, 65);
    EXPECT_EQ(third.earlier_bonuses, (std::vector<std::int32_t>{70, 60}));
}

TEST(DoorResults, HaveFiveLevels) {
    const std::vector<int> levels{1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5};
    School school = gentle_run();
    for (std::int32_t right = 0; right <= 15; ++right) {
        const Scene results = school.play_run(1, right);

        EXPECT_EQ(results.first_tries_right, right);
        EXPECT_EQ(results.result_level, levels[right]) << right;
    }
}

TEST(DoorResults, NameTheBestSubjectOrAllThatTie) {
    const auto best_when_missing = [](std::vector<int> subjects) {
        School run = gentle_run();
        run.play_out([&](const Scene& now) {
            return std::count(subjects.begin(), subjects.end(), now.doors[now.door].subject) > 0;
        });
        return best_subjects(run.scene());
    };

    EXPECT_EQ(best_when_missing({0, 2}), (std::vector{1}));
    EXPECT_EQ(best_when_missing({1}), (std::vector{0, 2}));
    EXPECT_EQ(best_when_missing({}), (std::vector{0, 1, 2}));
    EXPECT_EQ(best_when_missing({0, 1, 2}), std::vector<int>{});
}

TEST(GentleRules, HaveNoLivesAndNoClock) {
    School run = gentle_run();
    run.answer_right(1);
    run.walk_on();

    for (int tries = 0; tries < 20; ++tries) {
        run.answer_wrong();
    }

    EXPECT_EQ(run.scene().phase, Phase::question);
    EXPECT_EQ(run.scene().bonus, 0);
}

TEST(GentleRules, PassAtEightyPercentOrTheTeachersMark) {
    EXPECT_FALSE(gentle_run().play_run(1, 11).passed);
    EXPECT_TRUE(gentle_run().play_run(1, 12).promoted);
    EXPECT_FALSE(gentle_run({{"pass_mark", 50}}).play_run(1, 7).passed);
    EXPECT_TRUE(gentle_run({{"pass_mark", 50}}).play_run(1, 8).passed);
}

TEST(OwnBank, RunTakesUpToFifteenQuestionsOrTheNumberSet) {
    const auto doors = [](int size, const Settings& settings) {
        return School(settings, PlayMode::room, own_bank({{"", size}})).scene().doors.size();
    };

    EXPECT_EQ(doors(40, {}), 15U);
    EXPECT_EQ(doors(4, {}), 4U);
    EXPECT_EQ(doors(40, {{"questions", 25}}), 25U);
    EXPECT_EQ(doors(40, {{"level", "grade3"}}), 15U);
}

TEST(OwnBank, CategoriesAreTheSubjectsAndShareTheRun) {
    const School school({}, PlayMode::room, own_bank({{"a", 1}, {"b", 30}, {"c", 30}}));

    EXPECT_EQ(doors_by_subject(school.scene()), (std::map<int, int>{{0, 1}, {1, 7}, {2, 7}}));
}

TEST(OwnBank, MarksAndResultLevelsScaleToTheRun) {
    const std::vector<int> levels{1, 1, 2, 3, 4, 5};
    School school({}, PlayMode::room, own_bank({{"", 5}}));
    for (std::int32_t right = 0; right <= 5; ++right) {
        const Scene results = school.play_run(1, right);

        EXPECT_EQ(results.result_level, levels[right]) << right;
        EXPECT_EQ(results.passed, right >= 4);
        EXPECT_FALSE(results.promoted);
    }
    EXPECT_EQ(school.send(StartRun{2}), "grade_locked");
}

} // namespace
} // namespace chalkade::doors
