#pragma once

#include "common/games/hotel/haunts.hpp"
#include "common/sim/movement.hpp"

#include <memory>

/// Winston's movement, with all that the building and its haunts do to him: the one function that
/// the rules, a predicting client and the bots run.
namespace chalkade::hotel {

inline constexpr Length run_speed = 88;
inline constexpr std::int32_t stun_steps = 3 * steps_per_second;
inline constexpr std::int32_t blink_steps = 3 * steps_per_second;

struct Controls {
    /// Negative is left, and positive right.
    std::int8_t way = 0;
    bool jump = false;
    /// It counts presses and wraps, so that a short tap survives. Any change is one press.
    std::uint8_t jumps = 0;

    bool operator==(const Controls&) const = default;
};

Bytes encode_controls(const Controls& controls);
/// Nothing for bytes that fail verification.
std::optional<Controls> decode_controls(ByteView bytes);

/// The numbers are sent: append only.
enum class Footing : std::uint8_t { floor, slippery, lift, falling, jumping, springing };

struct Winston {
    /// The middle of his feet.
    Place at{rose_bush + cell * 3 / 2, 0};
    Place velocity;
    /// His own time in this level, and that of the haunts, which stands while they are frozen.
    std::int32_t clock = 0;
    std::int32_t haunt_clock = 0;
    Footing footing = Footing::floor;
    /// Steps left in which he can still jump after an edge, and in which a press still counts.
    std::int32_t grace = 0;
    std::int32_t buffer = 0;
    /// `Controls::jumps`, as it was last seen.
    std::uint8_t jumps = 0;
    /// The height at which he last stood.
    Length fell_from = 0;
    /// Steps left of lying stunned, which pass only on the ground; and then of blinking.
    std::int32_t stun = 0;
    std::int32_t safe = 0;
    /// Steps until the Wanderer can touch him again.
    std::int32_t kicked = 0;
    bool faces_left = false;
    bool out_of_window = false;
    /// The Wanderer sent him flying, and this fall can't stun.
    bool cushioned = false;
    bool shielded = false;
    /// His clock waits. A press is then used up, and nothing moves.
    bool still = false;

    bool grounded() const { return footing <= Footing::lift; }
    bool operator==(const Winston&) const = default;
};

/// What the rules have laid on him. The times are those of his clock.
struct Charms {
    std::uint32_t seed = 0;
    std::int32_t swift_until = 0;
    std::int32_t frozen_until = 0;
    std::int32_t inverted_until = 0;
    std::int32_t dark_until = 0;
    Wanderer wanderer;

    bool operator==(const Charms&) const = default;
};

void move(Winston& winston, const Controls& controls, const Building& building,
          const Charms& charms);

Pose pose_of(const Winston& winston);
/// Whatever the pose holds, he is safe to move.
Winston winston_in(const Pose& pose);
std::unique_ptr<Movement> make_movement();

} // namespace chalkade::hotel
