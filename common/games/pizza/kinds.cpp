#include "common/games/pizza/kinds.hpp"

#include <array>

namespace chalkade::pizza {

std::string_view name_of(MonsterKind kind) {
    constexpr std::array<std::string_view, monster_kinds> names{
        "slice",   "margherita",  "pepperoni", "calzone", "funghi",
        "diavola", "four_cheese", "hawaiian",  "crumb"};
    return names[index_of(kind)];
}

std::string_view name_of(Spell spell) {
    constexpr std::array<std::string_view, spell_count> names{"bolt", "fan", "lance", "cutter"};
    return names[index_of(spell)];
}

std::string_view name_of(Ability ability) {
    constexpr std::array<std::string_view, ability_count> names{
        "split",  "homing", "explode", "swift",      "vitality",   "rapid",
        "might",  "twin",   "pierce",  "ricochet",   "lightning",  "frost",
        "burn",   "orbit",  "nova",    "fire_trail", "storm_dash", "magnet",
        "shield", "feast",  "meteor",  "familiar",   "rear_guard", "wrath"};
    return names[index_of(ability)];
}

std::string_view name_of(Talent talent) {
    constexpr std::array<std::string_view, talent_count> names{
        "vigour", "power", "haste", "fleetness", "reach", "fortune", "rethink", "second_wind"};
    return names[index_of(talent)];
}

} // namespace chalkade::pizza
