#include "common/core/text.hpp"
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

/// The list spells truth and tolerance as each source does.
std::string as_listed(const std::string& text) {
    const std::string words = text.substr(0, text.find(" +/- "));
    return words == "True" ? "true" : words == "False" ? "false" : words;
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

TEST_F(Samples, PublicFilesGiveTheirExpectedQuestions) {
    const Texts lines = split(sample("public/expected.tsv"), '\n');
    ASSERT_GT(lines.size(), 1U);
    for (const std::string& line : std::span(lines).subspan(1)) {
        const Texts fields = split(line, '\t');
        SCOPED_TRACE(fields[0]);
        const std::string content = sample("public/" + fields[0]);
        if (fields[2] == "0") {
            EXPECT_TRUE(is_refused(content, "no_questions", "no questions"));
            continue;
        }
        const ImportReport report = imported(content);
        // This file's total leaves out its three broken pieces, of which a teacher is told.
        const std::size_t pieces = fields[0].ends_with("aiken_errors.txt") ? 3 : 0;

        EXPECT_EQ(report.bank.questions.size() + report.skipped.size(),
                  std::stoul(fields[1]) + pieces);
        EXPECT_EQ(report.bank.questions.size(), std::stoul(fields[2]));
        // The list gives no answer where its first question is one that must be skipped.
        if (!fields[5].empty()) {
            EXPECT_EQ(collapse_spaces(report.bank.questions[0].text), fields[4]);
            EXPECT_EQ(collapse_spaces(answers_of(report)[0]), as_listed(fields[5]));
        }
    }
}

TEST_F(Samples, EverydayFilesGiveTheirExpectedQuestions) {
    const nlohmann::json files = nlohmann::json::parse(sample("everyday/expected.json"));
    ASSERT_FALSE(files.empty());
    for (const auto& [name, expected] : files.items()) {
        SCOPED_TRACE(name);
        const std::string content = sample("everyday/" + name);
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
