#include "server/cluster/notice_board.hpp"

#include "server/cluster/lease.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/log.hpp"

namespace chalkade::cluster {
namespace {

constexpr Millis look_every = 200;
constexpr std::chrono::milliseconds ask_every{25};

} // namespace

void NoticeBoard::start(std::function<void(const store::Notice&)> obey) {
    // After a failure the notices are still there for the next look.
    pulse_.start(look_every, [this, obey = std::move(obey)] {
        if (const Result<std::vector<store::Notice>> waiting = notices_.waiting()) {
            for (const store::Notice& notice : *waiting) {
                obey(notice);
                static_cast<void>(notices_.mark_heard(notice.id));
            }
        }
    });
}

void NoticeBoard::finish() {
    finished_ = true;
    pulse_.finish();
}

void NoticeBoard::tell_others(const store::Notice& notice) {
    const Result<std::string> id = notices_.post(notice);
    if (!id) {
        log::error("The other nodes weren't told of a change. " + id.error().message);
        return;
    }
    for (const Millis end = net::steady_now() + 2 * lease_time;
         !finished_ && net::steady_now() < end; std::this_thread::sleep_for(ask_every)) {
        if (const Result<bool> heard = notices_.all_heard(*id); !heard || *heard) {
            return;
        }
    }
}

} // namespace chalkade::cluster
