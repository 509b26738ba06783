#pragma once

#include "common/sim/rules.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace chalkade {

/// One thing that was applied to a match, after `tick` steps.
struct JournalEntry {
    /// The numbers are stored: append only.
    enum class Kind : std::uint8_t {
        join,
        connect,
        disconnect,
        command,
        input,
        ask,
        mark,
        date,
        cue
    };

    Kind kind = Kind::join;
    Slot slot = 0;
    /// The progress, command, input or cue.
    Bytes payload;
    /// For `ask`: the question that the host picked. The match never learns it.
    std::uint64_t revision = 0;
    Mark mark;
    Tick tick = 0;
    UnixMillis date = 0;

    bool operator==(const JournalEntry&) const = default;
};

using Journal = std::vector<JournalEntry>;

/// A match that changes only through entries, and keeps them. Live play, crash recovery and
/// replays all go through here.
class JournaledMatch {
public:
    JournaledMatch(const Rules& rules, std::unique_ptr<Match> match, Tick tick)
        : rules_(&rules), match_(std::move(match)), tick_(tick) {}

    const Match& match() const { return *match_; }
    Tick tick() const { return tick_; }

    /// Skips the ticks in which nothing moves. True if any step was taken.
    bool advance_to(Tick tick);
    /// Applies it at the current tick. A refused entry changes nothing and isn't kept.
    Verdict apply(JournalEntry entry);
    /// Applies kept entries at their own ticks, without keeping them again.
    Result<void> rerun(const Journal& journal);

    bool has_new_entries() const { return !journal_.empty(); }
    Journal take_new_entries();

private:
    Verdict perform(const JournalEntry& entry);

    const Rules* rules_;
    std::unique_ptr<Match> match_;
    Tick tick_;
    Journal journal_;
};

} // namespace chalkade
