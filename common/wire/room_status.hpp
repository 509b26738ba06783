#pragma once

#include "common/wire/room_state.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace chalkade {

/// A room as its pupils see it.
struct RoomStatus {
    RoomState state = RoomState::lobby;
    std::string code;
    std::string game;
    std::uint32_t rules_version = 0;
    /// The bank's categories, which snapshots refer to by position. One may be empty.
    std::vector<std::string> categories;
    /// In the lobby only: how many pupils have joined, and the names of the latest forty.
    std::uint32_t pupil_count = 0;
    std::vector<std::string> pupil_names;

    bool operator==(const RoomStatus&) const = default;
};

} // namespace chalkade
