#include "client/games/pizza/arena/mages.hpp"

#include "client/games/pizza/arena/reel.hpp"
#include "client/games/pizza/look/palette.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::pizza {
namespace {

constexpr float between_ghosts = 0.03F;
constexpr float revival_radius = 32;

struct Wardrobe {
    Reel idle;
    Reel walk;
    std::string cast;
    std::string fallen;
};

const Wardrobe& wardrobe_of(std::int32_t slot) {
    static const std::vector<Wardrobe> wardrobes = [] {
        std::vector<Wardrobe> all;
        for (std::size_t number = 0; number < palette::robes.size(); ++number) {
            const std::string stem = "pizza/mage/" + std::to_string(number);
            all.push_back({Reel(stem + "/idle_", 2), Reel(stem + "/walk_", 4), stem + "/cast",
                           stem + "/fallen"});
        }
        return all;
    }();
    return wardrobes[static_cast<std::size_t>(slot)];
}

void draw_meter(Canvas& canvas, Vec2 center, float width, float part, Color color) {
    const Rect track = Rect::around(center, {width, 2});
    canvas.fill(track.inset(-1), palette::night);
    canvas.fill({track.x, track.y, track.width * ease::clamped(part), track.height}, color);
}

/// Between the places that a rule gives for two whole steps.
template <typename Place>
Vec2 circling(float step, const Place& place) {
    const auto whole = static_cast<std::int32_t>(step);
    return ease::between(pictured(place(whole)), pictured(place(whole + 1)),
                         step - static_cast<float>(whole));
}

} // namespace

MageFigure::MageFigure(std::int32_t slot) : slot_(slot) {}

Color MageFigure::robe() const {
    return palette::robes[static_cast<std::size_t>(slot_)];
}

const std::string& MageFigure::sprite() const {
    const Wardrobe& wardrobe = wardrobe_of(slot_);
    if (seen_.health == 0) {
        return wardrobe.fallen;
    }
    if (!within(seen_.stride.velocity, {}, pixel / 2) && seen_.connected) {
        return wardrobe.walk.at(seconds_ * 10);
    }
    return seen_.casting ? wardrobe.cast : wardrobe.idle.at(seconds_ * 2);
}

void MageFigure::follow(const MageSeen& seen, Vec2 at, const Moment& moment) {
    const bool dashes = seen.stride.dashing > 0 && seen.health > 0 && seen.connected;
    if (dashes && seen_.stride.dashing == 0) {
        moment.chorus.play("pizza/dash", 0.4F);
        moment.effects.add({Effect::Kind::puff, at - Vec2{0, 4}});
    }
    seen_ = seen;
    at_ = at;
    step_ = moment.step;
    seconds_ += moment.elapsed;
    since_hurt_ += moment.elapsed;
    since_ghost_ += moment.elapsed;
    const Length toward =
        seen.casting && !dashes ? towards(seen.aim, body).x : seen.stride.velocity.x;
    facing_ = std::abs(toward) > 4 ? (toward > 0 ? 1.0F : -1.0F) : facing_;
    if (dashes && since_ghost_ >= between_ghosts) {
        since_ghost_ = 0;
        moment.effects.add(
            {Effect::Kind::ghost, at + Vec2{0, 2}, 0.28F, robe().faded(0.55F), facing_, sprite()});
    }
}

void MageFigure::draw_under(Canvas& canvas, bool mine) const {
    const Canvas::Scope flat = canvas.transformed({at_, {1, tilt}});
    if (seen_.health == 0) {
        const float filled = static_cast<float>(seen_.revived) / 100;
        canvas.circle({}, revival_radius * filled, palette::mint.faded(0.35F));
        canvas.ring({}, revival_radius, 1.5F, palette::mint.faded(0.8F));
    } else if (mine) {
        canvas.ring({}, 11, 1.2F, robe().faded(0.8F));
    }
}

void MageFigure::add_to(Uprights& uprights) const {
    static const Reel pots("pizza/fx/familiar_", 2);
    const bool safe = seen_.health > 0 && step_ < static_cast<float>(seen_.safe_until);
    const float opacity = !seen_.connected ? 0.4F
                          : safe           ? 0.8F + 0.2F * std::sin(seconds_ * 15)
                                           : 1;
    uprights.add(
        {sprite(),
         at_,
         16,
         0,
         {{0.5F, 1}, {facing_, 1}, 0, white.faded(opacity), 1 - ease::clamped(since_hurt_ * 4)},
         true});
    if (seen_.health == 0 || !seen_.connected) {
        return;
    }
    uprights.add(Light{at_, 64, mix(robe(), palette::cyan, 0.5F).faded(0.2F)});
    for (std::int32_t orb = 0; orb < seen_.orbs; ++orb) {
        const Vec2 way =
            circling(step_, [&](std::int32_t step) { return orb_at({}, orb, seen_.orbs, step); });
        uprights.add({"pizza/fx/leaf",
                      at_ + way,
                      6,
                      shot_height,
                      {.turn = std::atan2(way.y, way.x) + pi / 2},
                      true});
    }
    for (std::int32_t pot = 0; pot < seen_.familiars; ++pot) {
        const Vec2 way =
            circling(step_, [&](std::int32_t step) { return familiar_at({}, pot, step); });
        uprights.add({.sprite = pots.at(seconds_ * 4),
                      .feet = at_ + way,
                      .shadow = 7,
                      .lift = 7,
                      .bright = true});
    }
}

void MageFigure::draw_over(Canvas& canvas, bool mine) const {
    if (!seen_.connected) {
        return;
    }
    canvas.sprite(sprite(), at_ + Vec2{0, 2}, {{0.5F, 1}, {facing_, 1}, 0, white.faded(0.55F)});
    if (seen_.health == 0) {
        return;
    }
    if (seen_.shielded) {
        canvas.sprite("pizza/fx/bubble", at_ - Vec2{0, 11});
    }
    const auto share = [](std::int32_t part, std::int32_t whole) {
        return static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
    };
    if (!mine || seen_.health < seen_.full_health) {
        draw_meter(canvas, at_ - Vec2{0, 30}, 16, share(seen_.health, seen_.full_health),
                   mine ? palette::danger : robe());
    }
    if (mine && seen_.stride.dash_wait > 0) {
        draw_meter(canvas, at_ + Vec2{0, 11}, 14,
                   1 - share(seen_.stride.dash_wait, seen_.stride.dash_cooldown), palette::cyan);
    }
}

} // namespace chalkade::pizza
