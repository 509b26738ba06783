#include "client/games/bloom/paint/figures.hpp"
#include "client/games/bloom/paint/puppet.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/enums.hpp"

#include <array>

namespace chalkade::bloom {
namespace {

enum class Gait : std::uint8_t { steps, hops, floats, glides };
/// A flower nods in front of the body or behind it; or it is a wheel of petals, behind.
enum class Crest : std::uint8_t { in_front, behind, wheel };

/// Where a kind's parts are joined, facing right.
struct Rig {
    float height = 0;
    float width = 0;
    Gait gait = Gait::steps;
    /// In seconds, for two steps.
    float stride = 0;
    Crest crest = Crest::in_front;
    Vec2 crest_joint;
    Vec2 face;
    float face_scale = 1;
    std::optional<Vec2> shoulder;
};

/// In the order of `BloomerKind`.
constexpr std::array<Rig, 10> rigs{{
    {76, 42, Gait::steps, 0.62F, Crest::in_front, {0, -55}, {2, -22}, 1, Vec2{13, -15}},
    {80, 42, Gait::steps, 0.8F, Crest::in_front, {0, -66}, {1, -22}, 1, Vec2{12, -15}},
    {72, 36, Gait::floats, 1.3F, Crest::wheel, {0, -30}, {2, -30}, 1, {}},
    {62, 62, Gait::steps, 1.05F, Crest::in_front, {0, -48}, {16, -18}, 0.85F, {}},
    {70, 42, Gait::steps, 0.75F, Crest::wheel, {0, -40}, {1, -40}, 1, Vec2{10, -17}},
    {78, 56, Gait::steps, 0.9F, Crest::behind, {0, -54}, {4, -21}, 1, Vec2{22, -17}},
    {46, 30, Gait::hops, 0.7F, Crest::behind, {0, -35}, {2, -16}, 0.8F, {}},
    {128, 96, Gait::steps, 1.3F, Crest::in_front, {-16, -96}, {3, -62}, 1.6F, Vec2{28, -40}},
    {130, 92, Gait::glides, 1.8F, Crest::in_front, {14, -94}, {3, -60}, 1.55F, Vec2{20, -38}},
    {138, 104, Gait::glides, 1.5F, Crest::wheel, {0, -76}, {0, -72}, 1.9F, Vec2{12, -28}},
}};

constexpr float attack_seconds = 0.4F;
constexpr float wilt_seconds = 0.45F;

const Rig& rig_of(BloomerKind kind) {
    return rigs.at(number_in(kind));
}

std::string part_of(BloomerKind kind, std::string_view part) {
    return std::string("bloomers/").append(name_of(kind)).append("/").append(part);
}

/// From 0 to 1 over two steps. It rests at 0.
float step_of(const BloomerPose& pose, const Rig& rig) {
    if (!pose.walking || pose.since_defeat) {
        return 0;
    }
    const float pace = (pose.slowed ? 0.5F : 1) * (pose.raging ? 1.5F : 1);
    return cycle(pose.seconds * pace, rig.stride);
}

/// Quickly up to 1, and slowly back.
float lunge_of(const BloomerPose& pose) {
    const float time = pose.since_attack / attack_seconds;
    return ease::out(time * 5) - ease::in_out((time - 0.25F) / 0.75F);
}

Transform gait_of(const BloomerPose& pose, const Rig& rig) {
    const float step = step_of(pose, rig);
    const float sway = swing(step, 1);
    const float hop = ease::arc(cycle(step, 0.5F));
    const float breath = 0.02F * swing(pose.seconds, 1.6F);
    switch (rig.gait) {
    case Gait::steps:
        return {.move = {0, -3.5F * hop},
                .scale = stretched(0.05F * hop - 0.02F + breath),
                .turn = 0.07F * sway};
    case Gait::hops:
        return {.move = {0, -11 * hop}, .scale = stretched(0.2F * hop - 0.08F + breath)};
    case Gait::floats:
        return {.move = {0, -10 + 3 * swing(pose.seconds, rig.stride)},
                .turn = 0.08F + 0.08F * sway};
    case Gait::glides:
        break;
    }
    return {.scale = stretched(0.03F * swing(step, 0.5F) + breath), .turn = 0.04F * sway};
}

Color complexion_of(const BloomerPose& pose) {
    if (pose.since_defeat) {
        const float wilted = ease::clamped(*pose.since_defeat / wilt_seconds);
        return mix(white, rgb(0xB08A5A), ease::out(wilted)).faded(1 - ease::in(wilted));
    }
    if (pose.slowed) {
        return rgb(0xA8DCFF);
    }
    if (pose.raging) {
        return mix(rgb(0xFFC8B8), rgb(0xFF8A78), 0.5F + 0.5F * swing(pose.seconds, 0.8F));
    }
    return pose.burning ? rgb(0xFFD2A8) : white;
}

std::string face_of(const BloomerPose& pose) {
    if (pose.since_defeat) {
        return "bloomers/face_hurt";
    }
    // A boss is under fire all the time, and would never show its own face.
    if (!is_boss(pose.kind) && pose.since_attack < attack_seconds * 0.7F) {
        return "bloomers/face_bite";
    }
    if (!is_boss(pose.kind) && pose.since_hit < 0.18F) {
        return "bloomers/face_hurt";
    }
    return part_of(pose.kind, "face");
}

void draw_feet(const Puppet& puppet, const BloomerPose& pose, const Rig& rig) {
    const float scale = is_boss(pose.kind) ? 1.9F : 1;
    for (const float which : {1.0F, -1.0F}) {
        const Vec2 round = heading(2 * pi * step_of(pose, rig)) * which;
        const float lift = pose.walking ? 4 * std::max(0.0F, round.x) : 0;
        const Vec2 place{which * rig.width * 0.15F + 5 * scale * round.y, (-2 - lift) * scale};
        puppet.part("bloomers/foot", place, scale, -0.3F * round.y);
    }
}

void draw_crest(const Puppet& puppet, const BloomerPose& pose, const Rig& rig) {
    const float turn = rig.crest == Crest::wheel
                           ? 2 * pi * cycle(pose.seconds, pose.raging ? 3 : 11)
                           : 0.2F * swing(pose.seconds - 0.15F, rig.stride);
    puppet.part(part_of(pose.kind, "crest"), rig.crest_joint, 1, turn);
}

void draw_arms(const Puppet& puppet, const BloomerPose& pose, const Rig& rig) {
    if (!rig.shoulder) {
        return;
    }
    const float turn = 0.16F * swing(pose.seconds, rig.stride) + 0.7F * lunge_of(pose);
    puppet.part(part_of(pose.kind, "arm"), *rig.shoulder, 1, turn);
    if (pose.kind == BloomerKind::bloom_heart) {
        const Canvas::Scope mirrored = puppet.canvas().transformed({.scale = {-1, 1}});
        puppet.part(part_of(pose.kind, "arm"), *rig.shoulder, 1, -turn * 0.6F);
    }
}

void draw_body(Puppet& puppet, const BloomerPose& pose, const Rig& rig) {
    Canvas& canvas = puppet.canvas();
    const float lunge = lunge_of(pose);
    const float flinch = fading(pose.since_hit, 0.2F) * (is_boss(pose.kind) ? 0.3F : 1);
    const float wilted = ease::in_out(pose.since_defeat.value_or(0) / wilt_seconds);
    const float lean = is_boss(pose.kind) ? 0.12F : 0.3F;
    const Canvas::Scope facing = canvas.transformed({.scale = {pose.faces_left ? -1.0F : 1, 1}});
    const Canvas::Scope acting =
        canvas.transformed({.move = {13 * lunge - 4 * flinch, pose.sunk * rig.height * 0.86F},
                            .scale = stretched(-0.12F * flinch) - Vec2{0.1F, 0.7F} * wilted,
                            .turn = lean * lunge - 0.12F * flinch + 0.25F * wilted});
    puppet.tint(complexion_of(pose));
    puppet.flash(pose.since_defeat ? fading(*pose.since_defeat, 0.14F) : 0.7F * flinch);
    if (rig.gait == Gait::steps) {
        draw_feet(puppet, pose, rig);
    }
    const Canvas::Scope walking = canvas.transformed(gait_of(pose, rig));
    if (rig.crest != Crest::in_front) {
        draw_crest(puppet, pose, rig);
    }
    puppet.standing(part_of(pose.kind, "body"));
    puppet.part(face_of(pose), rig.face, rig.face_scale);
    if (rig.crest == Crest::in_front) {
        draw_crest(puppet, pose, rig);
    }
    draw_arms(puppet, pose, rig);
    puppet.tint(white);
    puppet.flash(0);
}

void draw_sinking(Puppet& puppet, const BloomerPose& pose, const Rig& rig) {
    const float pool = rig.width / 46 * ease::out(pose.sunk * 4);
    puppet.part("bloomers/mire", {}, pool);
    {
        const Canvas::Scope above = puppet.canvas().clipped({-150, -200, 300, 204});
        draw_body(puppet, pose, rig);
    }
    for (const float across : {-0.3F, 0.05F, 0.33F}) {
        const float time = cycle(pose.seconds + across * 2 + 0.4F, 1.1F);
        puppet.disc({across * rig.width, 5 - 6 * time}, 4 * ease::arc(time) * pose.sunk,
                    rgb(0xA9D98A));
    }
}

/// Each has a shape of its own, so that the tint isn't the only sign.
void draw_afflictions(const Puppet& puppet, const BloomerPose& pose, const Rig& rig) {
    const float bulk = is_boss(pose.kind) ? 1.6F : 1;
    if (pose.slowed) {
        puppet.standing("bloomers/frost", {0, 1}, rig.width / 54, 0, white.faded(0.9F));
    }
    if (pose.burning) {
        for (const float across : {-0.36F, 0.36F, 0.0F}) {
            const float time = cycle(pose.seconds + across * 0.65F + 0.35F, 0.7F);
            const float up = 0.62F - std::abs(across) * 0.7F + 0.3F * time;
            puppet.part("icons/element_fire", {across * rig.width, -up * rig.height},
                        0.42F * bulk * ease::out(ease::arc(time)), across * 0.5F);
        }
    }
    if (pose.stung) {
        for (const float delay : {0.1F, 0.55F}) {
            const Vec2 round = heading(2 * pi * cycle(pose.seconds + delay, 0.9F));
            const Canvas::Scope flying = puppet.canvas().transformed(
                {.move = {round.x * rig.width * 0.6F, round.y * 9 - rig.height * 0.72F},
                 .scale = {round.y > 0 ? -1.0F : 1, 1}});
            puppet.part("icons/ammo_bees", {}, 0.33F);
        }
    }
    if (pose.raging) {
        puppet.part("bloomers/rage", {rig.width * 0.42F, -rig.height * 0.9F},
                    bulk * (0.9F + 0.12F * swing(pose.seconds, 0.5F)), 0.3F);
    }
}

void draw_cure(const Puppet& puppet, const BloomerPose& pose, const Rig& rig, float since) {
    const float time = ease::clamped(since / defeat_seconds);
    const float bulk = is_boss(pose.kind) ? 1.7F : 1;
    const Canvas::Scope leaving = puppet.canvas().faded(1 - ease::progress(time, 0.8F, 0.2F));
    constexpr int petals = 7;
    for (int petal = 0; petal < petals; ++petal) {
        const float angle = 2 * pi * static_cast<float>(petal) / petals;
        const Vec2 out = heading(angle) * (rig.width * 0.8F * ease::out(time));
        puppet.part("bloomers/petal", out + Vec2{0, 22 * time * time - rig.height * 0.55F},
                    bulk * (1 - ease::in(time)), angle + 5 * time);
    }
    const float away = ease::progress(time, 0.15F, 0.85F);
    const float first_hop = 0.62F;
    const float lift =
        34 * ease::arc(away / first_hop) + 14 * ease::arc((away - first_hop) / (1 - first_hop));
    const float way = pose.faces_left ? 1 : -1;
    const Vec2 ground{way * 40 * away, 10 * away};
    const float size = bulk * ease::overshoot(away * 4);
    puppet.shadow(24 * size, ground);
    puppet.standing("bloomers/cured", ground + Vec2{0, -lift}, size,
                    way * 0.2F * swing(away, 0.6F));
}

} // namespace

void draw_bloomer(Canvas& canvas, Vec2 foot, float side, const BloomerPose& pose) {
    const float since_defeat = pose.since_defeat.value_or(0);
    if (since_defeat >= defeat_seconds) {
        return;
    }
    const Rig& rig = rig_of(pose.kind);
    Puppet puppet(canvas, foot, side / art_tile);
    if (since_defeat < wilt_seconds) {
        puppet.shadow(rig.width * (1 - ease::in(since_defeat / wilt_seconds)));
        if (pose.sunk > 0) {
            draw_sinking(puppet, pose, rig);
        } else {
            draw_body(puppet, pose, rig);
        }
    }
    if (pose.since_defeat) {
        draw_cure(puppet, pose, rig, since_defeat);
    } else if (pose.sunk < 0.5F) {
        draw_afflictions(puppet, pose, rig);
    }
}

float bloomer_height(BloomerKind kind, float side) {
    return rig_of(kind).height * side / art_tile;
}

} // namespace chalkade::bloom
