#pragma once

#include "client/platform/documents.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace chalkade {

/// How the expert bot is doing at a level.
struct TrialReport {
    /// `failed` is for rules that couldn't be loaded, and says nothing of the level.
    enum class State : std::uint8_t { playing, won, lost, too_long, failed };

    State state = State::playing;
    /// As in `Outcome`.
    std::uint32_t steps_done = 0;
};

/// What a game's level editor needs from outside its view. A level is its file's text.
class Workshop {
public:
    virtual ~Workshop() = default;

    /// Fails with `file_missing` if none has been kept.
    virtual Result<std::string> draft() = 0;
    virtual void keep_draft(std::string_view level) = 0;
    /// Where a person would look for the draft.
    virtual std::string place_of_draft() const = 0;

    virtual Documents& documents() = 0;

    /// For a level that has passed its game's lint. It replaces a trial that is under way.
    virtual void begin_trial(std::string level) = 0;
    /// Plays a frame's worth of it. In the end it agrees with `Rules::check_level`.
    virtual TrialReport continue_trial() = 0;
};

/// A name that is safe on any system: "Mari’s Maze" gives "maris-maze.json".
std::string level_file_name(std::string_view title);

} // namespace chalkade
