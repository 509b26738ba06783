#pragma once

#include "common/core/result.hpp"
#include "common/games/doors/wardrobe.hpp"

#include <cstdint>
#include <map>
#include <string_view>

namespace chalkade::doors {

inline constexpr std::string_view tuning_path = "content/doors/tuning.json";

/// All in coins.
struct Tuning {
    std::int32_t first_pass_reward = 0;
    std::int32_t later_pass_reward = 0;
    /// Has every item.
    std::map<Item, std::int32_t> prices;
};

Result<Tuning> parse_tuning(std::string_view text);

} // namespace chalkade::doors
