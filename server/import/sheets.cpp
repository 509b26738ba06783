#include "server/import/sheets.hpp"

#include "server/import/flashcards.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/table.hpp"
#include "server/import/table_columns.hpp"
#include "server/workbook/workbook.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

class SheetRows final : public Rows {
public:
    /// `name` is empty in a workbook of one sheet.
    SheetRows(const workbook::Sheet& sheet, std::string name)
        : sheet_(sheet), name_(std::move(name)) {
        rewind();
    }

    void rewind() override { reader_.emplace(sheet_); }

    bool next(Row& row) override {
        workbook::SheetRow read;
        const Result<bool> more = outcome_ ? reader_->next(read) : false;
        if (!more || !*more) {
            outcome_ = more ? outcome_ : more.error();
            return false;
        }
        row = {read.number, std::move(read.cells)};
        for (std::string& cell : row.cells) {
            cell = contains(cell, "\u00A0") ? replaced(cell, "\u00A0", " ") : std::move(cell);
        }
        if (read.too_wide) {
            row.fault =
                fmt::format("The row is wider than the limit of {} columns.", most_named_columns);
        } else if (read.has_cell_picture) {
            row.fault = "A picture is inside a cell. In Excel, choose Place over Cells for it.";
        } else if (read.lacks_result) {
            row.fault = "A formula has no result yet. Open the workbook, and save it again.";
        }
        if (read.has_date) {
            row.warning =
                "A cell holds a date. Check it: a spreadsheet turns 1/2 and 3-4 into dates.";
        }
        if (const auto found = sheet_.pictures.find(row.number); found != sheet_.pictures.end()) {
            for (const workbook::CellPicture& picture : found->second) {
                row.pictures.emplace_back(picture.cell,
                                          FoundPicture{{}, picture.description, picture.content});
            }
        }
        return true;
    }

    std::string place_of(std::size_t row) const override {
        return name_.empty() ? Rows::place_of(row) : name_ + ", " + Rows::place_of(row);
    }

    /// Whether the rows came to an end because the sheet did.
    const Result<void>& outcome() const { return outcome_; }

private:
    const workbook::Sheet& sheet_;
    std::string name_;
    std::optional<workbook::SheetReader> reader_;
    Result<void> outcome_;
};

bool has_two_columns(const ImportLayout& table) {
    return std::ranges::all_of(table.samples, [](const ImportLayout::Sample& sample) {
        return sample.cells.size() -
                   static_cast<std::size_t>(std::ranges::count(sample.cells, "")) ==
               2;
    });
}

class WorkbookReader {
public:
    WorkbookReader(workbook::Workbook& book, ImportLayout& layout, Collector& collector)
        : book_(book), choices_(layout.used), layout_(layout), collector_(collector) {}

    Result<void> read() {
        const std::vector<std::string>& names = layout_.sheets = book_.sheet_names();
        if (!choices_.sheet.empty() && std::ranges::count(names, choices_.sheet) == 0) {
            return Error{"bad_request", fmt::format("The workbook has no sheet named {}.",
                                                    in_quotes(choices_.sheet))};
        }
        for (std::size_t place = 0; place < names.size() && !collector_.overflowed(); ++place) {
            if (choices_.sheet.empty() || choices_.sheet == names[place]) {
                if (Result<void> read = with_rows(place, &WorkbookReader::read_if_headed); !read) {
                    return read;
                }
            }
        }
        if (!any_read_ && !passed_over_.empty()) {
            const std::size_t place = passed_over_.front();
            passed_over_.erase(passed_over_.begin());
            if (Result<void> read = with_rows(place, &WorkbookReader::read_unheaded); !read) {
                return read;
            }
        }
        for (const std::size_t place : passed_over_) {
            collector_.warn("", fmt::format("The sheet {} was left out, because no row in it names "
                                            "a question's columns.",
                                            in_quotes(names[place])));
        }
        if (book_.hidden_sheets() > 0 && choices_.sheet.empty()) {
            collector_.warn("", "The workbook's hidden sheets weren't read.");
        }
        return {};
    }

private:
    using Reading = Result<void> (WorkbookReader::*)(Rows&, std::size_t);

    Result<void> with_rows(std::size_t place, Reading reading) {
        if (!sheet_ || place != sheet_place_) {
            sheet_.reset();
            Result<workbook::Sheet> loaded = book_.sheet(place);
            if (!loaded) {
                return loaded.error();
            }
            sheet_ = *std::move(loaded);
            sheet_place_ = place;
        }
        const bool several = layout_.sheets.size() > 1;
        SheetRows rows(*sheet_, several ? "sheet " + in_quotes(layout_.sheets[place]) : "");
        const Result<void> read = (this->*reading)(rows, place);
        return rows.outcome() ? read : rows.outcome();
    }

    Result<void> read_if_headed(Rows& rows, std::size_t place) {
        const std::optional<Header> header = choose_header(rows, choices_);
        ImportLayout described = layout_;
        describe_table(rows, header, described);
        if (choices_.format == "flashcards" || !header || !check_header(*header)) {
            if (!described.samples.empty()) {
                passed_over_.push_back(place);
            }
            return {};
        }
        if (!std::exchange(any_read_, true)) {
            layout_ = std::move(described);
            layout_.used.sheet = layout_.sheets[place];
        }
        return read_table(rows, *header, collector_);
    }

    Result<void> read_unheaded(Rows& rows, std::size_t place) {
        const std::optional<Header> header = choose_header(rows, choices_);
        describe_table(rows, header, layout_);
        layout_.used.sheet = layout_.sheets[place];
        if (choices_.format == "flashcards" ||
            (choices_.format.empty() && !header && has_two_columns(layout_))) {
            layout_.used.format = "flashcards";
            read_card_rows(rows, choices_, collector_);
            return {};
        }
        return header ? check_header(*header) : columns_unknown();
    }

    workbook::Workbook& book_;
    const ImportChoices choices_;
    ImportLayout& layout_;
    Collector& collector_;
    std::optional<workbook::Sheet> sheet_;
    std::size_t sheet_place_ = 0;
    std::vector<std::size_t> passed_over_;
    bool any_read_ = false;
};

} // namespace

Result<void> read_workbook(unpack::Zip zip, ImportLayout& layout, Collector& collector) {
    Result<workbook::Workbook> book = workbook::Workbook::open(std::move(zip));
    return book ? WorkbookReader(*book, layout, collector).read() : book.error();
}

} // namespace chalkade::importer
