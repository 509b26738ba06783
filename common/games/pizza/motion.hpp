#pragma once

#include "common/games/pizza/field.hpp"
#include "common/sim/movement.hpp"

#include <cstdint>
#include <memory>
#include <optional>

/// A mage's own movement: the one function that the rules and a predicting client both run.
namespace chalkade::pizza {

inline constexpr Length mage_radius = body * 3 / 8;
inline constexpr std::int32_t dash_cooldown_steps = steps_per_second * 3 / 2;

struct Controls {
    /// A stick, each way from -100 to 100. A longer push counts as a full one.
    std::int8_t across = 0;
    std::int8_t along = 0;
    Heading aim = 0;
    bool fire = false;
    /// The rules aim at the nearest monster in sight, and fire while there is one.
    bool auto_aim = false;
    /// They count presses and wrap, so that a short tap survives. Any change is one press.
    std::uint8_t dashes = 0;
    std::uint8_t shots = 0;

    bool operator==(const Controls&) const = default;
};

Bytes encode_controls(const Controls& controls);
/// Nothing for bytes that fail verification.
std::optional<Controls> decode_controls(ByteView bytes);

struct Stride {
    Spot at;
    Spot velocity;
    /// Steps left of the dash, and until the next can start.
    std::int32_t dashing = 0;
    std::int32_t dash_wait = 0;
    /// The way of the dash, or of the latest walking.
    Heading heading = 0;
    /// `Controls::dashes`, as it was last seen.
    std::uint8_t dashes = 0;

    /// The rules set these. A speed is for each step.
    Length speed = 0;
    std::int32_t dash_cooldown = dash_cooldown_steps;
    /// The mage has fallen, or the world waits. A press is then used up, and nothing moves.
    bool still = false;

    bool operator==(const Stride&) const = default;
};

/// One step. A dash has begun in it if `dash_wait` is now `dash_cooldown`.
void move(Stride& stride, const Controls& controls, const Field& field);

Pose pose_of(const Stride& stride);
Stride stride_in(const Pose& pose);
std::unique_ptr<Movement> make_movement();

} // namespace chalkade::pizza
