#pragma once

#include "common/quiz/scene.hpp"
#include "common/sim/catalogue.hpp"

#include <cstdint>
#include <limits>
#include <string>

/// Questions with no game: together, at each pupil's own pace, or as a retry of their misses. The
/// host draws the list of questions, and sets `questions` to its length.
namespace chalkade::quiz {

inline constexpr std::int32_t most_questions = 50;
/// The viewer whose scene is the class's, with no pupil's own figures.
inline constexpr Slot front = std::numeric_limits<Slot>::max();

const Game& game();
/// The catalogue's games, and then this one.
Catalogue with_quiz(Catalogue catalogue);

Pace pace_of(const Settings& settings);

/// What a pupil joins a retry with, in the place of their progress.
Bytes retry_of(std::size_t questions);

/// The cues of a class that goes together.
inline constexpr std::string_view next_cue = "next";
inline constexpr std::string_view reveal_cue = "reveal";
/// A void question gives no points. `number` is from 1.
std::string void_cue(std::int32_t number, bool voided);
std::string no_clock_cue(Slot slot, bool no_clock);

} // namespace chalkade::quiz
