#pragma once

#include "client/games/hotel/house/camera.hpp"
#include "common/games/hotel/motion.hpp"

/// What moves in the house, other than butlers and bags. It is drawn under the camera's transform.
namespace chalkade::hotel {

/// The moment to show. The clocks are in steps, with their fractions.
struct Instant {
    float clock = 0;
    float haunt_clock = 0;
    /// For what only decorates.
    float seconds = 0;
    bool frozen = false;
    /// Trapdoors open under him, and friends turn to him.
    Vec2 winston;
    /// The friend who is speaking.
    std::optional<Part> speaker;
    /// Since a trampoline last threw him, and which.
    float since_bounce = 10;
    Vec2 bounced_at;
};

/// The guests' doors. The one that is `open` shows its guest.
void draw_doors(Canvas& canvas, const Building& building, std::optional<std::int32_t> open,
                float open_seconds);
/// Trampolines, trapdoors, the elevator and the two friends.
void draw_fittings(Canvas& canvas, const Building& building, const Instant& now);
void draw_haunts(Canvas& canvas, const Building& building, const Charms& charms,
                 const Instant& now);
/// In front of everybody, so that Winston sinks into it.
void draw_flower_bush(Canvas& canvas, float squash = 0);

} // namespace chalkade::hotel
