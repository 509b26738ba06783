#include "server/replays/replays.hpp"

#include "common/core/buffer.hpp"
#include "common/core/limits.hpp"
#include "common/wire/feed.hpp"
#include "schemas/room_generated.h"
#include "server/host/matches.hpp"
#include "server/replays/shown_cards.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>

namespace chalkade::replays {
namespace {

using Kind = JournalEntry::Kind;

constexpr std::uint32_t longest_still_seconds = 5;
/// Of time in which the match moves, which is what takes work to run again.
constexpr std::uint32_t longest_play_seconds = 4 * 3600;
/// At most what an entry or a frame takes in the file, beside its own bytes.
constexpr std::size_t overhead_bytes = 96;

Error other_rules() {
    return {"other_rules", "This game was played under other rules or tuning than this server has, "
                           "so it can't be played back."};
}

/// The whole journal, with ticks counted from the match's start.
struct Played {
    Journal journal;
    /// How many entries come before the checkpoint.
    std::size_t before_checkpoint = 0;
    Checkpoint checkpoint;
    /// A match moves on after its last entry, as far as the room's clock has.
    Tick end = 0;
};

/// 0 for an earlier step, which a checkpoint has closed.
Tick room_tick(const store::StoredPlay& play, const GameInfo& info) {
    const std::optional<stored::RoomT> room = unpack<stored::RoomT>(play.room_save);
    const Millis clock = room && room->step == play.step.number ? room->clock_ms : 0;
    return static_cast<Tick>(clock * info.ticks_per_second / 1000);
}

Result<Played> read_play(const store::StoredPlay& play, const GameInfo& info) {
    Result<Checkpoint> checkpoint = decode_checkpoint(play.checkpoint.save);
    if (!checkpoint) {
        return checkpoint.error();
    }
    Played played{.checkpoint = *std::move(checkpoint)};
    for (const JournalPart& part : play.journal) {
        Result<Journal> entries = decode_journal(part.entries);
        if (!entries) {
            return entries.error();
        }
        std::ranges::move(*entries, std::back_inserter(played.journal));
        if (part.sequence < play.checkpoint.next_part) {
            played.before_checkpoint = played.journal.size();
        }
    }
    const Tick start = played.journal.empty() ? 0 : played.journal.front().tick;
    for (JournalEntry& entry : played.journal) {
        entry.tick -= std::min(start, entry.tick);
    }
    played.checkpoint.tick -= std::min(start, played.checkpoint.tick);
    played.end = std::max(room_tick(play, info), start) - start;
    return played;
}

class Recorder {
public:
    Recorder(const Game& game, const MatchSetup& setup, Slot slot, ShownCards cards)
        : info_(game.info()), played_(*game.rules, game.rules->start(setup), 0), slot_(slot),
          cards_(std::move(cards)) {
        feed_.tell(RoomStatus{.state = RoomState::running,
                              .game = info_.id,
                              .rules_version = info_.rules_version,
                              .categories = setup.bank.categories});
    }

    const JournaledMatch& played() const { return played_; }

    Result<void> advance_to(Tick tick) {
        while (played_.tick() < tick && !too_long()) {
            record_changes();
            const bool moving = played_.match().moving();
            played_.advance_to(moving ? played_.tick() + 1 : tick);
            steps_ += moving ? 1 : 0;
            changed_ = moving && (snapshot_due() || !played_.match().moving());
        }
        return too_long() ? store::replay_too_long() : Result<void>();
    }

    Result<void> apply(const JournalEntry& entry) {
        if (Result<void> reached = advance_to(entry.tick); !reached) {
            return reached;
        }
        // A card goes out with the rows that called for it, and an input shows with the next tick.
        if (entry.kind != Kind::ask && entry.kind != Kind::input) {
            record_changes();
        }
        const std::optional<bool> verdict = verdict_on(entry);
        if (!played_.rerun({entry})) {
            return other_rules();
        }
        bytes_ += entry.payload.size() + overhead_bytes;
        changed_ = changed_ || entry.kind != Kind::input;
        if (entry.slot == slot_ && (entry.kind == Kind::ask || entry.kind == Kind::mark)) {
            cards_.take_entry(played_.match().question_for(slot_));
        }
        if (verdict) {
            feed_.tell(Receipt{.id = ++tries_, .correct = verdict});
            has_verdict_ = true;
        }
        return {};
    }

    std::vector<Recording::Frame> finish() {
        changed_ = true;
        record_changes();
        return std::move(frames_);
    }

private:
    bool too_long() const {
        return steps_ > longest_play_seconds * info_.ticks_per_second ||
               bytes_ > limits::replay_bytes - limits::megabyte;
    }

    bool snapshot_due() const {
        return std::uint64_t{played_.tick()} * info_.snapshots_per_second % info_.ticks_per_second <
               info_.snapshots_per_second;
    }

