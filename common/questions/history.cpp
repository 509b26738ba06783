#include "common/questions/history.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace chalkade {
namespace {

constexpr std::uint32_t rights_to_learn = 3;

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
    return {!history.is_due(entry), round_of(history.asked, entry.revision)};
}

bool has_waited(const History& history, std::uint64_t skill) {
    const std::uint32_t last_missed = round_of(history.missed, skill);
    const std::uint32_t wait = 1U << std::min(round_of(history.mended, skill), rights_to_learn);
    return last_missed != 0 && last_missed + wait <= history.round;
}

} // namespace

bool History::is_due(const IndexedBank::Entry& entry) const {
    if (reviewed_last || !has_waited(*this, entry.skill)) {
        return false;
    }
    const std::uint32_t last_asked = round_of(asked, entry.revision);
    return last_asked == 0 || last_asked + 1 < round || entry.generated;
}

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
    reviewed_last = !best_rank.first;
    remember(asked, chosen.revision, round);
    return chosen;
}

void History::record_first_try(std::uint64_t skill, bool correct) {
    if (!correct) {
        remember(missed, skill, std::max(round, 1U));
        std::erase_if(mended, [&](const auto& one) {
            return one.first == skill || !missed.contains(one.first);
        });
    } else if (has_waited(*this, skill)) {
        missed[skill] = round;
        if (++mended[skill] >= rights_to_learn) {
            missed.erase(skill);
            mended.erase(skill);
        }
    }
}

} // namespace chalkade
