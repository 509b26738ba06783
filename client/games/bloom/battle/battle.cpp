#include "client/games/bloom/battle/battle.hpp"

#include "client/gfx/easing.hpp"
#include "common/games/bloom/maths/formula.hpp"

namespace chalkade::bloom::battle {
namespace {

float rest_after(const std::string& sound) {
    if (sound == "bees" || sound == "tornado" || sound == "mist" || sound == "screech") {
        return 0.7F;
    }
    return sound == "bite" || sound == "hurt" ? 0.22F : 0.11F;
}

} // namespace

Battle::Battle(Stage& its_stage, const Scene& its_scene)
    : stage(its_stage), scene(its_scene), playback(scene.phase, scene.run),
      layout(lay_out_battle(stage.screen(), stage.text_scale())),
      frame(scene.run.ground.axes, layout.board) {}

float Battle::pulse() const {
    return 0.5F + 0.5F * std::sin(sway() * 5.5F);
}

float Battle::tight(float size, float most) const {
    return size * std::min(1.0F, most / stage.text_scale());
}

std::string Battle::tr(std::string_view key, Translator::Values values) const {
    return stage.translator()(key, values);
}

std::string Battle::written(Point point) const {
    return write_point(point, notation_of(stage.translator().language()));
}

std::string Battle::written(const Aim& aim) const {
    return aim.line ? write_line(*aim.line) : written(aim.target);
}

std::uint32_t Battle::send(const Command& command) {
    return stage.command(encode_command(command));
}

void Battle::sound(const std::string& sound) {
    float& last = sounded_at_.try_emplace(sound, -long_ago).first->second;
    if (seconds - last >= rest_after(sound)) {
        last = seconds;
        stage.play_sound("bloom/" + sound);
    }
}

float share(std::int32_t part, std::int32_t whole) {
    return whole > 0 ? ease::clamped(static_cast<float>(part) / static_cast<float>(whole)) : 0;
}

} // namespace chalkade::bloom::battle
