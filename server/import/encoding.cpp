#include "server/import/encoding.hpp"

#include "common/core/text.hpp"
#include "server/import/plain_text.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

namespace chalkade::importer {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view replacement = "\uFFFD";
constexpr std::size_t sample_bytes = 64 * std::size_t{1024};
/// With fewer bytes outside ASCII than this, uchardet is often wrong.
constexpr std::size_t enough_evidence = 200;

struct Alphabet {
    const char* encoding;
    std::u32string_view letters;
};

constexpr std::u32string_view estonian = U"õäöüšžÕÄÖÜŠŽ";
constexpr std::u32string_view symbols = U"£§©®°±²³µ¼½¾÷«»‘“”„•™";
constexpr std::u32string_view joiners = U"\u00A0€·×–—’…";

/// uchardet can't tell Latin code pages apart in a short file, but only the right one spells the
/// whole file in one language's letters. The earlier wins a tie.
constexpr std::array alphabets{
    Alphabet{"WINDOWS-1252", estonian},
    Alphabet{"WINDOWS-1257", estonian},
    Alphabet{"WINDOWS-1252", U"äöüßéåæøÄÖÜÉÅÆØ"},
    Alphabet{"WINDOWS-1252", U"àâçéèêëîïôœùûüÀÂÇÉÈÊÎÔŒ"},
    Alphabet{"WINDOWS-1252", U"áéíóúñü¿¡ºªÁÉÍÓÚÑ"},
    Alphabet{"WINDOWS-1252", U"áàâãçéêíóôõúºªÁÀÂÃÇÉÊÍÓÔÕÚ"},
    Alphabet{"WINDOWS-1252", U"àèéìòùÀÈÉÌÒÙ"},
    Alphabet{"WINDOWS-1252", U"áðéíóúýþæöÁÐÉÍÓÚÝÞÆÖ"},
    Alphabet{"WINDOWS-1257", U"āčēģīķļņšūžĀČĒĢĪĶĻŅŠŪŽ"},
    Alphabet{"WINDOWS-1257", U"ąčęėįšųūžĄČĘĖĮŠŲŪŽ"},
    Alphabet{"WINDOWS-1250", U"ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"},
    Alphabet{"WINDOWS-1250", U"áäčďéěíľňóôřšťúůýžÁČĎÉĚÍĽŇÓŘŠŤÚŮÝŽ"},
    Alphabet{"WINDOWS-1250", U"áéíóöőúüűÁÉÍÓÖŐÚÜŰ"},
    Alphabet{"WINDOWS-1250", U"ăâîşţĂÂÎŞŢ"},
    Alphabet{"WINDOWS-1250", U"čćđšžČĆĐŠŽ"},
    Alphabet{"WINDOWS-1254", U"çğıöşüâÇĞİÖŞÜ"},
    Alphabet{"ISO-8859-15", estonian},
    Alphabet{"MACINTOSH", estonian},
    Alphabet{"CP775", estonian},
};

bool is_high(char byte) {
    return (byte & 0x80) != 0;
}

/// `unit` is how many bytes to pass over where the text is damaged. Empty for an unknown encoding.
std::string converted(std::string_view bytes, const char* encoding, std::size_t unit = 1) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return {};
    }
    std::string text;
    std::array<char, 4096> buffer{};
    char* in = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    for (bool flushed = false; !flushed;) {
        char* out = buffer.data();
        std::size_t room = buffer.size();
        flushed = left == 0;
        const std::size_t result = iconv(converter, flushed ? nullptr : &in, &left, &out, &room);
        const bool damaged = result == static_cast<std::size_t>(-1) && errno != E2BIG;
        text.append(buffer.data(), out);
        if (damaged) {
            text += replacement;
            in += std::min(unit, left);
            left -= std::min(unit, left);
        }
    }
    iconv_close(converter);
    return text;
}

std::optional<std::string> from_wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return converted(bytes, "UTF-32", 4);
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return converted(bytes, "UTF-16", 2);
    }
    // With no byte-order mark, UTF-16 shows in the zero half of each space, digit and line end.
    const std::string_view sample = bytes.substr(0, sample_bytes);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < sample.size(); ++at) {
        zeros[at % 2] += sample[at] == '\0' ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more > 3 && more > sample.size() / 16 && more > 8 * fewer) {
        return converted(bytes, zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE", 2);
    }
    return std::nullopt;
}

bool is_binary(std::string_view bytes) {
    const std::string_view sample =
        bytes.substr(0, std::min(sample_bytes, bytes.find_last_not_of('\0')));
    const auto controls = static_cast<std::size_t>(std::ranges::count_if(sample, [](char byte) {
        return !is_high(byte) && byte < ' ' && (byte < '\t' || byte > '\r') && byte != '\x1B';
    }));
    return controls > 2 && controls > sample.size() / 32;
}

/// The words that hold a byte outside ASCII: all that tells one code page from another.
std::string telling_words(std::string_view bytes) {
    constexpr std::size_t reach = 12;
    std::string words;
    for (std::size_t at = 0; at < bytes.size() && words.size() < sample_bytes; ++at) {
        if (!is_high(bytes[at])) {
            continue;
        }
        std::size_t first = at;
        while (first > 0 && at - first < reach && is_letter(bytes[first - 1])) {
            --first;
        }
        while (at < bytes.size() && at - first < sample_bytes &&
               (is_high(bytes[at]) || bytes[at] >= '@')) {
            ++at;
        }
        words.append(bytes.substr(first, at - first)).append(" ");
    }
    return words;
}

