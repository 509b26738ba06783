#pragma once

#include "common/core/label.hpp"
#include "common/core/result.hpp"
#include "common/games/hotel/building.hpp"

#include <string_view>

namespace chalkade::hotel::rules {

struct Level {
    Label name;
    std::int32_t bags = 0;
    std::int32_t seconds = 0;
    std::int32_t gold_seconds = 0;
    std::int32_t silver_seconds = 0;
    bool bad_powers = false;
    bool wanderer = false;
    Building building;

    /// Worked out from the building.
    Place desk;
    std::vector<Place> doors;
    std::vector<Place> power_spots;
    std::vector<Place> baldrics;
    /// For each door, the steps within which a delivery counts as quick.
    std::vector<std::int32_t> quick_steps;
};

/// The format is in docs/hotel.md. Fails with `bad_level` or `level_too_new`, naming the line and
/// the column.
Result<Level> parse_level(std::string_view file);

} // namespace chalkade::hotel::rules
