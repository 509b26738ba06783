#include "server/reports/csv.hpp"

#include "common/core/text.hpp"

#include <algorithm>
#include <array>

namespace chalkade::reports {
namespace {

/// A sign, and then digits with at most one decimal mark.
bool is_signed_number(std::string_view text) {
    if (!text.starts_with('-') && !text.starts_with('+')) {
        return false;
    }
    text.remove_prefix(1);
    const auto count = [&](std::string_view kind) {
        return std::count_if(text.begin(), text.end(),
                             [&](char letter) { return kind.find(letter) != kind.npos; });
    };
    const auto digits = count("0123456789");
    const auto marks = count(".,");
    return digits > 0 && marks <= 1 && digits + marks == std::ssize(text);
}

bool could_be_formula(std::string_view cell) {
    // Spreadsheets in East Asian locales take the full-width signs too.
    constexpr std::array signs = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    const std::string_view text = trim(cell);
    const bool has_sign = std::any_of(signs.begin(), signs.end(),
                                      [&](const char* sign) { return text.starts_with(sign); });
    return (has_sign && !is_signed_number(text)) || cell.starts_with('\t') ||
           cell.starts_with('\r');
}

} // namespace

void CsvWriter::add_row(const std::vector<std::string>& cells) {
    for (const std::string& cell : cells) {
        if (&cell != &cells.front()) {
            text_ += separator_;
        }
        add_cell(cell);
    }
    text_ += "\r\n";
}

void CsvWriter::add_cell(std::string_view cell) {
    // A spreadsheet may split at any of the usual separators, whichever one we write.
    const std::string_view quote = cell.find_first_of(",;\t\"\r\n") == cell.npos ? "" : "\"";
    text_ += quote;
    if (could_be_formula(cell)) {
        text_ += '\'';
    }
    for (const char letter : cell) {
        text_.append(letter == '"' ? 2 : 1, letter);
    }
    text_ += quote;
}

} // namespace chalkade::reports
