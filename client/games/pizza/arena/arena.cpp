#include "client/games/pizza/arena/arena.hpp"

#include "client/games/pizza/arena/ground.hpp"
#include "client/games/pizza/arena/props.hpp"
#include "client/games/pizza/arena/signposts.hpp"
#include "client/games/pizza/look/palette.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::pizza {
namespace {

/// A correction of more pixels than this is a cut, and not a glide.
constexpr float longest_glide = 160;

} // namespace

Arena::Arena(Stage& stage, const Scene& scene)
    : stage_(stage), scene_(scene), prediction_(make_movement(), steps_per_second,
                                                [&stage](Bytes controls) {
                                                    stage.hold(std::move(controls));
                                                    return stage.input_sequence();
                                                }),
      chorus_(stage), drama_(stage, camera_, mages_, scene) {
    camera_.fit(stage.screen(), 1);
    update(0, {.dashes = scene.me().stride.dashes});
}

std::optional<Vec2> Arena::predicted_place() const {
    const std::optional<Prediction::Between> now = prediction_.now();
    if (!now || stage_.room().rules_version != rules_version) {
        return std::nullopt;
    }
    return ease::between(pictured(stride_in(now->from).at), pictured(stride_in(now->to).at),
                         now->part);
}

void Arena::take_snapshot() {
    rows_version_ = stage_.rows_version();
    playback_.add(stage_.stamp().tick, scene_);
    const std::optional<Vec2> before = predicted_place();
    if (!stage_.watching()) {
        prediction_.correct(stage_.stamp(), stage_.rows());
    }
    if (const std::optional<Vec2> after = predicted_place(); before && after) {
        error_ = error_ + *before - *after;
        error_ = error_.length() > longest_glide ? Vec2{} : error_;
    }
    while (mages_.size() < scene_.mages.size()) {
        mages_.emplace_back(static_cast<std::int32_t>(mages_.size()));
    }
}

void Arena::follow_mages(const Moment& moment, const Controls& controls, float elapsed) {
    const Playback<Scene>::Between now = playback_.now();
    error_ = error_ * std::exp(-10 * elapsed);
    for (std::size_t slot = 0; slot < now.to.mages.size(); ++slot) {
        MageSeen seen = now.to.mages[slot];
        const MageSeen& before = slot < now.from.mages.size() ? now.from.mages[slot] : seen;
        Vec2 at = ease::between(pictured(before.stride.at), pictured(seen.stride.at), now.part);
        const bool mine = static_cast<std::int32_t>(slot) == scene_.slot;
        if (const std::optional<Vec2> predicted = mine ? predicted_place() : std::nullopt) {
            ahead_ = *predicted + error_ - at;
            at = *predicted + error_;
            seen.stride = stride_in(prediction_.now()->to);
        }
        if (mine && controls.fire) {
            seen.casting = true;
            seen.aim = controls.aim;
        }
        mages_[slot].follow(seen, at, moment);
    }
}

void Arena::update(float elapsed, const Controls& controls) {
    playback_.advance(elapsed);
    prediction_.advance(elapsed, encode_controls(controls));
    if (rows_version_ != stage_.rows_version()) {
        take_snapshot();
    }
    const Playback<Scene>::Between now = playback_.now();
    const float before = step_;
    step_ = ease::between(static_cast<float>(now.from.run.step),
                          static_cast<float>(now.to.run.step), now.part);
    const float lived = now.from.phase == Phase::choosing ? 0 : elapsed;
    const Moment moment{now.to, step_, lived, effects_, chorus_};
    chorus_.advance(elapsed);
    effects_.update(lived);
    follow_mages(moment, controls, elapsed);

    // The crowds keep to the world's own time, so they stop when a stall or the end stops it.
    Moment crowds = moment;
    crowds.elapsed = std::clamp((step_ - before) / steps_per_second, 0.0F, 0.25F);
    if (now.from.phase != Phase::won) {
        horde_.follow(crowds);
        volley_.follow(crowds, ahead_);
    } else if (!std::exchange(banished_, true)) {
        horde_.banish(moment);
        volley_ = {};
        effects_.add({Effect::Kind::ring, me().at(), 1.2F, palette::gold, 300});
    }
    drama_.follow(moment);

    const Stride& stride = me().seen().stride;
    const bool leads = !stride.still && !stage_.reduced_motion();
    camera_.follow(me().at() - Vec2{0, shot_height}, leads ? velocity_of(stride.velocity) : Vec2{},
                   elapsed);
}

Heading Arena::heading_to(Vec2 point) const {
    return heading_along(point - camera_.on_screen(me().at() - Vec2{0, shot_height}));
}

void Arena::draw_world(Canvas& canvas) {
    const Canvas::Scope seen = canvas.transformed(camera_.transform());
    const Run& run = playback_.now().to.run;
    const Field field(run.field_seed);
    draw_ground(canvas, field, camera_.view());
    effects_.draw_under(canvas);
    draw_meteor_marks(canvas, run, step_);
    horde_.draw_warnings(canvas);

    uprights_.begin(camera_.view());
    for (const MageFigure& mage : mages_) {
        mage.draw_under(canvas, &mage == &me());
        mage.add_to(uprights_);
    }
    add_scenery(uprights_, field, camera_.view(), me().at());
    add_props(uprights_, run, step_);
    effects_.add_lights(uprights_);
    volley_.add_lights(uprights_);
    horde_.add_to(uprights_);
    uprights_.draw(canvas);

    volley_.draw_spells(canvas);
    effects_.draw_over(canvas);
    for (const MageFigure& mage : mages_) {
        mage.draw_over(canvas, &mage == &me());
    }
    volley_.draw_bullets(canvas);
}

void Arena::draw_pain(Canvas& canvas) const {
    const bool last_heart = me().seen().health == 1 && scene_.phase == Phase::playing;
    const float pain = std::max(drama_.pain(), last_heart ? 0.35F : 0);
    if (pain > 0) {
        const Rect screen = canvas.bounds();
        const float depth = screen.height / 5;
        const Color red = palette::danger.faded(0.45F * pain);
        canvas.gradient({0, 0, screen.width, depth}, red, red.faded(0));
        canvas.gradient({0, screen.height - depth, screen.width, depth}, red.faded(0), red);
    }
}

void Arena::draw(Canvas& canvas) {
    camera_.fit(canvas.bounds(), canvas.device_pixels_per_unit());
    draw_world(canvas);
    draw_pain(canvas);
    if (scene_.phase == Phase::playing) {
        draw_signposts(canvas, camera_, mages_, scene_);
    }
}

} // namespace chalkade::pizza
