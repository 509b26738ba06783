// What the room threads add to /metrics.
#include "server/threads/room_threads.hpp"

#include <fmt/core.h>

namespace chalkade::threads {
namespace {

template <typename Count>
double total(std::deque<RoomThread>& threads, std::atomic<Count> net::Traffic::*count) {
    Count sum = 0;
    for (RoomThread& thread : threads) {
        sum += thread.loop().traffic().*count;
    }
    return static_cast<double>(sum);
}

void expose_ticks(const std::deque<RoomThread>& threads, metrics::Exposition& out) {
    metrics::Durations::Counts times;
    metrics::Durations::Counts lateness;
    for (const RoomThread& thread : threads) {
        thread.figures().tick_times.add_to(times);
        thread.figures().tick_lateness.add_to(lateness);
    }
    out.histogram("chalkade_tick_seconds",
                  "Time for one room's ticks between two snapshots, and for those snapshots.",
                  times);
    out.histogram("chalkade_tick_lateness_seconds",
                  "How long after their time a room's ticks began.", lateness);
}

void expose_traffic(std::deque<RoomThread>& threads, metrics::Exposition& out) {
    out.gauge("chalkade_pupil_connections", "Open sockets of rooms.")
        .sample(total(threads, &net::Traffic::open_sockets));
    out.counter("chalkade_traffic_bytes_total", "Bytes of WebSocket frames on rooms' sockets.")
        .sample(total(threads, &net::Traffic::bytes_received), R"(direction="in")")
        .sample(total(threads, &net::Traffic::bytes_sent), R"(direction="out")");
    out.counter("chalkade_messages_total", "Messages on rooms' sockets.")
        .sample(total(threads, &net::Traffic::messages_received), R"(direction="in")")
        .sample(total(threads, &net::Traffic::messages_sent), R"(direction="out")");
}

std::string thread_label(std::size_t number) {
    return fmt::format(R"(thread="rooms {}")", number);
}

} // namespace

void RoomThreads::expose(metrics::Exposition& out) {
    expose_ticks(threads_, out);
    expose_traffic(threads_, out);
    out.gauge("chalkade_rooms", "Rooms in memory.");
    for (std::size_t number = 0; number < threads_.size(); ++number) {
        out.sample(static_cast<double>(threads_[number].figures().rooms), thread_label(number));
    }

    const std::lock_guard lock(mutex_);
    out.gauge("chalkade_busy_ratio", "The share of the last seconds in which a thread had work.");
    for (std::size_t number = 0; number < threads_.size(); ++number) {
        out.sample(load_.of_room_thread(number), thread_label(number));
    }
    out.sample(load_.of_database(), R"(thread="database")");
    out.gauge("chalkade_overloaded", "1 while new rooms are refused.").sample(overloaded_ ? 1 : 0);
    out.counter("chalkade_rooms_refused_total", "Rooms that weren't opened because of the load.")
        .sample(static_cast<double>(rooms_refused_));
}

} // namespace chalkade::threads
