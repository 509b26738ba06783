#include "server/host/matches.hpp"

#include "common/sim/formats.hpp"

#include <algorithm>
#include <utility>

namespace chalkade {
namespace {

/// Bounds what a restore runs again, and what a crash just before an upgrade can set back.
constexpr std::uint32_t parts_between_checkpoints = 16;

} // namespace

MatchSetup setup_of_match(MatchSetup setup, std::uint32_t match) {
    setup.seed = Random::stream(setup.seed, match).next();
    return setup;
}

Result<void> Matches::restore(const RoomImage& image) {
    const Rules& rules = *game_.rules;
    auto part = std::find_if(image.journal.begin(), image.journal.end(),
                             [this](const JournalPart& one) { return one.match >= first_; });
    for (const CheckpointRecord& record : image.checkpoints) {
        if (record.match < first_) {
            continue;
        }
        const Result<Checkpoint> checkpoint = decode_checkpoint(record.save);
        if (!checkpoint) {
            return checkpoint.error();
        }
        if (record.match != end()) {
            return Error{"checkpoint_damaged", "A match has no checkpoint."};
        }
        Result<std::unique_ptr<Match>> match =
            rules.restore(setup_of_match(setup_, record.match), checkpoint->save);
        if (!match) {
            return match.error();
        }
        const bool same_rules = checkpoint->rules_version == rules.info().rules_version &&
                                checkpoint->content_hash == game_.content_hash;
        Table table{.played = {rules, std::move(*match), checkpoint->tick},
                    .next_part = record.next_part,
                    .needs_checkpoint = !same_rules};
        for (; part != image.journal.end() && part->match == record.match; ++part) {
            table.next_part = part->sequence + 1;
            ++table.parts_since_checkpoint;
            if (!same_rules) {
                continue;
            }
            const Result<Journal> journal = decode_journal(part->entries);
            if (Result<void> ran = journal ? table.played.rerun(*journal) : journal.error(); !ran) {
                return ran;
            }
        }
        tables_.push_back(std::move(table));
    }
    return {};
}

bool Matches::has(Place place) const {
    return place.match >= first_ && place.match < end() && place.slot < at(place).players();
}

void Matches::add(Tick now) {
    tables_.push_back({{*game_.rules, game_.rules->start(setup_of_match(setup_, end())), now}});
}

Place Matches::join(ByteView progress, bool alone, Tick now, UnixMillis date) {
    if (tables_.empty() || alone || tables_.back().played.match().full()) {
        add(now);
    }
    const Place place{end() - 1, tables_.back().played.match().players()};
    bring_up_to_date(place.match, now, date);
    // Progress that the game can't read is no reason to keep a pupil from playing.
    const ByteView usable = game_.rules->check_progress(progress) ? progress : ByteView();
    static_cast<void>(apply(
        place, {.kind = JournalEntry::Kind::join, .payload = {usable.begin(), usable.end()}}, now));
    // A seat must find its slot even where the journal can't be run.
    tables_.back().needs_checkpoint = true;
    return place;
}

void Matches::bring_up_to_date(std::uint32_t match, Tick now, UnixMillis date) {
    Table& table = tables_[match - first_];
    advance(table, now);
    const UnixMillis minute = date / 60'000;
    if (game_.info().needs_date && std::exchange(table.minute_told, minute) != minute) {
        static_cast<void>(table.played.apply({.kind = JournalEntry::Kind::date, .date = date}));
    }
}

Verdict Matches::apply(Place place, JournalEntry entry, Tick now) {
    Table& table = tables_[place.match - first_];
    advance(table, now);
    entry.slot = place.slot;
    return table.played.apply(std::move(entry));
}

void Matches::advance_to(Tick now) {
    for (Table& table : tables_) {
        advance(table, now);
    }
}

bool Matches::any_moving() const {
    return std::any_of(tables_.begin(), tables_.end(),
                       [](const Table& table) { return table.played.match().moving(); });
}

void Matches::collect(RoomWrite& write, bool closing) {
    for (std::uint32_t number = first_; number < end(); ++number) {
        Table& table = tables_[number - first_];
        if (table.played.has_new_entries()) {
            write.journal.push_back(
                {number, table.next_part++, encode_journal(table.played.take_new_entries())});
            ++table.parts_since_checkpoint;
        }
        const bool changed = table.parts_since_checkpoint > 0 || table.stepped_since_checkpoint;
        if (table.needs_checkpoint || (closing && changed) ||
            table.parts_since_checkpoint >= parts_between_checkpoints) {
            const Checkpoint checkpoint{game_.info().rules_version, game_.content_hash,
                                        table.played.tick(), table.played.match().save()};
            write.checkpoints.push_back({number, table.next_part, encode_checkpoint(checkpoint)});
            table.needs_checkpoint = false;
            table.stepped_since_checkpoint = false;
            table.parts_since_checkpoint = 0;
        }
    }
}

void Matches::advance(Table& table, Tick now) {
    if (table.played.advance_to(now)) {
        table.stepped_since_checkpoint = true;
    }
}

} // namespace chalkade
