#pragma once

#include "common/core/time.hpp"
#include "common/wire/room_state.hpp"
#include "common/wire/supports.hpp"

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

    /// Counts the room's games from 0. A new number is a new game, even under the same id.
    std::uint32_t step = 0;
    /// The teacher has silenced music and effects. Reading aloud still works.
    bool muted = false;
    /// The class's language for the menus, or empty.
    std::string language;
    /// When homework closes; 0 in a lesson.
    UnixMillis deadline = 0;
    /// These two are the viewer's own, and the teacher can change them at any time.
    std::string own_name;
    Supports supports;

    Hold hold = Hold::none;
    /// Until the hold ends, where that is known; otherwise 0.
    std::uint8_t hold_seconds = 0;

    bool operator==(const RoomStatus&) const = default;
};

} // namespace chalkade
