#include "client/games/pizza/arena/props.hpp"

#include "client/games/pizza/arena/camera.hpp"
#include "client/games/pizza/arena/reel.hpp"
#include "client/games/pizza/look/palette.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::pizza {
namespace {

constexpr Vec2 meteor_start{-90, 170};

float fallen(const Event& meteor, float step) {
    return ease::progress(step, static_cast<float>(meteor.step), meteor_steps);
}

} // namespace

const std::string& sprite_of(PickupSeen::Kind kind, float seconds) {
    static const Reel coins("pizza/pickup/coin_", 4);
    static const std::array<std::string, 4> others{"pizza/pickup/purse", "pizza/pickup/heart",
                                                   "pizza/pickup/journal", "pizza/pickup/glyph"};
    return kind == PickupSeen::Kind::coin ? coins.at(seconds * 7) : others[index_of(kind) - 1];
}

void draw_meteor_marks(Canvas& canvas, const Run& run, float step) {
    for (const Event& event : run.events) {
        if (event.kind == Event::Kind::meteor) {
            const Canvas::Scope flat = canvas.transformed({pictured(event.at), {1, tilt}});
            canvas.ring({}, pictured({event.amount, 0}).x, 1,
                        palette::gold.faded(0.6F * fallen(event, step)));
        }
    }
}

void add_props(Uprights& uprights, const Run& run, float step) {
    static const Reel flames("pizza/fx/fire_", 4);
    const float seconds = step / steps_per_second;
    for (const PickupSeen& pickup : run.pickups) {
        const float own_time = seconds + static_cast<float>(pickup.id % 7) / 7;
        const bool special = pickup.kind != PickupSeen::Kind::coin;
        uprights.add({.sprite = sprite_of(pickup.kind, own_time),
                      .feet = pictured(pickup.at),
                      .shadow = special ? 10.0F : 0,
                      .lift = special ? 3 + 2 * std::sin(own_time * 4) : 0,
                      .bright = true});
        if (pickup.kind >= PickupSeen::Kind::journal) {
            uprights.add(Light{pictured(pickup.at), 30, palette::violet.faded(0.6F)});
        }
    }
    for (const Event& event : run.events) {
        const Vec2 at = pictured(event.at);
        if (event.kind == Event::Kind::fire) {
            const float frame = seconds * 10 + static_cast<float>(event.id % 4);
            for (const Vec2 offset : {Vec2{-4, -3}, Vec2{4, 3}}) {
                uprights.add({.sprite = flames.at(frame + offset.x + 4),
                              .feet = at + offset,
                              .bright = true});
            }
            uprights.add(Light{at, 20, palette::ember.faded(0.35F)});
        } else if (event.kind == Event::Kind::meteor) {
            const Vec2 off = meteor_start * (1 - fallen(event, step));
            uprights.add({.sprite = "pizza/fx/meteor",
                          .feet = at + Vec2{off.x, 0},
                          .shadow = 14,
                          .lift = off.y,
                          .bright = true});
        }
    }
}

} // namespace chalkade::pizza
