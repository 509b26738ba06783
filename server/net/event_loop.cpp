#include "server/net/event_loop.hpp"

#include "server/net/log.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <optional>

namespace chalkade::net {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using std::chrono::milliseconds;

template <typename SomeClock>
std::int64_t read_millis() {
    return std::chrono::duration_cast<milliseconds>(SomeClock::now().time_since_epoch()).count();
}

} // namespace

Millis steady_now() {
    return read_millis<std::chrono::steady_clock>();
}

UnixMillis wall_now() {
    return read_millis<std::chrono::system_clock>();
}

struct EventLoop::Parts {
    asio::io_context context{1};
    asio::signal_set signals{context};
    asio::steady_timer alarm{context};
    std::optional<Millis> alarm_at;
    Task wake;
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
    const auto even_when_idle = asio::make_work_guard(parts_->context);
    while (!parts_->context.stopped()) {
        try {
            parts_->context.run();
        } catch (const std::exception& failure) {
            // One connection's or room's fault mustn't end every other class's lesson.
            log::error(std::string("Unexpected failure: ") + failure.what());
        }
    }
}

void EventLoop::stop() {
    parts_->context.stop();
}

void EventLoop::post(Task task) {
    asio::post(parts_->context, std::move(task));
}

void EventLoop::after(Millis delay, Task task) {
    const auto timer = std::make_shared<asio::steady_timer>(parts_->context, milliseconds(delay));
    timer->async_wait([timer, task = std::move(task)](error_code /*never_cancelled*/) { task(); });
}

void EventLoop::on_stop_signal(Task task) {
    parts_->signals.add(SIGTERM);
    parts_->signals.add(SIGINT);
    parts_->signals.async_wait([task = std::move(task)](error_code failure, int /*signal*/) {
        if (!failure) {
            task();
        }
    });
}

void EventLoop::on_wake(Task task) {
    parts_->wake = std::move(task);
}

void EventLoop::wake_at(Millis when) {
    // The timer counts nanoseconds, which a time that means "never" would overflow.
    constexpr Millis furthest = 24 * 60 * 60'000;
    when = std::clamp<Millis>(when, 0, steady_now() + furthest);
    if (parts_->alarm_at == when) {
        return;
    }
    parts_->alarm_at = when;
    parts_->alarm.expires_at(std::chrono::steady_clock::time_point(milliseconds(when)));
    parts_->alarm.async_wait([parts = parts_.get()](error_code replaced) {
        if (!replaced) {
            parts->alarm_at.reset();
            parts->wake();
        }
    });
}

asio::io_context& EventLoop::context() {
    return parts_->context;
}

} // namespace chalkade::net
