#pragma once

#include "client/shell/game/stage_visit.hpp"
#include "common/games/hotel/commands.hpp"
#include "common/games/hotel/scene.hpp"

namespace chalkade::hotel {

struct Visit : StageVisit {
    /// Always the newest snapshot.
    Scene scene;
    /// The player last used a finger, and so is shown buttons.
    bool by_touch = false;

    void send(const Command& command) const { send_once(encode_command(command)); }
};

} // namespace chalkade::hotel
