#include "server/net/event_loop.hpp"

#include "server/net/log.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <optional>
#include <utility>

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

std::int64_t steady_micros() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::microseconds>(time).count();
}

UnixMillis wall_now() {
    return read_millis<std::chrono::system_clock>();
}

struct EventLoop::Parts {
    /// Before the context, whose end is that of the last sockets.
    Traffic traffic;
    asio::io_context context{1};
    asio::signal_set signals{context};
    asio::steady_timer alarm{context};
    std::optional<Millis> alarm_at;
    Task wake;

    std::atomic<Millis> beat = 0;
    std::mutex mutex;
    std::condition_variable roused;
    /// Something has been posted since the last rest.
    bool wanted = false;

    void rouse() {
        std::unique_lock lock(mutex);
        if (!std::exchange(wanted, true)) {
            lock.unlock();
            roused.notify_one();
        }
    }
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
    const auto even_when_idle = asio::make_work_guard(parts_->context);
    while (!parts_->context.stopped()) {
        try {
            take_turn();
        } catch (const std::exception& failure) {
            // One connection's or room's fault mustn't end every other class's lesson.
            log::error(std::string("Unexpected failure: ") + failure.what());
        }
    }
}

void EventLoop::take_turn() {
    const Millis beat = parts_->beat;
    if (beat == 0) {
        parts_->context.run_one();
    } else {
        rest(beat);
        parts_->context.poll();
    }
}

void EventLoop::rest(Millis beat) {
    const Millis next_beat = (steady_now() / beat + 1) * beat;
    const milliseconds end(std::min(next_beat, parts_->alarm_at.value_or(next_beat)));
    std::unique_lock lock(parts_->mutex);
    parts_->roused.wait_until(lock, std::chrono::steady_clock::time_point(end),
                              [this] { return parts_->wanted; });
    parts_->wanted = false;
}

void EventLoop::stop() {
    parts_->context.stop();
    parts_->rouse();
}

void EventLoop::listen_on_beat(Millis beat) {
    parts_->beat = beat;
}

void EventLoop::post(Task task) {
    asio::post(parts_->context, std::move(task));
    parts_->rouse();
}

void EventLoop::after(Millis delay, Task task) {
    const auto timer = std::make_shared<asio::steady_timer>(parts_->context, milliseconds(delay));
    timer->async_wait([timer, task = std::move(task)](error_code /*never_cancelled*/) { task(); });
}

void EventLoop::on_stop_signal(Task task) {
    parts_->signals.add(SIGTERM);
    parts_->signals.add(SIGINT);
    // Under nohup, it stays ignored.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        parts_->signals.add(SIGHUP);
    }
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

Traffic& EventLoop::traffic() {
    return parts_->traffic;
}

} // namespace chalkade::net
