#include "server/import/text_formats.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/aiken.hpp"
#include "server/import/csv_rows.hpp"
#include "server/import/flashcards.hpp"
#include "server/import/gift.hpp"
#include "server/import/gift_comments.hpp"
#include "server/import/moodle_xml.hpp"
#include "server/import/other_formats.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/separators.hpp"
#include "server/import/table.hpp"
#include "server/import/table_columns.hpp"
#include "server/import/trivia.hpp"
#include "server/unpack/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace chalkade::importer {
namespace {

using Format = Result<std::string>;

constexpr std::size_t header_search_bytes = 256 * limits::kilobyte;

Format named(const Result<void>& read, const char* format) {
    return read ? Format(format) : read.error();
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

bool opens_json(std::string_view text) {
    text = trim(text);
    if (text.starts_with('[')) {
        text = trim(text.substr(1));
        if (text.starts_with('"') || text.starts_with('[') || text == "]") {
            return true;
        }
    }
    return text.starts_with('{') && trim(text.substr(1)).starts_with('"');
}

/// The separator that makes the most of a header, or empty.
std::string separator_of_header(std::string_view text) {
    const auto merit = [](const Header& header) {
        return std::pair(header.complete(), header.columns.size());
    };
    if (text.size() > header_search_bytes) {
        text = text.substr(0, std::min(text.rfind('\n', header_search_bytes), header_search_bytes));
    }
    std::optional<Header> best;
    std::string best_separator;
    for (const char separator : cell_separators) {
        CsvRows rows(text, separator);
        std::optional<Header> header = find_header(rows);
        if (header && (!best || merit(*header) > merit(*best))) {
            best = std::move(header);
            best_separator = separator;
        }
    }
    return best_separator;
}

/// Fills in the format and its separators, where they aren't chosen and can be found.
void recognise(std::string_view text, std::string_view filename, ImportChoices& used,
               Collector& collector) {
    const bool undecided = used.format.empty() && used.columns.empty();
    if (undecided && is_own_gift(text)) {
        used.format = "gift";
    } else if (undecided || used.format.empty() || used.format == "table") {
        const std::string separator = separator_of_header(text);
        used.format = separator.empty() && undecided ? "" : "table";
        used.separator = used.separator.empty() ? separator : used.separator;
    }
    if (used.format.empty()) {
        // Only its name shows that a file is GIFT when all its answers are as bare as {Paris}.
        const bool named_gift = ascii_lower(filename).ends_with(".gift") && contains(text, "{");
        const std::size_t gift =
            std::max<std::size_t>(count_gift_answers(text), named_gift ? 1 : 0);
        const std::size_t aiken = count_aiken_questions(text);
        used.format = gift > aiken ? "gift" : aiken > 0 ? "aiken" : "";
    }
    if (is_among(used.format, "gift aiken") ||
        (used.format == "table" && !used.separator.empty())) {
        return;
    }
    const std::optional<Separators> found = find_separators(text, used);
    // A star is a weak sign, so it gives way to cards, but not to a table of unknown columns.
    if (used.format.empty() && (!found || found->format == "table") && has_starred_options(text)) {
        used.format = "aiken";
    } else if (found) {
        used.format = found->format;
        used.separator = found->within;
        used.card_separator = found->between;
        if (!found->rival.empty()) {
            collector.warn("", fmt::format("The cards can be read two ways. They were divided at "
                                           "{}, and could also be at {}.",
                                           name_of_separator(found->within),
                                           name_of_separator(found->rival)));
        }
    } else if (!used.format.empty()) {
        used.separator = used.separator.empty() ? "\t" : used.separator;
        used.card_separator = used.card_separator.empty() ? "\n" : used.card_separator;
    }
}

Result<void> read_csv(std::string_view text, ImportLayout& layout, Collector& collector) {
    if (layout.used.separator.size() != 1 || layout.used.separator.find_first_of("\"\n ") == 0) {
        return Error{"unreadable_file", "A table's separator must be one sign, such as a comma."};
    }
    CsvRows rows(text, layout.used.separator.front());
    const std::optional<Header> header = choose_header(rows, layout.used);
    describe_table(rows, header, layout);
    return header ? read_table(rows, *header, collector) : columns_unknown();
}

} // namespace

Format read_text(std::string_view text, std::string_view filename, ImportLayout& layout,
                 Collector& collector) {
    text = without_code_fence(text);
    ImportChoices& used = layout.used;
    if (trim(text).empty()) {
        return Error{"no_questions", "The file is empty."};
    }
    if (used.format.empty() && is_moodle_xml(text)) {
        return named(read_moodle_xml(text, collector), "moodle_xml");
    }
    if (used.format.empty() && opens_json(text)) {
        const Result<nlohmann::json> file = unpack::read_json(text);
        return named(file ? read_trivia(*file, collector) : file.error(), "opentdb");
    }
    if (std::optional<Error> refusal =
            used.format.empty() ? refuse_by_opening(text) : std::nullopt) {
        return *refusal;
    }
    recognise(text, filename, used, collector);
    if (used.format == "table") {
        return named(read_csv(text, layout, collector), "csv");
    }
    if (used.format == "gift") {
        return named(read_gift(text, collector), "gift");
    }
    if (used.format == "aiken") {
        read_aiken(text, collector);
    } else if (used.format == "flashcards") {
        read_card_text(text, used, collector);
    } else {
        return no_format_found();
    }
    return used.format;
}

} // namespace chalkade::importer
