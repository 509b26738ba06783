#include "common/questions/history.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace chalkade {
namespace {

using Rounds = std::map<std::uint64_t, std::uint32_t>;

/// 0 for never.
std::uint32_t round_of(const Rounds& rounds, std::uint64_t key) {
    const auto found = rounds.find(key);
    return found == rounds.end() ? 0 : found->second;
}

void remember(Rounds& rounds, std::uint64_t key, std::uint32_t round) {
    rounds[key] = round;
    if (rounds.size() > History::most_remembered) {
        rounds.erase(std::min_element(rounds.begin(), rounds.end(), [](auto& one, auto& other) {
            return one.second < other.second;
        }));
    }
}

/// The lowest goes first.
std::pair<bool, std::uint32_t> rank(const History& history, const IndexedBank::Entry& entry) {
    const std::uint32_t last_asked = round_of(history.asked, entry.revision);
    const std::uint32_t last_missed = round_of(history.missed, entry.skill);
    const bool fresh = last_asked == 0 || last_asked + 1 < history.round;
    const bool due = last_missed != 0 && last_missed < history.round && fresh;
    return {!due, last_asked};
}

} // namespace

IndexedBank::Entry History::choose(std::span<const IndexedBank::Entry> shelf, Random& random) {
    std::vector<const IndexedBank::Entry*> best;
    auto best_rank = rank(*this, shelf.front());
    for (const IndexedBank::Entry& entry : shelf) {
        const auto entry_rank = rank(*this, entry);
        if (entry_rank < best_rank) {
            best_rank = entry_rank;
            best.clear();
        }
        if (entry_rank == best_rank) {
            best.push_back(&entry);
        }
    }
    const IndexedBank::Entry chosen = *random.pick(best);
    remember(asked, chosen.revision, round);
    if (missed.contains(chosen.skill)) {
        missed[chosen.skill] = round;
    }
    return chosen;
}

void History::record_first_try(std::uint64_t skill, bool correct) {
    if (correct) {
        missed.erase(skill);
    } else {
        remember(missed, skill, round);
    }
}

} // namespace chalkade
