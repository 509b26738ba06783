#include "tests/packs/read_lines.hpp"

#include <cmath>
#include <regex>
#include <utility>

namespace chalkade::test {
namespace {

template <typename Read>
auto all_in(const std::string& text, const std::regex& pattern, Read read) {
    std::vector<decltype(read(std::smatch()))> found;
    for (std::sregex_iterator match(text.begin(), text.end(), pattern), end; match != end;
         ++match) {
        found.push_back(read(*match));
    }
    return found;
}

double number_of(const std::ssub_match& above, const std::ssub_match& below) {
    return (above.matched ? std::stod(above) : 1) / (below.matched ? std::stod(below) : 1);
}

SeenPoint point_of(const std::smatch& match) {
    return {std::stod(match[1]), std::stod(match[2])};
}

SeenLine sum_of_terms(const std::string& terms) {
    static const std::regex term(R"((-)? ?(?:\(?(\d+)(?:/(\d+)\))?(x)?|(x)))");
    SeenLine line;
    for (const std::smatch& match :
         all_in(terms, term, [](const std::smatch& one) { return one; })) {
        const double value = (match[1].matched ? -1 : 1) * number_of(match[2], match[3]);
        (match[4].matched || match[5].matched ? line.a : line.b) += value;
    }
    return line;
}

} // namespace

bool near(double one, double other) {
    return std::abs(one - other) < 1e-9;
}

bool SeenLine::holds(SeenPoint point) const {
    return near(at(point.x), point.y);
}

bool SeenLine::same_as(const SeenLine& other) const {
    return near(a, other.a) && near(b, other.b);
}

SeenLine line_through(SeenPoint one, SeenPoint other) {
    const double a = (other.y - one.y) / (other.x - one.x);
    return {a, one.y - a * one.x};
}

std::string plainly(std::string text) {
    for (const auto& [fancy, plain] : {std::pair<std::string, char>{"\u00A0", ' '}, {"−", '-'}}) {
        for (std::size_t at = 0; (at = text.find(fancy, at)) != std::string::npos;) {
            text.replace(at, fancy.size(), 1, plain);
        }
    }
    return text;
}

std::vector<SeenLine> formulas_in(const std::string& text) {
    static const std::regex formula(R"(y = (-?[\d()/x]+(?: [+-] [\d()/x]+)?))");
    return all_in(text, formula, [](const std::smatch& match) { return sum_of_terms(match[1]); });
}

std::vector<SeenPoint> points_in(const std::string& text) {
    static const std::regex point(R"(\((-?\d+)[,;] (-?\d+)\))");
    return all_in(text, point, point_of);
}

std::vector<double> numbers_in(const std::string& text) {
    static const std::regex number(R"((-?\d+)(?:/(\d+))?)");
    return all_in(text, number,
                  [](const std::smatch& match) { return number_of(match[1], match[2]); });
}

std::vector<SeenPoint> points_of_picture(const std::string& item) {
    static const std::regex pair(R"(:(-?\d+),(-?\d+))");
    return all_in(item, pair, point_of);
}

std::optional<double> gap_in_table(const std::string& item) {
    static const std::regex gap(R"(:(-?\d+),\?)");
    std::smatch match;
    return std::regex_search(item, match, gap) ? std::optional(std::stod(match[1])) : std::nullopt;
}

} // namespace chalkade::test
