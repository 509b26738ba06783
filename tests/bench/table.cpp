#include "tests/bench/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace chalkade::test {
namespace {

constexpr std::size_t peer_column = 3;

std::string amount(std::optional<double> value, const std::string& unit) {
    if (!value) {
        return "";
    }
    const std::string number =
        std::abs(*value) >= 100 ? fmt::format("{:.0f}", *value) : fmt::format("{:.3g}", *value);
    return number + (unit.empty() || unit[0] == '%' ? "" : " ") + unit;
}

std::string verdict_on(const Figure& figure) {
    if (figure.must && !(figure.value < *figure.must)) {
        return "MISSED";
    }
    if (figure.aim) {
        return figure.value < *figure.aim ? "aim met" : figure.must ? "met" : "aim missed";
    }
    return figure.must ? "met" : "";
}

} // namespace

void Table::begin(std::string work) {
    fmt::print(stderr, "{}\n", work);
    work_ = std::move(work);
}

void Table::add(const Figure& figure) {
    const std::string& unit = figure.unit;
    const Row& row =
        rows_.emplace_back(Row{std::exchange(work_, ""), figure.what, amount(figure.value, unit),
                               amount(figure.peer, unit), amount(figure.must, unit),
                               amount(figure.aim, unit), verdict_on(figure)});
    fmt::print(stderr, "  {}: {}\n", row[1], row[2]);
    has_peer_ = has_peer_ || figure.peer;
    all_met_ = all_met_ && row.back() != "MISSED";
}

void Table::require(bool holds, const std::string& what) {
    if (!holds) {
        rows_.push_back({std::exchange(work_, ""), what, "no", "", "", "", "FAILED"});
        all_met_ = false;
    }
}

std::string Table::text() const {
    std::vector<std::size_t> widths(rows_.front().size());
    for (const Row& row : rows_) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    std::vector<Row> lines = rows_;
    Row& rule = *lines.emplace(lines.begin() + 1);
    for (const std::size_t width : widths) {
        rule.emplace_back(width, '-');
    }
    std::string text;
    for (const Row& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            if (has_peer_ || column != peer_column) {
                text += fmt::format("| {:{}} ", line[column], widths[column]);
            }
        }
        text += "|\n";
    }
    return text;
}

double percentile(std::vector<double> values, std::size_t percent) {
    std::sort(values.begin(), values.end());
    return values.at((values.size() * percent + 99) / 100 - 1);
}

} // namespace chalkade::test
