#include "server/cluster/lease.hpp"

#include "server/net/event_loop.hpp"
#include "server/net/log.hpp"

#include <fmt/core.h>

namespace chalkade::cluster {
namespace {

/// deploy/haproxy.cfg checks twice a second.
constexpr Millis longest_between_checks = 3'000;

} // namespace

Result<void> Lease::start(std::function<void()> lost) {
    lost_ = std::move(lost);
    renewed_at_ = net::steady_now();
    Result<void> taken = leases_.take();
    if (taken) {
        pulse_.start(
            renew_every, [this] { beat(); }, [this] { static_cast<void>(leases_.give_up()); });
    }
    return taken;
}

Standing Lease::standing() const {
    if (leaving_) {
        return Standing::leaving;
    }
    return net::steady_now() - renewed_at_ < lease_time ? Standing::ready : Standing::cut_off;
}

void Lease::note_proxy_check() {
    checked_at_ = net::steady_now();
}

void Lease::begin_leaving() {
    leaving_ = true;
    pulse_.hurry();
}

void Lease::beat() {
    if (proxy_silent(net::steady_now())) {
        return;
    }
    const Result<void> renewed = renew();
    const Result<void> done = renewed ? end_overdue() : renewed;
    if (std::exchange(failing_, !done) == !done) {
        return;
    }
    if (done) {
        log::info("The database is back.");
    } else {
        log::error("This node has lost the database, and keeps trying: " + done.error().message);
    }
}

bool Lease::proxy_silent(Millis now) {
    const Millis checked_at = checked_at_;
    const bool silent = checked_at != 0 && now - checked_at > longest_between_checks;
    if (!std::exchange(unchecked_, silent) && silent) {
        log::warn("The proxy hasn't checked on this node lately. Until it does, other nodes may "
                  "take its rooms.");
    }
    return silent;
}

Result<void> Lease::renew() {
    const Millis began = net::steady_now();
    const Result<bool> held = leases_.renew(leaving_);
    if (!held) {
        return held.error();
    }
    if (!*held) {
        log::warn("This node's lease was ended while it was away, so it drops its rooms.");
        lost_();
        if (Result<void> taken = leases_.take(); !taken) {
            return taken;
        }
        ++times_lost_;
    }
    // What kept this node from the database may have kept all, and they need time to come back.
    if (const Millis now = net::steady_now(); now - renewed_at_ > lease_time / 2) {
        judges_from_ = now + lease_time;
    }
    renewed_at_ = began;
    return {};
}

Result<void> Lease::end_overdue() {
    if (net::steady_now() < judges_from_) {
        return {};
    }
    const Result<std::vector<std::string>> ended = leases_.end_overdue(lease_time);
    if (!ended) {
        return ended.error();
    }
    for (const std::string& node : *ended) {
        log::warn(fmt::format("Node {} has fallen silent, so its rooms are free to take.", node));
    }
    return {};
}

} // namespace chalkade::cluster
