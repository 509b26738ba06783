#include "client/games/hotel/house/cast.hpp"

#include "client/games/hotel/look/trimmings.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::hotel {
namespace {

constexpr Vec2 feet_anchor{0.5F, 1};
constexpr float recess = 7;

/// Between the places that a rule gives for two whole steps, unless it jumps there.
template <typename PlaceAt>
Vec2 place_between(float time, const PlaceAt& place_at) {
    const auto whole = static_cast<std::int32_t>(std::max(time, 0.0F));
    const Vec2 from = pictured(place_at(whole));
    const Vec2 to = pictured(place_at(whole + 1));
    return (to - from).length() > cell_side
               ? from
               : ease::between(from, to, time - static_cast<float>(whole));
}

const char* either(float time, const char* first, const char* second) {
    return std::fmod(time, 2.0F) < 1 ? first : second;
}

void draw_trapdoors(Canvas& canvas, const Building& building, Vec2 winston) {
    const std::vector<Place> halves = building.places_of(Part::trapdoor);
    for (std::size_t half = 0; half + 1 < halves.size(); half += 2) {
        const Vec2 middle = pictured(halves[half]) + Vec2{cell_side / 2, recess};
        const float depth = winston.y - middle.y + recess;
        const float open =
            std::abs(winston.x - middle.x) < 1.6F * cell_side && depth > 0
                ? std::min(ease::clamped(depth / 14), ease::clamped((220 - depth) / 90))
                : 0;
        for (const float side : {-1.0F, 1.0F}) {
            canvas.sprite("hotel/part/flap", middle + Vec2{side * cell_side, 0},
                          {{0, 0}, {-side, 1}, -side * open * 1.45F});
        }
    }
}

void draw_friends(Canvas& canvas, const Building& building, const Instant& now) {
    for (const Part part : {Part::mcmaggot, Part::baldric}) {
        for (const Place place : building.places_of(part)) {
            const Vec2 at = pictured(place);
            const float talk = now.speaker == part ? now.seconds * 5 : 0;
            const char* sprite =
                part == Part::mcmaggot
                    ? either(talk, "hotel/friend/mcmaggot_0", "hotel/friend/mcmaggot_1")
                    : either(talk, "hotel/friend/baldric_0", "hotel/friend/baldric_1");
            canvas.sprite(
                sprite, at,
                {feet_anchor,
                 {now.winston.x < at.x ? -1.0F : 1.0F, 1 + 0.015F * std::sin(now.seconds * 2.2F)}});
        }
    }
}

void draw_ooze(Canvas& canvas, const Haunt& zombie, float time) {
    const Ooze ooze = ooze_of(zombie, static_cast<std::int32_t>(time));
    const float right = pictured(ooze.right);
    for (float x = pictured(ooze.left); x < right;) {
        const float end = std::min(right, (std::floor(x / cell_side) + 1) * cell_side);
        canvas.sprite_over("hotel/haunt/ooze", {x, pictured(zombie.home).y - 7, end - x, 10});
        x = end;
    }
}

void draw_hanging(Canvas& canvas, const Haunt& haunt, const Sighting& seen, Vec2 at,
                  const Instant& now, Color tint) {
    const Vec2 ceiling = pictured(haunt.home) - Vec2{0, storey_height - slab_height};
    if (haunt.kind == Part::chandelier) {
        const Vec2 hook = at - Vec2{0, 44};
        canvas.line(ceiling, hook, 5, palette::plum);
        canvas.line(ceiling, hook, 2, palette::gold);
        canvas.sprite("hotel/haunt/chandelier", hook,
                      {{0.5F, 0}, {1, 1}, (ceiling.x - at.x) / 420, tint});
        return;
    }
    const float rest = ceiling.y + 40;
    const bool waits = at.y <= rest + 0.5F;
    canvas.sprite("hotel/haunt/skull_shelf", {ceiling.x, rest - 4}, {{0.5F, 0}});
    // Its shadow says where it will land.
    const float near = seen.gone ? 0 : ease::clamped((at.y - rest) / 190);
    canvas.ellipse(
        Rect::around(pictured(haunt.home) - Vec2{0, 2}, Vec2{30, 7} * (0.8F + 0.5F * near)),
        palette::plum.faded(seen.gone ? 0.25F : 0.6F));
    if (!seen.gone) {
        canvas.sprite(
            "hotel/haunt/skull", at,
            {feet_anchor, {1, 1}, waits ? 0.14F * std::sin(now.haunt_clock * 0.5F) : 0, tint});
    }
}

} // namespace

