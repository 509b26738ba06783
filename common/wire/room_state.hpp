#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace chalkade {

/// The numbers are sent: append only.
enum class RoomState : std::uint8_t { lobby, running, paused, ended };

/// Why a running room stands still by itself. Its pupils see it as paused. Append only.
enum class Hold : std::uint8_t { none, storage, players, countdown };

/// As the routes and the database spell it.
std::string_view state_name(RoomState state);
std::optional<RoomState> parse_room_state(std::string_view name);

} // namespace chalkade
