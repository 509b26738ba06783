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
    /// `project` adds the viewer's rows to the empty ones that it is given.
    template <typename Projection>
    void show(Stamp stamp, const Projection& project) {
        draft_.clear();
        project(draft_);
        send_draft(stamp);
    }
    void acknowledge(std::uint32_t snapshot);

    /// The encoded update, if there is anything to say.
    std::optional<Bytes> take();

private:
    void send_draft(Stamp stamp);

    message::Update next_;
    Rows sent_;
    Rows draft_;
    bool stale_ = true;
    std::uint32_t sequence_ = 0;
    std::uint32_t acknowledged_ = 0;
};

} // namespace chalkade
