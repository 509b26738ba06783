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
    /// The round in which each skill was last asked, for those that were missed and are still being
    /// practised.
    std::map<std::uint64_t, std::uint32_t> missed;
    /// For a skill of `missed`: in how many later rounds it has been right first time since.
    std::map<std::uint64_t, std::uint32_t> mended;
    /// The latest question was chosen because its skill was due.
    bool reviewed_last = false;

    /// A missed skill is due in the next round. Each time that it is then right, the wait doubles,
    /// and after the third it is learnt. It comes with new numbers or by a question that wasn't in
    /// the last round, and never straight after another that was due.
    bool is_due(const IndexedBank::Entry& entry) const;
    /// Chooses from a shelf that isn't empty, and remembers it: one that is due, or else whatever
    /// was asked longest ago.
    IndexedBank::Entry choose(std::span<const IndexedBank::Entry> shelf, Random& random);

    void record_first_try(std::uint64_t skill, bool correct);

    bool operator==(const History&) const = default;
};

} // namespace chalkade
