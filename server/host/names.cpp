#include "server/host/names.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

namespace chalkade {
namespace {

using Words = std::vector<std::string_view>;

Words words_of(std::string_view text) {
    Words words;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        if (!word.empty()) {
            words.push_back(word);
        }
        text.remove_prefix(std::min(text.size(), word.size() + 1));
    }
    return words;
}

bool has_word(std::string_view list, std::string_view word) {
    const Words words = words_of(list);
    return std::find(words.begin(), words.end(), word) != words.end();
}

struct NameParts {
    std::string_view qualities;
    std::string_view animals;
};

/// Each has 32 by 32, twice the largest room.
constexpr std::array<NameParts, 2> name_parts{{
    {"Brave Bright Calm Cheerful Clever Cosy Curious Daring Eager Fair Friendly Gentle Golden "
     "Grand Happy Honest Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Proud Quick "
     "Silver Steady Sunny Swift Wise",
     "Badger Bear Bee Crane Deer Dolphin Eagle Falcon Finch Fox Gecko Hare Hedgehog Heron Koala "
     "Lark Lion Lynx Moose Otter Owl Panda Penguin Puffin Raven Robin Seal Squirrel Swan Tiger "
     "Wolf Zebra"},
    {"Arukas Aus Ergas Hea Helge Hoolas Hõbedane Julge Kaval Kiire Kuldne Kärme Lahke Leebe Lõbus "
     "Muhe Nobe Nutikas Osav Rahulik Reibas Rõõmus Sõbralik Särav Tark Tragi Tubli Tugev Uhke "
     "Vahva Vapper Virk",
     "Delfiin Hirv Hunt Hüljes Ilves Jänes Kaelkirjak Karu Kobras Koaala Kotkas Kurg Leevike Luik "
     "Lõoke Lõvi Mesilane Mäger Orav Panda Pingviin Pistrik Pääsuke Põder Rebane Rähn Saarmas "
     "Sebra Siil Tihane Tiiger Öökull"},
}};

/// Found inside any word, and across spaces and dots when every letter stands alone.
constexpr std::string_view rude_stems =
    "fuck motherf asshole arsehole bitch bastard bullshit shithead dickhead cocksuck blowjob "
    "handjob dildo vagina whore slut wanker nigger nigga faggot retard hitler pornhub "
    "sitapea munnipea persevest perseauk pederast türapea vitupea nikku lirva värdjas debiilik";
/// Only as whole words, since real names hold them: Cassandra, Nazim, Shital, Putsep.
constexpr std::string_view rude_words =
    "ass arse shit shitty piss cunt cock penis pussy tits boobs anus anal cum sex sexy porn porno "
    "rape nazi fag twat wank idiot kkk fuk fck wtf stfu "
    "munn türa tyra vitt vittu puts putsi perse persse sitt sita lits hoor pede nahhui nahui "
    "pask jobu idioot neeger nats seks keppima pohhui";

/// Lower case, with digits and signs read as the letters that they resemble, and the rest as gaps.
std::string unmasked(std::string_view text) {
    constexpr std::string_view masks = "013457@$!";
    constexpr std::string_view letters = "oieastasi";
    std::string plain;
    for (const char sign : fold_for_comparison(text)) {
        const std::size_t mask = masks.find(sign);
        const bool letter = (sign >= 'a' && sign <= 'z') || static_cast<unsigned char>(sign) > 127;
        plain += mask != masks.npos ? letters[mask] : letter ? sign : ' ';
    }
    return plain;
}

/// "fuuuck" as it is read. Doubled letters stay, since many words have them.
std::string unstretched(std::string_view word, std::size_t longest_run) {
    std::string plain;
    for (std::size_t start = 0, end = 0; start < word.size(); start = end) {
        end = std::min(word.find_first_not_of(word[start], start), word.size());
        plain.append(end - start > 2 ? longest_run : end - start, word[start]);
    }
    return plain;
}

bool is_rude_word(std::string_view word) {
    const Words stems = words_of(rude_stems);
    const auto listed = [&](const std::string& plain) {
        return has_word(rude_words, plain) ||
               std::any_of(stems.begin(), stems.end(),
                           [&](std::string_view stem) { return plain.find(stem) != plain.npos; });
    };
    return listed(unstretched(word, 1)) || listed(unstretched(word, 2));
}

bool has_rude_word(std::string_view plain) {
    std::string spelt_out;
    for (const std::string_view word : words_of(plain)) {
        if (is_rude_word(word)) {
            return true;
        }
        spelt_out += count_characters(word) == 1 ? word : " ";
    }
    const Words joined = words_of(spelt_out);
    return std::any_of(joined.begin(), joined.end(), is_rude_word);
}

/// "Bot 455" is a name and a number, and spells nothing.
std::string without_numbers(std::string_view text) {
    std::string rest;
    for (const std::string_view word : words_of(text)) {
        if (word.find_first_not_of("0123456789.,-") != word.npos) {
            rest += std::string(word) + " ";
        }
    }
    return rest;
}

bool is_invisible(char32_t point) {
    constexpr std::u32string_view blanks = U" \u00AD\u2800\u3164\uFEFF\uFFA0";
    return blanks.find(point) != std::u32string_view::npos ||
           (point >= 0x200B && point <= 0x200F) || (point >= 0x2060 && point <= 0x2064);
}

} // namespace

Result<std::string> tidy_name(std::string_view typed) {
    std::string name = collapse_spaces(typed);
    const std::u32string points = to_code_points(name);
    if (!is_valid_utf8(typed) || has_control_characters(name) ||
        points.size() > limits::name_characters ||
        std::all_of(points.begin(), points.end(), is_invisible)) {
        return Error{"bad_name", fmt::format("A name has 1 to {} visible characters.",
                                             limits::name_characters)};
    }
    return name;
}

bool is_rude(std::string_view text) {
    // A digit may stand for a letter, as in "sh1t", or only be tacked on, as in "shit1".
    std::string without_digits(text);
    std::replace_if(
        without_digits.begin(), without_digits.end(),
        [](char sign) { return sign >= '!' && sign <= '@'; }, ' ');
    return has_rude_word(unmasked(without_digits)) ||
           has_rude_word(unmasked(without_numbers(text)));
}

std::string generate_name(std::string_view language, Random& random) {
    const NameParts& parts = name_parts[language == "et" ? 1 : 0];
    const std::string quality(random.pick(words_of(parts.qualities)));
    return quality + " " + std::string(random.pick(words_of(parts.animals)));
}

bool is_generated_name(std::string_view name) {
    const Words words = words_of(name);
    return words.size() == 2 &&
           std::any_of(name_parts.begin(), name_parts.end(), [&](const NameParts& parts) {
               return has_word(parts.qualities, words[0]) && has_word(parts.animals, words[1]);
           });
}

} // namespace chalkade
