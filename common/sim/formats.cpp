#include "common/sim/formats.hpp"

#include "common/core/buffer.hpp"
#include "common/core/enums.hpp"
#include "schemas/match_generated.h"

namespace chalkade {
namespace {

constexpr StoredFormat setup_format{"CKSU", 1, "setup"};
constexpr StoredFormat journal_format{"CKJO", 1, "journal"};
constexpr StoredFormat checkpoint_format{"CKCP", 1, "checkpoint"};
constexpr StoredFormat recording_format{"CKRP", 1, "replay"};

using StoredEntries = std::vector<std::unique_ptr<stored::JournalEntryT>>;

stored::SetupT to_stored(const MatchSetup& setup) {
    stored::SetupT out;
    for (const auto& [name, value] : setup.settings) {
        stored::SettingT& setting = append(out.settings);
        setting.name = name;
        if (const auto* choice = std::get_if<std::string>(&value)) {
            setting.choice = *choice;
        } else {
            setting.number = std::get<std::int64_t>(value);
        }
    }
    out.seed = setup.seed;
    out.level_file = setup.level_file;
    out.graded = setup.bank.graded;
    out.categories = setup.bank.categories;
    for (const BankOutline::Shelf& shelf : setup.bank.shelves) {
        append(out.shelves) = {{}, shelf.grade, shelf.category, shelf.questions};
    }
    return out;
}

MatchSetup from_stored(const stored::SetupT& in) {
    MatchSetup setup{
        .seed = in.seed, .bank = {in.graded, in.categories}, .level_file = in.level_file};
    for (const auto& setting : in.settings) {
        setup.settings[setting->name] =
            setting->choice.empty() ? SettingValue(setting->number) : SettingValue(setting->choice);
    }
    for (const auto& shelf : in.shelves) {
        setup.bank.shelves.push_back({shelf->grade, shelf->category, shelf->questions});
    }
    return setup;
}

StoredEntries to_stored(const Journal& journal) {
    StoredEntries out;
    for (const JournalEntry& entry : journal) {
        const Mark& mark = entry.mark;
        append(out) = {{},
                       number_in(entry.kind),
                       entry.tick,
                       entry.slot,
                       entry.payload,
                       entry.revision,
                       mark.correct,
                       mark.settled,
                       mark.try_number,
                       mark.ms,
                       entry.date};
    }
    return out;
}

Journal from_stored(const StoredEntries& in) {
    Journal journal;
    for (const auto& entry : in) {
        journal.push_back({.kind = enum_up_to(JournalEntry::Kind::cue, entry->kind),
                           .slot = entry->slot,
                           .payload = entry->payload,
                           .revision = entry->revision,
                           .mark = {entry->correct, entry->settled, entry->try_number, entry->ms},
                           .tick = entry->tick,
                           .date = entry->date});
    }
    return journal;
}

} // namespace

Bytes encode_setup(const MatchSetup& setup) {
    return pack_stored(to_stored(setup), setup_format);
}

Result<MatchSetup> decode_setup(ByteView bytes) {
    const auto in = unpack_stored<stored::SetupT>(bytes, setup_format);
    if (!in) {
        return in.error();
    }
    return from_stored(*in);
}

Bytes encode_journal(const Journal& journal) {
    stored::JournalT out;
    out.entries = to_stored(journal);
    return pack_stored(std::move(out), journal_format);
}

Result<Journal> decode_journal(ByteView bytes) {
    const auto in = unpack_stored<stored::JournalT>(bytes, journal_format);
    if (!in) {
        return in.error();
    }
    return from_stored(in->entries);
}

Bytes encode_checkpoint(const Checkpoint& checkpoint) {
    stored::CheckpointT out;
    out.rules_version = checkpoint.rules_version;
    out.content_hash = checkpoint.content_hash;
    out.tick = checkpoint.tick;
    out.save = checkpoint.save;
    return pack_stored(std::move(out), checkpoint_format);
}

Result<Checkpoint> decode_checkpoint(ByteView bytes) {
    const auto in = unpack_stored<stored::CheckpointT>(bytes, checkpoint_format);
    if (!in) {
        return in.error();
    }
    return Checkpoint{in->rules_version, in->content_hash, in->tick, in->save};
}

Bytes encode_recording(const Recording& recording) {
    stored::RecordingT out;
    out.game = recording.game;
    out.rules_version = recording.rules_version;
    out.content_hash = recording.content_hash;
    out.setup = std::make_unique<stored::SetupT>(to_stored(recording.setup));
    out.journal = to_stored(recording.journal);
    out.ticks = recording.ticks;
    out.final_hash = recording.final_hash;
    for (const Recording::Frame& frame : recording.frames) {
        append(out.frames) = {{}, frame.tick, frame.message};
    }
    return pack_stored(std::move(out), recording_format);
}

Result<Recording> decode_recording(ByteView bytes) {
    const auto in = unpack_stored<stored::RecordingT>(bytes, recording_format);
    if (!in) {
        return in.error();
    }
    if (!in->setup) {
        return recording_format.damaged();
    }
    Recording recording{in->game,
                        in->rules_version,
                        in->content_hash,
                        from_stored(*in->setup),
                        from_stored(in->journal),
                        in->ticks,
                        in->final_hash};
    for (const auto& frame : in->frames) {
        recording.frames.push_back({frame->tick, frame->message});
    }
    return recording;
}

} // namespace chalkade
