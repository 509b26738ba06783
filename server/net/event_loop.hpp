#pragma once

#include "common/core/time.hpp"
#include "server/host/services.hpp"

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context; // NOLINT(readability-identifier-naming): Boost's name
}

namespace chalkade::net {

using Task = std::function<void()>;

Millis steady_now();
/// The same clock.
std::int64_t steady_micros();
UnixMillis wall_now();

/// What a loop's WebSockets have carried, with their frames' headers. Any thread may read it.
struct Traffic {
    std::atomic<std::uint64_t> bytes_received = 0;
    std::atomic<std::uint64_t> bytes_sent = 0;
    std::atomic<std::uint64_t> messages_received = 0;
    std::atomic<std::uint64_t> messages_sent = 0;
    std::atomic<std::int64_t> open_sockets = 0;
};

/// One thread's connections, timers and tasks. It must outlive every connection.
class EventLoop final : public Clock {
public:
    EventLoop();
    ~EventLoop() override;

    /// Runs tasks and connections until `stop`.
    void run();

    /// These two are safe on any thread. Tasks run in the order posted.
    void stop();
    void post(Task task);

    void after(Millis delay, Task task);
    /// Catches SIGTERM, SIGINT and SIGHUP from now on, and runs `task` for the first of them.
    void on_stop_signal(Task task);
    /// Waking costs more than a message does. So with a beat, the loop looks at its sockets and
    /// `after` only on multiples of it, and whenever it is up for `post` or `wake_at`. 0 ends that.
    /// Safe on any thread.
    void listen_on_beat(Millis beat);

    /// What `wake_at` runs.
    void on_wake(Task task);
    Millis now() const override { return steady_now(); }
    UnixMillis wall_time() const override { return wall_now(); }
    void wake_at(Millis when) override;

    boost::asio::io_context& context();
    Traffic& traffic();

private:
    void take_turn();
    void rest(Millis beat);

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace chalkade::net
