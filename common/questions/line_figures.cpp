#include "common/questions/line_figures.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>

namespace chalkade {
namespace {

constexpr int largest_number = 999;
constexpr int shortest_axis = 2;
constexpr int longest_axis = 24;
constexpr std::size_t bounds = 4;
constexpr std::size_t most_points = 4;
constexpr std::size_t most_columns = 6;

/// What follows `name`, between colons. Nothing for another item, or for over `most` parts.
std::vector<std::string_view> parts_after(std::string_view name, std::string_view item,
                                          std::size_t most) {
    if (!item.starts_with(name)) {
        return {};
    }
    std::vector<std::string_view> parts;
    for (std::size_t start = name.size(); start <= item.size();) {
        if (parts.size() == most) {
            return {};
        }
        const std::size_t end = std::min(item.find(':', start), item.size());
        parts.push_back(item.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::optional<int> number_in(std::string_view text) {
    int number = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data(), end, number);
    const bool whole = read.ec == std::errc() && read.ptr == end;
    return whole && number >= -largest_number && number <= largest_number ? std::optional(number)
                                                                          : std::nullopt;
}

std::optional<TableFigure::Column> pair_in(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view x = text.substr(0, comma);
    const std::string_view y = text.substr(comma + 1);
    const TableFigure::Column pair{number_in(x), number_in(y)};
    return (pair.x || x == "?") && (pair.y || y == "?") ? std::optional(pair) : std::nullopt;
}

bool is_axis(int low, int high) {
    return low <= 0 && high >= 0 && high - low >= shortest_axis && high - low <= longest_axis;
}

bool can_join(const GraphFigure& graph, GraphFigure::Point next) {
    const std::vector<GraphFigure::Point>& points = graph.points;
    const bool inside = next.x >= graph.left && next.x <= graph.right && next.y >= graph.bottom &&
                        next.y <= graph.top;
    const bool new_x = std::none_of(points.begin(), points.end(),
                                    [next](GraphFigure::Point point) { return point.x == next.x; });
    const bool in_line =
        points.size() < 2 || (points[1].x - points[0].x) * (next.y - points[0].y) ==
                                 (points[1].y - points[0].y) * (next.x - points[0].x);
    return inside && new_x && in_line;
}

} // namespace

std::optional<GraphFigure> parse_graph(std::string_view item) {
    const std::vector<std::string_view> parts = parts_after("graph:", item, bounds + most_points);
    if (parts.size() < bounds + 2) {
        return std::nullopt;
    }
    const std::optional<int> left = number_in(parts[0]);
    const std::optional<int> right = number_in(parts[1]);
    const std::optional<int> bottom = number_in(parts[2]);
    const std::optional<int> top = number_in(parts[3]);
    if (!left || !right || !bottom || !top || !is_axis(*left, *right) || !is_axis(*bottom, *top)) {
        return std::nullopt;
    }
    GraphFigure graph{*left, *right, *bottom, *top};
    for (std::size_t part = bounds; part < parts.size(); ++part) {
        const std::optional<TableFigure::Column> pair = pair_in(parts[part]);
        if (!pair || !pair->x || !pair->y || !can_join(graph, {*pair->x, *pair->y})) {
            return std::nullopt;
        }
        graph.points.push_back({*pair->x, *pair->y});
    }
    return graph;
}

std::optional<TableFigure> parse_table(std::string_view item) {
    TableFigure table;
    for (const std::string_view part : parts_after("table:", item, most_columns)) {
        const std::optional<TableFigure::Column> pair = pair_in(part);
        if (!pair) {
            return std::nullopt;
        }
        table.columns.push_back(*pair);
    }
    return table.columns.size() >= 2 ? std::optional(table) : std::nullopt;
}

} // namespace chalkade
