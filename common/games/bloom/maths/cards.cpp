#include "common/games/bloom/maths/cards.hpp"

#include <algorithm>
#include <cstdlib>

namespace chalkade::bloom {
namespace {

constexpr std::size_t card_count = 3;
/// A steeper slope on a card could be ruled out at a glance.
constexpr std::int64_t steepest_likely = 4;

template <typename T>
void add_if_new(std::vector<T>& items, const T& item) {
    if (std::find(items.begin(), items.end(), item) == items.end()) {
        items.push_back(item);
    }
}

/// Slopes of 0, 1 and −1 have too few slips, and are made up with their neighbours.
std::vector<Rational> slopes_for(const Line& right, Random& random) {
    std::vector<Rational> slopes{right.a};
    const Rational inverse = Rational(1).divided_by(right.a).value_or(right.a);
    std::vector<Rational> others{opposite(right.a), inverse, opposite(inverse)};
    if (inverse == right.a) {
        add_if_new(slopes, opposite(right.a));
        if (right.b.denominator() == 1 && std::abs(right.b.numerator()) <= steepest_likely) {
            add_if_new(slopes, right.b);
        }
        others = right.a == 0 ? std::vector<Rational>{1, -1} : std::vector<Rational>{0, 2, -2};
    } else if (right.a.denominator() == 1) {
        // Where every slope is whole, the only whole number among the cards would give itself away.
        add_if_new(slopes, opposite(right.a));
    }
    random.shuffle(others);
    for (const Rational& slope : others) {
        add_if_new(slopes, slope);
    }
    slopes.resize(card_count);
    return slopes;
}

/// The right line, and three wrong ones.
using Square = std::vector<Line>;

std::vector<Square> squares_for(const Shot& shot) {
    std::vector<Mistake> mistakes = plain_mistakes(shot);
    // Where b is whole, a card whose b isn't could be ruled out at a glance.
    std::erase_if(mistakes, [&](const Mistake& mistake) {
        return mistake.line.b.denominator() > shot.line.b.denominator();
    });
    std::vector<Square> squares;
    for (const Mistake& both : mistakes) {
        if (both.slips.size() != 2) {
            continue;
        }
        Square square{shot.line, both.line};
        for (const Mistake& one : mistakes) {
            if (one.slips.size() == 1 &&
                (one.slips[0] == both.slips[0] || one.slips[0] == both.slips[1])) {
                add_if_new(square, one.line);
            }
        }
        if (square.size() == card_count + 1) {
            squares.push_back(square);
        }
    }
    return squares;
}

/// For a line such as y = 0, which slips leave as it is.
Square square_of_neighbours(const Line& right) {
    const Rational a = right.a.plus(1).value();
    const Rational b = right.b.plus(1).value();
    return {right, {a, right.b}, {right.a, b}, {a, b}};
}

} // namespace

std::vector<Line> cards_for(const Shot& shot, CardPrompt prompt, Random& random) {
    std::vector<Line> cards;
    if (prompt == CardPrompt::slope) {
        for (const Rational& a : slopes_for(shot.line, random)) {
            cards.push_back(line_with_slope(a, shot.tower));
        }
        return cards;
    }
    const std::vector<Square> squares = squares_for(shot);
    cards = squares.empty() ? square_of_neighbours(shot.line) : random.pick(squares);
    cards.erase(cards.begin() + random.between(1, 3));
    return cards;
}

} // namespace chalkade::bloom
