#include "server/files/files.hpp"
#include "tests/server/import/imported.hpp"
#include "tests/support/process.hpp"

namespace chalkade::test {
namespace {

const std::string header = "Grade,Subject,Question,Picture,Correct answer,Wrong answer 1\n";

Finished compile_one_table(std::string_view name, const std::string& rows) {
    const ScratchFolder folder;
    folder.write(name, header + rows);
    const std::filesystem::path output = folder.path() / "out.bank";
    Finished done = run({build_folder() / "tools/pack_compiler/pack_compiler", folder.path(), "en",
                         "Title", output});
    EXPECT_EQ(std::filesystem::exists(output), done.status == 0);
    return done;
}

TEST(PackCompiler, ShippedPacksAreGradedAndInSubjectOrder) {
    const std::vector<std::pair<std::string, Texts>> packs{
        {"en", {"Maths", "English", "Nature"}},
        {"et", {"Matemaatika", "Eesti keel", "Loodusõpetus"}}};
    for (const auto& [language, subjects] : packs) {
        const Bank bank = *decode_bank(
            as_bytes(*read_file(build_folder() / "share/chalkade/packs" / (language + ".bank"))));
        Texts categories;
        for (const Question& question : bank.questions) {
            if (categories.empty() || categories.back() != question.category) {
                categories.push_back(question.category);
            }
            EXPECT_EQ(question.kind, QuestionKind::single) << question.text;
        }

        EXPECT_TRUE(bank.graded);
        EXPECT_EQ(bank.language, language);
        EXPECT_EQ(categories, subjects);
    }
}

TEST(PackCompiler, AnyRemarkFailsTheBuildAndNamesItsPlace) {
    const std::string good = "1,Nature,Who purrs?,cat,cat,dog\n";
    const Finished skipped = compile_one_table("grade1-nature.csv", good + "1,Nature,Who?,,,dog");
    const Finished warned = compile_one_table("grade1-nature.csv", "1,Nature,Who?,a.png,cat,dog");

    EXPECT_EQ(compile_one_table("grade1-nature.csv", good).status, 0);
    EXPECT_EQ(skipped.status, 1);
    EXPECT_TRUE(mentions(skipped.err, "grade1-nature.csv"));
    EXPECT_TRUE(mentions(skipped.err, "row 3"));
    EXPECT_EQ(warned.status, 1);
    EXPECT_TRUE(mentions(warned.err, "a.png"));
    EXPECT_TRUE(mentions(compile_one_table("grade2-nature.csv", good).err, "the grade 2"));
    EXPECT_TRUE(mentions(compile_one_table("nature.csv", good).err, "The name must be"));
}

} // namespace
} // namespace chalkade::test
