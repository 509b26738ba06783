#include "server/import/table_keys.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/plain_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::size_t longest_label_bytes = 120;
constexpr auto by_text = static_cast<std::size_t>(KeyStyle::text);
constexpr auto by_letter = static_cast<std::size_t>(KeyStyle::letter);
constexpr auto by_position = static_cast<std::size_t>(KeyStyle::position);
constexpr std::array<std::string_view, 3> style_names{"text", "letter", "position"};
constexpr std::string_view label_separators = ",;|& \n";

/// Finds options by their text. An exact match comes first; a looser one counts only if it fits a
/// single option.
class OptionTexts {
public:
    explicit OptionTexts(const std::vector<AnswerCell>& options) : options_(options) {}

    Picks match(std::string_view key) {
        Picks picks;
        for (const AnswerCell& option : options_) {
            if (option.text == key) {
                picks.insert(option.index);
            }
        }
        return picks.empty() ? match_loosely(key) : picks;
    }

    /// Empty unless every piece of the list is an option.
    Picks match_list(std::string_view key, std::string_view separators) {
        Picks picks;
        for (const std::string_view piece :
             split(key, separators, 2 * limits::options_per_question)) {
            const Picks found = match(piece);
            if (found.empty() && !piece.empty() && !is_among(piece, "and ja")) {
                return {};
            }
            picks.insert(found.begin(), found.end());
        }
        return picks;
    }

    bool has(std::size_t index) const {
        return std::ranges::count(options_, index, &AnswerCell::index) > 0;
    }

private:
    static std::string loose_form(std::string_view text) {
        const std::optional<Rational> number =
            text.size() <= longest_label_bytes ? parse_number(text) : std::nullopt;
        return number ? to_string(*number) : fold_for_comparison(text);
    }

    Picks match_loosely(std::string_view key) {
        while (loose_forms_.size() < options_.size()) {
            loose_forms_.push_back(loose_form(options_[loose_forms_.size()].text));
        }
        const std::string form = loose_form(key);
        if (std::ranges::count(loose_forms_, form) != 1) {
            return {};
        }
        const auto at = std::ranges::find(loose_forms_, form) - loose_forms_.begin();
        return {options_[static_cast<std::size_t>(at)].index};
    }

    const std::vector<AnswerCell>& options_;
    std::vector<std::string> loose_forms_;
};

/// "B" and "b)" as letters, "2" and "2.0" as positions; 0 for anything else.
std::size_t label_index(std::string_view label, std::size_t style) {
    if (label.ends_with(".0")) {
        label.remove_suffix(2);
    }
    label.remove_prefix(label.starts_with('(') ? 1 : 0);
    label.remove_suffix(label.ends_with(')') || label.ends_with('.') ? 1 : 0);
    const bool punctuated = std::ranges::any_of(
        label, [](char byte) { return (byte & 0x80) == 0 && !is_letter(byte) && !is_digit(byte); });
    const std::string word = punctuated ? "" : keyword_of(label);
    if (style == by_position) {
        return parse_count(word).value_or(0);
    }
    return word.size() == 1 && is_letter(word[0]) ? static_cast<std::size_t>(word[0] - 'a' + 1) : 0;
}

/// Reads "B", "1,3", "Option 2" and "A and C".
Picks match_labels(std::string_view key, std::size_t style) {
    Picks picks;
    if (key.size() > longest_label_bytes) {
        return picks;
    }
    for (std::string_view piece : split(key, label_separators, nowhere)) {
        const std::string lower = ascii_lower(piece);
        for (const std::string_view word : {"option", "answer", "choice", "variant", "vastus"}) {
            piece.remove_prefix(lower.starts_with(word) ? word.size() : 0);
        }
        if (piece.empty() || is_among(lower, "and ja")) {
            continue;
        }
        const std::size_t index = label_index(piece, style);
        if (index == 0) {
            return {};
        }
        picks.insert(index);
    }
    return picks;
}

Picks match_texts(std::string_view key, OptionTexts& options) {
    Picks picks = options.match(key);
    for (const std::string_view separator : {"|", "\n", ";", ","}) {
        if (picks.empty() && contains(key, separator)) {
            picks = options.match_list(key, separator);
        }
    }
    // Whatever can be a list of labels, such as "1 and 3", can be a list of texts too.
    if (picks.empty() && is_option_label(key, nowhere)) {
        picks = options.match_list(key, label_separators);
    }
    return picks;
}

