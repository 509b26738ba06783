#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <string>

/// The commands that need a game but no server. Each returns the text to print, with its last
/// line break.
namespace chalkade {

struct SimulateOptions {
    std::string game;
    /// Empty for the game's first.
    std::string level;
    std::string bot;
    std::uint64_t seed = 0;
    /// A file to write the replay to, or empty.
    std::string record;
    bool json = false;
};

Result<std::string> list_levels(const std::string& game, bool json);
Result<std::string> simulate_game(const SimulateOptions& options);
Result<std::string> replay_recording(const std::string& file, bool json);

} // namespace chalkade
