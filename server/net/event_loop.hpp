#pragma once

#include "common/core/time.hpp"
#include "server/host/services.hpp"

#include <functional>
#include <memory>

namespace boost::asio {
class io_context; // NOLINT(readability-identifier-naming): Boost's name
}

namespace chalkade::net {

using Task = std::function<void()>;

Millis steady_now();
UnixMillis wall_now();

/// The network thread, which also runs the host. It must outlive every connection.
class EventLoop final : public Clock {
public:
    EventLoop();
    ~EventLoop() override;

    /// Runs tasks and connections until `stop`.
    void run();
    void stop();

    /// Tasks run in the order posted. This alone is safe on any thread.
    void post(Task task);
    void after(Millis delay, Task task);
    /// Catches SIGTERM and SIGINT from now on, and runs `task` for the first of them.
    void on_stop_signal(Task task);

    /// What `wake_at` runs.
    void on_wake(Task task);
    Millis now() const override { return steady_now(); }
    UnixMillis wall_time() const override { return wall_now(); }
    void wake_at(Millis when) override;

    boost::asio::io_context& context();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace chalkade::net