    /// For the pupil's try at a card, or at a task of the game's own.
    std::optional<bool> verdict_on(const JournalEntry& entry) const {
        const Match& match = played_.match();
        if (entry.slot != slot_ || slot_ >= match.players()) {
            return std::nullopt;
        }
        if (entry.kind == Kind::command && match.check(slot_, entry.payload)) {
            const std::optional<Attempt> attempt = match.attempt_in(slot_, entry.payload);
            return attempt ? std::optional(attempt->correct) : std::nullopt;
        }
        return entry.kind == Kind::mark ? std::optional(entry.mark.correct) : std::nullopt;
    }

    /// When a watcher sees what happens now. Cards and verdicts stay for a moment each, however
    /// quick the pupil was.
    Tick watched_tick(bool has_news) const {
        if (frames_.empty()) {
            return 0;
        }
        const Tick rate = info_.ticks_per_second;
        const Tick tick = frames_.back().tick +
                          std::min(played_.tick() - framed_at_, longest_still_seconds * rate);
        return has_news && news_at_ ? std::max(tick, *news_at_ + (rate + 1) / 2) : tick;
    }

    void record_changes() {
        const Match& match = played_.match();
        if (!changed_ || slot_ >= match.players()) {
            return;
        }
        const std::optional<QuestionRequest> request = match.question_for(slot_);
        if (cards_.awaits_ask(request)) {
            return;
        }
        changed_ = false;
        bool has_news = std::exchange(has_verdict_, false);
        if (std::optional<QuestionCard> card = cards_.card(request); card != card_) {
            card_ = std::move(card);
            feed_.tell(card_);
            has_news = true;
        }
        const Tick tick = watched_tick(has_news);
        feed_.show({tick}, [&](Rows& rows) { match.project(slot_, rows); });
        if (std::optional<Bytes> message = feed_.take()) {
            bytes_ += message->size() + overhead_bytes;
            frames_.push_back({tick, *std::move(message)});
            framed_at_ = played_.tick();
            news_at_ = has_news ? tick : news_at_;
        }
    }

    const GameInfo& info_;
    JournaledMatch played_;
    Slot slot_;
    ShownCards cards_;

    Feed feed_;
    std::optional<QuestionCard> card_;
    std::uint32_t tries_ = 0;
    bool changed_ = false;
    bool has_verdict_ = false;
    std::vector<Recording::Frame> frames_;
    /// The match's tick at the latest frame, and the watcher's at the latest card or verdict.
    Tick framed_at_ = 0;
    std::optional<Tick> news_at_;
    std::uint32_t steps_ = 0;
    std::size_t bytes_ = 0;
};

/// A match that lived through an upgrade has a checkpoint of the new rules, but a journal that
/// began under the old. Only arriving at the checkpoint's state proves the replay true.
Result<void> run_to_checkpoint(Recorder& recorder, const Rules& rules, const MatchSetup& setup,
                               const Played& played) {
    for (std::size_t index = 0; index < played.before_checkpoint; ++index) {
        if (Result<void> applied = recorder.apply(played.journal[index]); !applied) {
            return applied;
        }
    }
    if (Result<void> reached = recorder.advance_to(played.checkpoint.tick); !reached) {
        return reached;
    }
    const Result<std::unique_ptr<Match>> saved = rules.restore(setup, played.checkpoint.save);
    if (!saved) {
        return saved.error();
    }
    return (*saved)->hash() == recorder.played().match().hash() ? Result<void>() : other_rules();
}

} // namespace

Result<Recording> record_play(const Game& game, const store::StoredPlay& play) {
    Result<Played> played = read_play(play, game.info());
    Result<MatchSetup> stored = played ? decode_setup(play.step.setup) : played.error();
    if (!stored) {
        return stored.error();
    }
    const GameInfo& info = game.info();
    if (played->checkpoint.rules_version != info.rules_version ||
        played->checkpoint.content_hash != game.content_hash) {
        return other_rules();
    }
    const IndexedBank bank(play.bank);
    stored->bank = bank.outline();
    MatchSetup setup = setup_of_match(*std::move(stored), play.place.match);

    const Slot slot = play.place.slot;
    Recorder recorder(game, setup, slot, {played->journal, slot, play.attempts, bank});
    Result<void> ran = run_to_checkpoint(recorder, *game.rules, setup, *played);
    for (std::size_t index = played->before_checkpoint; ran && index < played->journal.size();
         ++index) {
        ran = recorder.apply(played->journal[index]);
    }
    ran = ran ? recorder.advance_to(played->end) : ran;
    if (!ran) {
        return ran.error();
    }
    return Recording{.game = info.id,
                     .rules_version = info.rules_version,
                     .content_hash = game.content_hash,
                     .setup = std::move(setup),
                     .journal = std::move(played->journal),
                     .ticks = recorder.played().tick(),
                     .final_hash = recorder.played().match().hash(),
                     .frames = recorder.finish()};
}

} // namespace chalkade::replays
