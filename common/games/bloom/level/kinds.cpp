#include "common/games/bloom/level/kinds.hpp"

#include "common/core/enums.hpp"

#include <array>

namespace chalkade::bloom {

std::string_view name_of(TowerKind kind) {
    constexpr std::array names{"drop", "bomb", "beam", "mist"};
    return names.at(number_in(kind));
}

std::string_view name_of(BloomerKind kind) {
    constexpr std::array names{"sprout",  "thorn", "puff",          "shell",   "blossom",
                               "cluster", "bud",   "bramble_baron", "bog_hag", "bloom_heart"};
    return names.at(number_in(kind));
}

std::string_view name_of(Strain strain) {
    constexpr std::array names{"weed", "mite", "spore", "pollen"};
    return names.at(number_in(strain));
}

std::string_view name_of(Ammo ammo) {
    constexpr std::array names{"water", "herbicide", "pesticide", "tornado", "bees"};
    return names.at(number_in(ammo));
}

std::string_view name_of(Element element) {
    constexpr std::array names{"none", "fire", "ice", "spark"};
    return names.at(number_in(element));
}

std::string_view name_of(Terrain terrain) {
    constexpr std::array names{"grass", "water", "rock", "mud"};
    return names.at(number_in(terrain));
}

std::string_view name_of(Boost boost) {
    constexpr std::array names{"attack", "defence"};
    return names.at(number_in(boost));
}

std::string_view name_of(Land land) {
    constexpr std::array names{"meadow", "marsh", "crags"};
    return names.at(number_in(land));
}

} // namespace chalkade::bloom
