#include "client/games/doors/errand.hpp"

#include "client/gfx/easing.hpp"

namespace chalkade::doors {
namespace {

constexpr float crossing_seconds = 0.85F;
constexpr float passing_seconds = 0.25F;

} // namespace

void Errand::start(const Command& command) {
    if (!under_way_) {
        *this = {};
        command_ = command;
        under_way_ = true;
    }
}

void Errand::update(Visit& visit, float elapsed) {
    if (!under_way_) {
        return;
    }
    seconds_ += elapsed;
    if (!visit.calm() && seconds_ < crossing_seconds + passing_seconds) {
        sound_footsteps(visit.stage, seconds_, elapsed);
    } else if (visit.stage.pending()) {
        return;
    } else if (sent_) {
        cancel();
    } else {
        visit.send(command_);
        sent_ = true;
    }
}

void Errand::draw(Canvas& canvas, const Visit& visit, const Footing& from,
                  const Doorway& door) const {
    if (visit.calm()) {
        draw_child(canvas, visit.scene.outfit, from, Act::wave, 0);
        return;
    }
    const float crossed = ease::progress(seconds_, 0, crossing_seconds);
    const float passed = ease::progress(seconds_, crossing_seconds, passing_seconds);
    const Rect opening = door.opening();
    // The path keeps to the front of the room, clear of the furniture, until near the door.
    const Footing footing{
        .feet = {ease::between(from.feet.x, door.foot.x, crossed) + opening.width * passed,
                 ease::between(from.feet.y, door.foot.y - 6 * door.scale, ease::in(crossed))},
        .scale = ease::between(from.scale, 0.9F * door.scale, ease::in(crossed)),
        .faces_left = door.foot.x < from.feet.x && passed == 0};
    const auto behind_wall = canvas.clipped(passed > 0 ? opening : canvas.bounds());
    draw_child(canvas, visit.scene.outfit, footing, Act::walk, seconds_);
}

void sound_footsteps(Stage& stage, float seconds, float elapsed) {
    if (static_cast<int>(seconds / stride_seconds) !=
        static_cast<int>((seconds - elapsed) / stride_seconds)) {
        stage.play_sound("doors/footstep");
    }
}

} // namespace chalkade::doors
