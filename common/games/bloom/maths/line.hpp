#pragma once

#include "common/core/rational.hpp"

#include <cstdint>
#include <optional>

/// Everything in BLOOM is placed in the coordinates that the pupil reads off the axes: y runs up.
namespace chalkade::bloom {

/// A grid point.
struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    auto operator<=>(const Point&) const = default;
};

/// No number that a pupil gives has a larger numerator or denominator, so each fits a row's field
/// and arithmetic on a few of them stays exact.
inline constexpr std::int32_t largest_part = 9'999;

/// y = ax + b.
struct Line {
    Rational a;
    Rational b;

    bool operator==(const Line&) const = default;
};

/// A point as a pupil gives it.
struct ExactPoint {
    Rational x;
    Rational y;

    bool operator==(const ExactPoint&) const = default;
};

/// Whether neither part is beyond `largest_part`.
bool modest(const Rational& number);

/// Nothing when both points have the same x.
std::optional<Line> line_through(Point first, Point second);
/// For a line and an x that are `modest`.
Rational height_at(const Line& line, const Rational& x);
bool passes_through(const Line& line, Point point);
/// Nothing for parallel or equal lines.
std::optional<ExactPoint> crossing(const Line& first, const Line& second);

} // namespace chalkade::bloom
