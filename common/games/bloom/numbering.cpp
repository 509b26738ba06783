#include "common/games/bloom/numbering.hpp"

namespace chalkade::bloom {
namespace {

enum Form : std::size_t { accept_form, card_form, line_form, table_form, point_form };

struct Numbers {
    using List = std::vector<Rational>;

    List operator()(const Accept& /*accept*/) const { return {}; }
    List operator()(const PickCard& pick) const { return {Rational(pick.card)}; }
    List operator()(const Line& line) const { return {line.a, line.b}; }
    List operator()(const FillTable& table) const { return table.ys; }
    List operator()(const ExactPoint& point) const { return {point.x, point.y}; }
};

} // namespace

std::vector<Rational> numbers_in(const Reply& reply) {
    return std::visit(Numbers{}, reply);
}

std::optional<Reply> reply_of(std::size_t form, const std::vector<Rational>& numbers) {
    if (form == accept_form && numbers.empty()) {
        return Accept{};
    }
    if (form == card_form && numbers.size() == 1 && numbers[0].denominator() == 1) {
        return PickCard{static_cast<std::int32_t>(numbers[0].numerator())};
    }
    if (form == line_form && numbers.size() == 2) {
        return Line{numbers[0], numbers[1]};
    }
    if (form == table_form) {
        return FillTable{numbers};
    }
    if (form == point_form && numbers.size() == 2) {
        return ExactPoint{numbers[0], numbers[1]};
    }
    return std::nullopt;
}

} // namespace chalkade::bloom
