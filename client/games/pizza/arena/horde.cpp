#include "client/games/pizza/arena/horde.hpp"

#include "client/games/pizza/arena/reel.hpp"
#include "client/games/pizza/look/palette.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::pizza {
namespace {

using Doing = MonsterSeen::Doing;

constexpr float teleport_gap = 36;
constexpr float flash_seconds = 0.12F;
/// No monster flashes more than three times a second.
constexpr float least_between_flashes = 0.34F;

struct Look {
    Reel walk;
    std::string signal;
};

const Look& look_of(MonsterKind kind) {
    static const std::vector<Look> looks = [] {
        std::vector<Look> all;
        for (std::uint8_t number = 0; number < monster_kinds; ++number) {
            const std::string stem = "pizza/monster/" + std::string(name_of(MonsterKind{number}));
            all.push_back({Reel(stem + "/walk_", 4), stem + "/signal"});
        }
        return all;
    }();
    return looks[index_of(kind)];
}

float pixels_across(MonsterKind kind) {
    return pictured({2 * radius_of(kind), 0}).x;
}

} // namespace

void burst_monster(Effects& effects, MonsterKind kind, Vec2 at) {
    static const Reel bits("pizza/fx/bit_", 4);
    static const Reel stains("pizza/fx/splat_", 2);
    const float pick = effects.chance() * 8 + 8;
    effects.add({Effect::Kind::ghost, at, 0.14F, white.faded(0.5F), 1, look_of(kind).signal});
    effects.add({Effect::Kind::puff, at - Vec2{0, 8}, 0.3F, white.faded(0.6F)});
    effects.add({Effect::Kind::stain, at, 5, white, 1, stains.at(pick)});
    for (int bit = 0; bit < 2 + level_of(kind); ++bit) {
        effects.scatter({Effect::Kind::crumb, at - Vec2{0, 3}, 0.45F, white, 1,
                         bits.at(pick + static_cast<float>(bit))},
                        1, 70);
    }
}

void Horde::advance(Figure& figure, const MonsterSeen& seen, const Moment& moment) {
    const Vec2 wanted = moment.place_of(seen.track);
    const Vec2 velocity = velocity_of({seen.track.dx, seen.track.dy});
    const Vec2 gap = figure.at + velocity * moment.elapsed - wanted;
    figure.at = gap.length() > teleport_gap ? wanted : wanted + gap * std::exp(-9 * moment.elapsed);
    const float toward =
        seen.doing == Doing::signalling ? pictured(seen.intent).x - figure.at.x : velocity.x;
    figure.facing = std::abs(toward) > 6 ? std::copysign(1.0F, toward) : figure.facing;
    figure.age += moment.elapsed * (seen.chilled ? 0.5F : seen.doing == Doing::rushing ? 2 : 1);
    figure.since_hit += moment.elapsed;
    figure.since_signal =
        seen.doing == Doing::signalling ? figure.since_signal + moment.elapsed : 0;

    if (seen.damage > figure.damage_told && figure.since_hit >= least_between_flashes) {
        figure.since_hit = 0;
        const Vec2 head =
            figure.at - Vec2{3 * moment.effects.chance(), pixels_across(seen.kind) + 6};
        moment.effects.add(
            {.kind = Effect::Kind::number,
             .at = head,
             .life = 0.55F,
             .number = seen.damage - std::exchange(figure.damage_told, seen.damage)});
    }
    if (seen.damage > figure.seen.damage) {
        moment.effects.scatter({.at = figure.at - Vec2{0, shot_height}, .life = 0.2F}, 2, 70);
        moment.chorus.play("pizza/hit");
    }
    if (seen.doing == Doing::signalling && figure.seen.doing != Doing::signalling) {
        moment.chorus.play("pizza/signal", 0.7F);
    }
    figure.seen = seen;
}

void Horde::follow(const Moment& moment) {
    next_.clear();
    auto known = figures_.begin();
    for (const MonsterSeen& seen : moment.scene.run.monsters) {
        while (known != figures_.end() && known->seen.id < seen.id) {
            ++known;
        }
        if (known != figures_.end() && known->seen.id == seen.id) {
            advance(next_.emplace_back(*known), seen, moment);
        } else {
            next_.push_back({.seen = seen,
                             .at = moment.place_of(seen.track),
                             .age = static_cast<float>(seen.id % 16) / 13,
                             .damage_told = seen.damage});
        }
    }
    std::swap(figures_, next_);
}

void Horde::banish(const Moment& moment) {
    for (const Figure& figure : std::exchange(figures_, {})) {
        burst_monster(moment.effects, figure.seen.kind, figure.at);
    }
}

void Horde::draw_warnings(Canvas& canvas) const {
    for (const Figure& figure : figures_) {
        const MonsterKind kind = figure.seen.kind;
        if (figure.seen.doing != Doing::signalling) {
            continue;
        }
        const float grown = ease::out(figure.since_signal * 2.5F);
        const Vec2 intent = pictured(figure.seen.intent);
        const Vec2 way = (intent - figure.at) * (1 / std::max((intent - figure.at).length(), 1.0F));
        if (kind == MonsterKind::calzone || kind == MonsterKind::pepperoni) {
            const bool far = kind == MonsterKind::calzone;
            canvas.line(figure.at, figure.at + way * (grown * (far ? 96.0F : 40.0F)), far ? 13 : 7,
                        palette::danger.faded(far ? 0.3F : 0.2F));
        } else if (kind == MonsterKind::four_cheese || kind == MonsterKind::diavola) {
            const bool lands = kind == MonsterKind::four_cheese;
            const Canvas::Scope flat = canvas.transformed({lands ? intent : figure.at, {1, tilt}});
            const float radius = lands ? 12 : 22;
            canvas.circle({}, radius * grown, palette::danger.faded(0.3F));
            canvas.ring({}, radius, 1.5F, palette::danger);
        }
    }
}

void Horde::add_to(Uprights& uprights) const {
    static const Reel flames("pizza/fx/fire_", 4);
    for (const Figure& figure : figures_) {
        const MonsterSeen& seen = figure.seen;
        const Look& look = look_of(seen.kind);
        const bool signals = seen.doing == Doing::signalling;
        const float struck = 1 - ease::clamped(figure.since_hit / flash_seconds);
        const float width = pixels_across(seen.kind);
        uprights.add({signals ? look.signal : look.walk.at(figure.age * 7),
                      figure.at,
                      width + 3,
                      0,
                      {{0.5F, 1},
                       {figure.facing * (1 + 0.2F * struck), 1 - 0.2F * struck},
                       0,
                       seen.chilled ? rgb(0x8FD8FF) : white,
                       0.7F * struck},
                      signals || struck > 0});
        const Vec2 front = figure.at + Vec2{0, 0.01F};
        if (signals) {
            uprights.add(
                {.sprite = "pizza/fx/alert", .feet = front, .lift = width + 11, .bright = true});
        } else if (seen.burning) {
            uprights.add({.sprite = flames.at(figure.age * 10),
                          .feet = front,
                          .lift = width * 0.8F,
                          .bright = true});
        } else if (seen.chilled) {
            uprights.add({.sprite = "pizza/fx/frost", .feet = front, .lift = width + 4});
        }
    }
}

} // namespace chalkade::pizza
