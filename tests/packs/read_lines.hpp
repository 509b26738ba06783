#pragma once

#include <optional>
#include <string>
#include <vector>

/// Reads lines, points and numbers as a pupil sees them, with none of the generators' code.
namespace chalkade::test {

struct SeenPoint {
    double x = 0;
    double y = 0;
};

struct SeenLine {
    double a = 0;
    double b = 0;

    double at(double x) const { return a * x + b; }
    bool holds(SeenPoint point) const;
    bool same_as(const SeenLine& other) const;
};

bool near(double one, double other);
SeenLine line_through(SeenPoint one, SeenPoint other);

/// With plain spaces and hyphens for minus signs.
std::string plainly(std::string text);

// These take plain text.
std::vector<SeenLine> formulas_in(const std::string& text);
std::vector<SeenPoint> points_in(const std::string& text);
std::vector<double> numbers_in(const std::string& text);

/// A graph's marked points, or a table's whole columns.
std::vector<SeenPoint> points_of_picture(const std::string& item);
/// The x above a table's `?`.
std::optional<double> gap_in_table(const std::string& item);

} // namespace chalkade::test
