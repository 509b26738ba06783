#include "server/reports/terms.hpp"

#include "common/questions/generators/generator.hpp"
#include "server/shipped/shipped.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade::reports {
namespace {

std::set<std::string> slips_in(const Bank& pack) {
    std::set<std::string> slips;
    Random random(1);
    for (const Question& pattern : pack.questions) {
        for (int asking = 0; asking < 60 && !pattern.generator.empty(); ++asking) {
            const Question asked = generate_question(pattern, pack.language, random)->question;
            for (const Option& option : asked.options) {
                const std::vector<std::string> ids = misconceptions_in(option.misconception);
                slips.insert(ids.begin(), ids.end());
            }
        }
    }
    return slips;
}

TEST(Terms, EverySlipOfTheBuiltInPacksHasWordsInBothLanguages) {
    const Terms terms(*load_shipped_games());

    for (const char* pack : {"en", "linear-en"}) {
        const std::set<std::string> slips = slips_in(*load_shipped_pack(pack));
        EXPECT_GT(slips.size(), 10U) << pack;
        for (const std::string& slip : slips) {
            const Label* label = terms.find(slip);
            EXPECT_TRUE(label != nullptr && !label->et.empty() && label->en != label->et) << slip;
        }
    }
}

TEST(Terms, EverySkillOfTheLinearPackHasWords) {
    const Terms terms(*load_shipped_games());
    const Bank pack = *load_shipped_pack("linear-et");

    ASSERT_FALSE(pack.questions.empty());
    for (const Question& question : pack.questions) {
        EXPECT_NE(terms.find(question.category), nullptr) << question.category;
        EXPECT_NE(terms.find(question.skill), nullptr) << question.skill;
    }
}

TEST(Terms, AMisconceptionWithoutWordsIsSpeltOut) {
    EXPECT_EQ(Terms(Catalogue{}).of_misconception("mixed_up_halves").et, "Mixed up halves");
}

} // namespace
} // namespace chalkade::reports
