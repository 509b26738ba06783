#include "client/games/bloom/paint/figures.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/games/bloom/paint/puppet.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::bloom {
namespace {

std::string_view castle_at(float health) {
    if (health <= 0) {
        return "castle/fallen";
    }
    if (health <= 0.4F) {
        return "castle/crumbling";
    }
    return health < 1 ? "castle/cracked" : "castle/whole";
}

void draw_smoke(const Puppet& puppet, Vec2 from, float seconds) {
    for (const float delay : {0.3F, 1.0F, 1.7F}) {
        const float time = cycle(seconds + delay, 2.1F);
        puppet.part("shots/cloud", from + Vec2{8 * time, -44 * time}, 0.4F + 0.8F * time, time,
                    rgb(0x8E84A0).faded(0.85F * ease::arc(time)));
    }
}

void draw_bees(const Puppet& puppet, float heading, float seconds) {
    const Canvas::Scope turned = puppet.canvas().transformed(
        {.scale = {1, std::cos(heading) < 0 ? -1.0F : 1}, .turn = heading});
    for (const Vec2 place : {Vec2{-15, -6}, Vec2{-9, 8}, Vec2{5, 0}}) {
        const Vec2 buzz{0, 3 * swing(seconds + place.x * 0.01F, 0.25F)};
        puppet.part("icons/ammo_bees", place + buzz, 0.3F);
    }
}

void draw_drop(const Puppet& puppet, Ammo ammo, float heading, float seconds) {
    if (ammo == Ammo::bees) {
        draw_bees(puppet, heading, seconds);
    } else if (ammo == Ammo::tornado) {
        puppet.part("icons/ammo_tornado", {}, 0.5F, 0.25F * swing(seconds, 0.3F));
    } else {
        puppet.part(std::string("shots/").append(name_of(ammo)), {}, 1, heading);
    }
}

} // namespace

void draw_castle(Canvas& canvas, Vec2 foot, float side, float health, float since_hit,
                 float seconds) {
    Puppet puppet(canvas, foot, side / art_tile);
    puppet.shadow(122, {-3, 0});
    const float shake = ease::wobble(since_hit / 0.4F);
    const Canvas::Scope shaken =
        canvas.transformed({.move = {3 * shake, 0}, .scale = stretched(-0.04F * shake)});
    puppet.flash(0.6F * fading(since_hit, 0.16F));
    if (health > 0) {
        const Canvas::Scope waving =
            canvas.transformed({.move = {0, -114}, .scale = {0.9F + 0.1F * swing(seconds, 1), 1}});
        puppet.standing("castle/flag", {}, 1, health <= 0.4F ? -0.4F : 0);
    }
    puppet.standing(castle_at(health));
    puppet.standing("castle/arch", {0, 3}, 1, 0, health > 0 ? white : rgb(0xB9A2CC));
    puppet.flash(0);
    if (health <= 0.4F) {
        draw_smoke(puppet, {38, -48}, seconds);
    }
    if (health <= 0) {
        draw_smoke(puppet, {-14, -74}, seconds + 0.35F);
    }
}

void draw_trap(Canvas& canvas, Vec2 foot, float side, float since_sprung) {
    constexpr float shut_seconds = 0.6F;
    const Puppet puppet(canvas, foot, side / art_tile);
    puppet.shadow(52, {0, 4});
    if (since_sprung >= shut_seconds) {
        const float opening = ease::wobble(ease::progress(since_sprung, shut_seconds, 0.3F), 1);
        puppet.standing("towers/trap_open", {}, 1 + 0.15F * opening);
        return;
    }
    const float snap = since_sprung / 0.35F;
    if (snap < 1) {
        puppet.part("shots/burst", {0, -14}, 1.4F + 1.2F * ease::out(snap), 0,
                    palette::gold.faded(1 - snap));
    }
    const Canvas::Scope jumping = canvas.transformed(
        {.move = {0, -10 * ease::arc(snap)}, .scale = stretched(0.3F * ease::wobble(snap, 1.5F))});
    puppet.standing("towers/trap_shut");
}

void draw_gathering(Canvas& canvas, Vec2 foot, float side, float seconds) {
    const Puppet puppet(canvas, foot, side / art_tile);
    const float ripple = cycle(seconds + 0.5F, 1.8F);
    {
        const Canvas::Scope flattened = canvas.transformed({.scale = {1, 0.6F}});
        canvas.circle({}, 16, palette::plague.faded(0.3F));
        canvas.ring({}, 16, 3, palette::plague);
        canvas.ring({}, 16 + 12 * ripple, 3, palette::plague.faded(0.7F * (1 - ripple)));
    }
    puppet.standing("towers/gathering", {}, 1, 0.05F * swing(seconds, 1.8F));
    puppet.disc({}, 3, white);
}

void draw_shot(Canvas& canvas, Vec2 center, float side, TowerKind from, Ammo ammo, float heading,
               float seconds) {
    const Puppet puppet(canvas, center, side / art_tile);
    const float spin = 2 * pi * cycle(seconds, 0.8F);
    switch (from) {
    case TowerKind::drop:
        draw_drop(puppet, ammo, heading, seconds);
        return;
    case TowerKind::bomb:
        puppet.part("shots/bomb", {}, 1.15F, spin);
        break;
    case TowerKind::beam:
        puppet.part("shots/beam", {}, 1.15F, heading);
        break;
    case TowerKind::mist:
        puppet.part("shots/mist", {}, 1.1F, spin);
        break;
    }
    if (ammo != Ammo::water) {
        puppet.part(std::string("icons/ammo_").append(name_of(ammo)),
                    chalkade::heading(heading) * -22, 0.3F);
    }
}

} // namespace chalkade::bloom
