#include "common/core/rational.hpp"

#include "common/core/text.hpp"

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

constexpr std::int64_t largest_part = 1'000'000'000'000'000'000;
constexpr std::size_t most_digits = 18;

bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

std::optional<Rational> parse_digits(std::string_view digits) {
    if (digits.empty() || !std::all_of(digits.begin(), digits.end(), is_digit)) {
        return std::nullopt;
    }
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    if (digits.size() > most_digits) {
        return std::nullopt;
    }
    std::int64_t value = 0;
    for (const char digit : digits) {
        value = value * 10 + (digit - '0');
    }
    return Rational::of(value, 1);
}

std::optional<Rational> times_power_of_ten(std::optional<Rational> number, std::int64_t power) {
    for (; number && *number != 0 && power > 0; --power) {
        number = number->times(10);
    }
    for (; number && *number != 0 && power < 0; ++power) {
        number = number->divided_by(10);
    }
    return number;
}

/// Removes a leading sign, and returns it as 1 or -1.
std::int32_t take_sign(std::string_view& text) {
    for (const std::string_view minus : {"-", "−", "–"}) {
        if (text.starts_with(minus)) {
            text.remove_prefix(minus.size());
            return -1;
        }
    }
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    return 1;
}

/// Joins `10 000`. Spaces anywhere else stay, and make the number unreadable.
std::string without_group_spaces(std::string_view whole) {
    std::string digits(whole);
    for (std::size_t end = digits.size(); end > 4 && digits[end - 4] == ' '; end -= 4) {
        digits.erase(end - 4, 1);
    }
    return digits;
}

std::optional<Rational> parse_decimal(std::string_view text) {
    std::int64_t power = 0;
    if (const std::size_t at = text.find_first_of("eE"); at != std::string_view::npos) {
        std::string_view exponent = text.substr(at + 1);
        const std::int32_t sign = take_sign(exponent);
        const std::optional<Rational> size = parse_digits(exponent);
        if (!size) {
            return std::nullopt;
        }
        power = sign * size->numerator();
        text = text.substr(0, at);
    }
    const std::size_t mark = text.find_first_of(".,");
    std::string digits = without_group_spaces(text.substr(0, mark));
    if (mark != std::string_view::npos) {
        std::string_view decimals = text.substr(mark + 1);
        while (decimals.size() > 1 && decimals.back() == '0') {
            decimals.remove_suffix(1);
        }
        digits += decimals;
        power -= static_cast<std::int64_t>(decimals.size());
    }
    return times_power_of_ten(parse_digits(digits), power);
}

std::optional<Rational> parse_fraction(std::string_view above, std::string_view below) {
    std::optional<Rational> whole = Rational(0);
    if (const std::size_t space = above.rfind(' '); space != std::string_view::npos) {
        whole = parse_digits(above.substr(0, space));
        above.remove_prefix(space + 1);
    }
    const std::optional<Rational> numerator = parse_decimal(above);
    const std::optional<Rational> denominator = parse_decimal(below);
    if (!whole || !numerator || !denominator) {
        return std::nullopt;
    }
    const std::optional<Rational> part = numerator->divided_by(*denominator);
    return part ? whole->plus(*part) : std::nullopt;
}

bool has_ending_decimal(std::int64_t denominator) {
    for (const std::int64_t factor : {2, 5}) {
        while (denominator % factor == 0) {
            denominator /= factor;
        }
    }
    return denominator == 1;
}

} // namespace

std::optional<Rational> Rational::reduced(Wide numerator, Wide denominator) {
    if (denominator == 0) {
        return std::nullopt;
    }
    Wide divisor = numerator < 0 ? -numerator : numerator;
    for (Wide rest = denominator < 0 ? -denominator : denominator; rest != 0;) {
        divisor = std::exchange(rest, divisor % rest);
    }
    if (denominator < 0) {
        divisor = -divisor;
    }
    numerator /= divisor;
    denominator /= divisor;
    if (numerator > largest_part || numerator < -largest_part || denominator > largest_part) {
        return std::nullopt;
    }
    Rational result;
    result.numerator_ = static_cast<std::int64_t>(numerator);
    result.denominator_ = static_cast<std::int64_t>(denominator);
    return result;
}

std::optional<Rational> Rational::of(std::int64_t numerator, std::int64_t denominator) {
    return reduced(numerator, denominator);
}

std::strong_ordering Rational::operator<=>(const Rational& other) const {
    return Wide{numerator_} * other.denominator_ <=> Wide{other.numerator_} * denominator_;
}

std::optional<Rational> Rational::plus(const Rational& other) const {
    return reduced(Wide{numerator_} * other.denominator_ + Wide{other.numerator_} * denominator_,
                   Wide{denominator_} * other.denominator_);
}

std::optional<Rational> Rational::minus(const Rational& other) const {
    Rational opposite = other;
    opposite.numerator_ = -other.numerator_;
    return plus(opposite);
}

std::optional<Rational> Rational::times(const Rational& other) const {
    return reduced(Wide{numerator_} * other.numerator_, Wide{denominator_} * other.denominator_);
}

std::optional<Rational> Rational::divided_by(const Rational& other) const {
    return reduced(Wide{numerator_} * other.denominator_, Wide{denominator_} * other.numerator_);
}

bool Rational::within(const Rational& tolerance, const Rational& target) const {
    // The bounds come from the key alone, so no typed number can make them overflow.
    const Rational low = target.minus(tolerance).value_or(target);
    const Rational high = target.plus(tolerance).value_or(target);
    return low <= *this && *this <= high;
}

std::optional<Rational> parse_number(std::string_view text) {
    const std::string tidy = collapse_spaces(text);
    std::string_view rest = tidy;
    const std::int32_t sign = take_sign(rest);
    rest = trim(rest);
    const std::size_t slash = rest.find('/');
    const std::optional<Rational> size =
        slash == std::string_view::npos
            ? parse_decimal(rest)
            : parse_fraction(trim(rest.substr(0, slash)), trim(rest.substr(slash + 1)));
    return size ? size->times(sign) : std::nullopt;
}

std::string to_string(const Rational& number, char decimal_mark) {
    if (!has_ending_decimal(number.denominator())) {
        return std::to_string(number.numerator()) + "/" + std::to_string(number.denominator());
    }
    const bool negative = number.numerator() < 0;
    const auto size = static_cast<std::uint64_t>(number.numerator() * (negative ? -1 : 1));
    const auto denominator = static_cast<std::uint64_t>(number.denominator());
    std::string text = (negative ? "-" : "") + std::to_string(size / denominator);
    if (size % denominator != 0) {
        text += decimal_mark;
    }
    for (std::uint64_t rest = size % denominator; rest != 0; rest = rest * 10 % denominator) {
        text += static_cast<char>('0' + rest * 10 / denominator);
    }
    return text;
}

} // namespace chalkade
