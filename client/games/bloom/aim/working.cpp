#include "client/games/bloom/aim/working.hpp"

#include "common/games/bloom/maths/formula.hpp"

#include <utility>

namespace chalkade::bloom::aim {
namespace {

using Steps = std::vector<WorkedStep>;

Rational difference(const Rational& from, const Rational& taken) {
    return from.minus(taken).value_or(0);
}

std::string subtraction(std::int32_t from, std::int32_t taken) {
    return plain(number(from) + " − " + operand(taken));
}

Formula slope_working(const Task& task) {
    const Point left = std::min(task.tower, task.target);
    const Point right = std::max(task.tower, task.target);
    const Rational a = wanted_line(task).a;
    Formula chain = Formula("a", palette::slope) + " = " +
                    fraction(subtraction(right.y, left.y), subtraction(right.x, left.x));
    const Rational rise = difference(right.y, left.y);
    const Rational run = difference(right.x, left.x);
    if (run != 1 && run.numerator() != a.denominator()) {
        chain = chain + " = " + fraction(write_number(rise), write_number(run));
    }
    return chain + " = " + number(a, palette::slope);
}

Formula height_working(const Line& line, const Rational& x) {
    return Formula("y") + " = " + number(line.a, palette::slope) + " · " + operand(x) +
           added(line.b, palette::intercept) + " = " + number(height_at(line, x));
}

WorkedStep height_step(const Line& line, const Rational& x, const Translator& tr) {
    return {tr("bloom_aim.step.height", {{"x", write_number(x)}}), height_working(line, x)};
}

Steps line_steps(const Task& task, const Translator& tr) {
    const Line line = wanted_line(task);
    const std::string tower = write_point(task.tower, notation_of(tr.language()));
    Steps steps;
    steps.push_back({tr("bloom_aim.step.slope"), slope_working(task)});
    steps.push_back({tr("bloom_aim.step.intercept", {{"point", tower}}),
                     intercept_working(line.a, task.tower)});
    steps.push_back({tr("bloom_aim.step.function"), formula_of(line)});
    if (task.mode == AimMode::table) {
        for (const std::int32_t x : task.xs) {
            steps.push_back(height_step(line, x, tr));
        }
    }
    return steps;
}

WorkedStep point_step(const Task& task, std::string caption, const Translator& tr) {
    return {std::move(caption), write_point(wanted_point(task), notation_of(tr.language()))};
}

Steps coordinate_steps(const Task& task, const Translator& tr) {
    Steps steps;
    steps.push_back({tr("bloom_aim.step.read_x"), Formula("x") + " = " + number(task.target.x)});
    steps.push_back({tr("bloom_aim.step.read_y"), Formula("y") + " = " + number(task.target.y)});
    steps.push_back(point_step(task, tr("bloom_aim.step.pair"), tr));
    return steps;
}

Steps solve_steps(const Task& task, const Translator& tr) {
    const ExactPoint crossing = wanted_point(task);
    Steps steps;
    if (const std::optional<Line> other = met_line(task)) {
        steps.push_back(
            {tr("bloom_aim.step.equate"), right_side(task.line) + " = " + right_side(*other)});
        const Rational factor = difference(task.line.a, other->a);
        const Formula gathered =
            times_x(factor, palette::outline) + " = " + number(difference(other->b, task.line.b));
        if (plain(gathered) != plain(steps.back().formula)) {
            steps.push_back({tr("bloom_aim.step.gather"), gathered});
        }
        if (factor != 1) {
            steps.push_back({tr("bloom_aim.step.divide", {{"factor", write_number(factor)}}),
                             Formula("x") + " = " + number(crossing.x)});
        }
    } else {
        steps.push_back({tr("bloom_aim.step.upright"), met_equation(task)});
    }
    steps.push_back(height_step(task.line, crossing.x, tr));
    steps.push_back(point_step(task, tr("bloom_aim.step.crossing"), tr));
    return steps;
}

} // namespace

bool asks_for_line(const Task& task) {
    return task.mode != AimMode::coordinates && task.mode != AimMode::solve;
}

Line wanted_line(const Task& task) {
    return line_through(task.tower, task.target).value_or(Line{});
}

ExactPoint wanted_point(const Task& task) {
    const Reply reply = right_reply(task);
    const auto* point = std::get_if<ExactPoint>(&reply);
    return point != nullptr ? *point : ExactPoint{};
}

std::optional<Line> met_line(const Task& task) {
    if (const auto* stretch = std::get_if<Stretch>(&task.meets)) {
        return line_through(stretch->from, stretch->to);
    }
    return std::get<Line>(task.meets);
}

Formula met_equation(const Task& task) {
    if (const std::optional<Line> line = met_line(task)) {
        return formula_of(*line);
    }
    return Formula("x") + " = " + number(std::get<Stretch>(task.meets).from.x);
}

Formula intercept_working(const Rational& a, Point through) {
    const Rational b = difference(through.y, a.times(through.x).value_or(0));
    return Formula("b", palette::intercept) + " = " + "y − " + Formula("a", palette::slope) + "x" +
           " = " + number(through.y) + " − " + operand(a, palette::slope) + " · " +
           operand(through.x) + " = " + number(b, palette::intercept);
}

std::vector<WorkedStep> working_of(const Task& task, const Translator& tr) {
    if (asks_for_line(task)) {
        return line_steps(task, tr);
    }
    return task.mode == AimMode::solve ? solve_steps(task, tr) : coordinate_steps(task, tr);
}

} // namespace chalkade::bloom::aim
