#pragma once

#include "common/core/rational.hpp"

#include <cstdint>
#include <variant>
#include <vector>

namespace chalkade {

/// A try as a picture on axes, so that a class's answers to one task can be laid over each other.
struct Plot {
    struct Point {
        Rational x;
        Rational y;

        bool operator==(const Point&) const = default;
    };
    /// y = ax + b.
    struct Line {
        Rational a;
        Rational b;

        bool operator==(const Line&) const = default;
    };
    using Figure = std::variant<Point, Line>;

    std::int32_t left = 0;
    std::int32_t right = 0;
    std::int32_t bottom = 0;
    std::int32_t top = 0;
    /// What the task showed, without giving its answer away.
    std::vector<Figure> given;
    Figure expected;
    /// A line, or a point, or the points of a table.
    std::vector<Figure> answered;

    bool operator==(const Plot&) const = default;
};

} // namespace chalkade
