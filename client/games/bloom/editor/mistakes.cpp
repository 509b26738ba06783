#include "client/games/bloom/editor/mistakes.hpp"

#include <array>
#include <vector>

namespace chalkade::bloom::editor {
namespace {

struct Mistake {
    std::string_view name;
    /// As `parse_level` words it. The first gap is the field, and up to two values follow.
    std::string_view pattern;
};

constexpr std::string_view gap = "{}";

constexpr std::array<Mistake, 20> mistakes{{
    {"missing", "{} is missing."},
    {"unknown", "{} isn't a known field."},
    {"twice", "{} is given twice."},
    {"listed", "{} is in the list already."},
    {"deep", "{} is nested too deeply."},
    {"syntax", "{} isn't valid {} (line {})."},
    {"binary", "{} isn't UTF-8 text."},
    {"object", "{} must be an object, in { }."},
    {"list", "{} must be a list of at most {}, in [ ]."},
    {"whole", "{} must be a whole number from {} to {}."},
    {"flag", "{} must be true or false."},
    {"text", "{} must be text, in quotes."},
    {"name", "{} must be one of {}."},
    {"point", "{} must be a point, such as {}."},
    {"slope",
     "{} must be a whole number or a fraction in quotes, such as {}, with parts up to {}."},
    {"rows", "{} must have {} rows."},
    {"signs", "{} must be {} of the signs {}."},
    {"crowd", "{} takes the wave past {} Bloomers."},
    {"title", "{} must be one line of at most {} characters."},
    {"version", "{} is {}, but this Chalkade reads levels up to version {}."},
}};

/// What stands in the pattern's gaps. Empty if the message doesn't fit it.
std::vector<std::string_view> gaps_in(std::string_view message, std::string_view pattern) {
    std::vector<std::string_view> filled;
    while (pattern.starts_with(gap)) {
        pattern.remove_prefix(gap.size());
        const std::string_view words = pattern.substr(0, pattern.find(gap));
        pattern.remove_prefix(words.size());
        const std::size_t at = pattern.empty() ? message.rfind(words) : message.find(words);
        if (at == std::string_view::npos) {
            return {};
        }
        filled.push_back(message.substr(0, at));
        message.remove_prefix(at + words.size());
    }
    return message.empty() ? filled : std::vector<std::string_view>();
}

} // namespace

std::optional<std::string> mistake_in_words(std::string_view message, const Translator& tr) {
    for (const Mistake& mistake : mistakes) {
        std::vector<std::string_view> filled = gaps_in(message, mistake.pattern);
        if (filled.empty()) {
            continue;
        }
        filled.resize(3);
        const std::string field = filled[0] == "The level file" ? tr("bloom_editor.mistake.file")
                                                                : std::string(filled[0]);
        return tr("bloom_editor.mistake." + std::string(mistake.name),
                  {{"field", field}, {"first", filled[1]}, {"second", filled[2]}});
    }
    return std::nullopt;
}

} // namespace chalkade::bloom::editor
