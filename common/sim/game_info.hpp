#pragma once

#include "common/core/label.hpp"
#include "common/sim/settings.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace chalkade {

struct LevelInfo {
    std::string id;
    Label label;
};

/// A figure that the teacher sees beside each pupil.
struct ResultColumn {
    /// A name in `Outcome::stats`.
    std::string stat;
    Label label;
};

/// What the host, the lobby and the console know about a game.
struct GameInfo {
    std::string id;
    Label title;
    /// Changes whenever the same journal could give another result.
    std::uint32_t rules_version = 1;
    std::uint32_t ticks_per_second = 1;
    std::uint32_t snapshots_per_second = 1;
    std::uint32_t seats_per_match = 1;
    /// A game with levels takes the one to play in its `level` setting.
    std::vector<SettingSpec> settings;
    std::vector<LevelInfo> levels;
    std::vector<ResultColumn> columns;
};

} // namespace chalkade
