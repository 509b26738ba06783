#include "tests/common/games/doors/school.hpp"

#include "common/games/doors/rules/tuning.hpp"

#include <gtest/gtest.h>

namespace chalkade::doors {
namespace {

TEST(Grades, OnlyTheFirstOfThreeIsOpenAtTheStart) {
    School school;

    EXPECT_EQ(school.scene().phase, Phase::hall);
    for (const std::int32_t grade : {0, 2, 3, 4}) {
        EXPECT_EQ(school.send(StartRun{grade}), "grade_locked");
    }
    EXPECT_EQ(school.send(StartRun{1}), "accepted");
}

TEST(Grades, FifteenOfFifteenOpensTheNextAndFourteenDoesNot) {
    School school;

    EXPECT_FALSE(school.play_run(1, 14).passed);
    EXPECT_EQ(school.send(StartRun{2}), "grade_locked");

    EXPECT_TRUE(school.play_run(1, 15).promoted);
    EXPECT_EQ(school.scene().open_grades, 2);
    EXPECT_FALSE(school.play_run(1, 15).promoted);
}

TEST(Grades, CreditsComeAfterPassingTheThird) {
    School school;
    school.play_run(1, 15);
    school.play_run(2, 15);
    school.play_run(3, 14);
    school.send(LeaveRun{});
    EXPECT_EQ(school.scene().phase, Phase::hall);

    EXPECT_TRUE(school.play_run(3, 15).finished_school);
    school.send(LeaveRun{});

    EXPECT_EQ(school.scene().phase, Phase::credits);
    EXPECT_EQ(school.send(StartRun{4}), "grade_locked");
    school.send(LeaveRun{});
    EXPECT_EQ(school.scene().phase, Phase::hall);
}

TEST(Grades, TheTeachersGradeStartsAtOnce) {
    const School school({{"level", "grade3"}}, PlayMode::room);

    EXPECT_EQ(school.match().question_for(0)->grade, 3);
}

TEST(RuleSets, SoloStartsOnClassicAndCanChoose) {
    School school;
    EXPECT_EQ(school.scene().rules, RuleSet::classic);

    EXPECT_EQ(school.send(ChooseRules{RuleSet::gentle}), "accepted");

    EXPECT_TRUE(school.play_run(1, 12).passed);
}

TEST(RuleSets, ARoomStartsOnGentleAndItsTeacherChooses) {
    School room({}, PlayMode::room);
    room.send(LeaveRun{});

    EXPECT_EQ(room.scene().rules, RuleSet::gentle);
    EXPECT_EQ(room.send(ChooseRules{RuleSet::classic}), "teacher_chooses_rules");
    EXPECT_EQ(School({{"rules", "classic"}}, PlayMode::room).scene().rules, RuleSet::classic);
}

TEST(RuleSets, CannotChangeInMidRun) {
    EXPECT_EQ(School(Settings{{"level", "grade1"}}).send(ChooseRules{RuleSet::gentle}), "not_now");
}

TEST(Wardrobe, PassingEarnsCoinsWhichBuyHatsAndBackpacks) {
    School school;
    EXPECT_EQ(school.play_run(1, 14).coins, 0);
    const std::int32_t earned = school.play_run(1, 15).coins_earned;
    school.send(LeaveRun{});
    ASSERT_EQ(school.scene().coins, earned);

    EXPECT_EQ(school.send(Buy{Item::cap}), "accepted");
    EXPECT_EQ(school.send(Buy{Item::satchel}), "accepted");

    const Scene scene = school.scene();
    std::int32_t spent = 0;
    for (const WardrobeEntry& entry : scene.wardrobe) {
        spent += entry.owned ? entry.price : 0;
    }
    EXPECT_EQ(scene.coins, earned - spent);
    EXPECT_EQ(std::pair(scene.outfit.hat, scene.outfit.backpack),
              std::pair(Item::cap, Item::satchel));
    EXPECT_EQ(school.send(Buy{Item::cap}), "already_owned");
    EXPECT_EQ(school.send(Buy{Item::crown}), "not_enough_coins");
    EXPECT_EQ(school.send(Dress{{0, Item::crown}}), "not_owned");
    EXPECT_EQ(school.send(Dress{{0, Item::satchel}}), "not_owned");
    EXPECT_EQ(school.send(Dress{{look_count}}), "not_owned");
    EXPECT_EQ(school.send(Dress{{5, Item::none, Item::satchel}}), "accepted");
}

TEST(Progress, FollowsTheChildIntoAnotherMatch) {
    School first;
    first.play_run(1, 15);
    first.send(LeaveRun{});
    first.send(Buy{Item::cap});
    first.send(ChooseRules{RuleSet::gentle});

    const Scene next =
        School({}, PlayMode::solo, test::graded_bank(), first.match().progress(0)).scene();

    EXPECT_EQ(next.open_grades, 2);
    EXPECT_EQ(next.passed_grades, 1);
    EXPECT_EQ(next.coins, first.scene().coins);
    EXPECT_EQ(next.outfit, first.scene().outfit);
    EXPECT_EQ(next.rules, RuleSet::gentle);
    EXPECT_EQ(next.earlier_bonuses, std::vector<std::int32_t>{75});
}

TEST(Tuning, ThatIsWrongNamesTheFileAndTheField) {
    const std::string good = test::contents_of(test::source_folder() / "assets" / tuning_path);
    std::string bad = good;
    bad.replace(bad.find("\"crown\""), 7, "\"clown\"");

    EXPECT_TRUE(parse_tuning(good));
    EXPECT_EQ(parse_tuning(bad).error().message,
              "content/doors/tuning.json: prices/crown must be a whole number from 0 to 10000.");
    EXPECT_NE(parse_tuning("{\n,").error().message.find("line 2"), std::string::npos);
}

} // namespace
} // namespace chalkade::doors
