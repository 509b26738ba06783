#include "server/files/files.hpp"
#include "tests/server/import/imported.hpp"
#include "tests/support/places.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace chalkade::test {
namespace {

Texts split(const std::string& text, char separator) {
    Texts pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);) {
        pieces.push_back(piece);
    }
    return pieces;
}

bool is_in_a_format_that_we_read(const std::string& name) {
    return name.starts_with("gift/") || name.ends_with(".gift") || name.ends_with(".csv");
}

class Samples : public testing::Test {
protected:
    void SetUp() override {
        if (!samples_folder()) {
            GTEST_SKIP() << "CHALKADE_SAMPLES isn't set.";
        }
    }

    static std::string sample(const std::string& name) {
        return *read_file(*samples_folder() / name);
    }
};

TEST_F(Samples, PublicFilesGiveTheirExpectedQuestionsOrAreRefused) {
    const Texts lines = split(sample("public/expected.tsv"), '\n');
    ASSERT_GT(lines.size(), 1U);
    for (const std::string& line : std::span(lines).subspan(1)) {
        const Texts fields = split(line, '\t');
        SCOPED_TRACE(fields[0]);
        const std::string content = sample("public/" + fields[0]);
        if (!is_in_a_format_that_we_read(fields[0])) {
            EXPECT_TRUE(is_refused(content, "unsupported_format", "This looks like"));
            continue;
        }
        const ImportReport report = imported(content);

        EXPECT_EQ(report.bank.questions.size() + report.skipped.size(), std::stoul(fields[1]));
        EXPECT_EQ(report.bank.questions.size(), std::stoul(fields[2]));
        // The list gives no answer where its first question is one that must be skipped.
        if (!fields[5].empty()) {
            EXPECT_EQ(report.bank.questions[0].text, fields[4]);
            EXPECT_EQ(answers_of(report)[0], fields[5]);
        }
    }
}

TEST_F(Samples, EverydayFilesGiveTheirExpectedQuestionsOrAreRefused) {
    const nlohmann::json files = nlohmann::json::parse(sample("everyday/expected.json"));
    ASSERT_FALSE(files.empty());
    for (const auto& [name, expected] : files.items()) {
        SCOPED_TRACE(name);
        const std::string content = sample("everyday/" + name);
        if (!is_in_a_format_that_we_read(name)) {
            EXPECT_TRUE(is_refused(content, "unsupported_format", "This looks like"));
            continue;
        }
        const ImportReport report = imported(content);
        std::vector<Texts> correct;
        for (const Question& question : report.bank.questions) {
            correct.push_back(correct_answers(question));
        }

        EXPECT_EQ(report.bank.questions[0].text, expected["first_text"].get<std::string>());
        EXPECT_EQ(correct, expected["correct"].get<std::vector<Texts>>());
        EXPECT_EQ(report.skipped.size(), expected["skipped"].get<std::size_t>());
    }
}

} // namespace
} // namespace chalkade::test
