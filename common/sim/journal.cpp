#include "common/sim/journal.hpp"

#include "common/sim/longest_play.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace chalkade {

bool JournaledMatch::advance_to(Tick tick) {
    const Tick before = tick_;
    for (; tick_ < tick && match_->moving(); ++tick_) {
        match_->step();
    }
    const bool stepped = tick_ != before;
    tick_ = std::max(tick_, tick);
    return stepped;
}

Verdict JournaledMatch::apply(JournalEntry entry) {
    entry.tick = tick_;
    Verdict verdict = perform(entry);
    if (verdict) {
        journal_.push_back(std::move(entry));
    }
    return verdict;
}

Result<void> JournaledMatch::rerun(const Journal& journal) {
    for (const JournalEntry& entry : journal) {
        if (Result<void> reached = advance_to_stored(*this, entry.tick, rules_->info()); !reached) {
            return reached;
        }
        if (const Verdict verdict = perform(entry); !verdict) {
            return Error{"journal_damaged",
                         fmt::format("The journal doesn't fit its match at tick {}: {}", entry.tick,
                                     verdict.error().message)};
        }
    }
    return {};
}

Journal JournaledMatch::take_new_entries() {
    return std::exchange(journal_, {});
}

Verdict JournaledMatch::perform(const JournalEntry& entry) {
    using Kind = JournalEntry::Kind;
    const bool of_player =
        entry.kind != Kind::join && entry.kind != Kind::date && entry.kind != Kind::cue;
    if (of_player && entry.slot >= match_->players()) {
        return Error{"no_such_player", "The match has no such player."};
    }
    switch (entry.kind) {
    case Kind::join:
        if (match_->full()) {
            return Error{"match_full", "The match has no free place."};
        }
        if (Verdict verdict = rules_->check_progress(entry.payload); !verdict) {
            return verdict;
        }
        match_->join(entry.payload);
        break;
    case Kind::connect:
    case Kind::disconnect:
        match_->set_connected(entry.slot, entry.kind == Kind::connect);
        break;
    case Kind::command:
        if (Verdict verdict = match_->check(entry.slot, entry.payload); !verdict) {
            return verdict;
        }
        match_->apply(entry.slot, entry.payload);
        break;
    case Kind::input:
        match_->hold(entry.slot, entry.payload);
        break;
    case Kind::date:
        match_->set_date(entry.date);
        break;
    case Kind::cue:
        return match_->cue(as_text(entry.payload));
    case Kind::ask:
        break;
    case Kind::mark:
        if (const auto request = match_->question_for(entry.slot); !request || !request->open) {
            return Error{"no_question", "The match is asking no question."};
        }
        match_->mark(entry.slot, entry.mark);
        break;
    }
    return {};
}

} // namespace chalkade
