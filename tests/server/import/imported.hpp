#pragma once

#include "server/import/import.hpp"
#include "tests/made_files/made_files.hpp"

#include <gtest/gtest.h>
#include <iconv.h>

#include <stdexcept>

namespace chalkade::test {

using Texts = std::vector<std::string>;

/// Throws, which fails the test, if the file is refused.
inline ImportReport imported(std::string_view content, const ImportChoices& choices = {}) {
    Result<ImportReport> report = import_questions(content, "file.txt", choices);
    if (!report) {
        throw std::runtime_error("Refused: " + report.error().message);
    }
    return *std::move(report);
}

/// The question of a file that holds one, and gives nothing to remark on.
inline Question only_question(std::string_view content) {
    const ImportReport report = imported(content);
    EXPECT_EQ(report.bank.questions.size(), 1U) << content;
    EXPECT_TRUE(report.skipped.empty() && report.warnings.empty()) << report_text(report);
    return report.bank.questions.front();
}

inline Texts option_texts(const Question& question) {
    Texts texts;
    for (const Option& option : question.options) {
        texts.push_back(option.text);
    }
    return texts;
}

/// Each question's right answers, joined by " | ".
inline Texts answers_of(const ImportReport& report) {
    Texts all;
    for (const Question& question : report.bank.questions) {
        std::string& joined = all.emplace_back();
        for (const std::string& answer : correct_answers(question)) {
            joined += (joined.empty() ? "" : " | ") + answer;
        }
    }
    return all;
}

inline testing::AssertionResult mentions(const std::string& text, std::string_view part) {
    if (text.find(part) == std::string::npos) {
        return testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
    }
    return testing::AssertionSuccess();
}

inline testing::AssertionResult is_refused(std::string_view content, std::string_view code,
                                           std::string_view cause) {
    const Result<ImportReport> report = import_questions(content, "file.txt");
    if (report) {
        return testing::AssertionFailure() << "It was read: " << report_text(*report);
    }
    if (report.error().code != code) {
        return testing::AssertionFailure() << report.error().code << ": " << report.error().message;
    }
    return mentions(report.error().message, cause);
}

/// Whether the file's only question is skipped for this reason.
inline testing::AssertionResult is_skipped(std::string_view content, std::string_view reason) {
    return is_refused(content, "no_questions", reason);
}

inline testing::AssertionResult warns_once(std::string_view content, std::string_view warning) {
    const ImportReport report = imported(content);
    if (report.warnings.size() != 1) {
        return testing::AssertionFailure() << report_text(report);
    }
    return mentions(report.warnings.front(), warning);
}

inline std::string encoded(std::string text, const char* encoding) {
    std::string bytes(4 * text.size() + 4, '\0');
    char* in = text.data();
    char* out = bytes.data();
    std::size_t left = text.size();
    std::size_t room = bytes.size();
    iconv_t converter = iconv_open(encoding, "UTF-8");
    EXPECT_EQ(iconv(converter, &in, &left, &out, &room), 0U) << encoding;
    iconv_close(converter);
    return bytes.substr(0, bytes.size() - room);
}

} // namespace chalkade::test
