#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// The items of `Question::picture` that show a linear function.
namespace chalkade {

/// `graph:LEFT:RIGHT:BOTTOM:TOP`, and then `:X,Y` for each marked point.
struct GraphFigure {
    struct Point {
        int x = 0;
        int y = 0;

        bool operator==(const Point&) const = default;
    };

    int left = 0;
    int right = 0;
    int bottom = 0;
    int top = 0;
    /// Two to four, within the bounds, on one line and at different x.
    std::vector<Point> points;
};

/// `table`, and then `:X,Y` for each column.
struct TableFigure {
    /// A missing number is written `?`.
    struct Column {
        std::optional<int> x;
        std::optional<int> y;

        bool operator==(const Column&) const = default;
    };

    std::vector<Column> columns;
};

std::optional<GraphFigure> parse_graph(std::string_view item);
std::optional<TableFigure> parse_table(std::string_view item);

} // namespace chalkade
