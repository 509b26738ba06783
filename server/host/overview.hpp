#pragma once

#include "common/sim/outcome.hpp"
#include "common/sim/settings.hpp"
#include "server/host/records.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

struct PupilOverview {
    std::string id;
    std::string name;
    bool connected = false;
    /// Stored tries only, over all runs.
    std::uint32_t questions_tried = 0;
    std::uint32_t first_tries_right = 0;
    /// Wrong tries at the question that is open now.
    std::uint32_t wrong_tries_now = 0;
    std::uint32_t runs_finished = 0;
    std::uint32_t runs_won = 0;
    Outcome latest_run;
    /// Pupils who play together have the same. None until the room starts.
    std::optional<std::uint32_t> match;
};

/// A room as its teacher sees it now.
struct RoomOverview {
    /// Without its `save`.
    RoomRecord room;
    Settings settings;
    /// The store's last error while it is failing, and otherwise empty. Answers wait meanwhile.
    std::string storage_problem;
    /// In order of joining.
    std::vector<PupilOverview> pupils;
    /// Set when the room has a level of the teacher's own.
    std::optional<std::string> level_title;
};

} // namespace chalkade
