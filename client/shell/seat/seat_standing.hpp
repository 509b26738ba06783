#pragma once

#include "client/shell/screens.hpp"

#include <string_view>

/// What the room's latest words mean for a pupil's seat.
namespace chalkade {

bool was_refused(const Connection& connection, std::string_view code);
bool has_ended(const Connection& connection);
bool is_homework(const Connection& connection);
/// Another tab or device has the seat now.
bool was_taken_over(const Connection& connection);
/// The token is of no more use: the room has answered as it would a newcomer.
bool lost_seat(const Connection& connection);

/// Takes up the name and the code that a seated pupil has now. True if anything changed.
bool follow_changes(Connection& connection);

} // namespace chalkade
