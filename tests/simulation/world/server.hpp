#pragma once

#include "tests/simulation/world/disk.hpp"
#include "tests/simulation/world/lesson.hpp"
#include "tests/simulation/world/network.hpp"

#include <optional>

namespace chalkade::test {

/// The real host with all that it is handed. It can die between any two events, and starts again by
/// itself.
class SimulatedServer final : public Clock, public Secrets {
public:
    enum class Death : std::uint8_t { killed, power_cut, stopped };

    SimulatedServer(std::uint64_t seed, Happenings& happenings);

    /// Moves the clock on, and lets all happen that is due by then.
    void pass(Millis time);
    /// It comes within the next few events, and more often than not in the midst of a write. The
    /// next server may have other tuning.
    void doom(Death death, bool upgrade);
    /// It has no death ahead of it, nor one to come back from.
    bool steady() const { return host && !doom_; }

    Millis now() const override { return now_; }
    UnixMillis wall_time() const override { return 1'800'000'000'000 + now_; }
    void wake_at(Millis when) override { wake_at_ = when; }
    std::uint64_t random() override { return random_.next(); }
    std::string digest(std::string_view token) override { return std::string(token); }

    Catalogue catalogue;
    Disk disk;
    Network network;
    std::optional<Host> host;

private:
    struct Doom {
        Death death = Death::killed;
        std::uint32_t events = 0;
        bool upgrade = false;
        /// Until then, only events during the disk's work count.
        Millis awaits_write_until = 0;
        bool stopping = false;
        bool stopped = false;
    };

    bool step();
    bool wake();
    void follow_doom();
    void die();
    void start();

    Happenings& happenings_;
    Random random_;
    Millis now_ = 0;
    std::optional<Millis> wake_at_;
    std::optional<Doom> doom_;
    Millis starts_at_ = 0;
};

} // namespace chalkade::test
