#include "client/games/bloom/aim/dials.hpp"
#include "client/games/bloom/aim/working.hpp"
#include "common/core/text.hpp"
#include "tests/client/headless/headless.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <map>

namespace chalkade::bloom::aim {
namespace {

using Letters = std::map<char32_t, Rational>;

/// School arithmetic, kept apart from the game's own formula reader.
class Arithmetic {
public:
    Arithmetic(const std::string& text, Letters letters)
        : text_(to_code_points(text)), letters_(std::move(letters)) {
        std::erase(text_, U' ');
    }

    /// The value of each side of a chain of equations.
    std::vector<Rational> sides() {
        std::vector<Rational> values{sum()};
        while (take(U'=')) {
            values.push_back(sum());
        }
        EXPECT_EQ(at_, text_.size());
        return values;
    }

private:
    char32_t next() const { return text_[at_]; }

    bool take(char32_t sign) {
        const bool found = next() == sign;
        at_ += found ? 1 : 0;
        return found;
    }

    Rational sum() {
        Rational total = next() == U'−' ? Rational(0) : product();
        while (next() == U'+' || next() == U'−') {
            const bool adds = text_[at_++] == U'+';
            total = (adds ? total.plus(product()) : total.minus(product())).value();
        }
        return total;
    }

    Rational product() {
        Rational total = factor();
        while (take(U'·') || next() == U'/' || letters_.contains(next())) {
            total = (take(U'/') ? total.divided_by(factor()) : total.times(factor())).value();
        }
        return total;
    }

    Rational factor() {
        if (take(U'(')) {
            const Rational inside = sum();
            EXPECT_TRUE(take(U')'));
            return inside;
        }
        if (letters_.contains(next())) {
            return letters_[text_[at_++]];
        }
        const std::size_t end = std::min(text_.find_first_not_of(U"0123456789", at_), text_.size());
        const std::size_t start = std::exchange(at_, end);
        return std::stoi(to_utf8(text_.substr(start, end - start)));
    }

