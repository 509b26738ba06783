#include "server/workbook/number_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <map>
#include <vector>

namespace chalkade::workbook {
namespace {

constexpr std::size_t longest_format = 255;

/// A run of one letter or digit sign, in lower case; or, with no sign, text to show as it is.
struct Token {
    char sign = 0;
    std::string text;
    /// `[h]`: it goes on counting past a day.
    bool elapsed = false;
};

using Section = std::vector<Token>;

/// Takes one token, or something that shows nothing, off the front.
Token take_token(std::string_view& code) {
    const auto take = [&](std::size_t length) {
        const std::string_view taken = code.substr(0, length);
        code.remove_prefix(taken.size());
        return std::string(taken);
    };
    const char first = static_cast<char>(std::tolower(static_cast<unsigned char>(code.front())));
    if (code.starts_with("General") || code.starts_with("GENERAL") || first == '@') {
        return {'g', take(first == '@' ? 1 : 7)};
    }
    if (code.starts_with("AM/PM") || code.starts_with("am/pm")) {
        return {'p', take(5)};
    }
    if (code.substr(first == '.' ? 1 : 0).find_first_of("0#?") == 0) {
        return {'0', take(code.find_first_not_of("0#?.,/123456789"))};
    }
    if (std::string_view("ymdhs").find(first) != code.npos) {
        return {first, take(code.find_first_not_of(code.front()))};
    }
    take(1);
    if (first == '"' || first == '[') {
        const std::string inside = take(code.find(first == '"' ? '"' : ']'));
        take(1);
        if (first == '[' && inside.find_first_not_of("hms") == inside.npos && !inside.empty()) {
            return {inside.front(), inside, true};
        }
        const bool currency = inside.starts_with('$');
        return {0, first == '"' ? inside : currency ? inside.substr(1, inside.find('-') - 1) : ""};
    }
    if (first == '\\' || first == '_' || first == '*') {
        // `_€` leaves a gap as wide as that sign, which takes three bytes.
        std::string next = take(1);
        while (!code.empty() && (code.front() & 0xC0) == 0x80) {
            next += take(1);
        }
        return {0, first == '\\' ? next : ""};
    }
    return {first == '%' || first == 'e' ? first : '\0', std::string(1, first)};
}

/// For positive numbers, negative ones and zero.
std::vector<Section> sections_of(std::string_view code) {
    std::vector<Section> sections(1);
    while (!code.empty()) {
        if (code.starts_with(';')) {
            code.remove_prefix(1);
            sections.emplace_back();
        } else {
            sections.back().push_back(take_token(code));
        }
    }
    return sections;
}

bool has_sign(const Section& section, std::string_view signs) {
    return std::ranges::any_of(
        section, [&](const Token& token) { return signs.find(token.sign) != signs.npos; });
}

/// A spreadsheet keeps 15 digits, so 0.1 + 0.2 shows as 0.3.
std::string general(double value) {
    const std::string text = fmt::format("{:.15g}", value == 0 ? 0 : value);
    if (text.find("e-") == text.npos || std::abs(value) < 1e-9) {
        return text;
    }
    const std::string fixed = fmt::format("{:.15f}", value);
    return fixed.substr(0, fixed.find_last_not_of('0') + 1);
}

std::string as_decimal(double value, std::string_view pattern) {
    // Commas at the end ask for thousands, millions and so on.
    for (; pattern.ends_with(','); pattern.remove_suffix(1)) {
        value /= 1000;
    }
    const std::string_view after = pattern.substr(std::min(pattern.find('.'), pattern.size()));
    const std::string_view before = pattern.substr(0, pattern.size() - after.size());
    const auto fixed = static_cast<int>(std::ranges::count(after, '0'));
    int decimals = std::min(fixed + static_cast<int>(std::ranges::count(after, '#')), 15);
    const double unit = std::pow(10.0, decimals);
    std::string text =
        fmt::format("{:.{}f}", std::round(value * unit * (1 + 1e-15)) / unit, decimals);
    for (; decimals > fixed && text.ends_with('0'); --decimals) {
        text.pop_back();
    }
    if (text.ends_with('.')) {
        text.pop_back();
    }
    const std::size_t whole = std::min(text.find('.'), text.size());
    const auto least = static_cast<std::size_t>(std::ranges::count(before, '0'));
    return std::string(least > whole ? least - whole : 0, '0') + text;
}

std::string as_fraction(double value, std::string_view pattern, bool mixed) {
    const std::string_view under = pattern.substr(pattern.find('/') + 1);
    int best = 0;
    std::from_chars(under.data(), under.data() + under.size(), best);
    const auto miss = [&](int parts) {
        return std::abs(value - std::round(value * parts) / parts);
    };
    if (best <= 0) {
        best = 1;
        const int most = under.size() > 2 ? 999 : under.size() > 1 ? 99 : 9;
        for (int parts = 2; parts <= most && miss(best) > 1e-12; ++parts) {
            best = miss(parts) < miss(best) - 1e-12 ? parts : best;
        }
    }
    const double parts = std::round(value * best);
    const double whole = mixed ? std::floor(parts / best) : 0;
    const double rest = parts - whole * best;
    if (rest == 0) {
        return general(whole);
    }
    return fmt::format("{}{}/{}", whole > 0 ? general(whole) + " " : "", general(rest), best);
}

std::string as_number(double value, const Section& section) {
    value *= has_sign(section, "%") ? 100 : 1;
    const auto digits = std::ranges::find(section, '0', &Token::sign);
    const auto fraction = std::ranges::find_if(section, [](const Token& token) {
        return token.sign == '0' && token.text.find('/') != token.text.npos;
    });
    if (fraction != section.end()) {
        return as_fraction(value, fraction->text, fraction != digits);
    }
    if (has_sign(section, "e") && digits != section.end()) {
        const auto decimals =
            std::max<std::ptrdiff_t>(std::ranges::count(digits->text, '0'), 1) - 1;
        return fmt::format("{:.{}E}", value, decimals);
    }
    if (std::ranges::count(section, '0', &Token::sign) > 1) {
        return general(value);
    }
    std::string text;
    for (const Token& token : section) {
        text += token.sign == '0'   ? as_decimal(value, token.text)
                : token.sign == 'g' ? general(value)
                                    : token.text;
    }
    return text;
}

std::string name_in(std::string_view names, unsigned place, std::size_t letters) {
    for (; place > 0; --place) {
        names.remove_prefix(names.find(' ') + 1);
    }
    return std::string(names.substr(0, letters == 3 ? 3 : names.find(' ')));
}

/// `m` is the minutes beside hours or seconds, and otherwise the month.
bool means_minutes(const Section& section, std::size_t at) {
    const auto signed_token = [](const Token& token) { return token.sign != 0; };
    const auto here = section.begin() + static_cast<std::ptrdiff_t>(at);
    const auto after = std::find_if(here + 1, section.end(), signed_token);
    const auto before =
        std::find_if(std::make_reverse_iterator(here), section.rend(), signed_token);
    return here->elapsed || (before != section.rend() && before->sign == 'h') ||
           (after != section.end() && after->sign == 's');
}

/// The places of a second that `ss.00` shows.
int decimals_of_seconds(const Section& section) {
    const auto part = std::ranges::find(section, '0', &Token::sign);
    const bool shown = part != section.end() && part->text.starts_with('.');
    return shown ? std::min(static_cast<int>(part->text.size()) - 1, 3) : 0;
}

ShownNumber as_moment(double days, const Section& section, bool counts_from_1904) {
    using namespace std::chrono;
    const int decimals = decimals_of_seconds(section);
    const std::int64_t per_second = std::llround(std::pow(10.0, decimals));
    const std::int64_t parts = std::llround(days * 86'400 * static_cast<double>(per_second));
    const std::int64_t all = parts / per_second;
    // Day 60 is a 29 February that 1900 never had.
    const sys_days start =
        counts_from_1904 ? year(1904) / 1 / 1 : year(1899) / 12 / (days < 60 ? 31 : 30);
    const sys_days day = start + std::chrono::days(all / 86'400);
    const year_month_day date(day);
    const std::int64_t hour = all / 3600 % 24;
    ShownNumber shown;
    for (std::size_t at = 0; at < section.size(); ++at) {
        const Token& token = section[at];
        const std::size_t letters = token.text.size();
        const auto count = [&](auto number) {
            return fmt::format("{:0{}}", number, letters > 1 ? 2 : 1);
        };
        const bool month = token.sign == 'm' && !means_minutes(section, at);
        shown.is_date |= month || token.sign == 'd';
        if (month) {
            shown.text += letters < 3 ? count(static_cast<unsigned>(date.month()))
                                      : name_in("January February March April May June July August "
                                                "September October November December ",
                                                static_cast<unsigned>(date.month()) - 1, letters);
        } else if (token.sign == 'd') {
            shown.text += letters < 3
                              ? count(static_cast<unsigned>(date.day()))
                              : name_in("Sunday Monday Tuesday Wednesday Thursday Friday Saturday ",
                                        weekday(day).c_encoding(), letters);
        } else if (token.sign == 'y') {
            shown.text += count(static_cast<int>(date.year()) % (letters > 2 ? 10'000 : 100));
        } else if (token.sign == 'h') {
            shown.text += count(token.elapsed            ? all / 3600
                                : has_sign(section, "p") ? (hour + 11) % 12 + 1
                                                         : hour);
        } else if (token.sign == 'm' || token.sign == 's') {
            const std::int64_t units = token.sign == 'm' ? all / 60 : all;
            shown.text += count(token.elapsed ? units : units % 60);
        } else if (token.sign == '0' && decimals > 0) {
            shown.text += fmt::format(".{:0{}}", parts % per_second, decimals);
        } else {
            shown.text += token.sign != 'p' ? token.text : hour < 12 ? "AM" : "PM";
        }
    }
    return shown;
}

} // namespace

std::string_view built_in_format(std::uint32_t id) {
    // 14 and 22 follow the reader's country, so they get the form that no country misreads.
    static const std::map<std::uint32_t, std::string_view> formats{
        {1, "0"},           {2, "0.00"},        {3, "0"},
        {4, "0.00"},        {9, "0%"},          {10, "0.00%"},
        {11, "0.00E+00"},   {12, "# ?/?"},      {13, "# ?\?/??"},
        {14, "yyyy-mm-dd"}, {15, "d-mmm-yy"},   {16, "d-mmm"},
        {17, "mmm-yy"},     {18, "h:mm AM/PM"}, {19, "h:mm:ss AM/PM"},
        {20, "h:mm"},       {21, "h:mm:ss"},    {22, "yyyy-mm-dd h:mm"},
        {37, "0"},          {38, "0"},          {39, "0.00"},
        {40, "0.00"},       {45, "mm:ss"},      {46, "[h]:mm:ss"},
        {47, "mm:ss.0"}};
    const auto found = formats.find(id);
    return found == formats.end() ? std::string_view() : found->second;
}

ShownNumber show_number(std::string_view stored, std::string_view format, bool counts_from_1904) {
    double value = 0;
    const char* end = stored.data() + stored.size();
    if (const auto read = std::from_chars(stored.data(), end, value);
        read.ec != std::errc() || read.ptr != end || !std::isfinite(value)) {
        return {std::string(stored)};
    }
    if (format.empty() || format.size() > longest_format || std::abs(value) >= 1e15) {
        return {general(value)};
    }
    const std::vector<Section> sections = sections_of(format);
    const bool own_sign = value < 0 && sections.size() > 1;
    const Section& section = sections[own_sign ? 1 : 0];
    if (!has_sign(section, "ymdhs")) {
        const std::string text = as_number(std::abs(value), section);
        // Accounts mark a loss by colour or brackets, which a pupil wouldn't read as a minus.
        const bool marked = own_sign && text.find('-') != text.npos;
        return {!has_sign(section, "0g") ? general(value)
                : value < 0 && !marked   ? "-" + as_number(-value, sections[0])
                                         : text};
    }
    constexpr double last_day = 2'958'465;
    return value < 0 || value > last_day ? ShownNumber{general(value)}
                                         : as_moment(value, section, counts_from_1904);
}

} // namespace chalkade::workbook
