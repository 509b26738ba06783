#pragma once

#include "server/cluster/pulse.hpp"
#include "server/store/notices.hpp"

#include <atomic>
#include <functional>

namespace chalkade::cluster {

/// Nodes have no connection to each other. What they must tell one another goes by the database.
class NoticeBoard {
public:
    explicit NoticeBoard(store::Database& database) : notices_(database) {}

    /// `obey` runs on the board's thread, and can be given a notice twice.
    void start(std::function<void(const store::Notice&)> obey);
    /// Waits for that thread, and ends all waiting in `tell_others`.
    void finish();

    /// Waits until every other node has obeyed or lost its lease, but not for good. Safe on any
    /// thread.
    void tell_others(const store::Notice& notice);

private:
    store::Notices notices_;
    std::atomic<bool> finished_ = false;
    Pulse pulse_;
};

} // namespace chalkade::cluster
