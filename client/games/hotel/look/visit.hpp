#pragma once

#include "client/shell/stage.hpp"
#include "common/games/hotel/commands.hpp"
#include "common/games/hotel/scene.hpp"

#include <string>

namespace chalkade::hotel {

/// What the game's screens share. It outlives them.
struct Visit {
    Stage& stage;
    /// Always the newest snapshot.
    Scene scene;
    /// The player last used a finger, and so is shown buttons.
    bool by_touch = false;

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
};

} // namespace chalkade::hotel
