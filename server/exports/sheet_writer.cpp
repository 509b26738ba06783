#include "server/exports/sheet_writer.hpp"

#include "common/core/bytes.hpp"
#include "server/files/files.hpp"

#include <fmt/core.h>
#include <unistd.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <functional>

namespace chalkade::exports {
namespace {

constexpr double picture_pixels = 96;
constexpr lxw_color_t heading_colour = 0xFFE9A8;
constexpr double filter_button_width = 2;
constexpr std::size_t largest_file = std::size_t{1} << 30U;

Error failure(std::string_view reason) {
    return {"storage_failed", fmt::format("The workbook couldn't be written: {}.", reason)};
}

/// The format reads `_x0041_` as "A", and the library takes a text in `<r>` for markup of its own.
std::string cell_text(std::string_view text) {
    std::string out;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("_x") || (at == 0 && rest.starts_with("<r>"))) {
            out += fmt::format("_x{:04X}_", static_cast<int>(rest.front()));
        } else {
            out += rest.front();
        }
    }
    return out;
}

void write_row(lxw_worksheet* sheet, std::size_t row, const std::vector<std::string>& cells,
               lxw_format* format) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (!cells[column].empty()) {
            worksheet_write_string(sheet, static_cast<lxw_row_t>(row),
                                   static_cast<lxw_col_t>(column), cell_text(cells[column]).c_str(),
                                   format);
        }
    }
}

lxw_format* text_format(lxw_workbook* book) {
    lxw_format* format = workbook_add_format(book);
    format_set_num_format(format, "@");
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    return format;
}

void write_pictures(lxw_worksheet* sheet, std::size_t first_row, const SheetTable& table) {
    const SheetPicture* before = nullptr;
    int beside = 0;
    for (const SheetPicture& picture : table.pictures) {
        const bool same_cell =
            before != nullptr && before->row == picture.row && before->column == picture.column;
        beside = same_cell ? beside + 1 : 0;
        before = &picture;
        const auto row = static_cast<lxw_row_t>(first_row + picture.row);
        const double scale = picture_pixels / std::max(picture.width, picture.height);
        lxw_image_options options{
            .x_offset = 2 + 12 * beside, .y_offset = 2, .x_scale = scale, .y_scale = scale};
        worksheet_set_row_pixels(sheet, row, static_cast<std::uint32_t>(picture_pixels) + 6,
                                 nullptr);
        worksheet_insert_image_buffer_opt(sheet, row, static_cast<lxw_col_t>(picture.column),
                                          as_bytes(picture.content).data(), picture.content.size(),
                                          &options);
    }
}

void fill(lxw_workbook* book, const SheetTable& table) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.name.c_str());
    lxw_format* body = text_format(book);
    format_set_text_wrap(body);
    lxw_format* quiet = text_format(book);
    format_set_font_color(quiet, 0x6B6B7B);
    lxw_format* heading = text_format(book);
    format_set_bold(heading);
    format_set_bg_color(heading, heading_colour);

    std::vector<std::string> names;
    for (const SheetColumn& column : table.columns) {
        const auto place = static_cast<lxw_col_t>(names.size());
        worksheet_set_column(sheet, place, place, column.width, body);
        names.push_back(column.name);
    }
    const std::size_t first_row = table.preface.empty() ? 1 : 2;
    write_row(sheet, 0, table.preface, quiet);
    write_row(sheet, first_row - 1, names, heading);
    worksheet_freeze_panes(sheet, static_cast<lxw_row_t>(first_row), 0);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        write_row(sheet, first_row + row, table.rows[row], body);
    }
    write_pictures(sheet, first_row, table);
}

struct ReportFormats {
    explicit ReportFormats(lxw_workbook* book)
        : text(text_format(book)), number(workbook_add_format(book)), heading(text_format(book)) {
        format_set_text_wrap(text);
        format_set_align(number, LXW_ALIGN_VERTICAL_TOP);
        format_set_text_wrap(heading);
        format_set_bold(heading);
        format_set_bg_color(heading, heading_colour);
    }

