#include "client/games/bloom/aim/dials.hpp"

#include "client/games/bloom/aim/working.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace chalkade::bloom::aim {
namespace {

constexpr std::int32_t least_steepest = 5;
constexpr std::int32_t long_stride = 5;

Rational ratio(std::int64_t top, std::int64_t bottom) {
    return Rational::of(top, bottom).value_or(0);
}

/// Each slope hides among all those with its denominator, up to the next whole number either way.
std::vector<Rational> ladder_for(const std::vector<Rational>& slopes) {
    std::vector<Rational> ladder;
    for (const Rational& slope : slopes) {
        // No two grid points make a finer or a steeper slope than these.
        const std::int64_t parts = std::min<std::int64_t>(slope.denominator(), board_width);
        const std::int64_t wholes = std::abs(slope.numerator()) / slope.denominator();
        const std::int64_t reach = (std::min<std::int64_t>(wholes, board_height) + 1) * parts;
        for (std::int64_t top = -reach; top <= reach; ++top) {
            const Rational rung = ratio(top, parts);
            const auto place = std::lower_bound(ladder.begin(), ladder.end(), rung);
            if (place == ladder.end() || *place != rung) {
                ladder.insert(place, rung);
            }
        }
    }
    return ladder;
}

} // namespace

Dials::Dials(const Task& task, const Aiming& aiming, const Axes& axes)
    : lowest_b_(axes.bottom), highest_b_(axes.top()) {
    const Line wanted = wanted_line(task);
    std::vector<Rational> slopes = aiming.slopes;
    slopes.push_back(wanted.a);
    slopes.emplace_back(least_steepest - 1);
    slopes_ = ladder_for(slopes);

    free_b_ = aiming.extreme || wanted.b.denominator() != 1 || wanted.b < lowest_b_ ||
              wanted.b > highest_b_;
    if (free_b_) {
        const auto reach = static_cast<std::int32_t>(slopes_.back().numerator()) * board_width;
        lowest_b_ -= reach;
        highest_b_ += reach;
    }
    std::int32_t height = axes.bottom + board_height / 2 + 1;
    while (height == task.tower.y || height == task.target.y) {
        ++height;
    }
    start_ = line_ = {0, height};
}

void Dials::step_a(int way) {
    const auto at = std::find(slopes_.begin(), slopes_.end(), line_.a) - slopes_.begin() + way;
    if (at >= 0 && at < std::ssize(slopes_)) {
        line_.a = slopes_[static_cast<std::size_t>(at)];
    }
}

/// A fraction that is left over from another slope gives way to the next value of this one's.
void Dials::step_b(int way) {
    const std::int64_t parts = line_.a.denominator();
    const float scaled = to_float(line_.b) * static_cast<float>(parts);
    if (parts % line_.b.denominator() != 0) {
        set_b(ratio(std::lround(way > 0 ? std::ceil(scaled) : std::floor(scaled)), parts));
        return;
    }
    set_b((way > 0 ? line_.b.plus(b_step()) : line_.b.minus(b_step())).value_or(0));
}

Rational Dials::b_step() const {
    if (stride_ == Stride::part) {
        return ratio(1, line_.a.denominator());
    }
    return stride_ == Stride::five ? long_stride : 1;
}

void Dials::change_stride() {
    if (stride_ == Stride::five) {
        stride_ = line_.a.denominator() > 1 ? Stride::part : Stride::one;
    } else {
        stride_ = b_step() == 1 ? Stride::five : Stride::one;
    }
}

void Dials::turn_to(float slope) {
    const auto angle_off = [slope](const Rational& each) {
        return std::abs(std::atan(to_float(each)) - std::atan(slope));
    };
    line_.a = *std::min_element(slopes_.begin(), slopes_.end(),
                                [&](const Rational& one, const Rational& other) {
                                    return angle_off(one) < angle_off(other);
                                });
}

void Dials::slide_to(float intercept) {
    const std::int64_t parts = free_b_ ? line_.a.denominator() : 1;
    set_b(ratio(std::lround(intercept * static_cast<float>(parts)), parts));
}

void Dials::set_b(const Rational& b) {
    line_.b = std::clamp(b, Rational(lowest_b_), Rational(highest_b_));
}

} // namespace chalkade::bloom::aim
