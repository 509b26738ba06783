#include "common/games/bloom/camp.hpp"

#include "common/core/enums.hpp"

#include <array>

namespace chalkade::bloom {

std::string_view name_of(RunKind kind) {
    constexpr std::array names{"level", "skirmish", "timed", "daily", "weekly", "own_level"};
    return names.at(number_in(kind));
}

std::string_view name_of(Research research) {
    constexpr std::array names{"beam_tower", "mist_tower",   "fire",         "ice",
                               "spark",      "healing_moss", "bigger_garden"};
    return names.at(number_in(research));
}

std::string_view name_of(Hat hat) {
    constexpr std::array names{"none",       "feather_cap", "straw_hat", "helmet",
                               "wizard_hat", "laurel",      "crown"};
    return names.at(number_in(hat));
}

std::string_view name_of(Colour colour) {
    constexpr std::array names{"red", "blue", "green", "violet", "orange", "teal"};
    return names.at(number_in(colour));
}

} // namespace chalkade::bloom
