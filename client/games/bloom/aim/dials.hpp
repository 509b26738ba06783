#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "common/games/bloom/level/sites.hpp"

#include <vector>

namespace chalkade::bloom::aim {

/// The line that is being adjusted, and the values that its a and b can take. Those come from the
/// level's slopes, so that they say nothing about one task's answer.
class Dials {
public:
    /// It starts level, and through neither the tower nor the target.
    Dials(const Task& task, const Aiming& aiming, const Axes& axes);

    const Line& line() const { return line_; }
    bool moved() const { return line_ != start_; }

    /// `way` is 1 or −1. At the end of its range a dial stays put.
    void step_a(int way);
    void step_b(int way);

    /// Where b may be a fraction or far off the board, its step can be changed: 1, 5, or the part
    /// of 1 that the present slope calls for.
    bool has_strides() const { return free_b_; }
    Rational b_step() const;
    void change_stride();

    /// These take the nearest value that the dial has.
    void turn_to(float slope);
    void slide_to(float intercept);

private:
    enum class Stride : std::uint8_t { one, five, part };

    void set_b(const Rational& b);

    /// Rising.
    std::vector<Rational> slopes_;
    bool free_b_ = false;
    std::int32_t lowest_b_ = 0;
    std::int32_t highest_b_ = 0;
    Stride stride_ = Stride::one;
    Line start_;
    Line line_;
};

} // namespace chalkade::bloom::aim
