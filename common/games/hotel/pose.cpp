// Winston as the netcode knows him.
#include "common/core/enums.hpp"
#include "common/games/hotel/scene.hpp"

#include <algorithm>

namespace chalkade::hotel {
namespace {

class ButlerMovement final : public Movement {
public:
    std::optional<Pose> pose_in(const Rows& seen) override {
        Scene scene = read_scene(seen);
        if (scene.phase == Phase::menu) {
            return std::nullopt;
        }
        building_ = std::move(scene.building);
        charms_ = scene.shift.charms;
        return pose_of(scene.shift.winston);
    }

    void move(Pose& pose, ByteView input) const override {
        Winston winston = winston_in(pose);
        hotel::move(winston, decode_controls(input).value_or(Controls{.jumps = winston.jumps}),
                    building_, charms_);
        pose = pose_of(winston);
    }

private:
    Building building_;
    Charms charms_;
};

} // namespace

Pose pose_of(const Winston& winston) {
    std::int32_t flags = 0;
    for (const bool flag : {winston.still, winston.shielded, winston.cushioned,
                            winston.out_of_window, winston.faces_left}) {
        flags = 2 * flags + (flag ? 1 : 0);
    }
    return {winston.clock,
            winston.haunt_clock,
            winston.at.x,
            winston.at.y,
            winston.velocity.x,
            winston.velocity.y,
            winston.grace,
            number_in(winston.footing),
            winston.buffer,
            winston.jumps,
            winston.fell_from,
            winston.stun,
            winston.safe,
            winston.kicked,
            flags};
}

Winston winston_in(const Pose& pose) {
    constexpr Length farthest = 100 * body;
    constexpr std::int32_t latest = 1'000'000'000;
    const auto length = [&](std::size_t index, Length most) {
        return std::clamp(pose[index], -most, most);
    };
    const auto time = [&](std::size_t index) { return std::clamp(pose[index], 0, latest); };
    const auto flag = [&](unsigned bit) {
        return (static_cast<unsigned>(pose[14]) >> bit & 1U) != 0;
    };
    return {.at = {length(2, farthest), length(3, farthest)},
            .velocity = {length(4, body), length(5, body)},
            .clock = time(0),
            .haunt_clock = time(1),
            .footing = enum_up_to(Footing::springing, pose[7]),
            .grace = time(6),
            .buffer = time(8),
            .jumps = static_cast<std::uint8_t>(pose[9]),
            .fell_from = length(10, farthest),
            .stun = time(11),
            .safe = time(12),
            .kicked = time(13),
            .faces_left = flag(0),
            .out_of_window = flag(1),
            .cushioned = flag(2),
            .shielded = flag(3),
            .still = flag(4)};
}

std::unique_ptr<Movement> make_movement() {
    return std::make_unique<ButlerMovement>();
}

} // namespace chalkade::hotel