bool is_mostly_utf8(std::string_view words) {
    const std::u32string points = to_code_points(words);
    const auto broken = std::ranges::count(points, U'\uFFFD');
    const auto wide = std::ranges::count_if(points, [](char32_t point) { return point > 0x7F; });
    return wide - broken >= 2 * broken;
}

std::string ask_uchardet(std::string_view words) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         &uchardet_delete);
    uchardet_handle_data(detector.get(), words.data(), words.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

struct CodePage {
    std::string name;
    bool certain = false;
};

/// Letters of other languages, and symbols that stand inside a word.
std::size_t count_strangers(std::string_view text, const Alphabet& alphabet) {
    const std::u32string points = U" " + to_code_points(text) + U" ";
    const auto letter_at = [&](std::size_t at) {
        return points[at] < 0x80 && is_letter(static_cast<char>(points[at]));
    };
    std::size_t strangers = 0;
    for (std::size_t at = 1; at + 1 < points.size(); ++at) {
        const char32_t point = points[at];
        const bool in_word = letter_at(at - 1) && letter_at(at + 1);
        const bool fits = point < 0x80 || alphabet.letters.find(point) != nowhere ||
                          joiners.find(point) != nowhere ||
                          (!in_word && symbols.find(point) != nowhere);
        strangers += fits ? 0 : 1;
    }
    return strangers;
}

bool has_other_script(std::string_view text) {
    return std::ranges::any_of(to_code_points(text), [](char32_t point) {
        return (point >= 0x370 && point < 0x1E00) || point >= 0x3000;
    });
}

/// `detected` is the words as uchardet reads them, which settles a tie.
CodePage best_latin_page(std::string_view words, std::string_view detected) {
    CodePage best;
    std::string best_reading;
    std::size_t fewest = nowhere;
    for (const Alphabet& alphabet : alphabets) {
        std::string reading = converted(words, alphabet.encoding);
        const std::size_t strangers = count_strangers(reading, alphabet);
        if (strangers < fewest) {
            fewest = strangers;
            best = {alphabet.encoding, strangers == 0};
            best_reading = std::move(reading);
            // No real text in another language keeps to the few letters that Estonian has.
            if (best.certain && alphabet.letters == estonian) {
                break;
            }
        } else if (strangers == fewest && reading != best_reading && best_reading != detected) {
            best.certain = false;
        }
    }
    return best;
}

CodePage find_code_page(std::string_view words) {
    std::size_t high = 0;
    std::size_t in_runs = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
        high += is_high(words[at]) ? 1 : 0;
        in_runs += at > 1 && std::ranges::all_of(words.substr(at - 2, 3), is_high) ? 1 : 0;
    }
    const std::string name = ask_uchardet(words);
    const std::string detected = name.empty() ? "" : converted(words, name.c_str());
    const bool latin = in_runs * 8 <= high;
    if (!latin && has_other_script(detected) && !contains(detected, replacement)) {
        return {name, high >= enough_evidence};
    }
    CodePage page = best_latin_page(words, detected);
    page.certain &= in_runs * 2 < high;
    return page;
}

DecodedText from_bytes(std::string_view bytes) {
    if (is_valid_utf8(bytes)) {
        return {std::string(bytes), ""};
    }
    const std::string words = telling_words(bytes);
    if (bytes.starts_with("\uFEFF") || is_mostly_utf8(words)) {
        return {to_utf8(to_code_points(bytes)), ""};
    }
    const CodePage page = find_code_page(words);
    DecodedText decoded{converted(bytes, page.name.c_str()), ""};
    if (!page.certain) {
        decoded.warning = fmt::format(
            "The file doesn't say how its letters are encoded, and was read as {}. If {} looks "
            "wrong, save the file as UTF-8 and try again.",
            page.name, in_quotes(converted(words, page.name.c_str())));
    }
    return decoded;
}

/// The length of a terminal's colour code at the start of `text`, or 0.
std::size_t colour_code_length(std::string_view text) {
    if (!text.starts_with("\x1B[")) {
        return 0;
    }
    const std::size_t end = text.substr(0, 24).find_first_not_of("0123456789;", 2);
    return end != nowhere && text[end] == 'm' ? end + 1 : 0;
}

std::string without_saving_marks(std::string_view text) {
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        std::size_t taken = 1;
        if (text.front() == '\r') {
            out += '\n';
            taken = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
        } else if (text.starts_with("\u00A0")) {
            out += ' ';
            taken = 2;
        } else if (text.starts_with("\uFEFF")) {
            taken = 3;
        } else if (const std::size_t length = colour_code_length(text); length > 0) {
            taken = length;
        } else if (text.front() != '\0' && text.front() != '\x1A') {
            out += text.front();
        }
        text.remove_prefix(taken);
    }
    return out;
}

} // namespace

Result<DecodedText> decode_text(std::string_view bytes) {
    std::optional<std::string> wide = from_wide_encoding(bytes);
    if (is_binary(wide ? *wide : bytes)) {
        return Error{"unsupported_format",
                     "This is a binary file, not text. Save the questions as a CSV table or as "
                     "GIFT text, and try again."};
    }
    DecodedText decoded = wide ? DecodedText{std::move(*wide), ""} : from_bytes(bytes);
    decoded.text = without_saving_marks(decoded.text);
    return decoded;
}

} // namespace chalkade::importer
