#pragma once

#include "common/core/label.hpp"
#include "common/sim/settings.hpp"

#include <cstdint>
#include <map>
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

/// How the projector shows a class at play.
enum class ClassView : std::uint8_t {
    /// How far each pupil has come, and none of the game's figures, which could tell who was wrong.
    progress,
    /// A card for each match, with the game's figures.
    squads,
    /// Ranked by the `race` stat.
    race,
};

/// What the host, the lobby and the console know about a game.
struct GameInfo {
    std::string id;
    Label title;
    /// Changes whenever the same journal could give another result.
    std::uint32_t rules_version = 1;
    std::uint32_t ticks_per_second = 1;
    std::uint32_t snapshots_per_second = 1;
    bool needs_date = false;
    bool takes_level_files = false;
    /// A game with levels takes the one to play in its `level` setting.
    std::vector<SettingSpec> settings;
    std::vector<LevelInfo> levels;
    std::vector<ResultColumn> columns;
    /// The words for the skills and misconceptions in the game's own attempts.
    std::map<std::string, Label> terms;
    ClassView class_view = ClassView::progress;
};

} // namespace chalkade
