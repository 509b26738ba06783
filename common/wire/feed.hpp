#pragma once

#include "common/wire/messages.hpp"
#include "common/wire/rows.hpp"
#include "common/wire/stamp.hpp"

#include <cstdint>
#include <optional>

namespace chalkade {

/// Gathers what one connection is to hear next into one update, and paces its snapshots by the
/// client's acknowledgements.
class Feed {
public:
    static constexpr std::uint32_t most_unacknowledged = 8;

    void tell(RoomStatus room) { next_.room = std::move(room); }
    void tell(Receipt receipt) { next_.receipts.push_back(std::move(receipt)); }
    void tell(std::optional<QuestionCard> card);

    /// Notes that the viewer's projection may have changed.
    void invalidate() { stale_ = true; }
    /// False while the client is behind, so that no work is spent on a snapshot that would only
    /// queue. A receipt or a card is never sent without the rows that go with it.
    bool wants_rows() const;
    /// `rows` is all that the viewer sees now.
    void show(Stamp stamp, const Rows& rows);
    void acknowledge(std::uint32_t snapshot);

    /// The encoded update, if there is anything to say.
    std::optional<Bytes> take();

private:
    message::Update next_;
    Rows sent_;
    bool stale_ = true;
    std::uint32_t sequence_ = 0;
    std::uint32_t acknowledged_ = 0;
};

} // namespace chalkade