Picks match_key(std::string_view key, std::size_t style, OptionTexts& options) {
    if (style == by_text) {
        return match_texts(key, options);
    }
    Picks picks = match_labels(key, style);
    // "B) Tartu" gives both, and they must agree.
    if (const std::size_t space = key.find(' '); picks.empty() && space != nowhere) {
        picks = match_labels(key.substr(0, space), style);
        return !picks.empty() && picks == options.match(key.substr(space + 1)) ? picks : Picks();
    }
    const auto is_there = [&](std::size_t index) { return options.has(index); };
    return std::ranges::all_of(picks, is_there) ? picks : Picks();
}

std::vector<std::size_t> possible_styles(const KeyReadings& readings) {
    std::vector<std::size_t> styles;
    for (const std::size_t style : {by_text, by_letter, by_position}) {
        if (!readings[style].empty()) {
            styles.push_back(style);
        }
    }
    return styles;
}

} // namespace

KeyReadings read_keys(const std::vector<AnswerCell>& keys, const std::vector<AnswerCell>& options) {
    OptionTexts texts(options);
    KeyReadings readings;
    for (const std::size_t style : {by_text, by_letter, by_position}) {
        for (const AnswerCell& key : keys) {
            const Picks picks = match_key(key.text, style, texts);
            if (picks.empty()) {
                readings[style].clear();
                break;
            }
            readings[style].insert(picks.begin(), picks.end());
        }
    }
    return readings;
}

bool is_option_label(std::string_view key, std::size_t options) {
    return std::ranges::any_of(std::array{by_letter, by_position}, [&](std::size_t style) {
        const Picks picks = match_labels(key, style);
        return !picks.empty() && *picks.rbegin() <= options;
    });
}

void KeyHabit::observe(const KeyReadings& readings, std::string_view key, std::size_t last_option) {
    const std::vector<std::size_t> styles = possible_styles(readings);
    if (styles.empty()) {
        ++unmatched_;
        zero_seen_ |= key == "0" || key == "0.0";
    } else if (styles.size() == 1) {
        ++seen_[styles.front()];
        last_position_seen_ |= readings[by_position].contains(last_option);
    }
}

std::optional<std::size_t> KeyHabit::choose(const std::vector<std::size_t>& styles,
                                            std::string_view key, Remarks& remarks) const {
    const std::size_t one = styles.front();
    const std::size_t other = styles.back();
    if (one == other) {
        if (one != by_text && seen_[one] < seen_[by_text] + unmatched_) {
            remarks.warn(
                fmt::format("The right answer isn't the text of an option, and was read as "
                            "a {}, unlike in most rows.",
                            style_names[one]));
        }
        return one;
    }
    if ((seen_[one] > 0) == (seen_[other] > 0)) {
        remarks.fail(fmt::format("The right answer {0} can be read two ways: as an option's {1} or "
                                 "as its {2}. Name the column “Correct {1}” or “Correct {2}”.",
                                 in_quotes(key), style_names[one], style_names[other]));
        return std::nullopt;
    }
    const std::size_t usual = seen_[one] > 0 ? one : other;
    remarks.warn(fmt::format("The right answer can be read two ways: as an option's {} or as its "
                             "{}. It was read as the {}, as in the other rows.",
                             style_names[one], style_names[other], style_names[usual]));
    return usual;
}

Picks KeyHabit::settle(const KeyReadings& readings, const Header& header, std::string_view key,
                       Remarks& remarks) const {
    std::vector<std::size_t> styles = possible_styles(readings);
    std::string_view expected = "text, letter or position";
    if (header.key_style) {
        const auto stated = static_cast<std::size_t>(*header.key_style);
        std::erase_if(styles, [&](std::size_t style) { return style != stated; });
        expected = style_names[stated];
    }
    if (styles.empty()) {
        remarks.fail(fmt::format("The right answer {} isn't the {} of an option.", in_quotes(key),
                                 expected));
        return {};
    }
    const bool from_one =
        header.vendor == Vendor::blooket_or_kahoot || header.vendor == Vendor::quizizz;
    if (styles.back() == by_position && from_one && (seen_[by_text] == 0 || header.key_style)) {
        return readings[by_position];
    }
    if (styles.back() == by_position && zero_seen_ && !last_position_seen_ && seen_[by_text] == 0) {
        remarks.fail("The table seems to count its options from 0. Count them from 1, or give the "
                     "right answer's letter.");
        return {};
    }
    if (styles.size() > 1 ? readings[styles.front()] == readings[styles.back()]
                          : header.key_style.has_value()) {
        return readings[styles.front()];
    }
    const std::optional<std::size_t> style = choose(styles, key, remarks);
    return style ? readings[*style] : Picks();
}

} // namespace chalkade::importer
