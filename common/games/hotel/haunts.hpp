#pragma once

#include "common/games/hotel/building.hpp"

#include <optional>

/// Where the hostile characters and the hazards are. It follows from the time alone, so a client
/// needs no news of them, and draws them exactly where they are for its predicted Winston.
namespace chalkade::hotel {

struct Sighting {
    /// The bottom middle of its figure.
    Place at;
    /// -1 or 1.
    std::int32_t facing = 1;
    /// A skull that has smashed, until the next is on its shelf.
    bool gone = false;
};

Sighting sighting_of(const Building& building, const Haunt& haunt, std::uint32_t seed,
                     std::int32_t time);
/// The part of it that knocks Winston out, which is a little smaller than it looks.
Box harm_of(const Haunt& haunt, const Sighting& sighting);

/// The stretch of floor that a zombie has lately crawled over.
struct Ooze {
    Length left = 0;
    Length right = 0;
};
Ooze ooze_of(const Haunt& zombie, std::int32_t time);

/// It drifts through the walls, and bounces off the building's outline.
struct Wanderer {
    Place start;
    Place velocity;
    std::int32_t since = 0;
    std::int32_t until = 0;

    /// Its middle, while it is about.
    std::optional<Place> at(const Building& building, std::int32_t time) const;
    bool operator==(const Wanderer&) const = default;
};

} // namespace chalkade::hotel
