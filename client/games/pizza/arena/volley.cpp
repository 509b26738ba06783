#include "client/games/pizza/arena/volley.hpp"

#include "client/games/pizza/arena/reel.hpp"
#include "client/games/pizza/look/palette.hpp"

namespace chalkade::pizza {
namespace {

constexpr float trail_seconds = 0.07F;
/// A new shot this near the mage came from his staff.
constexpr float staff_reach = 30;

Color color_of(const ShotSeen& shot) {
    return !shot.caster     ? palette::danger
           : shot.explosive ? palette::ember
           : shot.homing    ? palette::mint
                            : palette::spells[index_of(shot.spell)];
}

const Reel& reel_of(const ShotSeen& shot) {
    static const std::array<Reel, spell_count + 1> reels{
        Reel("pizza/shot/bolt_", 2), Reel("pizza/shot/fan_", 2), Reel("pizza/shot/lance_", 2),
        Reel("pizza/shot/cutter_", 2), Reel("pizza/shot/missile_", 2)};
    return shot.homing && shot.spell == Spell::bolt ? reels.back() : reels[index_of(shot.spell)];
}

} // namespace

void Volley::follow(const Moment& moment, Vec2 ahead) {
    next_.clear();
    const Vec2 staff = pictured(moment.scene.me().stride.at);
    auto known = figures_.begin();
    for (const ShotSeen& seen : moment.scene.run.shots) {
        while (known != figures_.end() && known->seen.id < seen.id) {
            ++known;
        }
        const Vec2 wanted = moment.place_of(seen.track);
        if (known != figures_.end() && known->seen.id == seen.id) {
            const Vec2 gap =
                known->at + velocity_of({seen.track.dx, seen.track.dy}) * moment.elapsed - wanted;
            next_.push_back(
                {seen, wanted + gap * std::exp(-10 * moment.elapsed), known->age + moment.elapsed});
        } else if (moment.step >= static_cast<float>(seen.track.since)) {
            const bool cast = seen.caster == moment.scene.slot && !seen.small &&
                              (wanted - staff).length() < staff_reach;
            next_.push_back({seen, cast ? wanted + ahead : wanted});
            if (cast) {
                moment.chorus.play("pizza/cast_" + std::string(name_of(seen.spell)), 0.13F);
            } else if (!seen.caster) {
                moment.chorus.play("pizza/spit", 0.3F);
            }
        }
    }
    std::swap(figures_, next_);
}

void Volley::add_lights(Uprights& uprights) const {
    for (const Figure& figure : figures_) {
        if (!figure.seen.small) {
            uprights.add(Light{figure.at, 15, color_of(figure.seen).faded(0.4F)});
        }
    }
}

void Volley::draw_spells(Canvas& canvas) const {
    for (const Figure& figure : figures_) {
        const ShotSeen& shot = figure.seen;
        if (!shot.caster) {
            continue;
        }
        const Vec2 at = figure.at - Vec2{0, shot_height};
        const Vec2 velocity = velocity_of({shot.track.dx, shot.track.dy});
        {
            const Canvas::Scope glow = canvas.glowing();
            canvas.line(at - velocity * std::min(figure.age, trail_seconds), at, shot.small ? 2 : 3,
                        color_of(shot).faded(0.4F));
        }
        const float scale = shot.small ? 2.0F / 3 : 1;
        const float turn = shot.spell == Spell::cutter ? 0 : std::atan2(velocity.y, velocity.x);
        canvas.sprite(reel_of(shot).at(figure.age * 14), at,
                      {.scale = {scale, scale}, .turn = turn});
    }
}

void Volley::draw_bullets(Canvas& canvas) const {
    static const Reel bullets("pizza/shot/bullet_", 2);
    for (const Figure& figure : figures_) {
        if (!figure.seen.caster) {
            const Vec2 at = figure.at - Vec2{0, shot_height};
            canvas.circle(at, 5.5F, palette::night.faded(0.7F));
            canvas.sprite(bullets.at(figure.age * 5), at);
        }
    }
}

} // namespace chalkade::pizza