void draw_doors(Canvas& canvas, const Building& building, std::optional<std::int32_t> open,
                float open_seconds) {
    std::int32_t number = 0;
    for (const Place place : building.places_of(Part::door)) {
        const Vec2 at = pictured(place);
        canvas.sprite(number == open ? "hotel/door/open"
                                     : "hotel/door/" + std::to_string(number % most_doors),
                      at, {feet_anchor});
        if (number == open) {
            const float grown = ease::overshoot(open_seconds * 4);
            const Vec2 guest = at - Vec2{0, 14 + 4 * std::sin(open_seconds * 5)};
            canvas.sprite("hotel/guest/" + std::to_string(number % 4), guest,
                          {feet_anchor, {grown, grown}});
            canvas.sprite("hotel/bag/" + std::to_string(number % most_doors), guest + Vec2{20, -16},
                          {.scale = Vec2{0.8F, 0.8F} * grown});
        }
        ++number;
    }
}

void draw_fittings(Canvas& canvas, const Building& building, const Instant& now) {
    for (const Place place : building.places_of(Part::trampoline)) {
        const Vec2 at = pictured(place);
        const float flex =
            (at - now.bounced_at).length() < cell_side ? ease::wobble(now.since_bounce * 2) : 0;
        canvas.sprite("hotel/part/trampoline", at, {feet_anchor, {1, 1 - 0.5F * flex}});
    }
    draw_trapdoors(canvas, building, now.winston);
    const Vec2 lift = place_between(now.clock, [&](std::int32_t step) {
        return Place{building.shaft_left() + shaft_cells * cell / 2, building.lift_at(step)};
    });
    canvas.line({lift.x, -static_cast<float>(building.floors()) * storey_height + slab_height},
                lift - Vec2{0, 100}, 3, palette::gold.faded(0.7F));
    canvas.sprite("hotel/part/lift", lift + Vec2{0, 16}, {feet_anchor});
    draw_friends(canvas, building, now);
}

void draw_haunts(Canvas& canvas, const Building& building, const Charms& charms,
                 const Instant& now) {
    const Color tint = now.frozen ? palette::ice.faded(0.6F) : white;
    for (const Haunt& haunt : building.haunts()) {
        const auto sighting_at = [&](std::int32_t step) {
            return sighting_of(building, haunt, charms.seed, step);
        };
        const Sighting seen =
            sighting_at(static_cast<std::int32_t>(std::max(now.haunt_clock, 0.0F)));
        const Vec2 at =
            place_between(now.haunt_clock, [&](std::int32_t step) { return sighting_at(step).at; });
        const SpriteStyle style{feet_anchor, {static_cast<float>(seen.facing), 1}, 0, tint};
        if (haunt.kind == Part::dog) {
            canvas.sprite(either(now.haunt_clock / 8, "hotel/haunt/dog_0", "hotel/haunt/dog_1"), at,
                          style);
        } else if (haunt.kind == Part::zombie) {
            draw_ooze(canvas, haunt, std::max(now.haunt_clock, 0.0F));
            canvas.sprite(
                either(now.haunt_clock / 18, "hotel/haunt/zombie_0", "hotel/haunt/zombie_1"), at,
                style);
        } else if (haunt.kind == Part::skull || haunt.kind == Part::chandelier) {
            draw_hanging(canvas, haunt, seen, at, now, tint);
        } else {
            canvas.ellipse(Rect::around(pictured(haunt.home) - Vec2{0, 2}, {52, 8}),
                           palette::plum.faded(0.5F));
            canvas.sprite(seen.at.y > haunt.home.y ? "hotel/haunt/cabinet_1"
                                                   : "hotel/haunt/cabinet_0",
                          at, style);
        }
    }
    const Wanderer& wanderer = charms.wanderer;
    const auto step = static_cast<std::int32_t>(now.haunt_clock);
    if (const std::optional<Place> place = wanderer.at(building, step)) {
        const Vec2 at = place_between(now.haunt_clock, [&](std::int32_t when) {
            return wanderer.at(building, when).value_or(*place);
        });
        const float presence = std::min(step - wanderer.since, wanderer.until - step) / 30.0F;
        const bool leftward = wanderer.at(building, step + 1).value_or(*place).x < place->x;
        canvas.sprite(
            either(now.haunt_clock / 25, "hotel/haunt/wanderer_0", "hotel/haunt/wanderer_1"), at,
            {.scale = {leftward ? -1.0F : 1.0F, 1}, .tint = tint.faded(ease::clamped(presence))});
    }
}

void draw_flower_bush(Canvas& canvas, float squash) {
    const float left = pictured(flower_bush_left);
    const float height = 52 * (1 - squash);
    canvas.sprite_over("hotel/outside/flower_bush",
                       {left, 6 - height, pictured(flower_bush_right) - left, height});
}

} // namespace chalkade::hotel
