#include "server/import/import.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/archive.hpp"
#include "server/import/encoding.hpp"
#include "server/import/other_formats.hpp"
#include "server/import/own_formats.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_source.hpp"
#include "server/import/sheets.hpp"
#include "server/import/text_formats.hpp"
#include "server/workbook/workbook.hpp"

namespace chalkade {
namespace {

using namespace importer;

/// "C:\Tests\class_2_nature.gift.txt" gives "class 2 nature".
std::string title_from(std::string_view filename) {
    std::string_view name = trim(filename.substr(filename.find_last_of("/\\") + 1));
    while (has_question_file_ending(name)) {
        name = name.substr(0, name.rfind('.'));
    }
    const std::string title = tidy_title(replaced(name, "_", " "));
    return title.empty() ? "Questions" : title;
}

Result<std::string> read_zip(std::string_view content, ImportLayout& layout, Collector& collector) {
    Result<unpack::Zip> zip = unpack::Zip::open(content);
    if (!zip) {
        return zip.error();
    }
    const bool ours = zip->has(own_formats::archive_index);
    if (!ours && !workbook::is_workbook(*zip)) {
        return refuse_zip(content);
    }
    const Result<void> read =
        ours ? read_archive(*zip, collector) : read_workbook(*std::move(zip), layout, collector);
    return read ? Result<std::string>(ours ? "archive" : "xlsx") : read.error();
}

/// Returns the format's name.
Result<std::string> read_file(std::string_view content, std::string_view filename,
                              ImportLayout& layout, Collector& collector) {
    if (content.size() > limits::upload_bytes) {
        return file_too_large();
    }
    if (unpack::is_zip(content)) {
        return read_zip(content, layout, collector);
    }
    if (std::optional<Error> refusal = refuse_by_signature(content)) {
        return *refusal;
    }
    const Result<DecodedText> decoded = decode_text(content);
    if (!decoded) {
        return decoded.error();
    }
    if (!decoded->warning.empty()) {
        collector.warn("", decoded->warning);
    }
    return read_text(decoded->text, filename, layout, collector);
}

} // namespace

bool has_question_file_ending(std::string_view filename) {
    const std::size_t dot = filename.rfind('.');
    return dot != nowhere && is_among(ascii_lower(filename.substr(dot + 1)),
                                      "csv tsv tab txt gift aiken xlsx xml json zip chalkade");
}

ImportPreview preview_import(std::string_view content, std::string_view filename,
                             const ImportChoices& choices) {
    ImportLayout layout{choices};
    Collector collector;
    const Result<std::string> format = read_file(content, filename, layout, collector);
    return {std::move(layout),
            format ? std::move(collector).finish(*format, title_from(filename)) : format.error()};
}

Result<ImportReport> import_questions(std::string_view content, std::string_view filename,
                                      const ImportChoices& choices) {
    return preview_import(content, filename, choices).report;
}

} // namespace chalkade
