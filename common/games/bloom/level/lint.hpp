#pragma once

#include "common/games/bloom/level/level.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::bloom {

/// Something that keeps a well-formed level from being played.
struct Flaw {
    /// snake_case, for the editor's translations.
    std::string code;
    /// As the file spells it: `road[2]`, `waves[0].groups`.
    std::string field;
    /// An English sentence.
    std::string message;
    std::optional<Point> at;

    bool operator==(const Flaw&) const = default;
};

/// How much choice a level leaves to a drop tower.
struct Choice {
    std::int32_t places = 0;
    /// Those that aim some place at its gathering point.
    std::vector<Rational> slopes;
};

/// Whether any of its towers, placed or in the tray, is aimed by a function.
bool needs_lines(const Level& level);
Choice choice_in(const Level& level);
/// None in a level that can be played, with plenty of places and several slopes.
std::vector<Flaw> flaws_in(const Level& level);
/// `parse_level`, and then its first flaw as `bad_level`.
Result<Level> read_playable_level(std::string_view file);

} // namespace chalkade::bloom
