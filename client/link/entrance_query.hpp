#pragma once

#include "client/link/channel.hpp"
#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "common/wire/entrance.hpp"

#include <memory>
#include <optional>
#include <string>

namespace chalkade {

/// Asks a room, once, how a pupil says who they are. It takes no seat.
class EntranceQuery {
public:
    /// `language` is for the generated names.
    EntranceQuery(const Dialer& dialer, std::string language, Millis now);

    /// Call every frame until it answers. It fails with the room's refusal, or with
    /// `server_unreachable`.
    std::optional<Result<Entrance>> poll(Millis now);

private:
    std::unique_ptr<Channel> channel_;
    std::string language_;
    Millis asked_at_;
    bool greeted_ = false;
};

} // namespace chalkade
