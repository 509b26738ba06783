#include "common/wire/feed.hpp"

#include <algorithm>
#include <utility>

namespace chalkade {

void Feed::tell(std::optional<QuestionCard> card) {
    next_.card_changed = true;
    next_.card = std::move(card);
}

bool Feed::wants_rows() const {
    const bool urgent = next_.card_changed || !next_.receipts.empty();
    const bool behind = sequence_ - acknowledged_ >= most_unacknowledged;
    return stale_ && !next_.snapshot && (urgent || !behind);
}

void Feed::show(Stamp stamp, const Rows& rows) {
    stale_ = false;
    Bytes delta = encode_delta(sent_, rows);
    if (delta.empty() && sequence_ > 0) {
        return;
    }
    sent_ = rows;
    next_.snapshot =
        message::Snapshot{++sequence_, stamp.tick, std::move(delta), stamp.input, stamp.input_tick};
}

void Feed::acknowledge(std::uint32_t snapshot) {
    acknowledged_ = std::clamp(snapshot, acknowledged_, sequence_);
}

std::optional<Bytes> Feed::take() {
    if (!next_.room && next_.receipts.empty() && !next_.card_changed && !next_.snapshot) {
        return std::nullopt;
    }
    return message::encode(message::FromServer(std::exchange(next_, {})));
}

} // namespace chalkade
