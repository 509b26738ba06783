#pragma once

#include "common/core/label.hpp"
#include "server/projector/view.hpp"

#include <nlohmann/json_fwd.hpp>

namespace chalkade::projector {

using Json = nlohmann::ordered_json;

// view.cpp
Json label_json(const Label& label);

// class_screens.cpp
Json invitation_screen(const RoomOverview& overview);
/// By the game's `ClassView`.
Json play_screen(const RoomOverview& overview);
Json ended_screen(const RoomOverview& overview);
/// The leading five of questions that are done together, or null unless the leaderboard is on.
Json leaderboard(const RoomOverview& overview);

// question_screens.cpp
Result<Json> quiz_screen(const Sources& sources, const QuizOverview& quiz);
Result<Json> missed_screen(const Sources& sources);
Result<Json> lines_screen(const Sources& sources);

} // namespace chalkade::projector
