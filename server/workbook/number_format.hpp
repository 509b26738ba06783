#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace chalkade::workbook {

struct ShownNumber {
    std::string text;
    /// It has a day or a month, as opposed to a time alone.
    bool is_date = false;
};

/// The code of a format that workbooks name by number alone. Empty for "General".
std::string_view built_in_format(std::uint32_t id);

/// A cell's stored number as its format shows it. Thousands aren't grouped, since the mark depends
/// on the reader's country and `1,500` could be either.
ShownNumber show_number(std::string_view stored, std::string_view format, bool counts_from_1904);

} // namespace chalkade::workbook
