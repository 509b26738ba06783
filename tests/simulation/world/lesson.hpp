#pragma once

#include "common/core/result.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

namespace chalkade::test {

/// How often each thing happened: a mishap, or an answer in a game.
using Happenings = std::map<std::string, std::size_t>;

struct Sabotage {
    /// The disk replies before it has synced.
    bool early_replies = false;
};

/// Plays one lesson, all of which follows from the seed: the real host, a teacher and a class of
/// bots, through a minute or two of mishaps and then a calm. An error names the seed and the
/// breach.
Result<Happenings> simulate_lesson(std::uint64_t seed, Sabotage sabotage = {});

} // namespace chalkade::test
