#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace chalkade {

struct LoadOptions {
    std::string server;
    std::vector<std::string> codes;
    std::uint32_t count = 0;
    double seconds = 0;
    Millis think_ms = 2'000;
    std::string name_prefix = "Bot ";
    /// A file with a line for each bot, in place of the prefix: its name, and after a tab its
    /// picture.
    std::string names;
    std::uint32_t knows_percent = 100;
    std::string skill = "expert";
    /// A question file to take answers from, or empty.
    std::string answers;
    /// A file to list the acknowledged answers in, or empty.
    std::string log;
    bool json = false;
};

/// Plays, prints the report, and returns the exit status.
int run_load_test(const LoadOptions& options);

} // namespace chalkade
