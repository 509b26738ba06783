#include "client/audio/words.hpp"

#include "common/core/rational.hpp"

#include <cmath>

namespace chalkade::audio {
namespace {

std::string bound_text(double bound) {
    constexpr std::int64_t thousandths = 1000;
    return to_string(Rational::of(std::llround(bound * thousandths), thousandths).value());
}

} // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find_first_of(separators); end != std::string_view::npos;
         end = text.find_first_of(separators)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    for (const std::string_view word : split(line, " \t\r")) {
        if (word.empty()) {
            continue;
        }
        if (word.front() == '#') {
            break;
        }
        words.push_back(word);
    }
    return words;
}

std::string in_quotes(std::string_view word) {
    return '"' + std::string(word) + '"';
}

Error bad_score(std::string message) {
    return {"bad_score", std::move(message)};
}

Result<double> read_number(std::string_view word, std::string_view what, Bounds bounds) {
    if (const auto exact = parse_number(word)) {
        const double number =
            static_cast<double>(exact->numerator()) / static_cast<double>(exact->denominator());
        const bool in_bounds = number >= bounds.low && number <= bounds.high;
        if (in_bounds && (!bounds.whole || exact->denominator() == 1)) {
            return number;
        }
    }
    return bad_score(in_quotes(what) + " takes a " + (bounds.whole ? "whole " : "") +
                     "number from " + bound_text(bounds.low) + " to " + bound_text(bounds.high) +
                     ", not " + in_quotes(word) + ".");
}

} // namespace chalkade::audio
