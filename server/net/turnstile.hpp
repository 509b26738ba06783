#pragma once

#include "server/net/event_loop.hpp"

#include <cstddef>
#include <deque>
#include <memory>
#include <utility>

namespace chalkade::net {

/// Runs tasks in order on the network thread, but only a few in each of its rounds. So however many
/// connections ask for pages without a pause, a room's messages wait behind only those few.
class Turnstile {
public:
    static constexpr std::size_t per_round = 4;

    explicit Turnstile(EventLoop& loop) : loop_(loop) {}

    void enter(Task task) {
        std::shared_ptr<Line> line = line_.lock();
        if (!line || line->empty()) {
            line = std::make_shared<Line>();
            line_ = line;
            turn_soon(loop_, line);
        }
        line->push_back(std::move(task));
    }

private:
    using Line = std::deque<Task>;

    static void turn_soon(EventLoop& loop, const std::shared_ptr<Line>& line) {
        loop.post([&loop, line] {
            for (std::size_t passed = 0; passed < per_round && !line->empty(); ++passed) {
                line->front()();
                line->pop_front();
            }
            if (!line->empty()) {
                turn_soon(loop, line);
            }
        });
    }

    EventLoop& loop_;
    /// The loop owns it, so that the connections in it end with the loop.
    std::weak_ptr<Line> line_;
};

} // namespace chalkade::net
