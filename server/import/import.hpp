#pragma once

#include "common/core/result.hpp"
#include "common/questions/bank.hpp"
#include "server/import/choices.hpp"
#include "server/pictures/pictures.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

struct SkippedQuestion {
    /// "line 12" in a text, "row 12" in a table (as a spreadsheet numbers it), "card 12" or
    /// "question 12" where there are neither. A workbook of several sheets names the sheet first.
    std::string where;
    std::string reason;

    bool operator==(const SkippedQuestion&) const = default;
};

/// What a question file gave. Every string in it is valid UTF-8.
struct ImportReport {
    /// "gift", "aiken", "moodle_xml", "csv", "xlsx", "flashcards", "opentdb" or "archive".
    std::string format;
    /// Holds at least one question. Its title comes from the file's name, unless the file is ours.
    Bank bank;
    std::vector<SkippedQuestion> skipped;
    /// What the teacher should check in the questions that were kept.
    std::vector<std::string> warnings;
    /// Those that the questions show.
    PictureFiles pictures;

    bool operator==(const ImportReport&) const = default;
};

/// Reads a question file, finding its format and encoding from `content`. It does no I/O,
/// shares no state, and takes time in proportion to the file's size. The errors' codes:
/// - `file_too_large`, `too_many_questions`, `picture_too_large`: a limit was passed.
/// - `unsupported_format`: the message names the format, and says what to do.
/// - `unreadable_file`: the file is damaged, or a table's columns can't be made out.
/// - `no_questions`: the file is empty, or every question in it was skipped.
Result<ImportReport> import_questions(std::string_view content, std::string_view filename,
                                      const ImportChoices& choices = {});

/// Whether it is named as question files usually are. The name never decides how one is read.
bool has_question_file_ending(std::string_view filename);

struct ImportPreview {
    /// Also of a file that gave no questions, so that the teacher can say how to read it.
    ImportLayout layout;
    Result<ImportReport> report;
};

ImportPreview preview_import(std::string_view content, std::string_view filename,
                             const ImportChoices& choices);

/// `{"format", "questions", "skipped", "warnings"}`, on one line. The title is left out, so that
/// the file's name doesn't change the report.
std::string report_json(const ImportReport& report);

/// The list that a report's `questions` holds. Each has `kind`, `text`, `options` and `correct`,
/// and, where set: `tolerance` (one for each correct number), `feedback` (a list of
/// `{"answer", "text"}`), `option_pictures` with `correct_options`, `picture`, `category`, `skill`,
/// `grade`, `hint`, `explanation`, `read_aloud` and `generator`.
std::string questions_json(std::span<const Question> questions);

/// The report for a person to read. It ends with a line break.
std::string report_text(const ImportReport& report);

} // namespace chalkade
