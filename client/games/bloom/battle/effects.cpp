#include "client/games/bloom/battle/effects.hpp"

#include "client/games/bloom/battle/look.hpp"
#include "client/gfx/easing.hpp"
#include "common/core/enums.hpp"

#include <array>

namespace chalkade::bloom::battle {
namespace {

using Amount = FloatingNumbers::Kind;

constexpr std::size_t most_flashes = 90;
constexpr Color mist_color = rgb(0xCDEBFF);
constexpr Color dust_color = rgb(0xF3E6C4);

Color color_of(Ammo ammo) {
    constexpr std::array colors{rgb(0x6FD0FF), rgb(0xB6F04A), rgb(0xFF9A3D), rgb(0xE6EEF5),
                                rgb(0xFFD93C)};
    return colors.at(number_in(ammo));
}

Place above(Place place, float tiles) {
    return {place.x, place.y + tiles};
}

std::string sound_of(const TowerSeen& tower) {
    if (tower.kind == TowerKind::beam || tower.kind == TowerKind::mist) {
        return std::string(name_of(tower.kind));
    }
    return tower.ammo == Ammo::water ? "shot" : std::string(name_of(tower.ammo));
}

} // namespace

Effects::Effects(Battle& battle, const Cast& cast)
    : battle_(battle), cast_(cast), towers_(battle.run().towers),
      traps_(battle.run().traps.size()) {}

void Effects::update(float elapsed) {
    notice_changes();
    particles_.update(elapsed);
    numbers_.update(elapsed);
    shaking_ = elapsed > 0 ? ease::approach(shaking_, 0, 9, elapsed) : 0;
    for (Flash& flash : flashes_) {
        flash.age += elapsed;
    }
    std::erase_if(flashes_, [](const Flash& flash) { return flash.age >= flash.seconds; });
    std::erase_if(flights_, [this](const Flight& flight) {
        const float flown = battle_.playback.step() - flight.start;
        return battle_.phase() != Phase::wave || flown >= flight.steps || flown < -flight.steps;
    });
    if (flashes_.size() > most_flashes) {
        flashes_.erase(flashes_.begin(), flashes_.end() - most_flashes);
    }
}

void Effects::react(const Event& event) {
    const Place at = place_in(event);
    switch (event.kind) {
    case Event::Kind::shot:
    case Event::Kind::lobbed:
        return fire(event);
    case Event::Kind::burst:
        return land(event);
    case Event::Kind::hit:
        return hit(event);
    case Event::Kind::defeated:
        return defeat(event);
    case Event::Kind::bitten:
        return bite(event);
    case Event::Kind::infected:
        if (const TowerSeen* tower = battle_.run().tower(event.tower)) {
            scatter(above(place_of(tower->at), 0.5F), ParticleShape::puff, palette::plague, 14);
        }
        jolt(1);
        return battle_.sound("break");
    case Event::Kind::sparked:
        flashes_.push_back({Flash::Shape::spark, above(place_of(event.at), 0.3F), above(at, 0.3F),
                            rgb(0xFFF36B), 0.22F});
        return battle_.sound("spark");
    case Event::Kind::trap_sprung:
        scatter(place_of(event.at), ParticleShape::star, white, 7);
        return battle_.sound("trap");
    case Event::Kind::power:
        flashes_.push_back({Flash::Shape::ring, at, {}, palette::plague, 0.6F, 1.8F});
        return battle_.sound("screech");
    case Event::Kind::combo:
        for (const TowerSeen& tower : battle_.run().towers) {
            scatter(above(place_of(tower.at), 0.6F), ParticleShape::star, palette::gold, 8);
        }
        return battle_.sound("combo");
    }
}

Place Effects::place_in(const Event& event) const {
    return cast_.bloomer_place(event.bloomer).value_or(place_of(event.at));
}

void Effects::fire(const Event& event) {
    const TowerSeen* tower = battle_.run().tower(event.tower);
    if (tower == nullptr) {
        return;
    }
    const bool lobbed = event.kind == Event::Kind::lobbed;
    const float steps = lobbed ? static_cast<float>(std::max(1, event.amount)) : shot_lead_steps;
    const float start = static_cast<float>(event.step) - (lobbed ? 0 : steps);
    flights_.push_back(
        {tower->kind, tower->ammo, place_of(tower->at), place_of(event.at), start, steps});
    battle_.sound(sound_of(*tower));
}

void Effects::land(const Event& event) {
    const TowerSeen* tower = battle_.run().tower(event.tower);
    const Place at = place_of(event.at);
    if (tower != nullptr && tower->kind == TowerKind::mist) {
        flashes_.push_back({Flash::Shape::mist, at, {}, mist_color, 1.4F});
        return battle_.sound("mist");
    }
    const bool loaded = tower != nullptr && tower->ammo != Ammo::water;
    const Color color = loaded ? color_of(tower->ammo) : palette::bomb_lime;
    flashes_.push_back({Flash::Shape::blast, at, {}, color, 0.45F});
    scatter(at, ParticleShape::puff, dust_color, 9, 1.3F);
    scatter(at, ParticleShape::dot, color, 14, 1.6F);
    jolt(0.55F);
    battle_.sound("boom");
}

void Effects::hit(const Event& event) {
    const TowerSeen* tower = battle_.run().tower(event.tower);
    const Place at = above(place_in(event), 0.4F);
    scatter(at, event.strong ? ParticleShape::star : ParticleShape::dot,
            color_of(tower != nullptr ? tower->ammo : Ammo::water), event.strong ? 6 : 4);
    numbers_.add(event.strong ? Amount::strong_hit : Amount::hit, at, event.amount);
    battle_.sound("hurt");
}

void Effects::defeat(const Event& event) {
    const Place at = above(place_in(event), 0.3F);
    const bool boss = is_boss(event.bloomer_kind);
    scatter(at, ParticleShape::confetti, rgb(0xFF9BE0), boss ? 60 : 9, boss ? 2.2F : 1.2F);
    jolt(boss ? 1.6F : 0);
    battle_.sound("defeat");
    if (event.amount <= 0) {
        return;
    }
    const Rect purse = battle_.stage.rect_of("flowers").value_or(battle_.layout.bar);
    battle_.stage.burst({.at = battle_.frame.at(at),
                         .count = std::clamp(event.amount / 5, 1, 10),
                         .sprite = "bloom/icons/flower",
                         .size = battle_.compact() ? 18.0F : 28.0F,
                         .speed = battle_.frame.side() * 6,
                         .seconds = 0.8F,
                         .target = purse.at({0.25F, 0.5F})});
}

void Effects::bite(const Event& event) {
    const TowerSeen* tower = battle_.run().tower(event.tower);
    const Place at = tower != nullptr ? place_of(tower->at) : cast_.castle_place();
    scatter(above(at, 0.4F), ParticleShape::dot, palette::plague, 4);
    // The road can be three tiles from the tower, and the harm must be seen to come from it.
    if (const std::optional<Place> from = cast_.bloomer_place(event.bloomer)) {
        flashes_.push_back(
            {Flash::Shape::spores, above(*from, 0.4F), above(at, 0.4F), palette::plague, 0.3F});
    }
    numbers_.add(Amount::bite, {at.x + 0.8F, at.y - 0.6F}, event.amount);
    jolt(tower == nullptr ? 0.8F : 0);
    battle_.sound("bite");
}

/// What is done in planning comes as no event: it shows in the towers themselves.
void Effects::notice_changes() {
    const RunSeen& run = battle_.run();
    for (const TowerSeen& before : towers_) {
        if (const TowerSeen* now = run.tower(before.id)) {
            notice_change(before, *now);
        } else {
            scatter(above(place_of(before.at), 0.3F), ParticleShape::puff, dust_color, 10);
            numbers_.add(Amount::refund, place_of(before.at), before.refund);
            battle_.sound("remove");
        }
    }
    for (const TowerSeen& tower : run.towers) {
        const auto is_it = [&tower](const TowerSeen& each) { return each.id == tower.id; };
        if (std::none_of(towers_.begin(), towers_.end(), is_it)) {
            scatter(place_of(tower.at), ParticleShape::puff, dust_color, 12);
            jolt(0.4F);
            battle_.sound("thump");
        }
    }
    if (run.traps.size() > traps_) {
        cheer(run.traps.back(), "trap", white);
    }
    towers_ = run.towers;
    traps_ = run.traps.size();
}

void Effects::notice_change(const TowerSeen& before, const TowerSeen& now) {
    if (now.rank > before.rank) {
        cheer(now.at, "upgrade", palette::gold);
    } else if (now.health > before.health) {
        cheer(now.at, before.infected() ? "purify" : "repair", healthy);
    } else if (now.ammo != before.ammo || now.element != before.element) {
        cheer(now.at, "buy", color_of(now.ammo));
    }
}

void Effects::cheer(Point at, const std::string& sound, Color color) {
    flashes_.push_back({Flash::Shape::ring, place_of(at), {}, color, 0.5F, 1.2F});
    scatter(above(place_of(at), 0.6F), ParticleShape::star, color, 14, 1.3F);
    battle_.sound(sound);
}

void Effects::scatter(Place at, ParticleShape shape, Color color, int count, float force) {
    if (battle_.calm()) {
        return;
    }
    const float side = battle_.frame.side();
    const bool puff = shape == ParticleShape::puff;
    particles_.emit({.at = battle_.frame.at(at),
                     .count = count,
                     .shape = shape,
                     .colors = {color, mix(color, white, 0.45F)},
                     .size = side * (puff ? 0.36F : 0.19F),
                     .speed = side * 3.2F * force,
                     .gravity = puff ? 0 : side * 8,
                     .seconds = 0.55F});
}

void Effects::jolt(float strength) {
    shaking_ = std::max(shaking_, strength);
}

Vec2 Effects::shake() const {
    if (battle_.calm() || shaking_ < 0.02F) {
        return {};
    }
    const Vec2 way{std::sin(battle_.seconds * 61), std::cos(battle_.seconds * 47)};
    return way * (shaking_ * battle_.frame.side() * 0.12F);
}

void Effects::draw(Canvas& canvas) const {
    for (const Flight& flight : flights_) {
        draw(canvas, flight);
    }
    particles_.draw(canvas);
    for (const Flash& flash : flashes_) {
        draw(canvas, flash);
    }
    numbers_.draw(canvas, battle_.frame, battle_.calm());
}

void Effects::draw(Canvas& canvas, const Flight& flight) const {
    const float side = battle_.frame.side();
    const float time = ease::progress(battle_.playback.step(), flight.start, flight.steps);
    const Vec2 foot = battle_.frame.at(flight.from);
    const Vec2 from = muzzle_of(foot, side);
    const bool straight = aimed_by_function(flight.kind);
    const Vec2 to = battle_.frame.at(flight.to);
    const Color color = color_of(flight.ammo);
    if (flight.kind == TowerKind::beam) {
        const float width = side * 0.22F * (0.4F + 0.6F * ease::arc(time));
        canvas.line(foot, to, width * 2, color.faded(0.5F));
        canvas.line(foot, to, width * 0.7F, white);
        canvas.star(from, width * 1.6F, time, white);
        return;
    }
    // A drop dives from the muzzle onto its line, and then runs along the graph.
    const auto place_at = [&](float moment) {
        return straight
                   ? ease::between(foot, to, moment) + (from - foot) * ease::in(1 - moment * 1.5F)
                   : ease::between(from, to, moment) - Vec2{0, side * 2 * ease::arc(moment)};
    };
    const Vec2 now = place_at(time);
    const Vec2 way = place_at(time + 0.01F) - now;
    if (straight) {
        canvas.line(place_at(std::max(0.0F, time - 0.3F)), now, side * 0.12F, color.faded(0.5F));
    } else {
        canvas.ellipse(Rect::around(ease::between(foot, to, time), Vec2{0.45F, 0.2F} * side),
                       palette::outline.faded(0.25F));
    }
    draw_shot(canvas, now, side, flight.kind, flight.ammo, std::atan2(way.y, way.x),
              battle_.sway());
}

void Effects::draw(Canvas& canvas, const Flash& flash) const {
    const float side = battle_.frame.side();
    const float time = flash.age / flash.seconds;
    const Vec2 at = battle_.frame.at(flash.at);
    const auto fading = canvas.faded(flash.shape == Flash::Shape::spores ? 1 : 1 - ease::in(time));
    switch (flash.shape) {
    case Flash::Shape::blast: {
        const Rect area = Rect::around(at, {2 * side, 2 * side});
        canvas.box(area, side * 0.2F, flash.color.faded(0.4F));
        canvas.outline(area, side * 0.2F, 3, white);
        canvas.star(at, side * 1.15F * ease::out(time * 2.5F), 0.4F, flash.color);
        canvas.star(at, side * 0.8F * ease::arc(time), 1, palette::paper);
        break;
    }
    case Flash::Shape::mist:
        canvas.shadow(Rect::around(at, {2 * side, 2 * side}), side * 0.5F, side * 0.4F,
                      flash.color.faded(0.4F * ease::out(time * 4)));
        break;
    case Flash::Shape::ring:
        canvas.ring(at, side * flash.size * ease::out(time), side * 0.12F, flash.color);
        break;
    case Flash::Shape::spores:
        for (const float behind : {0.24F, 0.12F, 0.0F}) {
            const float flown = ease::clamped(time * 1.3F - behind);
            const Vec2 spore = ease::between(at, battle_.frame.at(flash.to), flown) -
                               Vec2{0, side * 0.5F * ease::arc(flown)};
            const float radius = side * (0.17F - 0.35F * behind);
            canvas.circle(spore, radius + 2, palette::outline);
            canvas.circle(spore, radius, flash.color);
        }
        break;
    case Flash::Shape::spark: {
        const Vec2 to = battle_.frame.at(flash.to);
        const Vec2 kink = Vec2{at.y - to.y, to.x - at.x} * 0.2F;
        const std::array bolt{at, ease::between(at, to, 0.4F) + kink,
                              ease::between(at, to, 0.6F) - kink, to};
        canvas.path(bolt, side * 0.14F, flash.color);
        canvas.path(bolt, side * 0.05F, white);
        break;
    }
    }
}

} // namespace chalkade::bloom::battle
