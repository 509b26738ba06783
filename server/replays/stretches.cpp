#include "server/replays/stretches.hpp"

#include "common/core/hash.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace chalkade::replays {

std::vector<Stretch> stretches_of(const store::StoredPlay& play) {
    std::vector<Stretch> stretches(1);
    for (const store::Seam& seam : play.seams) {
        stretches.back().end_part = seam.first_part;
        stretches.back().closing = &seam.checkpoint;
        stretches.push_back({.first_part = seam.first_part, .opening = &seam.checkpoint});
    }
    stretches.back().end_part = play.journal.empty() ? std::numeric_limits<std::uint32_t>::max()
                                                     : play.journal.back().sequence + 1;
    stretches.back().closing = &play.checkpoint;
    for (Stretch& stretch : stretches) {
        const auto kept =
            std::ranges::find(play.kept, stretch.first_part, &store::KeptReplay::first_part);
        stretch.kept = kept == play.kept.end() ? nullptr : &*kept;
    }
    return stretches;
}

Tick start_tick(const store::StoredPlay& play) {
    const Result<Journal> first =
        play.journal.empty() ? Journal() : decode_journal(play.journal.front().entries);
    return first && !first->empty() ? first->front().tick : 0;
}

Result<Journal> entries_between(const store::StoredPlay& play, std::uint32_t first_part,
                                std::uint32_t end_part) {
    if (play.too_long) {
        return store::replay_too_long();
    }
    const Tick start = start_tick(play);
    Journal journal;
    for (const JournalPart& part : play.journal) {
        if (part.sequence < first_part || part.sequence >= end_part) {
            continue;
        }
        Result<Journal> entries = decode_journal(part.entries);
        if (!entries) {
            return entries.error();
        }
        for (JournalEntry& entry : *entries) {
            entry.tick -= std::min(start, entry.tick);
            journal.push_back(std::move(entry));
        }
    }
    return journal;
}

bool played_between(const store::StoredPlay& play, std::uint32_t first_part,
                    std::uint32_t end_part) {
    const Result<Journal> entries = entries_between(play, first_part, end_part);
    return !entries || std::ranges::any_of(*entries, [&](const JournalEntry& entry) {
        using enum JournalEntry::Kind;
        const bool deed = entry.kind == join || entry.kind == command || entry.kind == input ||
                          entry.kind == mark;
        return entry.kind == cue || (deed && entry.slot == play.place.slot);
    });
}

Result<Checkpoint> read_checkpoint(const store::StoredPlay& play, const CheckpointRecord& record) {
    Result<Checkpoint> checkpoint = decode_checkpoint(record.save);
    if (checkpoint) {
        checkpoint->tick -= std::min(start_tick(play), checkpoint->tick);
    }
    return checkpoint;
}

bool of_other_rules(const Game& game, ByteView checkpoint) {
    const Result<Checkpoint> read = decode_checkpoint(checkpoint);
    return read && (read->rules_version != game.info().rules_version ||
                    read->content_hash != game.content_hash);
}

std::string rules_name(const Game& game) {
    return game.info().id + " " + std::to_string(game.info().rules_version) + " " +
           to_hex(game.content_hash);
}

bool kept_for_good(const Game& game, const store::StoredPlay& play, const Stretch& stretch) {
    return stretch.kept != nullptr && stretch.kept->rules != rules_name(game) &&
           !played_between(play, stretch.kept->end_part, stretch.end_part);
}

} // namespace chalkade::replays
