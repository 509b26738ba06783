#pragma once

#include "common/games/bloom/commands.hpp"
#include "common/games/bloom/rules/realm.hpp"

/// The teacher's questions, which are asked between waves for bonus flowers.
namespace chalkade::bloom::rules {

Verdict check(const Realm& realm, Slot slot, const CloseQuestion& command);
void apply(Realm& realm, Slot slot, const CloseQuestion& command);

/// One for each player, if the lesson has any.
void ask_questions(Realm& realm);
std::optional<QuestionRequest> question_for(const Realm& realm, Slot slot);
void take_mark(Realm& realm, Slot slot, const Mark& mark);

} // namespace chalkade::bloom::rules
