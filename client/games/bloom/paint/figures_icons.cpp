#include "client/games/bloom/paint/figures.hpp"

namespace chalkade::bloom {
namespace {

std::string icon_named(std::string_view group, std::string_view name) {
    return std::string("bloom/icons/").append(group).append(name);
}

} // namespace

std::string icon_of(TowerKind kind) {
    return icon_named("tower_", name_of(kind));
}

std::string icon_of(BloomerKind kind) {
    return icon_named("bloomer_", name_of(kind));
}

std::string icon_of(Strain strain) {
    return icon_named("strain_", name_of(strain));
}

std::string icon_of(Ammo ammo) {
    return icon_named("ammo_", name_of(ammo));
}

std::string icon_of(Element element) {
    return icon_named("element_", name_of(element));
}

std::string icon_of(Terrain terrain) {
    return icon_named("terrain_", name_of(terrain));
}

std::string icon_of(Research research) {
    switch (research) {
    case Research::beam_tower:
        return icon_of(TowerKind::beam);
    case Research::mist_tower:
        return icon_of(TowerKind::mist);
    case Research::fire:
        return icon_of(Element::fire);
    case Research::ice:
        return icon_of(Element::ice);
    case Research::spark:
        return icon_of(Element::spark);
    case Research::healing_moss:
    case Research::bigger_garden:
        break;
    }
    return icon_named("", name_of(research));
}

std::string icon_of(Hat hat) {
    return icon_named("hat_", name_of(hat));
}

} // namespace chalkade::bloom
