#include "client/games/bloom/paint/figures.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/games/bloom/paint/puppet.hpp"
#include "client/gfx/easing.hpp"

#include <array>

namespace chalkade::bloom {
namespace {

namespace bone {
constexpr Vec2 face{0, -24};
constexpr Vec2 cap{0, -38};
constexpr Vec2 muzzle{0, -60};
constexpr Vec2 ammo{23, -6};
constexpr Vec2 element{-23, -7};
} // namespace bone

constexpr float cap_top = 80;
constexpr float fall_seconds = 0.12F;
constexpr Color sickly = rgb(0xB9A2CC);

struct Blossom {
    Vec2 place;
    float scale = 1;
    /// How overgrown the tower is when it opens.
    float opens = 0;
};

constexpr std::array<Blossom, 6> blossoms{{{{-22, -16}, 0.6F, 0.25F},
                                           {{21, -24}, 0.65F, 0.45F},
                                           {{-23, -50}, 0.85F, 0.6F},
                                           {{24, -46}, 0.75F, 0.75F},
                                           {{13, -68}, 0.9F, 0.85F},
                                           {{-8, -73}, 1.3F, 0.9F}}};

bool infected(const TowerPose& pose) {
    return pose.overgrown >= 1;
}

bool awake(const TowerPose& pose) {
    return !infected(pose) && !pose.asleep;
}

/// A ghost has no aim yet either, but isn't expected to.
bool puzzled(const TowerPose& pose) {
    return awake(pose) && !pose.muzzle && pose.tint == white;
}

std::int32_t rank_of(const TowerPose& pose) {
    return std::clamp(pose.rank, 1, 3);
}

std::string_view face_of(const TowerPose& pose) {
    if (infected(pose)) {
        return "towers/face_infected";
    }
    if (pose.since_hit < 0.3F) {
        return "towers/face_hurt";
    }
    if (pose.asleep) {
        return "towers/face_asleep";
    }
    if (puzzled(pose)) {
        return "towers/face_puzzled";
    }
    if (pose.since_shot < 0.6F) {
        return "towers/face_fierce";
    }
    return blinks(pose.seconds) ? "towers/face_blink" : "towers/face_calm";
}

/// It falls, squashes, breathes, kicks and flinches.
Transform motion_of(const TowerPose& pose) {
    const float fall = fading(pose.since_landing, fall_seconds);
    const float landing = ease::wobble(ease::progress(pose.since_landing, fall_seconds, 0.5F), 2);
    const float kick = ease::wobble(pose.since_shot / 0.3F, 1);
    const float breath = infected(pose) ? 0 : swing(pose.seconds, pose.asleep ? 3.4F : 2.2F);
    const float heft = pose.kind == TowerKind::bomb ? 0.16F : 0.06F;
    return {.move = {0, -56 * fall},
            .scale = stretched(0.2F * fall - 0.3F * landing - heft * kick + 0.015F * breath),
            .turn = 0.12F * ease::wobble(pose.since_hit / 0.35F, 2)};
}

void draw_muzzle(const Puppet& puppet, const TowerPose& pose) {
    const float searching = -pi / 2 + 0.7F * swing(pose.seconds, 4);
    const float drooping = 0.45F;
    const float angle = infected(pose) ? drooping : pose.muzzle.value_or(searching);
    const float scale = 0.8F + 0.1F * static_cast<float>(rank_of(pose));
    const float recoil = 8 * ease::in(fading(pose.since_shot, 0.4F));
    puppet.part(std::string("towers/muzzle_").append(name_of(pose.kind)),
                bone::muzzle - heading(angle) * recoil, scale, angle);
    if (const float burst = fading(pose.since_shot, 0.12F); burst > 0) {
        puppet.part("shots/burst", bone::muzzle + heading(angle) * (32 * scale),
                    0.4F + 0.5F * burst, angle, rgb(0xFFF6C2));
    }
}

void draw_overgrowth(const Puppet& puppet, const TowerPose& pose) {
    if (const float grown = ease::progress(pose.overgrown, 0.1F, 0.1F); grown > 0) {
        puppet.standing("towers/vines_low", {}, 1, 0, white.faded(grown));
    }
    if (const float grown = ease::progress(pose.overgrown, 0.65F, 0.1F); grown > 0) {
        puppet.standing("towers/vines_high", {}, 1, 0, white.faded(grown));
    }
    for (const Blossom& blossom : blossoms) {
        if (const float open = ease::progress(pose.overgrown, blossom.opens, 0.1F); open > 0) {
            puppet.part("towers/flower", blossom.place, blossom.scale * ease::overshoot(open),
                        0.3F * swing(pose.seconds + blossom.opens * 5, 3));
        }
    }
}

void draw_supplies(const Puppet& puppet, const TowerPose& pose) {
    if (pose.ammo != Ammo::water) {
        puppet.disc(bone::ammo, 10, palette::paper);
        puppet.part(std::string("icons/ammo_").append(name_of(pose.ammo)), bone::ammo, 0.36F);
    }
    if (pose.element != Element::none) {
        puppet.disc(bone::element, 9, rgb(0x4B3C9E));
        puppet.part(std::string("icons/element_").append(name_of(pose.element)), bone::element,
                    0.38F + 0.02F * swing(pose.seconds, 0.9F));
    }
}

void draw_body(Puppet& puppet, const TowerPose& pose) {
    const Canvas::Scope moved = puppet.canvas().transformed(motion_of(pose));
    const std::string rank = std::to_string(rank_of(pose));
    const float pallor = infected(pose) ? 1 : 0;
    const Color skin = mix(white, sickly, pallor);
    puppet.flash(0.7F * fading(pose.since_hit, 0.14F));
    puppet.standing("towers/stem_" + rank, {}, 1, 0, skin);
    const float glance = awake(pose) && pose.muzzle ? 2.5F * std::cos(*pose.muzzle) : 0;
    puppet.part(face_of(pose), bone::face + Vec2{glance, 0}, 1.08F);
    const float slump = awake(pose) ? 0 : 0.1F;
    puppet.standing(std::string("towers/").append(name_of(pose.kind)) + "_" + rank, bone::cap, 1,
                    slump, skin);
    draw_muzzle(puppet, pose);
    puppet.flash(0);
    draw_overgrowth(puppet, pose);
    draw_supplies(puppet, pose);
}

void draw_dust(const Puppet& puppet, float since_landing) {
    const float time = ease::progress(since_landing, fall_seconds, 0.4F);
    if (time <= 0 || time >= 1) {
        return;
    }
    for (const float angle : {0.0F, 0.8F, pi - 0.8F, pi}) {
        const Vec2 out = heading(angle) * (24 + 20 * ease::out(time));
        puppet.part("shots/cloud", {out.x, out.y * 0.4F}, 0.9F * (1 - ease::in(time)), angle,
                    palette::paper);
    }
}

void draw_sparkles(const Puppet& puppet, float seconds) {
    constexpr std::array<Vec2, 3> places{{{-31, -58}, {32, -30}, {22, -72}}};
    float delay = 0.4F;
    for (const Vec2 place : places) {
        const float time = cycle(seconds + delay, 1.5F);
        puppet.part("shots/glint", place + Vec2{0, -8 * time}, 1.15F * ease::arc(time), 0,
                    rgb(0xFFE96A));
        delay += 0.5F;
    }
}

void draw_snores(const Puppet& puppet, float seconds) {
    for (const float delay : {0.4F, 1.3F}) {
        const float time = cycle(seconds + delay, 1.8F);
        puppet.part("towers/snore", {30 + 12 * time, -46 - 48 * time}, 0.6F + 0.7F * time, 0.2F,
                    white.faded(ease::clamped(2 * ease::arc(time))));
    }
}

} // namespace

void draw_tower(Canvas& canvas, Vec2 foot, float side, const TowerPose& pose) {
    Puppet puppet(canvas, foot, side / art_tile);
    puppet.tint(pose.tint);
    puppet.shadow(66, {0, 4});
    const bool shining = pose.bonus && !infected(pose);
    if (shining) {
        const float glow = (0.6F + 0.15F * swing(pose.seconds, 1.5F)) * pose.tint.alpha;
        canvas.shadow(Rect::around({0, -36}, {72, 88}), 36, 18, rgb(0xFFE96A).faded(glow));
    }
    draw_body(puppet, pose);
    draw_dust(puppet, pose.since_landing);
    // The pin stays still, exactly on the grid point.
    puppet.disc({}, 3.6F, white);
    if (shining) {
        draw_sparkles(puppet, pose.seconds);
    }
    if (pose.asleep && !infected(pose)) {
        draw_snores(puppet, pose.seconds);
    }
    if (puzzled(pose)) {
        puppet.part("towers/question", {30, -76 + 2 * swing(pose.seconds, 1.4F)}, 1.15F);
    }
}

Vec2 muzzle_of(Vec2 foot, float side) {
    return foot + bone::muzzle * (side / art_tile);
}

float tower_height(float side) {
    return cap_top * side / art_tile;
}

} // namespace chalkade::bloom
