#include "server/threads/load.hpp"

#include <algorithm>
#include <utility>

namespace chalkade::threads {
namespace {

constexpr double about_level = 0.1;
/// One thread can still run so many if all their classes go on to the heaviest game.
constexpr std::size_t few_rooms = 24;
/// Ticks and writes are a third of the work of rooms, or more. The rest is their messages.
constexpr double least_own_part = 0.2;

} // namespace

void Load::note(Sample sample) {
    samples_.push_back(std::move(sample));
    while (samples_.size() > 2 && samples_.back().at - samples_[1].at >= remembered) {
        samples_.pop_front();
    }
}

double Load::share(metrics::Micros time) const {
    // At least the whole span, so that the burst of a start isn't taken for a load.
    const metrics::Micros span = std::max(samples_.back().at - samples_.front().at, remembered);
    return static_cast<double>(time) / static_cast<double>(span);
}

double Load::of_room_thread(std::size_t thread) const {
    return samples_.empty() ? 0
                            : std::clamp(share(samples_.back().room_threads[thread] -
                                               samples_.front().room_threads[thread]),
                                         0.0, 1.0);
}

double Load::of_database() const {
    return samples_.empty()
               ? 0
               : std::clamp(share(samples_.back().database - samples_.front().database), 0.0, 1.0);
}

double Load::least() const {
    double least = 1;
    for (std::size_t thread = 0; thread < room_threads_; ++thread) {
        least = std::min(least, of_room_thread(thread));
    }
    return least;
}

bool Load::overloaded() const {
    return std::max(least(), of_database()) >= full_ &&
           share(samples_.back().rooms_own - samples_.front().rooms_own) >= full_ * least_own_part;
}

std::size_t Load::thread_for_light_room(const std::vector<std::size_t>& rooms) {
    for (std::size_t thread = 0; thread < room_threads_; ++thread) {
        if (rooms[thread] < few_rooms && of_room_thread(thread) < full_ / 3) {
            return thread;
        }
    }
    return thread_for_heavy_room();
}

std::size_t Load::thread_for_heavy_room() {
    const double lowest = least();
    const double highest = lowest < full_ ? std::min(lowest + about_level, full_) : 1;
    while (of_room_thread(turn_ % room_threads_) > highest) {
        ++turn_;
    }
    return turn_++ % room_threads_;
}

} // namespace chalkade::threads
