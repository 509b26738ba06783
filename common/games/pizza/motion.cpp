#include "common/games/pizza/motion.hpp"

#include "common/games/pizza/scene.hpp"

#include <algorithm>

namespace chalkade::pizza {
namespace {

constexpr Length full_push = 100;
constexpr std::int32_t dash_steps = 7;
constexpr std::int32_t early_dash_steps = 6;
constexpr Length dash_speed = 8 * pixel;

Spot wished_velocity(const Controls& controls, Length speed) {
    const Spot push{controls.across, controls.along};
    return within(push, {}, full_push) ? push * speed / full_push : resized(push * pixel, speed);
}

class MageMovement final : public Movement {
public:
    std::optional<Pose> pose_in(const Rows& seen) override {
        const auto found = read_stride(seen);
        if (!found) {
            return std::nullopt;
        }
        field_ = found->second;
        return pose_of(found->first);
    }

    void move(Pose& pose, ByteView input) const override {
        Stride stride = stride_in(pose);
        pizza::move(stride, decode_controls(input).value_or(Controls{.dashes = stride.dashes}),
                    field_);
        pose = pose_of(stride);
    }

private:
    Field field_;
};

} // namespace

void move(Stride& stride, const Controls& controls, const Field& field) {
    const bool pressed = stride.dashes != controls.dashes;
    // A press just before the dash is ready waits for it, so that jitter can't swallow it.
    if (stride.still || stride.dash_wait <= 1 || stride.dash_wait > early_dash_steps) {
        stride.dashes = controls.dashes;
    }
    if (stride.still) {
        return;
    }
    stride.dashing = std::max(stride.dashing - 1, 0);
    stride.dash_wait = std::max(stride.dash_wait - 1, 0);
    const Spot wish = wished_velocity(controls, stride.speed);
    if (stride.dashing == 0 && wish != Spot{}) {
        stride.heading = heading_of(wish);
    }
    if (pressed && stride.dash_wait == 0) {
        stride.dashing = dash_steps;
        stride.dash_wait = stride.dash_cooldown;
    }
    stride.velocity = stride.dashing > 0 ? towards(stride.heading, dash_speed)
                                         : wish + (stride.velocity - wish) / 3;
    stride.at = field.pushed_out(stride.at + stride.velocity, mage_radius);
}

Pose pose_of(const Stride& stride) {
    return {stride.at.x,    stride.at.y,          stride.velocity.x,   stride.velocity.y,
            stride.dashing, stride.dash_wait,     stride.heading,      stride.dashes,
            stride.speed,   stride.dash_cooldown, stride.still ? 1 : 0};
}

Stride stride_in(const Pose& pose) {
    const auto bounded = [&](std::size_t index, Length most) {
        return std::clamp(pose[index], -most, most);
    };
    return {.at = {bounded(0, world_reach), bounded(1, world_reach)},
            .velocity = {bounded(2, body), bounded(3, body)},
            .dashing = bounded(4, run_steps),
            .dash_wait = bounded(5, run_steps),
            .heading = static_cast<Heading>(pose[6]),
            .dashes = static_cast<std::uint8_t>(pose[7]),
            .speed = bounded(8, body),
            .dash_cooldown = std::clamp(pose[9], 1, run_steps),
            .still = pose[10] != 0};
}

std::unique_ptr<Movement> make_movement() {
    return std::make_unique<MageMovement>();
}

} // namespace chalkade::pizza
