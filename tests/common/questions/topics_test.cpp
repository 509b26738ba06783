#include "common/questions/topics.hpp"
#include "tests/fixtures/banks.hpp"

#include <gtest/gtest.h>

namespace chalkade {
namespace {

TEST(Topics, AreOneForEachGradeSubjectAndSkill) {
    const std::vector<Topic> topics = topics_of(*test::graded_bank());

    ASSERT_EQ(topics.size(), 3U * 3 * 5);
    EXPECT_EQ(std::tuple(topics[0].grade, topics[0].category, topics[0].skill, topics[0].questions),
              std::tuple(1, "Maths", "Skill 1.0", 4U));
}

TEST(Topics, NarrowABankToTheirQuestionsWithNoGrades) {
    const auto bank = test::graded_bank();
    const std::vector<Topic> topics = topics_of(*bank);

    const Result<Bank> part = narrowed_to(*bank, {topics[1].id, topics[44].id, "since deleted"});

    ASSERT_EQ(part->questions.size(), 8U);
    EXPECT_FALSE(part->graded);
    EXPECT_EQ(part->questions.back().text, "Nature 3.19?");
    EXPECT_EQ(narrowed_to(*bank, {"since deleted"}).error().code, "bad_topic");
}

TEST(Topics, ThatAreGeneratedFillARunEvenAlone) {
    const auto bank = test::generated_bank();

    EXPECT_EQ(narrowed_to(*bank, {topics_of(*bank)[0].id})->questions.size(), 15U);
}

} // namespace
} // namespace chalkade
