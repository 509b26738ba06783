#include "client/games/bloom/camp/visit.hpp"

#include "client/gfx/easing.hpp"

namespace chalkade::bloom::camp {
namespace {

constexpr float seconds_between_looks = 60;

void roll(float& shown, std::int32_t real, float elapsed, bool calm) {
    const auto target = static_cast<float>(real);
    shown = ease::approach(shown, target, 3.5F, elapsed);
    if (calm || shown > target || target - shown < 0.1F) {
        shown = target;
    }
}

} // namespace

void Visit::update(float elapsed) {
    press_waits_ = press_waits_ && stage.pending();
    if (since_look_) {
        *since_look_ += elapsed;
    }
    roll(shown_points, scene.camp.research_points, elapsed, calm());
    roll(shown_acorns, scene.camp.acorns, elapsed, calm());
}

void Visit::send(const Command& command) {
    if (!press_waits_ || !stage.pending()) {
        press_waits_ = true;
        stage.command(encode_command(command));
    }
}

void Visit::look_around() {
    if (!since_look_ || *since_look_ >= seconds_between_looks) {
        since_look_ = 0;
        stage.command(encode_command(LookAround{}));
    }
}

} // namespace chalkade::bloom::camp
