#pragma once

#include "client/shell/stage_visit.hpp"
#include "common/games/pizza/commands.hpp"
#include "common/games/pizza/scene.hpp"

#include <optional>

namespace chalkade::pizza {

struct Visit : StageVisit {
    /// Always the newest snapshot.
    Scene scene;
    /// Nothing until the player chooses. It is then on unless they aim with a mouse.
    std::optional<bool> auto_aim;

    void send(const Command& command) const { send_once(encode_command(command)); }
    bool in_squad() const { return scene.mages.size() > 1; }
};

} // namespace chalkade::pizza
