#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/unpack/zip.hpp"
#include "tests/server/import/imported.hpp"

namespace chalkade::test {
namespace {

using namespace std::string_literals;

TEST(QuestionFile, ReportHasTheDocumentedShape) {
    const ImportReport report = imported("2 + 2? {~3 =4}\n\nWhy? {}");

    EXPECT_EQ(report_json(report),
              R"({"format":"gift","questions":[{"kind":"single","text":"2 + 2?",)"
              R"("options":["3","4"],"correct":["4"]}],"skipped":[{"where":"line 3",)"
              R"("reason":"An essay question can't be marked automatically."}],"warnings":[]})");
    EXPECT_EQ(questions_json(imported("Q {#0.10:1}").bank.questions),
              R"([{"kind":"number","text":"Q","options":[],"correct":["0.1"],"tolerance":["1"]}])");
    EXPECT_EQ(report_text(report),
              "1. 2 + 2? (pick one)\n   [ ] 3\n   [x] 4\n\n"
              "Skipped line 3: An essay question can't be marked automatically.\n"
              "Read 1 question (gift), skipped 1.\n");
}

TEST(QuestionFile, TheNameGivesTheTitleButNotTheFormat) {
    const Result<ImportReport> report = import_questions("Q {T}", "C:\\Tests\\2._klass.gift.CSV");

    EXPECT_EQ(report->bank.title, "2. klass");
    EXPECT_EQ(report->format, "gift");
    EXPECT_EQ(import_questions("Q {T}", "")->bank.title, "Questions");
    EXPECT_TRUE(is_valid_utf8(import_questions("Q {T}", "t\xF6\xF6")->bank.title));
    EXPECT_EQ(imported("Question,Answer\nWhat is {T}?,a set").format, "csv");
    EXPECT_EQ(imported("// Question, Answer\nQ {T}\n\nQuestion, answer\n{F}").format, "gift");
}

TEST(QuestionFile, EveryFormatIsToldByItsContentAndGivesTheSameAnswers) {
    for (const auto& [format, content] : file_in_each_format(5)) {
        const ImportReport report = imported(content);

        EXPECT_EQ(report.format, format);
        EXPECT_EQ(report.bank.questions.at(4).text, "What is 4 + 1?") << format;
        EXPECT_EQ(report.bank.questions.at(4).options.size(), 4U) << format;
        EXPECT_EQ(answers_of(report), (Texts{"1", "2", "3", "4", "5"})) << format;
        EXPECT_TRUE(report.skipped.empty() && report.warnings.empty()) << report_text(report);
    }
    EXPECT_EQ(imported("Which set is {}?\nA. empty\nB. full\nANSWER: A").format, "aiken");
}

TEST(QuestionFile, AnOversizedFileIsRefusedWhateverItClaims) {
    for (const OversizedFile& file : oversized_files()) {
        const Result<ImportReport> report = import_questions(file.make(), "file");

        ASSERT_FALSE(report) << file.name;
        EXPECT_TRUE(mentions(report.error().message, file.limit)) << file.name;
    }
}

TEST(QuestionFile, OtherFormatsAreRefusedByName) {
    const std::vector<std::pair<std::string, std::string>> files{
        {*unpack::zipped({{"word/document.xml", "<w/>"}}), "DOCX"},
        {"\xD0\xCF\x11\xE0....", "XLS"},
        {"%PDF-1.7 {T}", "PDF"},
        {"\177ELF\2\1\1\0\0\0\0\0\3\0>\0\1{T}"s, "binary"},
        {"<?xml version='1.0'?>\n<notes>Q {=a}</notes>", "XML"},
        {"{\\rtf1 Q {T}}", "RTF"},
    };

    for (const auto& [content, name] : files) {
        EXPECT_TRUE(is_refused(content, "unsupported_format", name));
    }
    EXPECT_TRUE(is_refused("\uFEFF \r\n", "no_questions", "empty"));
    EXPECT_TRUE(is_refused("Dear parents.", "no_questions", "No questions were found"));
}

TEST(QuestionFile, EachLimitIsNamed) {
    EXPECT_TRUE(is_refused(repeated("Q{T}\n\n", 20'001), "too_many_questions", "20,000"));
    EXPECT_TRUE(is_refused("Question,Answer\n" + repeated("Q,a\n", 20'001), "too_many_questions",
                           "20,000"));
    EXPECT_TRUE(is_skipped(repeated("ä", 4'001) + "{T}", "4,000 characters"));
    EXPECT_TRUE(is_skipped("Q {=a ~b ~c ~d ~e ~f ~g ~h ~i ~j ~k ~l ~m}", "12 answers"));
    EXPECT_TRUE(is_skipped("Q {=" + repeated("a", 201) + "}", "200 characters"));
    EXPECT_TRUE(is_skipped("[html]" + repeated("<div>", 65) + "Q{T}", "64 levels"));
    EXPECT_TRUE(is_skipped("[markdown]Q\n" + repeated(">", 5'000) + "a{T}", "64 levels"));
}

TEST(QuestionFile, WhatJustFitsEachLimitIsRead) {
    EXPECT_EQ(imported(repeated("Q{T}\n\n", 20'000)).bank.questions.size(), 20'000U);
    EXPECT_EQ(only_question(repeated("ä", 4'000) + "{T}").text.size(), 8'000U);
    EXPECT_EQ(only_question("Q {=a ~b ~c ~d ~e ~f ~g ~h ~i ~j ~k ~l}").options.size(), 12U);
    EXPECT_EQ(only_question("[html]" + repeated("<div>", 64) + "Q{T}").text, "Q");
}

TEST(Encoding, CodePagesAreToldApartByTheirLetters) {
    const std::vector<std::pair<const char*, std::string>> texts{
        {"WINDOWS-1257", "Kas žürii sööb šokolaadi õues?"},
        {"WINDOWS-1252", "Kas žürii sööb šokolaadi õues?"},
        {"CP775", "Kas jänes sööb õuna?"},
        {"WINDOWS-1257", "Šöö ja öö"},
        {"ISO-8859-15", "Kas žürii sööb šokolaadi õues?"},
        {"WINDOWS-1252", "It’s £5 – or 20 °C × ½…"},
        {"WINDOWS-1252", "Où est l'élève français ?"},
        {"WINDOWS-1250", "Czy żółw śpi na łące?"},
        {"WINDOWS-1257", "Kurā pilsētā dzīvo kaķis?"},
        {"WINDOWS-1251", "Какое животное зимой спит в берлоге и любит мёд?"},
    };

    for (const auto& [encoding, text] : texts) {
        EXPECT_EQ(imported(encoded(text + " {T}", encoding)).bank.questions[0].text, text);
    }
}

TEST(Encoding, AGuessOrDamageGetsAWarning) {
    EXPECT_TRUE(warns_once(encoded("Is кот a cat? {T}", "WINDOWS-1251"), "UTF-8"));
    EXPECT_TRUE(warns_once("Öö {T}\n\nT\xF6 ä {T}", "line 3: Some letters look damaged"));
    EXPECT_TRUE(warns_once("JÃ¤nes {T}", "damaged"));
}

TEST(Encoding, TextComesOutComposedAndWithoutControls) {
    EXPECT_EQ(only_question("\x1B[32mO\u0303un\x1B[0m\u200B\a  on\tpunane\0 {T}"s).text,
              "Õun on punane");
}

} // namespace
} // namespace chalkade::test
