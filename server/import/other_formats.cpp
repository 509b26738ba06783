#include "server/import/other_formats.hpp"

#include "common/core/text.hpp"
#include "server/import/plain_text.hpp"

#include <fmt/format.h>

#include <array>

namespace chalkade::importer {
namespace {

constexpr std::string_view save_as_table =
    "Open it in a spreadsheet program, save it as XLSX or CSV, and use that file.";
constexpr std::string_view make_a_table =
    "Put the questions in a table with the columns Question, Correct answer, Wrong answer 1 and "
    "Wrong answer 2, and save it as XLSX or CSV.";

Error refusal(std::string_view format, std::string_view advice) {
    return {"unsupported_format",
            fmt::format("This looks like {}, which Chalkade can't read. {}", format, advice)};
}

} // namespace

Error refuse_zip(std::string_view bytes) {
    if (contains(bytes, "opendocument.spreadsheet")) {
        return refusal("an OpenDocument spreadsheet (ODS)", save_as_table);
    }
    if (contains(bytes, "xl/workbook") || contains(bytes, "Index/Document.iwa")) {
        return refusal("a workbook in a format other than XLSX", save_as_table);
    }
    if (contains(bytes, "word/document") || contains(bytes, "opendocument.text")) {
        return refusal("a word processor's document (DOCX or ODT)",
                       "Copy its text, and paste that instead.");
    }
    return refusal("a ZIP archive", "Unpack it, and use the question file inside.");
}

std::optional<Error> refuse_by_signature(std::string_view bytes) {
    struct Signature {
        std::string_view start;
        std::string_view format;
        std::string_view advice;
    };
    constexpr std::array signatures{
        Signature{"\xD0\xCF\x11\xE0", "an old or password-protected Office file (XLS or DOC)",
                  save_as_table},
        Signature{"%PDF-", "a PDF document", make_a_table},
        Signature{"\x89PNG", "a picture (PNG)", make_a_table},
        Signature{"\xFF\xD8\xFF", "a picture (JPEG)", make_a_table},
        Signature{"GIF89a", "a picture (GIF)", make_a_table},
        Signature{"\x1F\x8B", "a gzip archive or a Moodle backup",
                  "Unpack it, or export the questions from Moodle as Moodle XML."},
    };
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
    if (start.starts_with("<?xml") || start.starts_with("<!")) {
        return refusal("an XML file other than Moodle's", make_a_table);
    }
    if (start.starts_with("{\\rtf")) {
        return refusal("a rich text document (RTF)", "Save it as plain text, and use that file.");
    }
    return std::nullopt;
}

Error no_format_found() {
    return {"no_questions",
            fmt::format("No questions were found: the text has no table's header, GIFT answers in "
                        "braces, ANSWER lines or flashcards. {}",
                        make_a_table)};
}

} // namespace chalkade::importer
