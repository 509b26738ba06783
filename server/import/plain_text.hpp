#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The parts of the importer. What is in this namespace is for use only inside this folder.
namespace chalkade::importer {

inline constexpr std::size_t nowhere = std::string_view::npos;

inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

inline bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != nowhere;
}

/// Whether `word` is in a list of words with one space between each two.
bool is_among(std::string_view word, std::string_view words);

std::string ascii_lower(std::string_view text);
/// Full-width digits, which East Asian keyboards type, become ordinary ones.
std::string with_ascii_digits(std::string_view text);
std::string replaced(std::string_view text, std::string_view part, std::string_view by);

/// `%20` becomes a space. The result may not be valid UTF-8.
std::string percent_decoded(std::string_view text);

/// Takes the first line off `text`, and returns it without its line break.
std::string_view take_line(std::string_view& text);

/// The trimmed pieces. After `most` of them, the rest is one more piece.
std::vector<std::string_view> split(std::string_view text, std::string_view separators,
                                    std::size_t most);

/// Up to nine digits and nothing else.
std::optional<std::size_t> parse_count(std::string_view digits);

/// The form that a bank holds: NFC, with no control characters, empty lines or runs of spaces.
/// Lines after the first keep their indentation, which matters in a program's text.
std::string tidy_text(std::string_view text);

/// The form in which column names and keywords are compared: lower case, with no accents, spaces
/// or punctuation, so that "Õige_vastus:" is "oigevastus". Empty for a long text.
std::string keyword_of(std::string_view text);

/// At most `characters` long, ending in "…" if it was cut.
std::string shortened(std::string_view text, std::size_t characters);

/// Shortened and in quotation marks, for a message.
std::string in_quotes(std::string_view text);

} // namespace chalkade::importer
