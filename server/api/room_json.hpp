#pragma once

#include "server/api/call.hpp"
#include "server/api/json.hpp"

#include <array>

/// A room as its routes spell it.
namespace chalkade::api {

/// In the order of their enums.
inline constexpr std::array naming_names{"typed", "generated", "roster"};
inline constexpr std::array view_names{"play", "invitation", "missed", "lines"};

Reply room_reply(const Call& call, const Result<RoomOverview>& overview, int status = 200);
Json listing_json(const store::RoomListing& room);

/// The room that the call names. The database is asked first, so that the host never loads a room
/// for a stranger.
Result<RoomOverview> own_room(const Call& call);
/// Likewise.
Reply direct_room(const Call& call, Result<Direction> direction);

/// Reads `muted`, `locked`, `approval` and `naming` from `options`, and `deadline` from `outer`.
Result<direction::SetOptions> parse_options(const Json& options, const Json& outer);

} // namespace chalkade::api
