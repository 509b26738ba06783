#include "client/shell/question/line_figures.hpp"

#include "client/ui/numbers.hpp"
#include "client/ui/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <optional>

namespace chalkade {
namespace {

using ui::theme::ink;

constexpr Color grid_color = rgb(0xBCD3DD);
constexpr Color line_color = rgb(0xD8500A);
constexpr Color heading_fill = rgb(0xCDEEFB);
/// Round the grid, in its squares: for the arrows and letters, and for numbers at its edge.
constexpr float far_margin = 1;
constexpr float near_margin = 0.45F;
constexpr float bare_axis_margin = 1.2F;
constexpr float smallest_numerals = 11;
/// A table's cell, over its height.
constexpr float cell_proportions = 1.2F;

std::string numeral(int number) {
    return (number < 0 ? "−" : "") + std::to_string(std::abs(number));
}

/// An axis that lies along the grid's edge has its numbers outside it.
float margin_at(int low) {
    return low == 0 ? bare_axis_margin : near_margin;
}

float extent(int low, int high) {
    return margin_at(low) + static_cast<float>(high - low) + far_margin;
}

class GraphPaper {
public:
    GraphPaper(Canvas& canvas, const GraphFigure& graph, Rect room)
        : canvas_(canvas), graph_(graph), left_(static_cast<float>(graph.left)),
          right_(static_cast<float>(graph.right)), bottom_(static_cast<float>(graph.bottom)),
          top_(static_cast<float>(graph.top)), unit_(room.width / extent(graph.left, graph.right)),
          origin_{room.x + (margin_at(graph.left) - left_) * unit_,
                  room.y + (far_margin + top_) * unit_},
          stroke_(std::clamp(unit_ * 0.07F, 1.4F, 3.0F)),
          numerals_(std::clamp(unit_ * 0.55F, smallest_numerals, 22.0F)) {}

    void draw_grid() const {
        const Vec2 corner = at(left_, top_);
        const Vec2 size = at(right_, bottom_) - corner;
        canvas_.fill({corner.x, corner.y, size.x, size.y}, white);
        for (int x = graph_.left; x <= graph_.right; ++x) {
            const auto across = static_cast<float>(x);
            canvas_.line(at(across, bottom_), at(across, top_), stroke_ * 0.7F, grid_color);
        }
        for (int y = graph_.bottom; y <= graph_.top; ++y) {
            const auto up = static_cast<float>(y);
            canvas_.line(at(left_, up), at(right_, up), stroke_ * 0.7F, grid_color);
        }
    }

    void draw_axes() const {
        const TextStyle letter{numerals_ * 1.25F, ink, true};
        const Vec2 x_tip = at(right_ + far_margin * 0.9F, 0);
        const Vec2 y_tip = at(0, top_ + far_margin * 0.9F);
        draw_arrow(at(left_, 0), x_tip, {1, 0});
        draw_arrow(at(0, bottom_), y_tip, {0, -1});
        canvas_.text("x", x_tip + Vec2{-unit_ * 0.3F, -letter.size * 0.8F}, letter);
        canvas_.text("y", y_tip + Vec2{letter.size * 0.8F, unit_ * 0.2F}, letter);
    }

    /// From edge to edge of the grid.
    void draw_line() const {
        const Vec2 first = plain(graph_.points[0]);
        const Vec2 way = plain(graph_.points[1]) - first;
        const float slope = way.y / way.x;
        float from = left_;
        float to = right_;
        if (way.y != 0) {
            const float at_bottom = first.x + (bottom_ - first.y) / slope;
            const float at_top = first.x + (top_ - first.y) / slope;
            from = std::max(from, std::min(at_bottom, at_top));
            to = std::min(to, std::max(at_bottom, at_top));
        }
        const auto on_line = [&](float x) { return at(x, first.y + slope * (x - first.x)); };
        canvas_.line(on_line(from), on_line(to), stroke_ * 1.9F, line_color);
    }

    /// Where they would crowd, only every second or fifth.
    void draw_numbers() const {
        const float needed = numerals_ * 1.55F;
        const int every = unit_ >= needed ? 1 : 2 * unit_ >= needed ? 2 : 5;
        for (int x = graph_.left; x <= graph_.right; ++x) {
            if (x != 0 && x % every == 0) {
                draw_number(x, at(static_cast<float>(x), 0), {0, 1});
            }
        }
        for (int y = graph_.bottom; y <= graph_.top; ++y) {
            if (y != 0 && y % every == 0) {
                draw_number(y, at(0, static_cast<float>(y)), {-1, 0});
            }
        }
    }

    void draw_points() const {
        for (const GraphFigure::Point point : graph_.points) {
            const Vec2 place = at(plain(point).x, plain(point).y);
            canvas_.circle(place, stroke_ * 3.3F, white);
            canvas_.circle(place, stroke_ * 2.6F, ink);
        }
    }

private:
    static Vec2 plain(GraphFigure::Point point) {
        return {static_cast<float>(point.x), static_cast<float>(point.y)};
    }

