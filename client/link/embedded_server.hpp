#pragma once

#include "client/link/channel.hpp"
#include "common/core/time.hpp"
#include "common/questions/bank.hpp"
#include "common/sim/catalogue.hpp"

#include <cstdint>
#include <functional>
#include <memory>

namespace chalkade {

struct SoloSetup {
    Game game;
    std::shared_ptr<const Bank> bank;
    /// Those left out take their solo defaults. `--level ID` is `{"level", ID}`.
    Settings settings;
    std::uint64_t seed = 0;
    /// What `save_profile` was last given, or empty for a new player.
    Bytes profile;
    /// Replaces the stored profile atomically. Play goes on whether or not that works.
    std::function<void(ByteView)> save_profile;
};

/// The real host with one running room and no network. Join it with a `Session`, under any name.
class EmbeddedServer {
public:
    /// Fails with `bad_setting`, `profile_damaged` or `profile_too_new`, and saves nothing then.
    static Result<std::unique_ptr<EmbeddedServer>> start(SoloSetup setup);

    /// Saves the profile first.
    virtual ~EmbeddedServer() = default;
    /// The server must outlive its channels.
    virtual Dialer dialer() = 0;
    /// Call every frame, before the session's `update`.
    virtual void update(Millis now) = 0;
    /// Stops the room's clock, as for a menu. The room's state shows it.
    virtual void set_paused(bool paused) = 0;
};

} // namespace chalkade
