#pragma once

#include "server/host/host.hpp"
#include "server/metrics/durations.hpp"
#include "server/metrics/process.hpp"
#include "server/net/event_loop.hpp"
#include "server/store/stored_rooms.hpp"
#include "server/threads/whereabouts.hpp"

#include <atomic>
#include <cstddef>
#include <memory>
#include <thread>

namespace chalkade::threads {

/// What a server's room threads have in common. The references outlive them.
struct Commons {
    store::Database& database;
    store::Banks& banks;
    const Catalogue& catalogue;
    Secrets& secrets;
    HostLimits limits;
    /// Empty unless the database is shared.
    store::OfOtherRules of_other_rules;
    /// Shared, since the database's last work can still ask it.
    std::shared_ptr<Whereabouts> whereabouts;
    std::shared_ptr<Guessers> guessers;
};

/// A host and its share of the rooms, with their pupils' sockets, on a thread of their own.
class RoomThread final : private RoomStore, private TickMeter {
public:
    /// Any thread may read these.
    struct Figures {
        metrics::Durations tick_times;
        metrics::Durations tick_lateness;
        metrics::BusyTime busy;
        /// The part of that which went on ticks and writes.
        std::atomic<metrics::Micros> rooms_own = 0;
        std::atomic<std::size_t> rooms = 0;
    };

    RoomThread(std::size_t number, net::EventLoop& loop, const Commons& commons);
    ~RoomThread() override;

    void start();
    /// Returns once the thread has ended.
    void stop();
    /// Once a second, from one thread: sets how often it reads its sockets, and writes.
    void choose_pace();

    net::EventLoop& loop() { return loop_; }
    /// Only for a task on its loop.
    Host& host() { return host_; }
    const Figures& figures() const { return figures_; }

private:
    void commit(std::shared_ptr<const RoomWrite> write, Committed done) override;
    void load(RoomKey key, Loaded done) override;
    void set_aside(std::string room_id, std::string reason) override;
    void load_roster(std::string class_id, std::string room_id, RosterLoaded done) override;
    void load_progress(std::string pupil_id, ProgressLoaded done) override;

    Micros now() const override { return net::steady_micros(); }
    void note_ticks(Micros late, Micros took) override;

    template <typename Work>
    void as_rooms_own(const Work& work);

    const std::size_t number_;
    net::EventLoop& loop_;
    const Beats beats_;
    const std::shared_ptr<Whereabouts> whereabouts_;
    Figures figures_;
    store::StoredRooms stored_;
    Host host_;
    /// These two are `choose_pace`'s own.
    std::uint64_t messages_heard_ = 0;
    Millis write_beat_ = beats_.writes;
    std::atomic<Millis> ticked_at_ = 0;
    std::atomic<Millis> listening_beat_ = 0;
    std::thread thread_;
};

} // namespace chalkade::threads
