#pragma once

#include "common/core/bytes.hpp"
#include "common/wire/rows.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace chalkade {

/// All of a player that their own controls move. A game gives the numbers their meaning.
using Pose = std::array<std::int32_t, 16>;

/// The part of a game's rules that a client runs too, to show its player ahead of the server.
class Movement {
public:
    virtual ~Movement() = default;

    /// The viewer's pose, or nothing while they have none. It also notes what `move` must know of
    /// the world.
    virtual std::optional<Pose> pose_in(const Rows& seen) = 0;
    /// One tick under these held controls, exactly as the match takes it when nothing interferes.
    virtual void move(Pose& pose, ByteView input) const = 0;
};

} // namespace chalkade
