#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace chalkade {

/// How one player's latest run stands, or how it ended.
struct Outcome {
    /// From 1; 0 before the first run.
    std::uint32_t run = 0;
    std::string level;
    bool finished = false;
    bool won = false;
    std::int64_t score = 0;
    /// How far along the run is, for a progress bar: `steps_done` of `steps`.
    std::uint32_t steps_done = 0;
    std::uint32_t steps = 0;
    std::map<std::string, std::int64_t> stats;

    bool operator==(const Outcome&) const = default;
};

} // namespace chalkade
