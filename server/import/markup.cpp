#include "server/import/markup.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/html.hpp"
#include "server/import/plain_text.hpp"

#include <cmark.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace chalkade::importer {
namespace {

/// No text of more bytes than this fits the limit in characters.
constexpr std::size_t most_text_bytes = 4 * limits::question_characters;

/// cmark takes quadratic time over thousands of links that don't close.
constexpr std::ptrdiff_t most_links = 100;

std::string markdown_to_text(std::string_view source, Remarks& remarks) {
    if (source.size() > most_text_bytes) {
        remarks.fail_too_long();
        return {};
    }
    // A lone line is never a list or a quotation: "> 5" and "1990." are answers.
    const std::string markdown =
        (contains(source, "\n") || source.starts_with("# ") ? "" : "<a></a>") +
        (std::ranges::count(source, '[') > most_links ? replaced(source, "[", "&#91;")
                                                      : std::string(source));
    const std::unique_ptr<char, decltype(&std::free)> html(
        cmark_markdown_to_html(markdown.data(), markdown.size(), CMARK_OPT_UNSAFE), &std::free);
    return html_to_text(html.get(), UnknownTags::keep_as_text, remarks);
}

bool has_entity(std::string_view text) {
    constexpr std::size_t longest_name = 10;
    for (std::size_t at = text.find('&'); at != nowhere; at = text.find('&', at + 1)) {
        const std::string_view rest = text.substr(at + 1, longest_name);
        const auto end = std::ranges::find_if_not(rest, [](char character) {
            return is_letter(character) || is_digit(character) || character == '#';
        });
        if (end != rest.end() && *end == ';' && end - rest.begin() > 1) {
            return true;
        }
    }
    return false;
}

std::string unstated_to_text(std::string_view source, Remarks& remarks) {
    const bool elements = has_html_elements(source);
    if (!elements && (source.size() > most_text_bytes || !has_entity(source))) {
        return std::string(source);
    }
    std::string text = elements ? html_to_text(source, UnknownTags::keep_as_text, remarks)
                                : without_entities(source, remarks);
    if (elements || tidy_text(text) != tidy_text(source)) {
        remarks.warn("Text that looks like HTML is shown without its tags and codes.");
    }
    return text;
}

std::string without_markup(std::string_view source, Markup markup, Remarks& remarks) {
    switch (markup) {
    case Markup::unstated:
        return unstated_to_text(source, remarks);
    case Markup::html:
        return html_to_text(source, UnknownTags::drop, remarks);
    case Markup::markdown:
        return markdown_to_text(source, remarks);
    case Markup::plain:
        break;
    }
    return std::string(source);
}

bool encloses(std::string_view text, std::string_view opening, std::string_view closing) {
    const std::size_t at = text.find(opening);
    return at != nowhere && text.find(closing, at + opening.size() + 1) != nowhere;
}

bool has_formula(std::string_view text) {
    return encloses(text, "$$", "$$") || encloses(text, "\\(", "\\)") ||
           encloses(text, "\\[", "\\]") || contains(text, "\\frac") || contains(text, "\\sqrt");
}

/// UTF-8 that was once read as a Windows code page has "Ã¤" for "ä".
bool has_garbled_letters(std::string_view text) {
    return contains(text, "\uFFFD") || contains(text, "Ã\xC2") || contains(text, "â€");
}

} // namespace

std::string readable_text(std::string_view source, Markup markup, Remarks& remarks) {
    source = trim(source);
    if (source.empty()) {
        return {};
    }
    const std::string plain = without_markup(source, markup, remarks);
    std::string text = plain.size() > 2 * most_text_bytes ? std::string() : tidy_text(plain);
    if (plain.size() > 2 * most_text_bytes ||
        (text.size() > limits::question_characters &&
         count_characters(text) > limits::question_characters)) {
        remarks.fail_too_long();
        return {};
    }
    if (has_formula(markup == Markup::markdown ? source : text)) {
        remarks.warn("A formula can't be drawn, and is shown as it was typed.");
    }
    if (encloses(text, "[sound:", "]")) {
        remarks.warn("A sound can't be played, and its name is shown instead.");
    }
    if (has_garbled_letters(text)) {
        remarks.warn("Some letters look damaged. Correct them, and save the file as UTF-8.");
    }
    return text;
}

} // namespace chalkade::importer
