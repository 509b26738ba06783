#pragma once

#include "client/games/bloom/aim/exercise.hpp"
#include "client/games/bloom/aim/sketch.hpp"

#include <string>

/// What the board shows of an exercise. Until the task is solved, that is never what it asks for.
namespace chalkade::bloom::aim {

/// The point's coordinates, with a question mark for each that the pupil is to find.
std::string tower_caption(const Exercise& exercise, const Translator& tr);
std::string target_caption(const Exercise& exercise, const Translator& tr);

void draw_graph(Sketch& sketch, const Exercise& exercise, const Stage& stage);

} // namespace chalkade::bloom::aim
