#pragma once

#include "common/core/result.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

/// What the projector reads of a room's attempts. They block, and don't check the teacher.
namespace chalkade::store {

class Database;

struct GivenAnswer {
    std::uint32_t seat = 0;
    std::uint32_t step = 0;
    std::string text;
    bool correct = false;
    /// Several are joined by " | ".
    std::string misconception;
};

/// The first tries at one question, without retries, oldest first.
Result<std::vector<GivenAnswer>> given_answers(Database& database, const std::string& room,
                                               std::uint64_t revision);

Result<std::size_t> count_attempts(Database& database, const std::string& room);

} // namespace chalkade::store
