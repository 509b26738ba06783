#pragma once

#include "common/core/result.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The small parts of reading a score.
namespace chalkade::audio {

using Words = std::span<const std::string_view>;

/// At every one of the separators, keeping empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Up to the first word that starts with `#`.
std::vector<std::string_view> words_of(std::string_view line);

std::string in_quotes(std::string_view word);

Error bad_score(std::string message);

struct Bounds {
    double low = 0;
    double high = 0;
    bool whole = false;
};

/// The error names `what` and its bounds.
Result<double> read_number(std::string_view word, std::string_view what, Bounds bounds);

} // namespace chalkade::audio