    lxw_format* text;
    lxw_format* number;
    lxw_format* heading;
};

void shade(lxw_worksheet* sheet, lxw_col_t column, lxw_row_t last_row) {
    lxw_conditional_format scale{};
    scale.type = LXW_CONDITIONAL_3_COLOR_SCALE;
    scale.min_rule_type = LXW_CONDITIONAL_RULE_TYPE_NUMBER;
    scale.mid_rule_type = LXW_CONDITIONAL_RULE_TYPE_NUMBER;
    scale.max_rule_type = LXW_CONDITIONAL_RULE_TYPE_NUMBER;
    scale.mid_value = 65;
    scale.max_value = 100;
    scale.min_color = 0xF2A36B;
    scale.mid_color = 0xFFF3C4;
    scale.max_color = 0xB9DDB0;
    worksheet_conditional_format_range(sheet, 1, column, last_row, column, &scale);
}

void write_report_cell(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column,
                       const std::string& cell, SheetColumn::Holds holds,
                       const ReportFormats& formats) {
    std::int64_t number = 0;
    const char* end = cell.data() + cell.size();
    const std::from_chars_result read = std::from_chars(cell.data(), end, number);
    if (holds != SheetColumn::Holds::text && read.ec == std::errc() && read.ptr == end) {
        worksheet_write_number(sheet, row, column, static_cast<double>(number), formats.number);
    } else if (!cell.empty()) {
        worksheet_write_string(sheet, row, column, cell_text(cell).c_str(), formats.text);
    }
}

void fill_report(lxw_workbook* book, const SheetTable& table, const ReportFormats& formats) {
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.name.c_str());
    const auto last_row = static_cast<lxw_row_t>(table.rows.size());
    const auto columns =
        static_cast<lxw_col_t>(std::min<std::size_t>(table.columns.size(), LXW_COL_MAX));
    for (lxw_col_t place = 0; place < columns; ++place) {
        const SheetColumn& column = table.columns[place];
        worksheet_set_column(sheet, place, place, column.width + filter_button_width, nullptr);
        worksheet_write_string(sheet, 0, place, cell_text(column.name).c_str(), formats.heading);
        for (lxw_row_t row = 0; row < last_row; ++row) {
            write_report_cell(sheet, row + 1, place, table.rows[row][place], column.holds, formats);
        }
        if (column.holds == SheetColumn::Holds::mastery && last_row > 0) {
            shade(sheet, place, last_row);
        }
    }
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_autofilter(sheet, 0, 0, last_row, columns - 1);
    worksheet_set_landscape(sheet);
    worksheet_repeat_rows(sheet, 0, 0);
}

/// This release of the library writes only to a path, so it gets a private folder for a moment.
Result<std::string> written(const std::function<void(lxw_workbook*)>& fill_in) {
    std::error_code problem;
    std::string folder = std::filesystem::temp_directory_path(problem) / "chalkade-XXXXXX";
    if (problem || ::mkdtemp(folder.data()) == nullptr) {
        return failure("there is no temporary folder to write in");
    }
    const std::string path = folder + "/book.xlsx";
    lxw_workbook_options options{.tmpdir = folder.data()};
    lxw_workbook* book = workbook_new_opt(path.c_str(), &options);
    if (book != nullptr) {
        fill_in(book);
    }
    const lxw_error status =
        book == nullptr ? LXW_ERROR_MEMORY_MALLOC_FAILED : workbook_close(book);
    Result<std::string> file =
        status == LXW_NO_ERROR ? read_file(path, largest_file) : failure(lxw_strerror(status));
    std::filesystem::remove_all(folder, problem);
    return file;
}

} // namespace

Result<std::string> write_workbook(const SheetTable& table) {
    return written([&](lxw_workbook* book) { fill(book, table); });
}

Result<std::string> write_report_workbook(const std::vector<SheetTable>& tables) {
    return written([&](lxw_workbook* book) {
        const ReportFormats formats(book);
        for (const SheetTable& table : tables) {
            fill_report(book, table, formats);
        }
    });
}

} // namespace chalkade::exports
