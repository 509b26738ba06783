#include "client/games/hotel/look/butler.hpp"

#include <string>

namespace chalkade::hotel {
namespace {

/// The parts are drawn for a figure of 72.
constexpr float size = 64.0F / 72;
constexpr Color far_side = rgb(0xB9B0C8);

/// Angles from hanging straight down; negative is forward.
struct Limbs {
    float near_leg = 0;
    float far_leg = 0;
    float near_arm = 0;
    float far_arm = 0;
    float lean = 0;
    float lift = 0;
    float hat_lift = 0;
};

Limbs limbs_of(const ButlerPose& pose) {
    const float swing = std::sin(pose.time * 2 * pi);
    switch (pose.act) {
    case Act::running:
        return {0.95F * swing, -0.95F * swing, -swing, swing, 0.16F, 3 * std::abs(swing), 1};
    case Act::rising:
        return {-0.9F, 0.5F, 0.7F, -2.4F, 0.05F};
    case Act::falling:
        return {-0.3F, 0.4F, 2.2F, -2.2F, -0.06F, 0, 5};
    case Act::tumbling:
        return {-1, 0.9F, 2, -2, -0.6F - std::min(pose.time * 2.4F, 1.0F), 6, 12};
    case Act::lying:
        return {-0.5F - 0.1F * swing, -0.1F, 2.6F, -0.6F, -pi / 2, -11, 9};
    case Act::dancing: {
        const float beat = std::sin(pose.time * 9);
        return {-0.9F * std::max(beat, 0.0F),
                -0.9F * std::min(beat, 0.0F),
                2.5F + 0.5F * beat,
                -2.5F + 0.5F * beat,
                0.14F * beat,
                9 * std::abs(beat),
                5 * std::abs(beat)};
    }
    case Act::standing:
        break;
    }
    return {0, 0, 0.1F, -0.1F, 0, 0.6F * std::sin(pose.time * 2.4F)};
}

const char* face_of(Act act) {
    return act == Act::tumbling || act == Act::lying ? "hotel/winston/head_ouch"
           : act == Act::dancing                     ? "hotel/winston/head_glad"
                                                     : "hotel/winston/head_calm";
}

void draw_stars(Canvas& canvas, Vec2 around, float time) {
    for (int star = 0; star < 3; ++star) {
        const Vec2 way = heading(time * 5 + static_cast<float>(star) * 2 * pi / 3);
        canvas.sprite("hotel/fx/star", around + Vec2{way.x * 20, way.y * 6});
    }
}

} // namespace

void draw_butler(Canvas& canvas, Vec2 feet, const ButlerPose& pose) {
    Limbs limbs = limbs_of(pose);
    const std::string uniform = "hotel/winston/" + std::to_string(pose.uniform);
    const Vec2 scale{(pose.faces_left ? -size : size) * (1 + pose.squash),
                     size * (1 - pose.squash)};
    const Canvas::Scope placed = canvas.transformed({feet, scale});
    const bool held_high = pose.bag && pose.act <= Act::falling;
    limbs.near_arm = held_high ? -1.35F : limbs.near_arm;
    limbs.far_arm = held_high ? -1.5F : limbs.far_arm;
    {
        const Canvas::Scope leaning =
            canvas.transformed({{0, -limbs.lift}, {1, 1}, limbs.lean, {0, -19}});
        const auto limb = [&](const std::string& name, Vec2 at, Vec2 pivot, float turn,
                              Color tint) {
            canvas.sprite(name, at, {pivot, {1, 1}, turn, tint});
        };
        constexpr Vec2 hip{7.0F / 18, 3.0F / 22};
        constexpr Vec2 shoulder{0.5F, 4.0F / 24};
        limb(uniform + "/arm", {3, -37}, shoulder, limbs.far_arm, far_side);
        limb("hotel/winston/leg", {2, -19}, hip, limbs.far_leg, far_side);
        limb("hotel/winston/leg", {-2, -19}, hip, limbs.near_leg, white);
        canvas.sprite(uniform + "/torso", {0, -19}, {{20.0F / 36, 26.0F / 30}});
        canvas.sprite(face_of(pose.act), {0, -40}, {{0.5F, 1}});
        canvas.sprite(uniform + "/hat", {0, -69 - limbs.hat_lift}, {{0.5F, 24.0F / 28}});
        if (pose.bag) {
            const Vec2 at = held_high ? Vec2{27, -30 + limbs.near_leg} : Vec2{22, -16};
            canvas.sprite(
                "hotel/bag/" + std::to_string(*pose.bag), at,
                {.scale = {pose.faces_left ? -1.0F : 1.0F, 1}, .turn = held_high ? 0 : pi / 2});
        }
        limb(uniform + "/arm", {-3, -37}, shoulder, limbs.near_arm, white);
    }
    if (pose.act == Act::lying) {
        draw_stars(canvas, {-38, -40}, pose.time);
    }
}

} // namespace chalkade::hotel
