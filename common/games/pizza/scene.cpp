#include "common/games/pizza/scene.hpp"

namespace chalkade::pizza {

Spot orb_at(Spot mage, std::int32_t orb, std::int32_t orbs, std::int32_t step) {
    return mage + towards(static_cast<Heading>(step % 256 * 5 + orb * 256 / orbs), 2 * body);
}

Spot familiar_at(Spot mage, std::int32_t familiar, std::int32_t step) {
    return mage + towards(static_cast<Heading>(familiar * 85 - step % 256), body * 5 / 4);
}

Length radius_of(MonsterKind kind) {
    constexpr std::array<Length, monster_kinds> pixels{6, 9, 7, 10, 7, 9, 8, 11, 4};
    return pixels[index_of(kind)] * pixel;
}

} // namespace chalkade::pizza
