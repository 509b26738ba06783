#include "client/shell/game/workshop.hpp"

#include "common/core/text.hpp"

namespace chalkade {
namespace {

constexpr std::size_t longest_stem = 40;

/// ASCII's letters and digits, and the small letters of Latin, Greek and Cyrillic.
bool is_plain(char32_t sign) {
    return (sign >= U'a' && sign <= U'z') || (sign >= U'0' && sign <= U'9') ||
           (sign >= U'ß' && sign <= U'ɏ' && sign != U'÷') || (sign >= U'ά' && sign <= U'ώ') ||
           (sign >= U'а' && sign <= U'ӿ');
}

/// Windows takes these for devices, whatever follows the dot.
bool names_a_device(std::string_view stem) {
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      stem.back() >= '0' && stem.back() <= '9';
    return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

} // namespace

std::string level_file_name(std::string_view title) {
    std::u32string letters;
    for (const char32_t sign : to_code_points(fold_for_comparison(title))) {
        if (is_plain(sign)) {
            letters += sign;
        } else if (sign != U'\'' && !letters.empty() && letters.back() != U'-') {
            letters += U'-';
        }
    }
    std::string stem = to_utf8(letters.substr(0, longest_stem));
    if (stem.ends_with('-')) {
        stem.pop_back();
    }
    if (names_a_device(stem)) {
        stem += "-level";
    }
    return (stem.empty() ? "level" : stem) + ".json";
}

} // namespace chalkade
