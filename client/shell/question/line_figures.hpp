#pragma once

#include "client/gfx/canvas.hpp"
#include "client/ui/translator.hpp"
#include "common/questions/line_figures.hpp"

#include <string>

/// Graphs and tables in questions: their width over their height, their drawing, and their words.
namespace chalkade {

float proportions_of(const GraphFigure& graph);
float proportions_of(const TableFigure& table);

/// `room` has the figure's proportions.
void draw_graph(Canvas& canvas, const GraphFigure& graph, Rect room);
void draw_table(Canvas& canvas, const TableFigure& table, Rect room);

std::string describe_graph(const GraphFigure& graph, const Translator& tr);
std::string describe_table(const TableFigure& table, const Translator& tr);

} // namespace chalkade
