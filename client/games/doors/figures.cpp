#include "client/games/doors/figures.hpp"

#include "client/gfx/easing.hpp"

#include <cmath>
#include <string_view>

namespace chalkade::doors {
namespace {

/// Each part's joint, in its own viewBox.
namespace joint {
constexpr Vec2 head{75, 70};
constexpr Vec2 face{26, 16};
constexpr Vec2 hat{75, 124};
constexpr Vec2 body{40, 58};
constexpr Vec2 strap{28, 58};
constexpr Vec2 backpack{40, 50};
constexpr Vec2 arm{12, 12};
constexpr Vec2 leg{12, 10};
constexpr Vec2 owl{55, 78};
constexpr Vec2 owl_eyes{38, 33};
constexpr Vec2 wing{18, 10};
constexpr Vec2 fingertip{27, 4};
} // namespace joint

/// The skeleton, from between the feet. The child faces right, so its near side is on the left.
namespace bone {
constexpr Vec2 hips{0, -42};
constexpr Vec2 near_hip{-11, -42};
constexpr Vec2 far_hip{11, -42};
constexpr Vec2 near_shoulder{-22, -83};
constexpr Vec2 far_shoulder{22, -83};
constexpr Vec2 back{-36, -68};
constexpr Vec2 neck{0, -92};
constexpr Vec2 head{0, -130};
} // namespace bone

/// Limbs hang straight down at 0, and swing backward as the angle grows.
struct Pose {
    std::string_view face = "calm";
    float lift = 0;
    /// Above 0 the figure is taller and thinner.
    float stretch = 0;
    float lean = 0;
    float nod = 0;
    float near_arm = 0.25F;
    float far_arm = -0.3F;
    float near_leg = 0;
    float far_leg = 0;
};

bool blinks(float seconds) {
    return std::fmod(seconds, 3.4F) > 3.25F;
}

Pose standing(float seconds) {
    const float breath = std::sin(seconds * 2.4F);
    return {.face = blinks(seconds) ? "blink" : "calm",
            .stretch = 0.014F * breath,
            .nod = 0.025F * std::sin(seconds * 1.1F),
            .near_arm = 0.25F + 0.04F * breath,
            .far_arm = -0.3F - 0.04F * breath};
}

Pose thinking(float seconds) {
    Pose pose = standing(seconds);
    const float cycle = std::fmod(seconds, 7.0F);
    const float deep = ease::in_out((cycle - 2) / 0.3F) - ease::in_out((cycle - 5.5F) / 0.3F);
    if (deep > 0.5F && !blinks(seconds)) {
        pose.face = "thinking";
    }
    pose.nod -= 0.1F * deep;
    pose.near_arm = ease::between(pose.near_arm, -1.75F, deep);
    return pose;
}

Pose waving(float seconds) {
    Pose pose = standing(seconds);
    if (std::fmod(seconds, 5.0F) < 1.8F) {
        pose.face = "happy";
        pose.nod = -0.08F;
        pose.far_arm = -1.7F + 0.3F * std::sin(seconds * 11);
    }
    return pose;
}

Pose startled(float seconds) {
    return {.face = "oops",
            .stretch = -0.1F * ease::arc(seconds / 0.3F),
            .lean = -0.06F,
            .nod = 0.16F * ease::wobble(seconds / 0.9F),
            .near_arm = 0.95F,
            .far_arm = -0.95F};
}

Pose jumping(float seconds) {
    const float beat = std::fmod(seconds, 0.62F);
    const float air = ease::arc(beat / 0.46F);
    return {.face = "happy",
            .lift = 44 * air,
            .stretch = 0.06F * air - 0.12F * ease::arc((beat - 0.46F) / 0.16F),
            .near_arm = 1.6F + 0.4F * air,
            .far_arm = -1.6F - 0.4F * air,
            .near_leg = 0.45F * air,
            .far_leg = -0.45F * air};
}

Pose walking(float seconds) {
    const float swing = std::sin(seconds * pi / stride_seconds);
    return {.face = "happy",
            .lift = 8 * std::abs(swing),
            .lean = 0.08F,
            .nod = 0.04F * swing,
            .near_arm = -0.9F * swing,
            .far_arm = 0.9F * swing,
            .near_leg = 0.7F * swing,
            .far_leg = -0.7F * swing};
}

Pose dancing(float seconds) {
    const float swing = std::sin(seconds * 6);
    return {.face = "happy",
            .lift = 12 * std::abs(swing),
            .stretch = 0.05F * (std::abs(swing) - 0.5F),
            .lean = 0.11F * swing,
            .nod = 0.1F * swing,
            .near_arm = 1.4F + 0.6F * swing,
            .far_arm = -1.4F + 0.6F * swing,
            .near_leg = 0.5F * std::max(0.0F, swing),
            .far_leg = 0.5F * std::min(0.0F, swing)};
}

Pose pose_of(Act act, float seconds) {
    switch (act) {
    case Act::think:
        return thinking(seconds);
    case Act::wave:
        return waving(seconds);
    case Act::oops:
        return startled(seconds);
    case Act::jump:
        return jumping(seconds);
    case Act::walk:
        return walking(seconds);
    case Act::dance:
        return dancing(seconds);
    case Act::stand:
        break;
    }
    return standing(seconds);
}

void attach(Canvas& canvas, std::string_view sprite, Vec2 own_joint, Vec2 to, float turn = 0) {
    const auto placed = canvas.transformed({.move = to, .turn = turn});
    canvas.sprite(sprite, own_joint * -1, {.anchor = {0, 0}});
}

std::string part_of(std::uint8_t look, std::string_view part) {
    return "doors/child/" + std::to_string(look % look_count) + "/" + std::string(part);
}

std::string sprite_of(const ItemInfo& item) {
    return "doors/wear/" + std::string(item.name);
}

void draw_head(Canvas& canvas, const Outfit& outfit, std::string_view face, Vec2 center) {
    attach(canvas, part_of(outfit.look, "head"), joint::head, center);
    attach(canvas, "doors/child/face_" + std::string(face), joint::face, center);
    if (const ItemInfo* hat = find_item(outfit.hat)) {
        attach(canvas, sprite_of(*hat), joint::hat, center);
    }
}

Transform standing_on(const Footing& footing) {
    return {.move = footing.feet,
            .scale = {footing.faces_left ? -footing.scale : footing.scale, footing.scale}};
}

void draw_ground_shadow(Canvas& canvas, float size, float lift) {
    const float scale = size * (1 - lift / 160);
    canvas.sprite("doors/room/shadow", {3, -1}, {.scale = {scale, scale}});
}

} // namespace

void draw_child(Canvas& canvas, const Outfit& outfit, const Footing& footing, Act act,
                float seconds) {
    const Pose pose = pose_of(act, seconds);
    const auto placed = canvas.transformed(standing_on(footing));
    draw_ground_shadow(canvas, 0.8F, pose.lift);
    const auto posed = canvas.transformed({.move = {0, -pose.lift},
                                           .scale = {1 - pose.stretch, 1 + pose.stretch},
                                           .turn = pose.lean});

    const ItemInfo* backpack = find_item(outfit.backpack);
    if (backpack != nullptr) {
        attach(canvas, sprite_of(*backpack), joint::backpack, bone::back, pose.lift / 150);
    }
    const std::string arm = part_of(outfit.look, "arm");
    const std::string leg = part_of(outfit.look, "leg");
    attach(canvas, arm, joint::arm, bone::far_shoulder, pose.far_arm);
    attach(canvas, leg, joint::leg, bone::far_hip, pose.far_leg);
    attach(canvas, leg, joint::leg, bone::near_hip, pose.near_leg);
    attach(canvas, part_of(outfit.look, "body"), joint::body, bone::hips);
    if (backpack != nullptr) {
        attach(canvas, "doors/child/strap", joint::strap, bone::hips);
    }
    {
        const auto nodding = canvas.transformed({.turn = pose.nod, .pivot = bone::neck});
        draw_head(canvas, outfit, pose.face, bone::head);
    }
    attach(canvas, arm, joint::arm, bone::near_shoulder, pose.near_arm);
}

void draw_portrait(Canvas& canvas, std::uint8_t look, Rect rect) {
    const float scale = std::min(rect.width, rect.height) / 136;
    const auto placed = canvas.transformed({.move = rect.center(), .scale = {scale, scale}});
    draw_head(canvas, {.look = look}, "calm", {0, 6});
}

void draw_item(Canvas& canvas, Item item, Rect rect) {
    const ItemInfo* info = find_item(item);
    if (info == nullptr) {
        canvas.sprite_within("doors/hud/nothing", rect.inset(rect.height / 8));
    } else if (info->is_hat) {
        // A hat's viewBox leaves room for the tallest one above the brim.
        const float scale = std::min(rect.width / 136, rect.height / 100);
        canvas.sprite(sprite_of(*info), rect.center(),
                      {.anchor = {0.5F, 0.56F}, .scale = {scale, scale}});
    } else {
        canvas.sprite_within(sprite_of(*info), rect);
    }
}

void draw_owl(Canvas& canvas, const Footing& footing, OwlAct act, float seconds) {
    constexpr Vec2 middle{0, -62};
    constexpr Vec2 shoulder{42, 2};
    const bool cheers = act == OwlAct::cheer;
    const float flap = std::sin(seconds * 12);
    const float lift = cheers ? 20 * std::abs(std::sin(seconds * 4)) : 0;
    const float near_wing = cheers ? 1.7F + 0.5F * flap : 0.15F;
    const float far_wing =
        act == OwlAct::explain ? 1.9F + 0.15F * std::sin(seconds * 5) : near_wing;

    const auto placed = canvas.transformed(standing_on(footing));
    draw_ground_shadow(canvas, 0.7F, lift);
    const auto posed = canvas.transformed({.move = {0, -lift},
                                           .scale = {1, 1 + 0.02F * std::sin(seconds * 2)},
                                           .turn = 0.04F * std::sin(seconds * 1.3F)});
    attach(canvas, "doors/owl/wing", joint::wing, middle + Vec2{-shoulder.x, shoulder.y},
           near_wing);
    attach(canvas, "doors/owl/wing", joint::wing, middle + shoulder, -far_wing);
    attach(canvas, "doors/owl/body", joint::owl, middle);
    const bool shut = cheers || blinks(seconds + 1);
    attach(canvas, shut ? "doors/owl/eyes_shut" : "doors/owl/eyes_open", joint::owl_eyes, middle);
}

void draw_pointing_hand(Canvas& canvas, Vec2 target, float scale, float seconds) {
    const float away = 12 * std::abs(std::sin(seconds * 3.5F));
    const auto placed = canvas.transformed({.move = target, .scale = {scale, scale}});
    attach(canvas, "doors/hud/hand", joint::fingertip, {away / 2, away}, -0.4F);
}

} // namespace chalkade::doors
