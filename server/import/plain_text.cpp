#include "server/import/plain_text.hpp"

#include "common/core/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>

namespace chalkade::importer {
namespace {

/// Unicode's own bound for stream-safe text. Normalising sorts each run in quadratic time.
constexpr std::size_t most_marks_in_a_row = 30;
constexpr std::size_t longest_keyword_bytes = 160;

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

std::string mapped(std::string_view text, unsigned options) {
    utf8proc_uint8_t* out = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
        static_cast<utf8proc_ssize_t>(text.size()), &out, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(out, &std::free);
    if (size < 0) {
        return std::string(text);
    }
    return {reinterpret_cast<const char*>(out), static_cast<std::size_t>(size)};
}

bool is_invisible(char32_t point) {
    const bool control = point < 0x20 || (point >= 0x7F && point < 0xA0);
    const bool space = point >= U'\t' && point <= U'\r';
    return (control && !space) || point == 0xAD || point == 0x200B || point == 0xFEFF ||
           point == 0xFFFE || point == 0xFFFF;
}

bool is_mark(char32_t point) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

std::string without_invisibles(std::string_view text) {
    std::u32string kept;
    std::size_t marks = 0;
    for (const char32_t point : to_code_points(text)) {
        if (is_invisible(point)) {
            continue;
        }
        marks = point >= 0x300 && is_mark(point) ? marks + 1 : 0;
        if (marks <= most_marks_in_a_row) {
            kept += point;
        }
    }
    return to_utf8(kept);
}

bool is_tidy_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }) &&
           !contains(text, "  ") && trim(text).size() == text.size();
}

} // namespace

bool is_among(std::string_view word, std::string_view words) {
    if (word.empty() || contains(word, " ")) {
        return false;
    }
    for (std::size_t at = words.find(word); at != nowhere; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return true;
        }
    }
    return false;
}

std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        character = is_letter(character) ? static_cast<char>(character | 0x20) : character;
    }
    return lower;
}

std::string with_ascii_digits(std::string_view text) {
    std::u32string points = to_code_points(text);
    for (char32_t& point : points) {
        point = point >= U'０' && point <= U'９' ? point - U'０' + U'0' : point;
    }
    return to_utf8(points);
}

std::string replaced(std::string_view text, std::string_view part, std::string_view by) {
    std::string out;
    for (std::size_t at = text.find(part); at != nowhere; at = text.find(part)) {
        out.append(text.substr(0, at)).append(by);
        text.remove_prefix(at + part.size());
    }
    return out.append(text);
}

std::string percent_decoded(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool escape = text.size() > 2 && text.front() == '%' &&
                            std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1;
        out += escape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(escape ? 3 : 1);
    }
    return out;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators,
                                    std::size_t most) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = text.find_first_of(separators); at != nowhere && pieces.size() < most;
         at = text.find_first_of(separators)) {
        pieces.push_back(trim(text.substr(0, at)));
        text.remove_prefix(at + 1);
    }
    pieces.push_back(trim(text));
    return pieces;
}

std::optional<std::size_t> parse_count(std::string_view digits) {
    if (digits.empty() || digits.size() > 9 || !std::ranges::all_of(digits, is_digit)) {
        return std::nullopt;
    }
    std::size_t count = 0;
    for (const char digit : digits) {
        count = count * 10 + static_cast<std::size_t>(digit - '0');
    }
    return count;
}

std::string tidy_text(std::string_view text) {
    if (is_tidy_ascii(text)) {
        return std::string(text);
    }
    const std::string visible = without_invisibles(text);
    std::string tidy;
    for (std::string_view rest = visible; !rest.empty();) {
        const std::string_view line = take_line(rest);
        const std::string words = collapse_spaces(line);
        if (!words.empty() && !tidy.empty()) {
            const std::size_t indent = line.find_first_not_of(' ');
            tidy.append("\n").append(indent > 1 ? indent : 0, ' ');
        }
        tidy += words;
    }
    return is_ascii(tidy) ? tidy : mapped(tidy, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string keyword_of(std::string_view text) {
    if (text.size() > longest_keyword_bytes) {
        return {};
    }
    std::string keyword =
        is_ascii(text) ? ascii_lower(text)
                       : mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                          UTF8PROC_STRIPMARK | UTF8PROC_IGNORE | UTF8PROC_LUMP);
    std::erase_if(keyword, [](char byte) {
        return (byte & 0x80) == 0 && !is_letter(byte) && !is_digit(byte);
    });
    return keyword;
}

std::string shortened(std::string_view text, std::size_t characters) {
    const std::u32string points = to_code_points(text.substr(0, 4 * (characters + 1)));
    if (points.size() <= characters) {
        return to_utf8(points);
    }
    return to_utf8(points.substr(0, characters - 1)) + "…";
}

std::string in_quotes(std::string_view text) {
    return "“" + collapse_spaces(tidy_text(shortened(text, 40))) + "”";
}

} // namespace chalkade::importer
