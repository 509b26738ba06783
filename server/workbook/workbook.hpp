#pragma once

#include "server/unpack/zip.hpp"
#include "server/workbook/sheet.hpp"

#include <vector>

/// Excel's XLSX files, read as the spreadsheet shows them.
namespace chalkade::workbook {

bool is_workbook(const unpack::Zip& zip);

class Workbook {
public:
    /// Fails with `file_too_large` or `unreadable_file`, as does `sheet`.
    static Result<Workbook> open(unpack::Zip zip);

    /// Those that aren't hidden, in order.
    const std::vector<std::string>& sheet_names() const { return names_; }
    std::size_t hidden_sheets() const { return hidden_; }
    Result<Sheet> sheet(std::size_t place);

private:
    explicit Workbook(unpack::Zip zip) : zip_(std::move(zip)) {}

    Result<void> read_contents();
    Result<void> read_pictures(const std::string& drawing, Sheet& sheet);

    unpack::Zip zip_;
    std::vector<std::string> names_;
    std::vector<std::string> paths_;
    std::size_t hidden_ = 0;
    std::shared_ptr<SharedParts> shared_ = std::make_shared<SharedParts>();
    std::map<std::string, std::shared_ptr<const std::string>> media_;
};

} // namespace chalkade::workbook
