#include "client/shell/replay/replay_reel.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace chalkade {
namespace {

constexpr std::size_t most_bookmarks = 64;
constexpr std::size_t fewest_frames_between_bookmarks = 128;

Error damaged() {
    return {"replay_damaged", "The replay's frames are damaged, or it has none."};
}

} // namespace

Result<Reel> Reel::open(ByteView file) {
    Result<Recording> recording = decode_recording(file);
    if (!recording) {
        return recording.error();
    }
    Reel reel;
    reel.game_ = std::move(recording->game);
    reel.frames_ = std::move(recording->frames);
    if (const Result<void> read = reel.read_through(); !read) {
        return read.error();
    }
    reel.seen_ = reel.bookmarks_.front();
    return reel;
}

Result<void> Reel::read_through() {
    const std::size_t spacing =
        std::max(fewest_frames_between_bookmarks, frames_.size() / most_bookmarks);
    Tick tick = 0;
    while (seen_.next_frame < frames_.size()) {
        const bool in_order =
            std::exchange(tick, frames_[seen_.next_frame].tick) <= frames_[seen_.next_frame].tick;
        const std::optional<QuestionCard> before = seen_.card;
        const std::optional<message::Update> update = take_frame();
        if (!in_order || !update || (seen_.rows.empty() && !bookmarks_.empty())) {
            return damaged();
        }
        note_answers(*update, before);
        if (bookmarks_.empty() && !seen_.rows.empty()) {
            first_tick_ = tick;
            bookmarks_.push_back(seen_);
        } else if (!bookmarks_.empty() && seen_.next_frame % spacing == 0) {
            bookmarks_.push_back(seen_);
        }
    }
    return bookmarks_.empty() ? damaged() : Result<void>();
}

std::optional<message::Update> Reel::take_frame() {
    const std::optional<message::FromServer> heard =
        message::decode_from_server(frames_[seen_.next_frame++].message);
    if (!heard) {
        return std::nullopt;
    }
    const auto* update = std::get_if<message::Update>(&*heard);
    if (update == nullptr) {
        return message::Update();
    }
    if (const std::optional<message::Snapshot>& snapshot = update->snapshot) {
        const Rows none;
        Result<Rows> rows =
            apply_delta(snapshot->sequence == 1 ? none : seen_.rows, snapshot->delta);
        if (!rows) {
            return std::nullopt;
        }
        seen_.rows = *std::move(rows);
        seen_.stamp = {snapshot->tick};
        ++rows_version_;
    }
    if (update->room) {
        seen_.room = *update->room;
    }
    if (update->card_changed) {
        seen_.card = update->card;
    }
    return *update;
}

/// A simulation's frames have no receipts, so there the card tells of a try.
void Reel::note_answers(const message::Update& update, const std::optional<QuestionCard>& before) {
    const Tick tick = frames_[seen_.next_frame - 1].tick;
    for (const Receipt& receipt : update.receipts) {
        if (receipt.correct) {
            answers_.push_back({tick, *receipt.correct});
        }
    }
    const std::optional<QuestionCard>& card = seen_.card;
    if (update.receipts.empty() && card && before && card->ask == before->ask &&
        card->tries > before->tries) {
        answers_.push_back({tick, card->state == CardState::solved});
    }
}

void Reel::wind_to(Tick tick) {
    const auto after =
        std::partition_point(frames_.begin(), frames_.end(),
                             [tick](const Recording::Frame& frame) { return frame.tick <= tick; });
    const std::size_t wanted =
        std::max(static_cast<std::size_t>(after - frames_.begin()), bookmarks_.front().next_frame);
    const Seen& nearest = *std::prev(
        std::partition_point(bookmarks_.begin(), bookmarks_.end(),
                             [&](const Seen& mark) { return mark.next_frame <= wanted; }));
    if (wanted < seen_.next_frame || nearest.next_frame > seen_.next_frame) {
        seen_ = nearest;
        ++rows_version_;
    }
    while (seen_.next_frame < wanted) {
        take_frame();
    }
}

} // namespace chalkade