    Vec2 at(float x, float y) const { return origin_ + Vec2{x, -y} * unit_; }

    /// On that side of its tick, or on the other if a dot would hide a part of it.
    void draw_number(int number, Vec2 tick, Vec2 side) const {
        const TextStyle style{numerals_, ink, true, TextAlign::center, white, numerals_ * 0.14F};
        const std::string text = numeral(number);
        const Vec2 size{canvas_.text_width(text, style), numerals_ * 0.8F};
        const Vec2 away = side * ((side.x != 0 ? size.x : size.y) / 2 + numerals_ * 0.5F);
        const Rect covered = Rect::around(tick + away, size).inset(-stroke_ * 2.6F);
        const bool hidden =
            std::any_of(graph_.points.begin(), graph_.points.end(), [&](GraphFigure::Point point) {
                return covered.contains(at(plain(point).x, plain(point).y));
            });
        canvas_.line(tick - side * (stroke_ * 2), tick + side * (stroke_ * 2), stroke_, ink);
        canvas_.text(text, hidden ? tick - away : tick + away, style);
    }

    void draw_arrow(Vec2 from, Vec2 tip, Vec2 way) const {
        const Vec2 base = tip - way * (stroke_ * 5);
        const Vec2 aside = Vec2{way.y, way.x} * (stroke_ * 2.3F);
        canvas_.line(from, base, stroke_, ink);
        canvas_.polygon(std::array{tip, base + aside, base - aside}, ink);
    }

    Canvas& canvas_;
    const GraphFigure& graph_;
    float left_;
    float right_;
    float bottom_;
    float top_;
    float unit_;
    Vec2 origin_;
    float stroke_;
    float numerals_;
};

std::string cell_text(std::optional<int> number) {
    return number ? numeral(*number) : "?";
}

} // namespace

float proportions_of(const GraphFigure& graph) {
    return extent(graph.left, graph.right) / extent(graph.bottom, graph.top);
}

float proportions_of(const TableFigure& table) {
    return cell_proportions * static_cast<float>(table.columns.size() + 1) / 2;
}

void draw_graph(Canvas& canvas, const GraphFigure& graph, Rect room) {
    const GraphPaper paper(canvas, graph, room);
    paper.draw_grid();
    paper.draw_axes();
    paper.draw_line();
    paper.draw_numbers();
    paper.draw_points();
}

void draw_table(Canvas& canvas, const TableFigure& table, Rect room) {
    const Vec2 cell{room.width / static_cast<float>(table.columns.size() + 1), room.height / 2};
    const float stroke = std::clamp(cell.y * 0.04F, 1.5F, 3.0F);
    TextStyle style{cell.y * 0.52F, ink, true};
    float widest = 1;
    for (const TableFigure::Column& column : table.columns) {
        widest = std::max({widest, canvas.text_width(cell_text(column.x), style),
                           canvas.text_width(cell_text(column.y), style)});
    }
    style.size *= std::min(1.0F, cell.x * 0.82F / widest);

    canvas.fill(room, white);
    canvas.fill({room.x, room.y, cell.x, room.height}, heading_fill);
    Vec2 pen = room.origin() + cell * 0.5F;
    canvas.text("x", pen, style);
    canvas.text("y", pen + Vec2{0, cell.y}, style);
    for (const TableFigure::Column& column : table.columns) {
        const float edge = pen.x + cell.x / 2;
        canvas.line({edge, room.y + stroke}, {edge, room.bottom() - stroke}, stroke, ink);
        pen.x += cell.x;
        style.color = column.x ? ink : line_color;
        canvas.text(cell_text(column.x), pen, style);
        style.color = column.y ? ink : line_color;
        canvas.text(cell_text(column.y), pen + Vec2{0, cell.y}, style);
    }
    const Vec2 inward{stroke, 0};
    canvas.line(room.at({0, 0.5F}) + inward, room.at({1, 0.5F}) - inward, stroke, ink);
    canvas.outline(room, stroke, stroke, ink);
}

std::string describe_graph(const GraphFigure& graph, const Translator& tr) {
    std::string points;
    for (const GraphFigure::Point point : graph.points) {
        points += (points.empty() ? "" : ", ") +
                  written_point(std::to_string(point.x), std::to_string(point.y), tr);
    }
    return tr("figures.graph", {{"points", points}});
}

std::string describe_table(const TableFigure& table, const Translator& tr) {
    const auto said = [&tr](std::optional<int> number) {
        return number ? numeral(*number) : tr("figures.unknown");
    };
    std::string pairs;
    for (const TableFigure::Column& column : table.columns) {
        pairs += (pairs.empty() ? "" : "; ") +
                 tr("figures.pair", {{"x", said(column.x)}, {"y", said(column.y)}});
    }
    return tr("figures.table", {{"pairs", pairs}});
}

} // namespace chalkade
