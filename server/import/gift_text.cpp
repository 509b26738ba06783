#include "server/import/gift_text.hpp"

#include "common/core/text.hpp"
#include "server/import/plain_text.hpp"

#include <array>

namespace chalkade::importer {
namespace {

bool starts_escape(std::string_view text, std::size_t at) {
    constexpr std::string_view escapable = ":#={}~\\n";
    return text[at] == '\\' && at + 1 < text.size() && escapable.find(text[at + 1]) != nowhere;
}

/// A line break in the file only wraps the text, except in Markdown; `\n` starts a new line.
std::string unescaped(std::string_view text, Markup markup) {
    std::string out;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (starts_escape(text, at)) {
            ++at;
            out += text[at] == 'n' ? '\n' : text[at];
        } else {
            const bool wraps = markup == Markup::plain || markup == Markup::unstated;
            out += text[at] == '\n' && wraps ? ' ' : text[at];
        }
    }
    return out;
}

} // namespace

std::size_t find_any_unescaped(std::string_view text, std::string_view signs, std::size_t from) {
    for (std::size_t at = from; at < text.size(); ++at) {
        if (starts_escape(text, at)) {
            ++at;
            continue;
        }
        for (const char sign : signs) {
            if (text[at] == sign) {
                return at;
            }
        }
    }
    return nowhere;
}

std::size_t find_unescaped(std::string_view text, std::string_view sign, std::size_t from) {
    std::size_t at = find_any_unescaped(text, sign.substr(0, 1), from);
    while (at != nowhere && !text.substr(at).starts_with(sign)) {
        at = find_any_unescaped(text, sign.substr(0, 1), at + 1);
    }
    return at;
}

std::optional<Markup> take_markup_tag(std::string_view& text) {
    constexpr std::array<std::pair<std::string_view, Markup>, 4> tags{{
        {"[html]", Markup::html},
        {"[markdown]", Markup::markdown},
        {"[plain]", Markup::plain},
        {"[moodle]", Markup::unstated},
    }};
    text = trim(text);
    for (const auto& [tag, markup] : tags) {
        if (text.starts_with('[') && ascii_lower(text.substr(0, tag.size())) == tag) {
            text = trim(text.substr(tag.size()));
            return markup;
        }
    }
    return std::nullopt;
}

std::string gift_text(std::string_view source, Markup inherited, Remarks& remarks) {
    const Markup markup = take_markup_tag(source).value_or(inherited);
    return readable_text(unescaped(source, markup), markup, remarks);
}

} // namespace chalkade::importer
