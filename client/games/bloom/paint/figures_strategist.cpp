#include "client/games/bloom/paint/figures.hpp"
#include "client/games/bloom/paint/puppet.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/enums.hpp"

#include <array>

namespace chalkade::bloom {
namespace {

namespace bone {
constexpr Vec2 left_shoulder{-27, -60};
constexpr Vec2 right_shoulder{27, -60};
constexpr Vec2 neck{0, -72};
constexpr Vec2 face{-4, -94};
constexpr Vec2 brow{0, -120};
constexpr Vec2 hat{0, -166};
constexpr Vec2 left_eye{-20, -97};
constexpr float arm = 27;
} // namespace bone

/// With room for the tallest hat.
constexpr float full_height = 226;

/// In the order of `Colour`.
constexpr std::array cloths{rgb(0xE8443F), rgb(0x4585EE), rgb(0x4DB54F),
                            rgb(0x9460E0), rgb(0xFF9330), rgb(0x22B8AE)};

/// Arms hang down at 0, and swing to the screen's left as the angle grows.
struct Posture {
    std::string_view face;
    float lift = 0;
    float stretch = 0;
    float lean = 0;
    float nod = 0;
    float left_arm = 0.4F;
    float right_arm = -0.4F;
};

Posture posture_of(Stance stance, float seconds) {
    const float breath = 0.012F * swing(seconds, 2.6F);
    const float hop = ease::arc(cycle(seconds, 0.55F));
    switch (stance) {
    case Stance::studying:
        return {.face = blinks(seconds) ? "blink" : "studying",
                .stretch = breath,
                .nod = -0.07F + 0.05F * swing(seconds, 4.5F),
                .left_arm = 0.55F,
                .right_arm = 0.2F};
    case Stance::pointing:
        return {.face = "pointing",
                .stretch = breath,
                .lean = -0.05F,
                .nod = 0.06F,
                .left_arm = 1.85F + 0.1F * swing(seconds, 0.8F)};
    case Stance::watching:
        return {.face = blinks(seconds) ? "blink" : "watching",
                .stretch = breath,
                .lean = -0.03F,
                .nod = 0.05F * swing(seconds, 3.8F),
                .left_arm = 2.45F};
    case Stance::worried:
        return {.face = "worried",
                .stretch = -0.03F,
                .lean = 0.015F * swing(seconds, 0.2F),
                .left_arm = 2.65F,
                .right_arm = -2.65F};
    case Stance::cheering:
        return {.face = "cheering",
                .lift = 14 * hop,
                .stretch = 0.08F * hop - 0.04F,
                .nod = 0.08F * swing(seconds, 1.1F),
                .left_arm = 2.1F + 0.35F * hop,
                .right_arm = -2.1F - 0.35F * hop};
    case Stance::sad:
        break;
    }
    return {.face = "sad",
            .stretch = -0.06F + breath,
            .lean = -0.03F,
            .nod = -0.17F,
            .left_arm = 0.25F,
            .right_arm = -0.25F};
}

void draw_arm(const Puppet& puppet, Vec2 shoulder, float turn, Colour colour) {
    puppet.part("strategist/sleeve_cloth", shoulder, 1, turn, cloths.at(number_in(colour)));
    puppet.part("strategist/arm", shoulder, 1, turn);
}

void draw_head(const Puppet& puppet, const Outfit& outfit, Stance stance, const Posture& posture,
               float seconds) {
    const Canvas::Scope nodding =
        puppet.canvas().transformed({.turn = posture.nod, .pivot = bone::neck});
    puppet.standing("strategist/head", bone::neck);
    puppet.part(std::string("strategist/face_").append(posture.face), bone::face);
    puppet.standing("strategist/cap_cloth", bone::brow, 1, 0, cloths.at(number_in(outfit.colour)));
    puppet.standing("strategist/cap", bone::brow);
    if (outfit.hat != Hat::none) {
        const Vec2 bounce{0, -0.4F * posture.lift};
        puppet.standing(std::string("strategist/hat_").append(name_of(outfit.hat)),
                        bone::hat + bounce);
    }
    if (stance == Stance::watching) {
        puppet.part("strategist/spyglass", bone::left_eye);
    }
    if (stance == Stance::worried || stance == Stance::sad) {
        const float time = cycle(seconds + 0.5F, 1.3F);
        const Vec2 from = stance == Stance::sad ? Vec2{-24, -88} : Vec2{58, -104};
        puppet.part("strategist/tear", from + Vec2{0, 16 * time}, ease::out(ease::arc(time)));
    }
}

} // namespace

void draw_strategist(Canvas& canvas, Vec2 foot, float height, const Outfit& outfit, Stance stance,
                     float seconds) {
    const Posture posture = posture_of(stance, seconds);
    const Puppet puppet(canvas, foot, height / full_height);
    puppet.shadow(92 - posture.lift, {0, -4});
    const Canvas::Scope posed = canvas.transformed(
        {.move = {0, -posture.lift}, .scale = stretched(posture.stretch), .turn = posture.lean});
    puppet.standing("strategist/boots");
    puppet.standing("strategist/cloak_cloth", {}, 1, 0, cloths.at(number_in(outfit.colour)));
    puppet.standing("strategist/cloak");
    draw_head(puppet, outfit, stance, posture, seconds);
    if (stance == Stance::pointing) {
        const Vec2 hand = bone::left_shoulder + heading(pi / 2 + posture.left_arm) * bone::arm;
        puppet.part("strategist/pointer", hand, 1, posture.left_arm + 0.3F);
    }
    draw_arm(puppet, bone::left_shoulder, posture.left_arm, outfit.colour);
    draw_arm(puppet, bone::right_shoulder, posture.right_arm, outfit.colour);
    if (stance == Stance::studying) {
        puppet.part("strategist/map", {-9, -42}, 1.1F, -0.08F + 0.03F * swing(seconds, 4.5F));
    }
}

} // namespace chalkade::bloom
