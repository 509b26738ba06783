#pragma once

#include "client/shell/game/stage_visit.hpp"
#include "common/games/pizza/commands.hpp"
#include "common/games/pizza/scene.hpp"

namespace chalkade::pizza {

struct Visit : StageVisit {
    /// Always the newest snapshot.
    Scene scene;
    /// Only its own key or button turns it off: one tap on a trackpad must not disarm the mage.
    bool auto_aim = true;

    void send(const Command& command) const { send_once(encode_command(command)); }
    bool in_squad() const { return scene.mages.size() > 1; }
};

} // namespace chalkade::pizza
