#include "client/games/pizza/arena/drama.hpp"

#include "client/games/pizza/arena/horde.hpp"
#include "client/games/pizza/arena/props.hpp"
#include "client/games/pizza/look/palette.hpp"
#include "common/core/enums.hpp"

namespace chalkade::pizza {
namespace {

using Kind = Event::Kind;

constexpr Vec2 aloft{0, -shot_height};
constexpr float streak_seconds = 0.7F;
constexpr int highest_coin_note = 5;

float radius_in(const Event& event) {
    return pictured({event.amount, 0}).x;
}

} // namespace

Drama::Drama(Stage& stage, Camera& camera, std::vector<MageFigure>& mages, const Scene& scene)
    : stage_(stage), camera_(camera), mages_(mages),
      last_event_(scene.run.events.empty() ? 0 : scene.run.events.back().id) {}

void Drama::shake(float pixels) {
    camera_.shake(stage_.reduced_motion() ? 0 : pixels);
}

void Drama::follow(const Moment& moment) {
    pain_ = std::max(0.0F, pain_ - 2 * moment.elapsed);
    since_coin_ += moment.elapsed;
    const std::vector<Event>& events = moment.scene.run.events;
    // A server that resumed from a checkpoint numbers them again from there.
    if (!events.empty() && events.back().id + 500 < last_event_) {
        last_event_ = events.back().id;
    }
    for (const Event& event : events) {
        if (event.id <= last_event_ || static_cast<float>(event.step) > moment.step + 1) {
            continue;
        }
        last_event_ = event.id;
        if (event.kind < Kind::collected) {
            show_in_world(event, moment);
        } else if (event.who >= 0 && event.who < std::ssize(mages_)) {
            show_on_mage(event, moment);
        }
    }
    std::erase_if(meteors_, [&](const Event& meteor) {
        if (moment.step < static_cast<float>(meteor.step + meteor_steps - 1)) {
            return false;
        }
        const Vec2 at = pictured(meteor.at);
        moment.effects.add({Effect::Kind::explosion, at + aloft, 0.4F, white, radius_in(meteor)});
        moment.effects.add({Effect::Kind::ring, at, 0.4F, palette::ember, radius_in(meteor)});
        moment.chorus.play("pizza/meteor");
        shake(2);
        return true;
    });
}

void Drama::show_in_world(const Event& event, const Moment& moment) {
    Effects& effects = moment.effects;
    const Vec2 at = pictured(event.at);
    if (event.kind == Kind::defeated) {
        burst_monster(effects, enum_up_to(MonsterKind::crumb, event.who), at);
        effects.add({.kind = Effect::Kind::number,
                     .at = at + aloft * 2,
                     .life = 0.55F,
                     .color = palette::gold,
                     .number = event.amount});
        moment.chorus.play("pizza/defeat");
    } else if (event.kind == Kind::explosion) {
        effects.add({Effect::Kind::explosion, at + aloft, 0.28F, white.faded(0.7F),
                     radius_in(event) * 0.8F});
        moment.chorus.play("pizza/explosion", 0.16F);
    } else if (event.kind == Kind::nova) {
        effects.add({Effect::Kind::ring, at, 0.4F, palette::violet, radius_in(event)});
        moment.chorus.play("pizza/nova", 0.3F);
    } else if (event.kind == Kind::meteor) {
        meteors_.push_back(event);
    } else if (event.kind == Kind::arc) {
        effects.add({.kind = Effect::Kind::arc,
                     .at = at + aloft,
                     .life = 0.22F,
                     .to = pictured(event.to) + aloft});
        moment.chorus.play("pizza/arc", 0.2F);
    } else if (event.kind == Kind::teleport) {
        for (const Vec2 end : {at, pictured(event.to)}) {
            effects.scatter({.at = end + aloft, .color = palette::violet}, 10, 80);
        }
        moment.chorus.play("pizza/teleport", 0.4F);
    } else if (event.kind == Kind::summon) {
        effects.add({Effect::Kind::ring, at, 0.4F, palette::gold, 24});
        moment.chorus.play("pizza/summon", 0.5F);
    }
}

void Drama::show_on_mage(const Event& event, const Moment& moment) {
    MageFigure& mage = mages_[static_cast<std::size_t>(event.who)];
    const bool mine = event.who == moment.scene.slot;
    const auto sparkle = [&](Color color, const char* sound, bool for_all = false) {
        moment.effects.scatter({.at = mage.at() + aloft, .life = 0.5F, .color = color}, 16, 110);
        if (mine || for_all) {
            moment.chorus.play(sound);
        }
    };
    if (event.kind == Kind::collected) {
        collect(event, mage, moment);
    } else if (event.kind == Kind::hurt) {
        mage.flinch();
        sparkle(palette::danger, "pizza/hurt");
        pain_ = mine ? 1 : pain_;
        shake(mine ? 4 : 0);
    } else if (event.kind == Kind::blocked) {
        sparkle(palette::cyan, "pizza/blocked");
    } else if (event.kind == Kind::healed) {
        sparkle(palette::mint, "pizza/heart");
    } else if (event.kind == Kind::fell) {
        sparkle(mage.robe(), "pizza/fell", true);
    } else if (event.kind == Kind::revived) {
        sparkle(palette::mint, "pizza/revived", true);
    }
}

void Drama::collect(const Event& event, const MageFigure& by, const Moment& moment) {
    const auto kind = enum_up_to(PickupSeen::Kind::glyph, event.amount);
    constexpr float flight_seconds = 0.16F;
    moment.effects.add(
        {.kind = Effect::Kind::flight,
         .at = pictured(event.at) - Vec2{0, 3},
         .life = flight_seconds,
         .sprite = sprite_of(kind),
         .to = by.at() + aloft + velocity_of(by.seen().stride.velocity) * flight_seconds});
    if (kind > PickupSeen::Kind::purse) {
        return;
    }
    if (since_coin_ > 0.08F) {
        coin_streak_ =
            since_coin_ < streak_seconds ? std::min(coin_streak_ + 1, highest_coin_note) : 1;
        since_coin_ = 0;
        moment.chorus.play("pizza/coin_" + std::to_string(coin_streak_), 0);
        stage_.burst({.at = camera_.on_screen(by.at() + aloft * 3),
                      .count = 1,
                      .sprite = sprite_of(PickupSeen::Kind::coin),
                      .size = 16,
                      .speed = 140,
                      .spread = 1,
                      .seconds = 0.5F,
                      .target = purse_});
    }
}

} // namespace chalkade::pizza
