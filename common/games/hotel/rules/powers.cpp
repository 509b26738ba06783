#include "common/games/hotel/rules/powers.hpp"

#include <algorithm>

namespace chalkade::hotel::rules {
namespace {

constexpr std::int32_t second = steps_per_second;
constexpr std::int32_t potion_life = 30 * second;
constexpr std::size_t most_potions = 3;
constexpr std::uint32_t bad_percent = 30;
constexpr std::int32_t baldrics_rest = 25 * second;
/// Nothing appears this near Winston, so that he always sees it coming.
constexpr Length clear_of_him = 3 * body;

Power draw_power(Random& random, bool may_be_bad) {
    if (may_be_bad && random.chance(bad_percent)) {
        return random.chance(50) ? Power::inverted : Power::dark;
    }
    return static_cast<Power>(random.below(4));
}

bool within(Place one, Place other, Length reach) {
    return std::abs(one.x - other.x) < reach && std::abs(one.y - other.y) < reach;
}

void add_potion(const Level& level, Butler& butler) {
    FullShift& shift = butler.shift;
    const std::int32_t now = shift.winston.clock;
    shift.next_potion = now + butler.random.between(7 * second, 15 * second);
    if (level.power_spots.empty() || shift.potions.size() >= most_potions) {
        return;
    }
    const std::uint32_t spot =
        butler.random.below(static_cast<std::uint32_t>(level.power_spots.size()));
    const auto after =
        std::find_if(shift.potions.begin(), shift.potions.end(), [&](const Potion& potion) {
            return potion.spot >= static_cast<std::int32_t>(spot);
        });
    if (within(level.power_spots[spot], shift.winston.at, clear_of_him) ||
        (after != shift.potions.end() && after->spot == static_cast<std::int32_t>(spot))) {
        shift.next_potion = now + 1;
        return;
    }
    shift.potions.insert(after, {static_cast<std::int32_t>(spot),
                                 draw_power(butler.random, level.bad_powers), now + potion_life});
}

void call_wanderer(const Level& level, Butler& butler) {
    FullShift& shift = butler.shift;
    const Winston& winston = shift.winston;
    const std::int32_t stay = butler.random.between(20 * second, 30 * second);
    const Length side = winston.at.x > level.building.shaft_left() / 2 ? -1 : 1;
    const Length climb = butler.random.between(22, 34);
    shift.charms.wanderer = {{winston.at.x + side * 7 * body, winston.at.y + 2 * body},
                             {-side * 42, -climb},
                             winston.haunt_clock,
                             winston.haunt_clock + stay};
    shift.next_wanderer = winston.clock + stay + butler.random.between(20 * second, 35 * second);
}

} // namespace

void schedule_surprises(Butler& butler) {
    const std::int32_t now = butler.shift.winston.clock;
    butler.shift.next_potion = now + butler.random.between(7 * second, 12 * second);
    butler.shift.next_wanderer = now + butler.random.between(8 * second, 20 * second);
}

void work_surprises(const Level& level, Butler& butler) {
    FullShift& shift = butler.shift;
    const Winston& winston = shift.winston;
    std::erase_if(shift.potions, [&](const Potion& potion) {
        const Place at = level.power_spots[static_cast<std::size_t>(potion.spot)];
        const bool taken = winston.stun == 0 && Box::standing_at(winston.at, half_width, body)
                                                    .overlaps(Box::standing_at(at, 200, body / 2));
        if (taken) {
            take_power(shift, potion.power);
        }
        return taken || winston.clock >= potion.until;
    });
    if (winston.clock >= shift.next_potion) {
        add_potion(level, butler);
    }
    if (level.wanderer && winston.clock >= shift.next_wanderer &&
        winston.haunt_clock >= shift.charms.wanderer.until) {
        call_wanderer(level, butler);
    }
}

void take_baldrics_gift(Butler& butler) {
    butler.shift.baldric_from = butler.shift.winston.clock + baldrics_rest;
    take_power(butler.shift, draw_power(butler.random, true));
}

void take_power(Shift& shift, Power power) {
    const std::int32_t now = shift.winston.clock;
    shift.gift = {shift.gift.number + 1, power};
    switch (power) {
    case Power::speed:
        shift.charms.swift_until = now + 10 * second;
        break;
    case Power::time:
        shift.steps_left += 15 * second;
        break;
    case Power::shield:
        shift.winston.shielded = true;
        break;
    case Power::freeze:
        shift.charms.frozen_until = now + 8 * second;
        break;
    case Power::inverted:
        shift.charms.inverted_until = now + 7 * second;
        break;
    case Power::dark:
        shift.charms.dark_until = now + 10 * second;
        break;
    }
}

} // namespace chalkade::hotel::rules
