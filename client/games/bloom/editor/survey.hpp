#pragma once

#include "client/ui/translator.hpp"
#include "common/games/bloom/level/lint.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace chalkade::bloom::editor {

enum class Tab : std::uint8_t { road, land, axes, towers, waves, aiming, file };

/// What follows from a level. It is worked out once for each change.
struct Survey {
    std::vector<Flaw> flaws;
    /// Where a drop tower can stand, or a bomb tower in a level that has no lines.
    std::vector<Point> places;
    TowerKind places_are_for = TowerKind::drop;
    std::size_t slopes = 0;
    std::vector<Point> next_corners;
};

Survey survey_of(const Level& level);

/// Where a flaw is mended.
Tab tab_for(const Flaw& flaw);
/// From 0: the wave that the flaw is in, if it is in one.
std::optional<std::size_t> wave_of(const Flaw& flaw);

std::string flaw_in_words(const Flaw& flaw, const Level& level, const Survey& survey,
                          const Translator& tr);
std::string obstacle_in_words(Obstacle obstacle, const Translator& tr);
/// "64 places for towers, 5 slopes".
std::string choice_in_words(const Survey& survey, const Translator& tr);
std::string point_in_words(Point point, const Translator& tr);
/// "−1/2".
std::string slope_in_words(const Rational& slope, const Translator& tr);

} // namespace chalkade::bloom::editor
