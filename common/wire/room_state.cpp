#include "common/wire/room_state.hpp"

#include <algorithm>
#include <array>

namespace chalkade {
namespace {

constexpr std::array<std::string_view, 4> names{"lobby", "running", "paused", "ended"};

} // namespace

std::string_view state_name(RoomState state) {
    return names.at(static_cast<std::size_t>(state));
}

std::optional<RoomState> parse_room_state(std::string_view name) {
    const auto* found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        return std::nullopt;
    }
    return static_cast<RoomState>(found - names.begin());
}

} // namespace chalkade
