#pragma once

#include "client/shell/game/stage.hpp"

#include <string>
#include <string_view>
#include <utility>

namespace chalkade {

/// The base of a game's `Visit`: what all its screens share, and which outlives them.
struct StageVisit {
    Stage& stage;

    std::string tr(std::string_view key, Translator::Values values = {}) const {
        return stage.translator()(key, values);
    }
    /// Not while another command waits, so that a double press counts once.
    void send_once(Bytes command) const {
        if (!stage.pending()) {
            stage.command(std::move(command));
        }
    }
    bool calm() const { return stage.reduced_motion(); }
    bool narrow() const { return stage.screen().width < 600; }
    bool low() const { return stage.screen().height < 500; }
    bool compact() const { return narrow() || low(); }
};

} // namespace chalkade