    std::u32string text_;
    Letters letters_;
    std::size_t at_ = 0;
};

void expect_true(const Formula& formula, const Letters& letters) {
    const std::vector<Rational> sides = Arithmetic(plain(formula), letters).sides();
    ASSERT_GE(sides.size(), 2U) << plain(formula);
    for (const Rational& side : sides) {
        EXPECT_TRUE(side == sides.front()) << plain(formula);
    }
}

Axes any_axes(Random& random) {
    const std::int32_t left = -random.between(0, board_width);
    return {left, -random.between(0, board_height)};
}

Point any_point(const Axes& axes, Random& random) {
    const std::int32_t x = random.between(axes.left, axes.right());
    return {x, random.between(axes.bottom, axes.top())};
}

Point any_point_beside(Point other, const Axes& axes, Random& random) {
    Point point = other;
    while (point.x == other.x) {
        point = any_point(axes, random);
    }
    return point;
}

Task any_task(AimMode mode, const Axes& axes, Random& random) {
    const Point tower = any_point(axes, random);
    const Point target = any_point_beside(tower, axes, random);
    return pose_line(mode, tower, target, {CardPrompt::slope}, random);
}

/// With the arrows alone: the slope first, then b in ones, then in parts.
void dial_to(Dials& dials, const Line& wanted) {
    constexpr int patience = 1000;
    for (int press = 0; press < patience && dials.line().a != wanted.a; ++press) {
        dials.step_a(dials.line().a < wanted.a ? 1 : -1);
    }
    for (int press = 0; press < patience && dials.line().b != wanted.b; ++press) {
        const bool near = std::abs(to_float(dials.line().b) - to_float(wanted.b)) < 0.999F;
        if (near && dials.b_step() >= 1 && dials.has_strides()) {
            dials.change_stride();
        } else {
            dials.step_b(dials.line().b < wanted.b ? 1 : -1);
        }
    }
}

TEST(AimDials, ReachEveryTasksAnswerAndNeverStartOnIt) {
    for (std::uint64_t seed = 0; seed < test::seed_count(400); ++seed) {
        Random random(seed);
        const Axes axes = any_axes(random);
        const Task task = any_task(AimMode::adjust, axes, random);
        Dials dials(task, {.slopes = {1, *Rational::of(-1, 2)}, .extreme = seed % 2 == 0}, axes);
        EXPECT_FALSE(passes_through(dials.line(), task.tower)) << seed;
        EXPECT_FALSE(passes_through(dials.line(), task.target)) << seed;

        dial_to(dials, std::get<Line>(right_reply(task)));
        EXPECT_TRUE(judge(task, dials.line()).value().correct) << seed;
    }
}

TEST(AimDials, OfferTheSameSlopesWhicheverOfTheLevelsIsTheAnswer) {
    const Aiming aiming{.slopes = {2, *Rational::of(1, 2), *Rational::of(-2, 3)}};
    const auto slopes_upward = [&aiming](Point target) {
        Dials dials({.mode = AimMode::adjust, .tower = {0, 4}, .target = target}, aiming, {});
        std::string slopes;
        for (int press = 0; press < 12; ++press) {
            dials.step_a(1);
            slopes += plain(number(dials.line().a)) + " ";
        }
        return slopes;
    };
    for (const Point target : {Point{1, 6}, {2, 5}, {3, 2}}) {
        EXPECT_EQ(slopes_upward(target), "1/3 1/2 2/3 1 2 3 4 5 5 5 5 5 ");
    }
}

TEST(AimWorking, IsTrueForEveryLineAndTable) {
    const Translator tr = test::built_translator("en");
    for (std::uint64_t seed = 0; seed < test::seed_count(400); ++seed) {
        Random random(seed);
        const Axes axes = any_axes(random);
        const Task task = any_task(AimMode::table, axes, random);
        const Line line = line_through(task.tower, task.target).value();
        const auto at = [&line](std::int32_t x) {
            return Letters{{U'a', line.a}, {U'b', line.b}, {U'x', x}, {U'y', height_at(line, x)}};
        };
        const std::vector<WorkedStep> steps = working_of(task, tr);
        ASSERT_EQ(steps.size(), 3 + task.xs.size());
        for (std::size_t step = 0; step < steps.size(); ++step) {
            expect_true(steps[step].formula, at(step < 3 ? task.tower.x : task.xs[step - 3]));
        }
        expect_true(steps[2].formula, at(task.target.x));
    }
}

TEST(AimWorking, IsTrueAtEveryCrossingAndEndsInIt) {
    const Translator tr = test::built_translator("en");
    int solved = 0;
    for (std::uint64_t seed = 0; seed < test::seed_count(400); ++seed) {
        Random random(seed);
        const Axes axes = any_axes(random);
        const Task shot = any_task(AimMode::write, axes, random);
        const Point at = shot.target;
        const Point way = random.pick(std::vector<Point>{{1, 0}, {0, 1}, {1, 1}, {1, -1}});
        std::variant<Stretch, Line> meets =
            Stretch{{at.x - way.x, at.y - way.y}, {at.x + way.x, at.y + way.y}};
        if (seed % 2 == 0) {
            meets = line_through(at, any_point_beside(at, axes, random)).value();
        }
        const auto task = pose_solve(shot.tower, line_through(shot.tower, at).value(), meets);
        if (!task) {
            continue;
        }
        ++solved;
        const std::vector<WorkedStep> steps = working_of(*task, tr);
        for (std::size_t step = 0; step + 1 < steps.size(); ++step) {
            expect_true(steps[step].formula, {{U'x', at.x}, {U'y', at.y}});
        }
        EXPECT_EQ(plain(steps.back().formula),
                  "(" + plain(number(at.x)) + ", " + plain(number(at.y)) + ")");
    }
    EXPECT_GT(solved, 300);
}

} // namespace
} // namespace chalkade::bloom::aim
