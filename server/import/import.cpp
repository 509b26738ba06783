#include "server/import/import.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/csv_rows.hpp"
#include "server/import/encoding.hpp"
#include "server/import/gift.hpp"
#include "server/import/other_formats.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade {
namespace {

using namespace importer;

constexpr std::size_t header_search_bytes = 256 * limits::kilobyte;
constexpr std::size_t title_characters = 80;

/// "C:\Tests\class_2_nature.gift.txt" gives "class 2 nature".
std::string title_from(std::string_view filename) {
    std::string_view name = trim(filename.substr(filename.find_last_of("/\\") + 1));
    for (std::size_t dot = name.rfind('.');
         dot != nowhere && is_among(ascii_lower(name.substr(dot + 1)), "csv tsv tab txt gift");
         dot = name.rfind('.')) {
        name = name.substr(0, dot);
    }
    const std::string title =
        collapse_spaces(tidy_text(shortened(replaced(name, "_", " "), title_characters)));
    return title.empty() ? "Questions" : title;
}

/// Text copied from a chat comes between lines of backticks. Line numbers stay as they were.
std::string_view without_code_fence(std::string_view text) {
    const std::string_view words = trim(text);
    const std::size_t first_end = words.find('\n');
    if (!words.starts_with("```") || !words.ends_with("\n```")) {
        return text;
    }
    return words.substr(first_end, words.size() - 3 - first_end);
}

struct CsvLayout {
    char separator;
    Header header;
};

/// The separator is the one that makes the most of a header.
std::optional<CsvLayout> find_csv_layout(std::string_view text) {
    const auto merit = [](const Header& header) {
        return std::pair(header.complete(), header.columns.size());
    };
    if (text.size() > header_search_bytes) {
        text = text.substr(0, std::min(text.rfind('\n', header_search_bytes), header_search_bytes));
    }
    std::optional<CsvLayout> best;
    for (const char separator : {',', ';', '\t'}) {
        CsvRows rows(text, separator);
        std::optional<Header> header = find_header(rows);
        if (header && (!best || merit(*header) > merit(best->header))) {
            best = CsvLayout{separator, std::move(*header)};
        }
    }
    return best;
}

/// Returns the format's name.
Result<std::string> read_text(std::string_view text, std::string_view filename,
                              Collector& collector) {
    if (trim(text).empty()) {
        return Error{"no_questions", "The file is empty."};
    }
    if (std::optional<Error> refusal = refuse_by_opening(text)) {
        return *refusal;
    }
    if (const std::optional<CsvLayout> layout = find_csv_layout(text)) {
        CsvRows rows(text, layout->separator);
        const Result<void> read = read_table(rows, layout->header, collector);
        return read ? Result<std::string>("csv") : read.error();
    }
    // Only its name shows that a file is GIFT when all its answers are as bare as {Paris}.
    const bool named_gift = ascii_lower(filename).ends_with(".gift") && contains(text, "{");
    if (std::max<std::size_t>(count_gift_answers(text), named_gift ? 1 : 0) >
        count_aiken_questions(text)) {
        read_gift(text, collector);
        return std::string("gift");
    }
    return refuse_other_text(text);
}

} // namespace

Result<ImportReport> import_questions(std::string_view content, std::string_view filename) {
    if (content.size() > limits::upload_bytes) {
        return Error{"file_too_large",
                     fmt::format("The file is larger than the limit of {} MB. Split it into "
                                 "smaller files.",
                                 limits::upload_bytes / limits::megabyte)};
    }
    if (std::optional<Error> refusal = refuse_by_signature(content)) {
        return *refusal;
    }
    const Result<DecodedText> decoded = decode_text(content);
    if (!decoded) {
        return decoded.error();
    }
    Collector collector;
    if (!decoded->warning.empty()) {
        collector.warn("", decoded->warning);
    }
    const Result<std::string> format =
        read_text(without_code_fence(decoded->text), filename, collector);
    if (!format) {
        return format.error();
    }
    return std::move(collector).finish(*format, title_from(filename));
}

} // namespace chalkade
