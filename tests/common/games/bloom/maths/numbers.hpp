#pragma once

#include "common/games/bloom/maths/formula.hpp"
#include "common/games/bloom/maths/task.hpp"

#include <ostream>

namespace chalkade::bloom {

inline Rational over(std::int64_t numerator, std::int64_t denominator) {
    return Rational::of(numerator, denominator).value();
}

inline Task posed(AimMode mode, Point tower, Point target, CardPrompt prompt = CardPrompt::slope,
                  std::uint64_t seed = 1) {
    Random random(seed);
    return pose_line(mode, tower, target, {prompt}, random);
}

inline void PrintTo(const Line& line, std::ostream* out) {
    *out << write_line(line);
}

inline void PrintTo(const ExactPoint& point, std::ostream* out) {
    *out << write_point(point, Notation::english);
}

inline void PrintTo(const Point& point, std::ostream* out) {
    *out << write_point(point, Notation::english);
}

inline void PrintTo(Slip slip, std::ostream* out) {
    *out << name_of(slip);
}

inline void PrintTo(const Unreadable& failure, std::ostream* out) {
    *out << "reason " << static_cast<int>(failure.why) << " at " << failure.at << " for "
         << failure.length;
}

} // namespace chalkade::bloom
