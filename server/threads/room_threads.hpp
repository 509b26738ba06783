#pragma once

#include "server/metrics/exposition.hpp"
#include "server/net/event_loop.hpp"
#include "server/threads/load.hpp"
#include "server/threads/room_thread.hpp"

#include <deque>
#include <mutex>
#include <string>
#include <string_view>

namespace chalkade::threads {

/// All of a server's rooms. Each stays on one thread, and no two threads share a room or a socket.
class RoomThreads {
public:
    /// One thread for each of `loops`, which outlive the database. The load is sampled on
    /// `network`. It fills in the commons' whereabouts and guessers.
    RoomThreads(net::EventLoop& network, std::deque<net::EventLoop>& loops, Commons commons,
                int busiest_percent);

    /// Also brings back the rooms that hadn't ended, unless other nodes share them.
    Result<void> start();
    /// See `Host::shut_down`. `done` runs on the network thread.
    void shut_down(net::Task done);
    /// Returns once every thread has ended.
    void stop();

    /// The rest is safe on any thread.
    std::deque<RoomThread>& all() { return threads_; }
    std::size_t number_for_id(std::string_view id) const;
    RoomThread& for_id(std::string_view id) { return threads_[number_for_id(id)]; }
    RoomThread& for_code(std::string_view code);
    /// For a room that another node opened.
    void note_code(std::string_view code, std::string_view id) const {
        commons_.whereabouts->note_code(code, id);
    }
    /// An id that puts a new room on a thread that has time for it, or `server_overloaded`.
    Result<std::string> draw_id(std::string_view game);

    void expose(metrics::Exposition& out);

private:
    void sample();

    net::EventLoop& network_;
    const Commons commons_;
    std::deque<RoomThread> threads_;
    std::mutex mutex_;
    Load load_;
    bool overloaded_ = false;
    std::size_t rooms_refused_ = 0;
};

} // namespace chalkade::threads
