#include "common/questions/generators/lines.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <string>

namespace chalkade::generators {
namespace {

constexpr Number largest_part = 4;
constexpr std::uint32_t double_slip_percent = 55;

bool is_double(const Slip& slip) {
    return slip.misconception.find('|') != std::string_view::npos;
}

std::string_view first_name(const Slip& slip) {
    return slip.misconception.substr(0, slip.misconception.find(' '));
}

Slips without_repeats(const Value& answer, const Slips& slips) {
    std::vector<std::string> seen{write(answer)};
    Slips kept;
    for (const Slip& slip : slips) {
        const std::string written = write(slip.value);
        if (std::find(seen.begin(), seen.end(), written) == seen.end()) {
            seen.push_back(written);
            kept.push_back(slip);
        }
    }
    return kept;
}

} // namespace

Ratio ratio_of(Number above, Number below) {
    const Number divisor = std::gcd(above, below) * (below < 0 ? -1 : 1);
    return {above / divisor, below / divisor};
}

Ratio opposite(Ratio number) {
    return {-number.above, number.below};
}

Ratio inverse(Ratio number) {
    return ratio_of(number.below, number.above);
}

Number height_at(const Formula& line, Number x) {
    return line.a.above * x / line.a.below + line.b;
}

bool lies_on(const Formula& line, GridPoint point) {
    return (point.y - line.b) * line.a.below == line.a.above * point.x;
}

Number draw_signed(Number least, Number most, Random& random) {
    const Number size = random.between(least, most);
    return random.chance(50) ? size : -size;
}

Formula draw_line(Number run, Random& random) {
    std::vector<Number> rises;
    for (Number rise = 1; rise <= largest_part; ++rise) {
        if (std::gcd(rise, run) == 1) {
            rises.push_back(rise);
        }
    }
    const Number rise = random.pick(rises);
    Number height = random.between(1, run == 1 ? largest_part - 1 : largest_part);
    height += run == 1 && height >= rise ? 1 : 0;
    const Ratio a{random.chance(50) ? rise : -rise, run};
    return {a, random.chance(50) ? height : -height};
}

Stretch draw_stretch(const Formula& line, Number reach, Random& random) {
    std::vector<GridPoint> points;
    for (Number x = -reach; x <= reach; ++x) {
        if (x % line.a.below == 0 && std::abs(height_at(line, x)) <= reach) {
            points.push_back({x, height_at(line, x)});
        }
    }
    const auto count = static_cast<std::uint32_t>(points.size());
    const std::uint32_t apart = count > 2 && random.chance(50) ? 2 : 1;
    const std::uint32_t first = random.below(count - apart);
    return {points[first], points[first + apart]};
}

Figure graph_through(const Stretch& stretch, Number reach) {
    const std::string axis = std::to_string(-reach) + ":" + std::to_string(reach) + ":";
    return {"graph:" + axis + axis + write(stretch.from) + ":" + write(stretch.to)};
}

NamedValues working_for(const Formula& line, const Stretch& stretch) {
    return {{"p", stretch.from},
            {"q", stretch.to},
            {"rise", Ratio{stretch.to.y - stretch.from.y}},
            {"run", stretch.to.x - stretch.from.x},
            {"way", std::string_view(line.a.above > 0 ? "up" : "down")},
            {"a", line.a},
            {"b", Ratio{line.b}},
            {"formula", line}};
}

Boards line_boards(const Value& answer, const Slips& slips, Random& random) {
    const Slips distinct = without_repeats(answer, slips);
    Slips singles = distinct;
    std::erase_if(singles, is_double);
    random.shuffle(singles);
    Slips doubles = distinct;
    std::erase_if(doubles, [&singles](const Slip& slip) {
        return !is_double(slip) ||
               slip.misconception.find(singles[0].misconception) == std::string_view::npos;
    });
    if (!doubles.empty() && random.chance(double_slip_percent)) {
        return {answer, {singles[0], random.pick(doubles)}};
    }
    return {answer, {singles.at(0), singles.at(1)}};
}

Draw with_slip_names(Draw draw) {
    draw.working.push_back({"slip1", first_name(draw.boards.wrong[0])});
    draw.working.push_back({"slip2", first_name(draw.boards.wrong[1])});
    return draw;
}

} // namespace chalkade::generators
