#pragma once

#include "common/core/random.hpp"
#include "common/questions/indexed_bank.hpp"

#include <cstdint>
#include <map>
#include <span>

namespace chalkade {

/// What one pupil has been asked, which decides what comes next.
struct History {
    /// The oldest entries of either list are forgotten beyond this.
    static constexpr std::size_t most_remembered = 1'000;

    /// Counts the pupil's runs over all matches, from 1.
    std::uint32_t round = 0;
    /// The round in which each question was last asked, by revision.
    std::map<std::uint64_t, std::uint32_t> asked;
    /// The round in which each skill was last asked, for those whose latest first try was wrong.
    std::map<std::uint64_t, std::uint32_t> missed;

    /// For a skill of `missed`: how often it has been right first time since.
    std::map<std::uint64_t, std::uint32_t> mended;
    /// The latest question was chosen because its skill was due.
    bool reviewed_last = false;

    /// Chooses from a shelf that isn't empty, and remembers it. A skill missed in an earlier round
    /// comes first, by a question that wasn't in the last round; then whatever was asked longest
    /// ago.
    IndexedBank::Entry choose(std::span<const IndexedBank::Entry> shelf, Random& random);

    void record_first_try(std::uint64_t skill, bool correct);

    bool operator==(const History&) const = default;
};

} // namespace chalkade
