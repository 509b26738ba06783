#include "client/games/hotel/play/drama.hpp"

#include "client/games/hotel/look/trimmings.hpp"

namespace chalkade::hotel {
namespace {

constexpr float stride_length = 92;
constexpr float cheer_seconds = 1.8F;
/// A haunt is heard from this near, on Winston's own floor.
constexpr Length hearing = 6 * body;
constexpr std::int32_t countdown_seconds = 10;

} // namespace

Drama::Drama(const Visit& visit, const Timeline& timeline, const Camera& camera)
    : visit_(visit), timeline_(timeline), camera_(camera), chorus_(visit.stage),
      winston_(timeline.winston()), shift_(visit.scene.shift) {}

void Drama::puff(Vec2 at, int count, Color color) {
    if (!visit_.stage.reduced_motion()) {
        dust_.emit({.at = at,
                    .area = {20, 4},
                    .count = count,
                    .shape = ParticleShape::puff,
                    .colors = {color.faded(0.7F)},
                    .size = 13,
                    .speed = 90,
                    .spread = 2.6F,
                    .gravity = 0,
                    .seconds = 0.35F});
    }
}

void Drama::cheer(std::string text, Color color) {
    const auto fresh = std::count_if(cheers_.begin(), cheers_.end(),
                                     [](const Cheer& one) { return one.age < 0.6F; });
    cheers_.push_back(
        {std::move(text), timeline_.at() - Vec2{0, 110 + 30 * static_cast<float>(fresh)}, color});
}

void Drama::follow_moves(const Winston& now) {
    const Vec2 at = timeline_.at();
    if (now.footing == Footing::springing && winston_.footing != Footing::springing) {
        chorus_.play("hotel/bounce", 0.4F);
        squash_ = {-0.3F};
        since_bounce_ = 0;
        bounced_at_ = pictured(Place{now.at.x, now.fell_from - storey});
    } else if (now.footing == Footing::jumping && winston_.footing != Footing::jumping) {
        chorus_.play("hotel/jump", 0.2F);
        squash_ = {-0.22F};
        puff(at, 3);
    } else if (now.grounded() && !winston_.grounded() && winston_.velocity.y < -50) {
        const bool in_bush = winston_.out_of_window && now.stun == 0 && now.at.y == 0;
        chorus_.play(in_bush ? "hotel/bush" : "hotel/land", 0.2F);
        squash_ = {std::min(0.35F, static_cast<float>(-winston_.velocity.y) / 560)};
        since_bush_ = in_bush ? 0 : since_bush_;
        puff(at, in_bush ? 14 : 5, in_bush ? rgb(0xFF9ED2) : white);
    }
    const Building& building = visit_.scene.building;
    const std::int32_t floor = divided_down(winston_.at.y, storey);
    if (divided_down(now.at.y, storey) < floor &&
        building.at(floor, divided_down(now.at.x, cell)) == Part::trapdoor) {
        chorus_.play("hotel/trapdoor", 0.5F);
    }
    if (now.grounded() && !now.still) {
        const float before = strides_;
        strides_ += std::min(std::abs(pictured(now.at.x - winston_.at.x)) / stride_length, 0.4F);
        if (std::floor(strides_ * 2) > std::floor(before * 2)) {
            chorus_.play("hotel/step", 0.1F);
        }
    }
}

void Drama::follow_mishaps(const Winston& now) {
    if (now.stun > 0 && winston_.stun == 0) {
        chorus_.play("hotel/knock", 1);
        since_knock_ = 0;
        visit_.stage.burst({.at = camera_.on_screen(timeline_.at() - Vec2{0, 40}),
                            .count = 9,
                            .shape = ParticleShape::star,
                            .colors = {palette::gold, white},
                            .seconds = 0.6F});
    } else if (now.stun == 0 && winston_.stun > 0 && now.safe > 0) {
        chorus_.play("hotel/wake", 1);
        squash_ = {-0.25F};
    }
    if (now.kicked > winston_.kicked + steps_per_second) {
        chorus_.play(now.at.x < 0 && winston_.at.x > 0 ? "hotel/thrown" : "hotel/kick", 1);
        puff(timeline_.at(), 12, rgb(0xFFA0E0));
    }
    if (winston_.shielded && !now.shielded) {
        chorus_.play("hotel/shield", 1);
        puff(timeline_.at() - Vec2{0, 32}, 12, palette::ice);
    }
}

void Drama::follow_haunts(const Winston& now) {
    const Scene& scene = visit_.scene;
    for (const Haunt& haunt : scene.building.haunts()) {
        if (haunt.home.y / storey != divided_down(now.at.y, storey) ||
            now.haunt_clock <= winston_.haunt_clock) {
            continue;
        }
        const Sighting before =
            sighting_of(scene.building, haunt, scene.shift.charms.seed, winston_.haunt_clock);
        const Sighting after =
            sighting_of(scene.building, haunt, scene.shift.charms.seed, now.haunt_clock);
        if (std::abs(after.at.x - now.at.x) > hearing) {
            continue;
        }
        if (after.at.y == haunt.home.y && before.at.y > haunt.home.y) {
            chorus_.play(haunt.kind == Part::skull ? "hotel/skull" : "hotel/thud");
            puff(pictured(after.at), 5);
        } else if (haunt.kind == Part::dog && after.facing != before.facing) {
            chorus_.play("hotel/bark", 1);
        }
    }
}

void Drama::celebrate_delivery() {
    const Delivery& delivery = visit_.scene.shift.delivery;
    since_delivery_ = 0;
    chorus_.play("hotel/deliver");
    chorus_.play("hotel/tip");
    cheer(visit_.stage.translator().count("hotel.cheer.tip", delivery.tip), palette::gold);
    if (delivery.streak > 1) {
        cheer(visit_.tr("hotel.cheer.streak", {{"count", delivery.streak}}), white);
    } else if (delivery.streak == 1) {
        cheer(visit_.tr("hotel.cheer.unhurt"), white);
    }
    if (delivery.quick) {
        cheer(visit_.tr("hotel.cheer.quick"), palette::ice);
    }
    visit_.stage.burst({.at = camera_.on_screen(timeline_.at() - Vec2{0, 60}),
                        .count = std::min(delivery.tip, 14),
                        .sprite = "hotel/hud/coin",
                        .size = 24,
                        .spread = 1.6F});
}

void Drama::follow_shift() {
    const Shift& now = visit_.scene.shift;
    if (now.delivered > shift_.delivered) {
        celebrate_delivery();
    }
    if (now.carrying && !shift_.carrying) {
        chorus_.play("hotel/pickup");
        squash_ = {0.2F};
    } else if (now.door != shift_.door) {
        chorus_.play("hotel/bag");
    }
    if (now.gift.number > shift_.gift.number) {
        chorus_.play(is_good(now.gift.power) ? "hotel/power_good" : "hotel/power_bad");
        cheer(visit_.tr("hotel.power." + std::string(name_of(now.gift.power))),
              is_good(now.gift.power) ? rgb(0x9CFFB0) : palette::alarm);
    } else if (now.potions.size() > shift_.potions.size()) {
        chorus_.play("hotel/power_appears");
    }
    if (now.charms.wanderer.since > shift_.charms.wanderer.since) {
        chorus_.play("hotel/wanderer");
    }
    const std::int32_t second = now.steps_left / steps_per_second;
    if (second < countdown_seconds && second < shift_.steps_left / steps_per_second) {
        chorus_.play("hotel/tick");
    }
    shift_ = now;
}

void Drama::update(float elapsed) {
    for (float* time : {&seconds_, &since_knock_, &since_bounce_, &since_bush_, &since_delivery_}) {
        *time += elapsed;
    }
    chorus_.advance(elapsed);
    dust_.update(elapsed);
    squash_.step(0, elapsed, 380, 20);
    for (Cheer& one : cheers_) {
        one.age += elapsed / cheer_seconds;
    }
    std::erase_if(cheers_, [](const Cheer& one) { return one.age >= 1; });
    const Winston& now = timeline_.winston();
    follow_moves(now);
    follow_mishaps(now);
    follow_haunts(now);
    winston_ = now;
    follow_shift();
}

ButlerPose Drama::pose() const {
    const Scene& scene = visit_.scene;
    ButlerPose pose{Act::standing,
                    seconds_,
                    winston_.faces_left,
                    scene.uniform,
                    scene.shift.carrying ? std::optional(scene.shift.door) : std::nullopt,
                    visit_.stage.reduced_motion() ? 0 : squash_.value};
    if (scene.phase == Phase::won) {
        pose.act = Act::dancing;
    } else if (winston_.stun > 0 || scene.phase == Phase::lost) {
        pose.act = winston_.grounded() || scene.phase == Phase::lost ? Act::lying : Act::tumbling;
        pose.time = since_knock_;
    } else if (!winston_.grounded()) {
        pose.act = winston_.velocity.y > 0 ? Act::rising : Act::falling;
    } else if (std::abs(winston_.velocity.x) > 10 && !winston_.still) {
        pose.act = Act::running;
        pose.time = strides_;
    }
    return pose;
}

Instant Drama::instant() const {
    return {.clock = timeline_.clock(),
            .haunt_clock = timeline_.haunt_clock(),
            .seconds = visit_.stage.reduced_motion() ? 0 : seconds_,
            .frozen = winston_.clock < shift_.charms.frozen_until,
            .winston = timeline_.at(),
            .since_bounce = since_bounce_,
            .bounced_at = bounced_at_};
}

float Drama::bush_squash() const {
    return 0.35F * ease::wobble(since_bush_ * 1.6F, 2);
}

} // namespace chalkade::hotel
