#pragma once

#include "server/metrics/durations.hpp"

#include <cstddef>
#include <deque>
#include <vector>

namespace chalkade::threads {

/// How busy the server's threads have been lately, and so where a new room fits.
class Load {
public:
    /// Each figure is a total since the start.
    struct Sample {
        metrics::Micros at = 0;
        std::vector<metrics::Micros> room_threads;
        metrics::Micros database = 0;
        /// The part of all room threads' time that went on ticks and writes.
        metrics::Micros rooms_own = 0;
    };

    static constexpr metrics::Micros remembered = 3'000'000;

    /// A thread is full when it has had work for this share of the time.
    Load(std::size_t room_threads, double full) : room_threads_(room_threads), full_(full) {}

    void note(Sample sample);

    /// From 0 to 1.
    double of_room_thread(std::size_t thread) const;
    double of_database() const;
    /// The database's thread is full, or every room thread is. A flood of strangers doesn't count:
    /// it mustn't keep a teacher from opening a room.
    bool overloaded() const;
    /// The least busy, in turns where they are about level.
    std::size_t thread_for_heavy_room();
    /// Waking a thread costs more than a room of questions does, so these keep together while a
    /// thread has few rooms and little to do. `rooms` is each thread's count.
    std::size_t thread_for_light_room(const std::vector<std::size_t>& rooms);

private:
    double share(metrics::Micros time) const;
    double least() const;

    std::size_t room_threads_;
    double full_;
    /// The oldest first.
    std::deque<Sample> samples_;
    std::size_t turn_ = 0;
};

} // namespace chalkade::threads
