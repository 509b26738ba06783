#include "client/games/hotel/play/picture.hpp"

#include "client/games/hotel/house/scenery.hpp"
#include "client/games/hotel/look/trimmings.hpp"
#include "client/games/hotel/play/guide.hpp"

namespace chalkade::hotel {
namespace {

constexpr float guest_seconds = 1.6F;
constexpr float fading_steps = 3 * steps_per_second;

void draw_glow(Canvas& canvas, Vec2 at, float size, Color color) {
    const Canvas::Scope glow = canvas.glowing();
    canvas.sprite("hotel/decor/glow", at, {.scale = {size, size}, .tint = color});
}

std::string sprite_of(Power power) {
    return "hotel/power/" + std::string(name_of(power));
}

} // namespace

void Picture::draw_finds(Canvas& canvas, const Instant& now) const {
    const Scene& scene = visit.scene;
    const float bob = 4 * std::sin(now.seconds * 4);
    const std::vector<Place> spots = scene.building.places_of(Part::power_spot);
    for (const Potion& potion : scene.shift.potions) {
        if (potion.spot < 0 || potion.spot >= std::ssize(spots)) {
            continue;
        }
        const Vec2 at = pictured(spots[static_cast<std::size_t>(potion.spot)]) - Vec2{0, 22 + bob};
        const Canvas::Scope fade =
            canvas.faded(0.3F + (static_cast<float>(potion.until) - now.clock) / fading_steps);
        draw_glow(canvas, at, 1.6F,
                  is_good(potion.power) ? white.faded(0.5F) : palette::alarm.faded(0.6F));
        canvas.sprite(sprite_of(potion.power), at);
    }
    if (scene.phase != Phase::running) {
        return;
    }
    const Vec2 goal = pictured(scene.goal());
    const float height = scene.shift.carrying ? 104 : 74;
    if (!scene.shift.carrying) {
        canvas.sprite("hotel/bag/" + std::to_string(scene.shift.door), goal - Vec2{0, 41},
                      {{0.5F, 1}, {1.2F, 1.2F}});
    }
    canvas.sprite("hotel/fx/arrow", goal - Vec2{0, height + 28 + 2 * bob},
                  {.turn = pi / 2, .tint = palette::gold});
}

void Picture::draw_rivals(Canvas& canvas) const {
    const Playback<Scene>::Between between = timeline.snapshots();
    const Canvas::Scope see_through = canvas.faded(0.4F);
    for (const Rival& rival : between.to.rivals) {
        const auto known = std::find_if(between.from.rivals.begin(), between.from.rivals.end(),
                                        [&](const Rival& one) { return one.slot == rival.slot; });
        const Vec2 to = pictured(rival.at);
        const Vec2 from = known != between.from.rivals.end() ? pictured(known->at) : to;
        const Vec2 at = (to - from).length() > 200 ? to : ease::between(from, to, between.part);
        const Act act = rival.stunned     ? Act::lying
                        : !rival.grounded ? (to.y < from.y ? Act::rising : Act::falling)
                        : to.x != from.x  ? Act::running
                                          : Act::standing;
        draw_butler(canvas, at,
                    {act, at.x / 92, rival.faces_left, rival.uniform,
                     rival.carrying ? std::optional(rival.door) : std::nullopt});
    }
}

void Picture::draw_winston(Canvas& canvas, const Instant& now) const {
    const Winston& winston = timeline.winston();
    const Charms& charms = visit.scene.shift.charms;
    const Vec2 at = timeline.at();
    // He must be easy to find, against any wall.
    draw_glow(canvas, at - Vec2{0, 34}, 2.8F, palette::paper.faded(0.3F));
    if (winston.grounded()) {
        canvas.ellipse(Rect::around(at, {38, 7}), palette::plum.faded(0.45F));
    }
    {
        // Two and a half blinks a second.
        const bool dim = winston.safe > 0 && !winston.still && winston.safe % 24 >= 12;
        const Canvas::Scope blink = canvas.faded(dim ? 0.4F : 1);
        draw_butler(canvas, at, drama.pose());
    }
    if (winston.shielded) {
        canvas.circle(at - Vec2{0, 36}, 48, palette::ice.faded(0.16F));
        canvas.ring(at - Vec2{0, 36}, 48, 3, palette::ice.faded(0.8F));
    }
    float x = 0;
    for (const auto& [power, until] : {std::pair{Power::speed, charms.swift_until},
                                       {Power::freeze, charms.frozen_until},
                                       {Power::inverted, charms.inverted_until}}) {
        if (const float left = static_cast<float>(until) - now.clock; left > 0 && !winston.still) {
            const float size = 0.45F + 0.3F * ease::clamped(left / fading_steps);
            canvas.sprite(sprite_of(power), at + Vec2{x, -102}, {.scale = {size, size}});
            x = x > 0 ? -x : 28;
        }
    }
}

void Picture::draw_house(Canvas& canvas, const Instant& now) const {
    const Scene& scene = visit.scene;
    const Building& building = scene.building;
    const Canvas::Scope seen = canvas.transformed(camera.transform());
    const bool guest = scene.phase == Phase::asking || drama.since_delivery() < guest_seconds;
    draw_garden(canvas, building, camera.view());
    draw_rooms(canvas, building, camera.view(), now.seconds);
    if (scene.phase == Phase::running) {
        // It lies behind the door, whose colour must stay the bag's.
        draw_glow(canvas, pictured(scene.goal()) - Vec2{0, 54}, scene.shift.carrying ? 4.4F : 2.2F,
                  palette::gold.faded(0.6F));
    }
    draw_doors(canvas, building, guest ? std::optional(scene.shift.delivery.door) : std::nullopt,
               drama.since_delivery());
    draw_structure(canvas, building, camera.view());
    draw_fittings(canvas, building, now);
    draw_finds(canvas, now);
    draw_rivals(canvas);
    draw_haunts(canvas, building, scene.shift.charms, now);
    draw_winston(canvas, now);
    draw_flower_bush(canvas, drama.bush_squash());
    drama.dust().draw(canvas);
}

void Picture::draw_darkness(Canvas& canvas) const {
    const float left = static_cast<float>(visit.scene.shift.charms.dark_until) - timeline.clock();
    if (left <= 0 || visit.scene.phase != Phase::running) {
        return;
    }
    const Canvas::Scope dark = canvas.faded(0.96F * ease::clamped(left / 40));
    const Rect screen = camera.screen;
    const Vec2 middle = camera.on_screen(timeline.at() - Vec2{0, 32});
    const Rect lit = Rect::around(middle, Vec2{400, 400} * camera.scale);
    canvas.sprite_over("hotel/fx/dark", lit);
    for (const Rect side :
         {Rect{0, 0, screen.width, lit.y}, Rect{0, lit.bottom(), screen.width, screen.height},
          Rect{0, lit.y, lit.x, lit.height}, Rect{lit.right(), lit.y, screen.width, lit.height}}) {
        canvas.fill(side, side.empty() ? Color() : black);
    }
}

void Picture::draw_signpost(Canvas& canvas, const Instant& now) const {
    const Scene& scene = visit.scene;
    const std::optional<Turning> turning = turning_for(scene, timeline.winston().at);
    const Vec2 target = camera.on_screen(turning ? pictured(turning->at) - Vec2{0, 130}
                                                 : pictured(scene.goal()) - Vec2{0, 54});
    const Rect screen = camera.screen;
    // A door at the very edge, or under the HUD, is easy to miss.
    const bool in_sight = Rect{40, 70, screen.width - 80, screen.height - 80}.contains(target);
    if (scene.phase != Phase::running || (in_sight && !turning)) {
        return;
    }
    const float foot = visit.by_touch ? 170 : 110;
    const Vec2 at{std::clamp(target.x, 62.0F, screen.width - 62),
                  std::clamp(target.y, 130.0F, std::max(130.0F, screen.height - foot))};
    const Vec2 way =
        in_sight ? turning->onward : (target - at) * (1 / std::max((target - at).length(), 1.0F));
    canvas.circle(at, 28, palette::plum.faded(0.85F));
    canvas.ring(at, 28, 3, palette::gold);
    canvas.sprite_within(scene.shift.carrying ? "hotel/mark/" + std::to_string(scene.shift.door)
                                              : "hotel/hud/bell",
                         Rect::around(at, {40, 40}));
    canvas.sprite("hotel/fx/arrow", at + way * (42 + 3 * std::sin(now.seconds * 6)),
                  {.scale = {0.8F, 0.8F}, .turn = std::atan2(way.y, way.x), .tint = palette::gold});
}

void Picture::draw_cheers(Canvas& canvas) const {
    for (const Drama::Cheer& cheer : drama.cheers()) {
        const TextStyle style{visit.compact() ? 19.0F : 26.0F,
                              cheer.color,
                              true,
                              TextAlign::center,
                              palette::plum,
                              3};
        const float half =
            std::min(canvas.text_width(cheer.text, style) / 2 + 8, camera.screen.width / 2);
        Vec2 at = camera.on_screen(cheer.at - Vec2{0, 36 * ease::out(cheer.age)});
        at.x = std::clamp(at.x, half, camera.screen.width - half);
        const Canvas::Scope fade = canvas.faded(4 * (1 - cheer.age));
        canvas.text(cheer.text, at, style);
    }
}

void Picture::draw(Canvas& canvas) const {
    Instant now = drama.instant();
    now.speaker = speaker;
    draw_sky(canvas, camera, now.seconds);
    draw_house(canvas, now);
    draw_darkness(canvas);
    draw_signpost(canvas, now);
    draw_cheers(canvas);
}

} // namespace chalkade::hotel
