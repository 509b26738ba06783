#include "common/games/bloom/maths/slips.hpp"

#include <algorithm>
#include <utility>

namespace chalkade::bloom {
namespace {

/// One of the line's two numbers, as a pupil might take it.
struct Taken {
    Rational value;
    std::vector<Slip> slips;
};

std::vector<Taken> slopes_taken(const Rational& a) {
    std::vector<Taken> slopes{{a, {}}};
    if (a == 0) {
        return slopes;
    }
    slopes.push_back({opposite(a), {Slip::slope_sign}});
    const Rational inverse = Rational(1).divided_by(a).value();
    if (inverse != a) {
        slopes.push_back({inverse, {Slip::run_over_rise}});
        slopes.push_back({opposite(inverse), {Slip::slope_sign, Slip::run_over_rise}});
    }
    return slopes;
}

std::optional<Rational> x_intercept(const Line& line) {
    return opposite(line.b).divided_by(line.a);
}

std::vector<Taken> intercepts_taken(const Shot& shot) {
    const Rational& b = shot.line.b;
    std::vector<Taken> intercepts{{b, {}}};
    const auto add = [&](const Rational& value, Slip slip) {
        if (value != b) {
            intercepts.push_back({value, {slip}});
        }
    };
    add(opposite(b), Slip::b_sign);
    add(x_intercept(shot.line).value_or(b), Slip::x_intercept_for_b);
    add(shot.tower.y, Slip::tower_height_for_b);
    return intercepts;
}

std::vector<Slip> joined(std::vector<Slip> slips, const std::vector<Slip>& more) {
    for (const Slip slip : more) {
        const auto place = std::lower_bound(slips.begin(), slips.end(), slip);
        if (place == slips.end() || *place != slip) {
            slips.insert(place, slip);
        }
    }
    return slips;
}

void add_if_wrong(std::vector<Mistake>& mistakes, const Shot& shot, Mistake mistake) {
    if (!mistake.slips.empty() && mistake.slips.size() <= 2 && mistake.line != shot.line &&
        modest_line(mistake.line)) {
        mistakes.push_back(std::move(mistake));
    }
}

/// The plain ones first. Then a wrong slope whose b was rightly worked out from one of the two
/// points, and the line through both points read backwards.
std::vector<Mistake> all_mistakes(const Shot& shot) {
    std::vector<Mistake> mistakes = plain_mistakes(shot);
    for (const Taken& slope : slopes_taken(shot.line.a)) {
        for (const Point point : {shot.tower, shot.target}) {
            add_if_wrong(mistakes, shot, {line_with_slope(slope.value, point), slope.slips});
        }
    }
    const std::optional<Line> mirrored =
        line_through({shot.tower.y, shot.tower.x}, {shot.target.y, shot.target.x});
    if (mirrored) {
        add_if_wrong(mistakes, shot, {*mirrored, {Slip::x_and_y_swapped}});
    }
    return mistakes;
}

template <typename Fits>
std::vector<Slip> blame(const std::vector<Mistake>& mistakes, const Fits& fits) {
    std::vector<Slip> alone;
    std::vector<Slip> in_pairs;
    for (const Mistake& mistake : mistakes) {
        if (fits(mistake)) {
            std::vector<Slip>& blamed = mistake.slips.size() == 1 ? alone : in_pairs;
            blamed = joined(blamed, mistake.slips);
        }
    }
    return alone.empty() ? in_pairs : alone;
}

} // namespace

Rational opposite(const Rational& number) {
    return Rational(0).minus(number).value();
}

Line line_with_slope(const Rational& a, Point through) {
    return {a, Rational(through.y).minus(a.times(through.x).value()).value()};
}

bool modest_line(const Line& line) {
    return modest(line.a) && modest(line.b);
}

std::optional<Shot> shot_in(const Task& task) {
    for (const std::int32_t part : {task.tower.x, task.tower.y, task.target.x, task.target.y}) {
        if (!modest(Rational(part))) {
            return std::nullopt;
        }
    }
    const std::optional<Line> line = line_through(task.tower, task.target);
    if (!line || !modest_line(*line)) {
        return std::nullopt;
    }
    return Shot{*line, task.tower, task.target};
}

std::vector<Mistake> plain_mistakes(const Shot& shot) {
    std::vector<Mistake> mistakes;
    const std::vector<Taken> intercepts = intercepts_taken(shot);
    for (const Taken& a : slopes_taken(shot.line.a)) {
        for (const Taken& b : intercepts) {
            const std::vector<Slip> slips = joined(a.slips, b.slips);
            add_if_wrong(mistakes, shot, {{a.value, b.value}, slips});
            if (a.value != b.value) {
                add_if_wrong(mistakes, shot,
                             {{b.value, a.value}, joined(slips, {Slip::a_and_b_swapped})});
            }
        }
    }
    return mistakes;
}

std::optional<Line> slipped_line(const Shot& shot, Slip slip) {
    for (const Mistake& mistake : all_mistakes(shot)) {
        if (mistake.slips == std::vector{slip}) {
            return mistake.line;
        }
    }
    return std::nullopt;
}

std::vector<Slip> slips_in_line(const Shot& shot, const Line& line) {
    return blame(all_mistakes(shot), [&](const Mistake& wrong) { return wrong.line == line; });
}

std::vector<Slip> slips_in_slope(const Shot& shot, const Rational& a) {
    std::vector<Mistake> mistakes{{{shot.line.b, shot.line.a}, {Slip::a_and_b_swapped}}};
    for (const Taken& slope : slopes_taken(shot.line.a)) {
        add_if_wrong(mistakes, shot, {{slope.value, shot.line.b}, slope.slips});
    }
    return blame(mistakes, [&](const Mistake& wrong) { return wrong.line.a == a; });
}

std::vector<Slip> slips_in_table(const Shot& shot, const std::vector<std::int32_t>& xs,
                                 const std::vector<Rational>& ys) {
    // A pupil can read the tower's and the target's heights off the board, and slip in the rest.
    const auto follows = [&](const Line& line, const auto& read_off) {
        for (std::size_t cell = 0; cell < xs.size(); ++cell) {
            if (ys[cell] != height_at(read_off(xs[cell]) ? shot.line : line, xs[cell])) {
                return false;
            }
        }
        return true;
    };
    const auto none = [](std::int32_t) { return false; };
    const auto marked = [&](std::int32_t x) { return x == shot.tower.x || x == shot.target.x; };
    const auto all_but_b = [](std::int32_t x) { return x != 0; };
    return blame(all_mistakes(shot), [&](const Mistake& wrong) {
        const bool points_read_rightly = wrong.slips.back() != Slip::x_and_y_swapped;
        const bool only_b_wrong = wrong.line.a == shot.line.a && follows(wrong.line, all_but_b);
        return follows(wrong.line, none) ||
               (points_read_rightly && (only_b_wrong || follows(wrong.line, marked)));
    });
}

} // namespace chalkade::bloom
