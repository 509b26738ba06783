#include "common/games/hotel/haunts.hpp"

#include "common/core/random.hpp"

#include <algorithm>
#include <array>

namespace chalkade::hotel {
namespace {

constexpr Length dog_speed = 44;
constexpr Length zombie_speed = 18;
constexpr std::int32_t ooze_steps = 4 * steps_per_second;

struct Hop {
    std::int32_t rest = 0;
    std::int32_t flight = 0;
    Length height = 0;
};
using Beat = std::array<Hop, 2>;

constexpr std::array<Beat, 3> beats{{
    {{{48, 76, 1950}, {}}},
    {{{20, 50, 1600}, {20, 50, 1600}}},
    {{{26, 22, 420}, {14, 66, 1850}}},
}};
/// A moody cabinet takes another beat this often, and fits it into that time.
constexpr std::int32_t mood_steps = 126;

constexpr std::int32_t skull_round = 170;
constexpr std::int32_t skull_rest = 80;
constexpr Length skull_shelf = storey - slab - 640;

constexpr std::int32_t half_swing = 95;
constexpr Length swing_reach = 2300;
constexpr Length swing_lowest = 560;

/// Neighbours are out of step with each other.
std::int32_t own_time(const Haunt& haunt, std::int32_t time) {
    return time + haunt.home.x / cell * 37 + haunt.home.y / storey * 53;
}

Sighting patrolling(const Haunt& haunt, Length speed, std::int32_t time) {
    const auto along = [&](std::int64_t when) {
        return to_and_fro(haunt.home.x - haunt.from + when * speed, haunt.to - haunt.from);
    };
    return {{haunt.from + along(time), haunt.home.y}, along(time + 1) >= along(time) ? 1 : -1};
}

Length hop_height(const Building& building, const Haunt& haunt, std::uint32_t seed,
                  std::int32_t time) {
    std::size_t number = haunt.kind == Part::slow_cabinet    ? 0
                         : haunt.kind == Part::quick_cabinet ? 1
                                                             : 2;
    if (building.moody_cabinets()) {
        const auto mood = static_cast<std::uint64_t>(time / mood_steps);
        number = Random::stream(seed + static_cast<std::uint32_t>(haunt.home.x), mood).below(3);
    }
    const Beat& beat = beats[number];
    const std::int32_t round = beat[0].rest + beat[0].flight + beat[1].rest + beat[1].flight;
    std::int32_t left =
        building.moody_cabinets() ? time % mood_steps * round / mood_steps : time % round;
    for (const Hop& hop : beat) {
        left -= hop.rest;
        if (left >= 0 && left < hop.flight) {
            return 4 * hop.height * left * (hop.flight - left) / (hop.flight * hop.flight);
        }
        left -= hop.flight;
    }
    return 0;
}

Sighting falling_skull(const Haunt& haunt, std::int32_t time) {
    const std::int32_t falling = std::max(time % skull_round - skull_rest, 0);
    const Length height = skull_shelf - 5 * falling * falling / 2;
    return {{haunt.home.x, haunt.home.y + std::max(height, 0)}, 1, height < 0};
}

Sighting swinging(const Haunt& haunt, std::int32_t time) {
    const std::int32_t part = time % half_swing;
    const std::int32_t side = time / half_swing % 2 == 0 ? 1 : -1;
    const Length out = 4 * swing_reach * part * (half_swing - part) / (half_swing * half_swing);
    return {{haunt.home.x + side * out, haunt.home.y + swing_lowest + out * out / 4600}};
}

} // namespace

Sighting sighting_of(const Building& building, const Haunt& haunt, std::uint32_t seed,
                     std::int32_t time) {
    switch (haunt.kind) {
    case Part::dog:
        return patrolling(haunt, dog_speed, time);
    case Part::zombie:
        return patrolling(haunt, zombie_speed, time);
    case Part::skull:
        return falling_skull(haunt, own_time(haunt, time));
    case Part::chandelier:
        return swinging(haunt, own_time(haunt, time));
    default:
        return {{haunt.home.x,
                 haunt.home.y + hop_height(building, haunt, seed, own_time(haunt, time))}};
    }
}

Box harm_of(const Haunt& haunt, const Sighting& sighting) {
    switch (haunt.kind) {
    case Part::dog:
        return Box::standing_at(sighting.at, 320, 440);
    case Part::zombie:
        return Box::standing_at(sighting.at, 420, 340);
    case Part::skull:
        return sighting.gone ? Box{} : Box::standing_at(sighting.at, 180, 380);
    case Part::chandelier:
        return Box::standing_at({sighting.at.x, sighting.at.y + 100}, 400, 400);
    default:
        return Box::standing_at(sighting.at, 340, 1400);
    }
}

Ooze ooze_of(const Haunt& zombie, std::int32_t time) {
    const Sighting now = patrolling(zombie, zombie_speed, time);
    const Length trail = std::min(time, ooze_steps) * zombie_speed;
    // Behind it, as far as the end at which it last turned, and then back the way that it came.
    if (now.facing > 0) {
        return {std::max(now.at.x - trail, zombie.from),
                std::clamp(2 * zombie.from + trail - now.at.x, now.at.x, zombie.to)};
    }
    return {std::clamp(2 * zombie.to - trail - now.at.x, zombie.from, now.at.x),
            std::min(now.at.x + trail, zombie.to)};
}

std::optional<Place> Wanderer::at(const Building& building, std::int32_t time) const {
    if (time < since || time >= until) {
        return std::nullopt;
    }
    const std::int64_t age = std::int64_t{time} - since;
    return Place{to_and_fro(start.x + age * velocity.x, building.shaft_left() + shaft_cells * cell),
                 body / 2 +
                     to_and_fro(start.y + age * velocity.y, building.floors() * storey - 2 * body)};
}

} // namespace chalkade::hotel
