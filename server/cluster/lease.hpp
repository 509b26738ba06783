#pragma once

#include "server/cluster/pulse.hpp"
#include "server/store/leases.hpp"

#include <atomic>
#include <cstdint>
#include <functional>

namespace chalkade::cluster {

/// A node keeps its rooms for this long after it last renewed its lease.
inline constexpr Millis lease_time = 5'000;
inline constexpr Millis renew_every = 250;

enum class Standing : std::uint8_t {
    ready,
    /// Its lease is overdue, so other nodes may have taken its rooms.
    cut_off,
    leaving,
};

/// Keeps this node's lease, and ends those of nodes that have fallen silent. It decides only how
/// soon a room moves: what keeps a former holder from writing is the room's fencing number.
class Lease {
public:
    explicit Lease(store::PostgresAccess access) : leases_(std::move(access)) {}

    /// When another node has ended the lease, `lost` runs before it is taken anew. It must drop
    /// every room from memory.
    Result<void> start(std::function<void()> lost);
    /// Waits until the lease has been given up, or that has failed.
    void finish() { pulse_.finish(); }

    // The rest is safe on any thread.

    Standing standing() const;
    std::uint64_t times_lost() const { return times_lost_; }
    /// Once a proxy has begun to check on this node, the lease is renewed only while it goes on.
    /// Otherwise a node that nobody can reach would hold its rooms for good.
    void note_proxy_check();
    /// Other nodes then wait for this one's rooms, and stop sending people here.
    void begin_leaving();
    /// Once the rooms are stored. It doesn't wait.
    void give_up() { pulse_.stop(); }

private:
    void beat();
    bool proxy_silent(Millis now);
    Result<void> renew();
    Result<void> end_overdue();

    store::Leases leases_;
    std::function<void()> lost_;
    /// When the last renewal that succeeded was sent.
    std::atomic<Millis> renewed_at_ = 0;
    /// 0 until a proxy has.
    std::atomic<Millis> checked_at_ = 0;
    std::atomic<bool> leaving_ = false;
    std::atomic<std::uint64_t> times_lost_ = 0;
    Millis judges_from_ = 0;
    bool failing_ = false;
    bool unchecked_ = false;
    Pulse pulse_;
};

} // namespace chalkade::cluster
