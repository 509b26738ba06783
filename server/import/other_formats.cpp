#include "server/import/other_formats.hpp"

#include "common/core/text.hpp"
#include "server/import/plain_text.hpp"

#include <fmt/format.h>

#include <array>

namespace chalkade::importer {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view save_as_csv =
    "Open it in a spreadsheet program, save it as CSV, and use that file.";
constexpr std::string_view make_a_table =
    "Put the questions in a table with the columns Question, Correct answer, Wrong answer 1 and "
    "Wrong answer 2, and save it as CSV.";

Error refusal(std::string_view format, std::string_view advice) {
    return {"unsupported_format",
            fmt::format("This looks like {}, which Chalkade can't read. {}", format, advice)};
}

Error refuse_zip(std::string_view bytes) {
    if (contains(bytes, "xl/workbook") || contains(bytes, "xl/worksheets")) {
        return refusal("an Excel workbook (XLSX)", save_as_csv);
    }
    if (contains(bytes, "opendocument.spreadsheet")) {
        return refusal("an OpenDocument spreadsheet (ODS)", save_as_csv);
    }
    if (contains(bytes, "word/document") || contains(bytes, "opendocument.text")) {
        return refusal("a word processor's document (DOCX or ODT)", make_a_table);
    }
    return refusal("a ZIP archive", "Unpack it, and use the CSV or GIFT file inside.");
}

bool opens_json(std::string_view text) {
    if (text.starts_with('[')) {
        text = trim(text.substr(1));
        if (text.starts_with('"') || text.starts_with('[') || text == "]") {
            return true;
        }
    }
    return text.starts_with('{') && trim(text.substr(1)).starts_with('"');
}

bool is_lettered_option(std::string_view line) {
    return line.size() > 2 && is_letter(line[0]) && (line[1] == '.' || line[1] == ')');
}

/// Whether most of the first lines hold `separator`.
bool runs_through(std::string_view text, std::string_view separator) {
    constexpr std::size_t enough_lines = 50;
    std::size_t lines = 0;
    std::size_t holding = 0;
    while (!text.empty() && lines < enough_lines) {
        const std::string_view line = trim(take_line(text));
        lines += line.empty() ? 0 : 1;
        holding += contains(line, separator) ? 1 : 0;
    }
    return holding > 1 && holding * 4 >= lines * 3;
}

} // namespace

std::optional<Error> refuse_by_signature(std::string_view bytes) {
    struct Signature {
        std::string_view start;
        std::string_view format;
        std::string_view advice;
    };
    constexpr std::array signatures{
        Signature{"\xD0\xCF\x11\xE0", "an old or password-protected Office file (XLS or DOC)",
                  save_as_csv},
        Signature{"%PDF-", "a PDF document", make_a_table},
        Signature{"\x89PNG", "a picture (PNG)", make_a_table},
        Signature{"\xFF\xD8\xFF", "a picture (JPEG)", make_a_table},
        Signature{"GIF89a", "a picture (GIF)", make_a_table},
        Signature{"\x1F\x8B", "a gzip archive or a Moodle backup",
                  "Unpack it, or export the questions from Moodle in GIFT format."},
    };
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06")) {
        return refuse_zip(bytes);
    }
    for (const Signature& signature : signatures) {
        if (bytes.starts_with(signature.start)) {
            return refusal(signature.format, signature.advice);
        }
    }
    return std::nullopt;
}

std::optional<Error> refuse_by_opening(std::string_view text) {
    text = trim(text);
    const std::string start = ascii_lower(text.substr(0, 2048));
    if (start.starts_with("<!doctype html") || start.starts_with("<html") ||
        start.starts_with("<table")) {
        return refusal("a web page (HTML)", make_a_table);
    }
    if (start.starts_with("<?xml") || start.starts_with("<quiz") || start.starts_with("<!")) {
        return contains(start, "<quiz")
                   ? refusal("Moodle XML", "Export the questions from Moodle in GIFT format.")
                   : refusal("an XML file", make_a_table);
    }
    if (start.starts_with("{\\rtf")) {
        return refusal("a rich text document (RTF)", "Save it as plain text, and use that file.");
    }
    if (opens_json(text)) {
        return refusal("a JSON file", make_a_table);
    }
    return std::nullopt;
}

std::size_t count_aiken_questions(std::string_view text) {
    std::size_t count = 0;
    bool after_option = false;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (line.empty()) {
            continue;
        }
        if (after_option && contains(line, ":") &&
            is_among(keyword_of(line.substr(0, line.find(':'))),
                     "answer correctanswer vastus oigevastus")) {
            ++count;
        }
        after_option = is_lettered_option(line);
    }
    return count;
}

Error refuse_other_text(std::string_view text) {
    if (count_aiken_questions(text) > 0) {
        return refusal("Aiken text (lettered options and an ANSWER line)", make_a_table);
    }
    for (const std::string_view separator : {"\t"sv, "---"sv, " - "sv, ";"sv, ","sv}) {
        if (runs_through(text, separator)) {
            return refusal("a list of flashcards, or a table with no known header", make_a_table);
        }
    }
    return {"no_questions",
            fmt::format("No questions were found: the file has neither a table's header nor GIFT "
                        "answers in braces. {}",
                        make_a_table)};
}

} // namespace chalkade::importer
