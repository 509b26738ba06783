#pragma once

#include "client/shell/stage.hpp"
#include "common/games/pizza/commands.hpp"
#include "common/games/pizza/scene.hpp"

#include <optional>
#include <string>

namespace chalkade::pizza {

/// What the game's screens share. It outlives them.
struct Visit {
    Stage& stage;
    /// Always the newest snapshot.
    Scene scene;
    /// Nothing until the player chooses. It is then on unless they aim with a mouse.
    std::optional<bool> auto_aim;

    std::string tr(std::string_view key, Translator::Values values = {}) const {
        return stage.translator()(key, values);
    }
    /// Not while another command waits, so that a double press counts once.
    void send(const Command& command) const {
        if (!stage.pending()) {
            stage.command(encode_command(command));
        }
    }
    bool narrow() const { return stage.screen().width < 600; }
    bool low() const { return stage.screen().height < 500; }
    bool compact() const { return narrow() || low(); }
    bool in_squad() const { return scene.mages.size() > 1; }
};

} // namespace chalkade::pizza
