#include "client/shell/question/spoken_text.hpp"

#include "common/core/text.hpp"

#include <array>

namespace chalkade {
namespace {

/// These follow the question's language, which needn't be the one that the menus are in.
struct Sign {
    std::string_view written;
    std::string_view en;
    std::string_view et;
};

constexpr std::array<Sign, 11> signs{{
    {" + ", " plus ", " pluss "},
    {" − ", " minus ", " miinus "},
    {" × ", " times ", " korda "},
    {" · ", " times ", " korda "},
    {" ÷ ", " divided by ", " jagatud "},
    {" : ", " divided by ", " jagatud "},
    {" = ", " equals ", " võrdub "},
    {" < ", " is less than ", " on väiksem kui "},
    {" > ", " is greater than ", " on suurem kui "},
    {" −", " minus ", " miinus "},
    {"(−", "(minus ", "(miinus "},
}};

std::string with_signs_as_words(std::string_view text, std::string_view language) {
    std::string words = " " + collapse_spaces(text) + " ";
    if (language != "en" && language != "et") {
        return words;
    }
    for (const Sign& sign : signs) {
        for (std::size_t at = 0; (at = words.find(sign.written, at)) != std::string::npos;) {
            words.replace(at, sign.written.size(), language == "et" ? sign.et : sign.en);
        }
    }
    return words;
}

} // namespace

std::vector<std::string> spoken_phrases(std::string_view text, std::string_view language) {
    const std::string words = with_signs_as_words(text, language);
    std::vector<std::string> phrases;
    for (std::size_t start = 0; start < words.size();) {
        const std::size_t gap = std::min(words.find("___", start), words.size());
        phrases.emplace_back(trim(std::string_view(words).substr(start, gap - start)));
        start = words.find_first_not_of('_', gap);
    }
    return phrases;
}

} // namespace chalkade
