#include "client/games/bloom/battle/drama.hpp"

#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/gfx/easing.hpp"

#include <utility>

namespace chalkade::bloom::battle {
namespace {

constexpr float banner_seconds = 1.7F;
constexpr float feeling_seconds = 2.5F;
constexpr Color boss_violet = rgb(0x7A2390);
constexpr Color combo_orange = rgb(0xB85200);

std::string title_of(const Battle& battle) {
    const RunSeen& run = battle.run();
    if (run.kind == RunKind::level) {
        return battle.tr("bloom.level." + level_id(run.level));
    }
    return run.title.empty() ? battle.name("bloom.run.", run.kind) : run.title;
}

} // namespace

Drama::Drama(Battle& battle) : battle_(battle), phase_(battle.phase()) {
    if (battle.planning() && battle.run().wave == 0) {
        announce(title_of(battle), palette::right);
    }
}

void Drama::update(float elapsed) {
    in_phase_ += elapsed;
    banner_age_ += elapsed;
    since_joy_ += elapsed;
    since_grief_ += elapsed;
    if (battle_.phase() != phase_) {
        enter(battle_.phase());
    }
    for (const BloomerSeen& bloomer : battle_.run().bloomers) {
        if (is_boss(bloomer.kind) && bloomer.id > boss_) {
            boss_ = bloomer.id;
            announce(battle_.name("bloom.bloomer.", bloomer.kind), boss_violet,
                     icon_of(bloomer.kind));
            battle_.sound("boss");
        }
    }
    // One light fades out before the next fades in.
    const Mood wanted = wanted_mood();
    light_ = ease::approach(light_, wanted == mood_ ? 1 : 0, wanted == mood_ ? 3 : 7, elapsed);
    mood_ = light_ < 0.08F ? wanted : mood_;
    battle_.stage.play_music(phase_ == Phase::wave       ? "bloom/battle"
                             : phase_ == Phase::planning ? "bloom/planning"
                                                         : "");
}

void Drama::enter(Phase phase) {
    phase_ = phase;
    in_phase_ = 0;
    const RunSeen& run = battle_.run();
    if (phase == Phase::wave) {
        const bool last = run.wave + 1 == run.waves;
        announce(last ? battle_.tr("bloom.banner.last_wave")
                      : battle_.tr("bloom.banner.wave", {{"wave", run.wave + 1}}),
                 palette::drop_red);
        battle_.sound("wave_start");
    } else if (phase == Phase::planning) {
        announce(battle_.tr("bloom.banner.cleared"), palette::right, "bloom/icons/flower");
        since_joy_ = 0;
        battle_.sound("wave_clear");
    } else if (phase == Phase::won) {
        const Rect screen = battle_.stage.screen();
        battle_.stage.burst({.at = screen.at({0.5F, 0}),
                             .area = {screen.width, 20},
                             .count = 140,
                             .shape = ParticleShape::confetti,
                             .colors = {palette::gold, healthy, rgb(0xFF7AD9), rgb(0x6FD0FF)},
                             .direction = pi / 2,
                             .spread = pi,
                             .seconds = 2.4F});
        battle_.sound("win");
    } else {
        battle_.sound("lose");
    }
}

void Drama::react(const Event& event) {
    if (event.kind == Event::Kind::combo) {
        announce(battle_.tr("bloom.banner.combo",
                            {{"boost", battle_.name("bloom.boost.", battle_.run().combo)}}),
                 combo_orange, "bloom/icons/combo");
        since_joy_ = 0;
    } else if (event.kind == Event::Kind::infected) {
        since_grief_ = 0;
    }
}

void Drama::announce(std::string words, Color fill, std::string picture) {
    words_ = std::move(words);
    picture_ = std::move(picture);
    fill_ = fill;
    banner_age_ = 0;
    ++banners_;
}

Mood Drama::wanted_mood() const {
    if (phase_ == Phase::lost || since_grief_ < feeling_seconds) {
        return Mood::sad;
    }
    if (phase_ == Phase::won || since_joy_ < feeling_seconds) {
        return Mood::happy;
    }
    const std::vector<BloomerSeen>& bloomers = battle_.run().bloomers;
    const bool pressed = std::any_of(bloomers.begin(), bloomers.end(), [](const BloomerSeen& each) {
        return is_boss(each.kind) || each.doing == Doing::attacking;
    });
    return pressed ? Mood::angry : Mood::calm;
}

ui::Widget Drama::banner() const {
    if (banner_age_ >= banner_seconds) {
        return {};
    }
    const float size = battle_.compact() ? 20 : 38;
    ui::Widget ribbon = ui::row();
    if (!picture_.empty()) {
        ribbon.add(ui::image(picture_, Vec2{1.4F, 1.4F} * size));
    }
    ribbon.add(words(words_, battle_.tight(size), white).described(Role::status, ""));
    return ui::stack(std::move(ribbon)
                         .gap(size / 3)
                         .padding(size * 0.8F, size / 6)
                         .on({fill_, palette::outline, 3, size, 0, true})
                         .faded(1 - ease::progress(banner_age_, banner_seconds - 0.3F, 0.3F))
                         .named("banner-" + std::to_string(banners_))
                         .pop_in()
                         .pinned({0.5F, battle_.planning() ? 0 : 0.1F}))
        .padding(8)
        .at(battle_.layout.board);
}

void Drama::draw_light(Canvas& canvas) const {
    bloom::draw_light(canvas, canvas.bounds(), mood_, light_);
}

} // namespace chalkade::bloom::battle
