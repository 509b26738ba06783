#pragma once

#include "common/sim/rules.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace chalkade {

/// The expert bot's run at a level that somebody made, played as `Rules::check_level` plays it, but
/// a little at a time. The bot moves whenever the match stands still.
class LevelTrial {
public:
    enum class State : std::uint8_t { playing, won, lost, too_long };

    /// The file must have passed the game's lint. The rules outlive the trial.
    LevelTrial(const Rules& rules, std::string level_file);

    /// Plays on for about as long as this many ticks take to compute. How the play is cut up
    /// changes nothing in it.
    State advance(std::int64_t effort);
    Outcome outcome() const { return match_->outcome(0); }

private:
    void take_turn();

    std::unique_ptr<Match> match_;
    std::unique_ptr<Bot> bot_;
    std::int32_t turns_left_;
    std::int64_t ticks_left_;
};

} // namespace chalkade
