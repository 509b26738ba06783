#include "server/replays/replays.hpp"

#include "common/core/buffer.hpp"
#include "common/core/limits.hpp"
#include "common/sim/longest_play.hpp"
#include "common/sim/settings.hpp"
#include "common/wire/feed.hpp"
#include "schemas/room_generated.h"
#include "server/host/matches.hpp"
#include "server/replays/shown_cards.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>

namespace chalkade::replays {
namespace {

using Kind = JournalEntry::Kind;

constexpr std::uint32_t longest_still_seconds = 5;
/// At most what an entry or a frame takes in the file, beside its own bytes.
constexpr std::size_t overhead_bytes = 96;

Error other_rules() {
    return {"other_rules", "This game was played under other rules or tuning than this server has, "
                           "so it can't be played back."};
}

/// 0 for an earlier step, which a checkpoint has closed.
Tick room_tick(const store::StoredPlay& play, const GameInfo& info) {
    const std::optional<stored::RoomT> room = unpack<stored::RoomT>(play.room_save);
    const Millis clock = room && room->step == play.step.number ? room->clock_ms : 0;
    return static_cast<Tick>(clock * info.ticks_per_second / 1000);
}

class Recorder {
public:
    Recorder(const GameInfo& info, const MatchSetup& setup, JournaledMatch played, Slot slot,
             ShownCards cards, std::stop_token stop)
        : info_(info), played_(std::move(played)), slot_(slot), cards_(std::move(cards)),
          stop_(std::move(stop)), changed_(played_.match().players() > 0) {
        feed_.tell(RoomStatus{.state = RoomState::running,
                              .game = info_.id,
                              .rules_version = info_.rules_version,
                              .categories = setup.bank.categories});
        if (changed_) {
            // The stretch before this one may have ended on a card.
            feed_.tell(card_);
        }
    }

    const JournaledMatch& played() const { return played_; }

    /// Applies the entries, and goes on to `tick`.
    Result<void> run(const Journal& entries, Tick tick) {
        for (const JournalEntry& entry : entries) {
            if (Result<void> applied = apply(entry); !applied) {
                return applied;
            }
        }
        return advance_to(tick);
    }

    std::vector<Recording::Frame> finish() {
        changed_ = true;
        record_changes();
        return std::move(frames_);
    }

private:
    Result<void> advance_to(Tick tick) {
        while (played_.tick() < tick && !too_long() && !stop_.stop_requested()) {
            record_changes();
            const bool moving = played_.match().moving();
            played_.advance_to(moving ? played_.tick() + 1 : tick);
            steps_ += moving ? 1 : 0;
            changed_ = moving && (snapshot_due() || !played_.match().moving());
        }
        if (stop_.stop_requested()) {
            return stopped();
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
        draft_.clear();
        match.project(slot_, draft_);
        feed_.show({tick}, draft_);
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
    std::stop_token stop_;

    Feed feed_;
    Rows draft_;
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

/// A stretch's entries and checkpoints, with ticks counted from the match's start.
struct Played {
    /// From the match's first entry, through the stretch.
    Journal journal;
    Journal earlier;
    Journal before_closing;
    Journal after_closing;
    std::optional<Checkpoint> opening;
    Checkpoint closing;
    /// A match moves on after its last entry, as far as the room's clock has.
    Tick end = 0;
};

Result<Played> read_play(const store::StoredPlay& play, const Stretch& stretch,
                         const GameInfo& info) {
    Played played;
    const std::uint32_t closed_at = stretch.closing->next_part;
    for (const auto& [entries, from, to] :
         {std::tuple(&played.earlier, 0U, stretch.first_part),
          std::tuple(&played.before_closing, stretch.first_part, closed_at),
          std::tuple(&played.after_closing, closed_at, stretch.end_part)}) {
        Result<Journal> read = entries_between(play, from, to);
        if (!read) {
            return read.error();
        }
        *entries = *std::move(read);
        played.journal.insert(played.journal.end(), entries->begin(), entries->end());
    }
    Result<Checkpoint> closing = read_checkpoint(play, *stretch.closing);
    if (!closing) {
        return closing.error();
    }
    played.closing = *std::move(closing);
    if (stretch.opening != nullptr) {
        Result<Checkpoint> opening = read_checkpoint(play, *stretch.opening);
        if (!opening) {
            return opening.error();
        }
        played.opening = *std::move(opening);
    }
    if (stretch.closing == &play.checkpoint) {
        const Tick start = start_tick(play);
        played.end = std::max(room_tick(play, info), start) - start;
    }
    return played;
}

Result<JournaledMatch> opening_match(const Rules& rules, const MatchSetup& setup,
                                     const std::optional<Checkpoint>& opening) {
    if (!opening) {
        return JournaledMatch(rules, rules.start(setup), 0);
    }
    Result<std::unique_ptr<Match>> match = rules.restore(setup, opening->save);
    if (!match) {
        return match.error();
    }
    return JournaledMatch(rules, *std::move(match), opening->tick);
}

/// A checkpoint can be of these rules while the journal before it is of others. Only arriving at
/// the checkpoint's state proves the replay true.
Result<void> run_through(Recorder& recorder, const Rules& rules, const MatchSetup& setup,
                         const Played& played) {
    if (Result<void> ran = recorder.run(played.before_closing, played.closing.tick); !ran) {
        return ran;
    }
    const Result<std::unique_ptr<Match>> saved = rules.restore(setup, played.closing.save);
    if (!saved) {
        return saved.error();
    }
    if ((*saved)->hash() != recorder.played().match().hash()) {
        return other_rules();
    }
    return recorder.run(played.after_closing, played.end);
}

} // namespace

Result<Recording> record_stretch(const Game& game, const store::StoredPlay& play,
                                 const Stretch& stretch, const std::stop_token& stop) {
    const GameInfo& info = game.info();
    if (of_other_rules(game, stretch.closing->save)) {
        return other_rules();
    }
    Result<Played> played = read_play(play, stretch, info);
    Result<MatchSetup> stored = played ? decode_setup(play.step.setup) : played.error();
    if (!stored) {
        return stored.error();
    }
    const IndexedBank bank(play.bank);
    stored->bank = bank.outline();
    // As a room does, so that a setting added since the match began has its default.
    if (played->opening) {
        Result<Settings> now = resolve_settings(info.settings, stored->settings, PlayMode::room);
        if (!now) {
            return other_rules();
        }
        stored->settings = *std::move(now);
    }
    MatchSetup setup = setup_of_match(*std::move(stored), play.place.match);
    Result<JournaledMatch> match = opening_match(*game.rules, setup, played->opening);
    if (!match) {
        return match.error();
    }

    const Slot slot = play.place.slot;
    ShownCards cards(played->journal, slot, play.attempts, bank);
    if (slot < match->match().players()) {
        cards.skip(played->earlier, slot, match->match().question_for(slot));
    }
    Recorder recorder(info, setup, *std::move(match), slot, std::move(cards), stop);
    if (const Result<void> ran = run_through(recorder, *game.rules, setup, *played); !ran) {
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
