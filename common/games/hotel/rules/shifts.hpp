#pragma once

#include "common/games/hotel/rules/race.hpp"

/// Bags, the timer, tips and the guests' questions.
namespace chalkade::hotel::rules {

/// Puts Winston by the rose bush, with the level's card showing.
void prepare_shift(const Lesson& lesson, Butler& butler, std::int32_t level);
/// For a butler who is `running`.
void step(const Lesson& lesson, Butler& butler);
void set_phase(Butler& butler, Phase phase);
/// After a delivery and its question: the next bag, or the win.
void carry_on(const Lesson& lesson, Butler& butler);

std::optional<QuestionRequest> question_for(const Lesson& lesson, const Butler& butler);
void take_mark(const Lesson& lesson, Butler& butler, const Mark& mark);

} // namespace chalkade::hotel::rules
