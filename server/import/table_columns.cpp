#include "server/import/table_columns.hpp"

#include "server/import/plain_text.hpp"

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::size_t sample_rows = 4;
constexpr std::size_t sample_columns = 64;
constexpr std::size_t sample_characters = 60;

std::size_t place_among(std::string_view word, std::string_view words) {
    const std::vector<std::string_view> all = split(words, " ", nowhere);
    return static_cast<std::size_t>(std::ranges::find(all, word) - all.begin());
}

std::string_view choice_for(Role role) {
    const std::vector<std::string_view> names = split(column_choices, " ", nowhere);
    return names[std::min(static_cast<std::size_t>(role), names.size() - 1)];
}

/// A column that keeps its role keeps its number, which a right answer's position may point at.
void assign_columns(Header& header, const std::vector<std::string>& chosen) {
    std::erase_if(header.columns, [&](const Column& column) {
        return column.cell >= chosen.size() || chosen[column.cell] != choice_for(column.role);
    });
    for (std::size_t cell = 0; cell < chosen.size(); ++cell) {
        if (chosen[cell] == "ignore" ||
            std::ranges::count(header.columns, cell, &Column::cell) > 0) {
            continue;
        }
        Column added{static_cast<Role>(place_among(chosen[cell], column_choices)), 1, cell};
        while (std::ranges::any_of(header.columns, [&](const Column& other) {
            return other.role == added.role && other.index == added.index;
        })) {
            ++added.index;
        }
        header.columns.push_back(added);
    }
    std::ranges::stable_sort(header.columns, {}, [](const Column& column) {
        return std::pair(column.role, column.index);
    });
    header.unread.clear();
    header.width = header.cells = chosen.size();
    header.chosen = true;
}

std::optional<Header> header_in_row(Rows& rows, std::size_t number) {
    for (Row row; number > 0 && rows.next(row) && row.number <= number;) {
        if (row.number == number) {
            return read_header(row);
        }
    }
    return std::nullopt;
}

std::size_t count_filled(const Row& row) {
    return static_cast<std::size_t>(
        std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); }));
}

} // namespace

std::optional<Header> choose_header(Rows& rows, const ImportChoices& choices) {
    std::optional<Header> header = find_header(rows);
    if (choices.header_row && (!header || header->row != *choices.header_row)) {
        rows.rewind();
        header = header_in_row(rows, *choices.header_row);
    }
    rows.rewind();
    if (!choices.columns.empty()) {
        header = header.value_or(Header{.row = choices.header_row.value_or(0)});
        assign_columns(*header, choices.columns);
    }
    if (header && !choices.keys.empty()) {
        header->key_style =
            static_cast<KeyStyle>(place_among(choices.keys, "text letter position"));
    }
    return header;
}

void describe_table(Rows& rows, const std::optional<Header>& header, ImportLayout& layout) {
    const std::size_t first = header ? header->row : layout.used.header_row.value_or(0);
    std::size_t width = header ? header->width : 0;
    std::size_t looked_at = 0;
    layout.samples.clear();
    for (Row row; layout.samples.size() < sample_rows && ++looked_at < most_rows_above_header &&
                  rows.next(row);) {
        if (row.number < first || (row.number > first && count_filled(row) < 2)) {
            continue;
        }
        ImportLayout::Sample& sample = layout.samples.emplace_back();
        sample.row = row.number;
        for (std::size_t cell = 0; cell < std::min(row.cells.size(), sample_columns); ++cell) {
            sample.cells.push_back(tidy_text(shortened(row.cells[cell], sample_characters)));
            width = std::max(width, row.cells[cell].empty() ? 0 : cell + 1);
        }
    }
    rows.rewind();
    for (ImportLayout::Sample& sample : layout.samples) {
        sample.cells.resize(width);
    }
    layout.used.format = "table";
    layout.used.header_row = first;
    layout.used.columns.assign(width, header ? "ignore" : "wrong");
    for (const Column& column :
         header ? header->columns : std::vector<Column>{{Role::question}, {Role::correct, 1, 1}}) {
        if (column.cell < width) {
            layout.used.columns[column.cell] = choice_for(column.role);
        }
    }
}

Error columns_unknown() {
    return {"unreadable_file",
            "The table has no row that names its columns. Say what each column holds, or add a "
            "first row with the names Question, Correct answer, Wrong answer 1 and so on."};
}

} // namespace chalkade::importer
