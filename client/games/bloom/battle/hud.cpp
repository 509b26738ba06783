#include "client/games/bloom/battle/hud.hpp"

#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/gfx/easing.hpp"
#include "client/ui/numbers.hpp"
#include "common/games/bloom/level/stats.hpp"

namespace chalkade::bloom::battle {
namespace {

constexpr float flower_flight_seconds = 0.7F;
constexpr std::int32_t urgent_seconds = 10;
constexpr float bar_margin = 8;
constexpr float score_width = 130;
constexpr float narrowest_bar_with_score = 1100;

std::optional<std::int32_t> seconds_on_clock(const Scene& scene) {
    if (scene.phase != Phase::planning && scene.phase != Phase::wave) {
        return std::nullopt;
    }
    return scene.run.seconds_to_wave ? scene.run.seconds_to_wave : scene.run.seconds_left;
}

} // namespace

void Hud::Counter::follow(std::int32_t now, float elapsed) {
    since_change = now != value ? 0 : since_change + elapsed;
    value = now;
    shown = ease::approach(shown, static_cast<float>(now), 12, elapsed);
}

std::string Hud::Counter::figures() const {
    return std::to_string(std::lround(shown));
}

Transform Hud::Counter::pose() const {
    const float swell = 1 + 0.09F * ease::arc(since_change / 0.25F);
    return {.scale = {swell, swell}};
}

Hud::Hud(Battle& battle, Plan& plan) : battle_(battle), plan_(plan) {
    const auto resting = [](std::int32_t value) {
        return Counter{static_cast<float>(value), value};
    };
    kingdom_ = resting(battle.run().health());
    castle_ = resting(battle.run().castle);
    flowers_ = resting(battle.run().flowers);
    score_ = resting(battle.run().score);
}

void Hud::update(float elapsed) {
    kingdom_.follow(battle_.run().health(), elapsed);
    castle_.follow(battle_.run().castle, elapsed);
    score_.follow(battle_.run().score, elapsed);
    count_flowers(elapsed);
    const std::optional<std::int32_t> second = seconds_on_clock(battle_.scene);
    if (second && second != last_second_ && *second <= urgent_seconds) {
        battle_.sound("tick");
    }
    last_second_ = second;
}

/// Flowers that are won count once they have flown here.
void Hud::count_flowers(float elapsed) {
    const std::int32_t purse = battle_.run().flowers;
    const bool gained = purse > flowers_.value;
    flowers_flying_ = gained ? flowers_flying_ + elapsed : 0;
    const bool in_the_air = gained && battle_.phase() == Phase::wave && !battle_.calm() &&
                            flowers_flying_ < flower_flight_seconds;
    if (gained && !in_the_air) {
        battle_.sound("pling");
    }
    flowers_.follow(in_the_air ? flowers_.value : purse, elapsed);
}

ui::Widget Hud::health_chip(std::string id, std::string_view picture, std::string label,
                            const Counter& health, std::int32_t full) const {
    const float part = share(static_cast<std::int32_t>(std::lround(health.shown)), full);
    const bool compact = battle_.compact();
    const float size = compact ? 15 : 19;
    ui::Widget gauge = ui::Widget().height(compact ? 22 : 26).grow().min_width(compact ? 52 : 96);
    // A kingdom that has no towers yet isn't dead.
    const std::string figures = full > 0 ? health.figures() : "–";
    gauge.paint = [part, size, figures](Canvas& canvas, const ui::WidgetState& state) {
        draw_bar(canvas, state.rect, part, health_color(part));
        canvas.text(figures, state.rect.center(),
                    {size, white, true, TextAlign::center, palette::outline, 2});
    };
    return ui::row(icon(picture, compact ? 24 : 32), std::move(gauge))
        .gap(compact ? 2 : 6)
        .padding(compact ? 6 : 10, 0)
        .height(battle_.layout.arrangement == Arrangement::tall ? 38 : 48)
        .max_width(190)
        .grow()
        .min_width(compact ? 90 : 154)
        .on(chip_surface)
        .posed(health.pose())
        .named(std::move(id))
        .described(Role::image, std::move(label));
}

ui::Widget Hud::flower_chip() const {
    const bool compact = battle_.compact();
    ui::Widget figures = words(flowers_.figures(), battle_.tight(compact ? 19 : 26, 1.1F));
    figures.role = Role::none;
    return ui::row(icon("flower", compact ? 24 : 34), std::move(figures).grow())
        .padding(compact ? 6 : 10, 0)
        .size(compact ? 88 : 124, 48)
        .on(chip_surface)
        .posed(flowers_.pose())
        .named("flowers")
        .described(Role::image,
                   battle_.stage.translator().count("bloom.hud.flowers", battle_.run().flowers));
}

bool Hud::shows_score() const {
    return !battle_.compact() && battle_.layout.bar.width >= narrowest_bar_with_score;
}

ui::Widget Hud::score_chip() const {
    ui::Widget figures = words(score_.figures(), battle_.tight(22, 1));
    figures.role = Role::none;
    return ui::row(icon("challenge", 30), std::move(figures).grow())
        .padding(10, 0)
        .size(score_width, 48)
        .on(chip_surface)
        .posed(score_.pose())
        .named("running-score")
        .described(Role::image,
                   battle_.tr("bloom.results.score", {{"score", battle_.run().score}}));
}

ui::Widget Hud::forecast_chip() const {
    const RunSeen& run = battle_.run();
    const bool compact = battle_.compact();
    const Translator::Values count = {{"wave", std::min(run.wave + 1, run.waves)},
                                      {"waves", run.waves}};
    ui::Widget chip = ui::pressable("forecast", battle_.tr("bloom.hud.forecast", count),
                                    [this] { plan_.scout(); });
    chip.layout.flow = ui::Flow::row;
    chip.add(words(battle_.tr("bloom.hud.wave", count), battle_.tight(compact ? 15 : 21, 1)));
    const float spare =
        battle_.layout.bar.width - (compact ? 560 : 800) - (shows_score() ? score_width + 10 : 0);
    const auto fitting = static_cast<std::size_t>(std::max(1.0F, spare / (compact ? 50 : 66)));
    const float size = battle_.tight(compact ? 14 : 19, 1);
    for (std::size_t at = 0; at < std::min(fitting, run.forecast.size()); ++at) {
        const float side = compact ? 24 : 34;
        chip.add(ui::image(icon_of(run.forecast[at].kind), {side, side}));
        if (battle_.planning() && spare > 0) {
            chip.add(words("×" + std::to_string(run.forecast[at].count), size));
        }
    }
    if (battle_.phase() == Phase::wave && !compact) {
        chip.add(words(battle_.tr("bloom.hud.left", {{"count", run.bloomers_left}}), size));
    }
    const bool open = plan_.step() == Plan::Step::scouting;
    return std::move(chip)
        .align(ui::Align::center)
        .justify(ui::Align::center)
        .gap(3)
        .padding(compact ? 7 : 14, 0)
        .height(50)
        .on(slab(open ? pale_gold : palette::paper));
}

ui::Widget Hud::bar(ui::Action open_menu) const {
    const RunSeen& run = battle_.run();
    const bool stops = battle_.phase() == Phase::wave || run.seconds_left;
    ui::Widget menu =
        square_key("pause",
                   ui::symbol(stops ? ui::Symbol::pause : ui::Symbol::home, 26, palette::outline),
                   battle_.tr("bloom.keys.pause"), std::move(open_menu))
            .size(50, 50)
            .shortcut(keys::pause);
    ui::Widget kingdom = health_chip(
        "kingdom", "heart",
        battle_.tr("bloom.hud.kingdom", {{"health", run.health()}, {"full", run.full_health()}}),
        kingdom_, run.full_health());
    ui::Widget castle = health_chip(
        "castle", "castle",
        battle_.tr("bloom.hud.castle", {{"health", run.castle}, {"full", castle_health}}), castle_,
        castle_health);
    const Rect top{bar_margin, 7, battle_.layout.bar.width - menu_corner - bar_margin, 50};
    if (battle_.layout.arrangement == Arrangement::tall) {
        const Rect second{bar_margin, 66, battle_.layout.bar.width - 2 * bar_margin, 38};
        return ui::stack(
            ui::row(std::move(menu), flower_chip(), forecast_chip().grow()).gap(6).at(top),
            ui::row(std::move(kingdom), std::move(castle))
                .gap(6)
                .justify(ui::Align::center)
                .at(second));
    }
    ui::Widget chips =
        ui::row(std::move(menu), std::move(kingdom), std::move(castle), flower_chip());
    if (shows_score()) {
        chips.add(score_chip());
    }
    chips.add(forecast_chip());
    return ui::stack(std::move(chips).gap(battle_.compact() ? 5 : 10).at(top));
}

ui::Widget Hud::boss_bar(const BloomerSeen& boss) const {
    const float part = share(boss.health, boss.full_health);
    const std::string name = battle_.name("bloom.bloomer.", boss.kind);
    const float height = battle_.compact() ? 20 : 30;
    ui::Widget gauge = ui::Widget().size(battle_.layout.board.width * 0.4F, height);
    gauge.paint = [=](Canvas& canvas, const ui::WidgetState& state) {
        draw_bar(canvas, state.rect, part, palette::plague);
        canvas.text(name, state.rect.center(),
                    {height * 0.62F, white, true, TextAlign::center, palette::outline, 2});
    };
    return ui::row(ui::image(icon_of(boss.kind), Vec2{1.4F, 1.4F} * height), std::move(gauge))
        .named("boss")
        .described(Role::image, name)
        .pop_in();
}

ui::Widget Hud::combo_meter() const {
    const RunSeen& run = battle_.run();
    const bool boosted = run.boost_until > run.step;
    const float side = battle_.compact() ? 18 : 28;
    const std::string label =
        boosted ? battle_.name("bloom.boost.", run.combo)
                : battle_.tr("bloom.hud.chain", {{"count", run.chain}, {"needed", combo_defeats}});
    ui::Widget meter = ui::row(icon("combo", side));
    if (boosted) {
        meter.add(words(label, battle_.tight(side * 0.66F, 1)));
    } else {
        meter.add(ui::Widget()
                      .size(side * 3.5F, side)
                      .painted([chain = run.chain](Canvas& canvas, const ui::WidgetState& state) {
                          for (std::int32_t pip = 0; pip < combo_defeats; ++pip) {
                              const Vec2 at =
                                  state.rect.at({share(2 * pip + 1, 2 * combo_defeats), 0.5F});
                              const float radius = state.rect.height * (pip < chain ? 0.3F : 0.14F);
                              canvas.circle(at, radius + 1.5F, palette::outline);
                              canvas.circle(at, radius, pip < chain ? palette::gold : spent);
                          }
                      }));
    }
    return std::move(meter)
        .gap(3)
        .padding(8, 3)
        .on({boosted ? palette::gold : palette::paper, palette::outline, 2, 16})
        .named("combo")
        .described(Role::image, label)
        .pop_in();
}

ui::Widget Hud::clock() const {
    const std::optional<std::int32_t> left = seconds_on_clock(battle_.scene);
    if (!left) {
        return {};
    }
    const std::string time = minutes_and_seconds(*left);
    const bool urgent = *left <= urgent_seconds;
    const float size = battle_.compact() ? 16 : 24;
    const bool countdown = battle_.scene.run.seconds_to_wave.has_value();
    const std::string told =
        battle_.tr(countdown ? "bloom.hud.countdown" : "bloom.hud.clock", {{"time", time}});
    return ui::row(icon("clock", size * 1.2F), words(countdown ? told : time, battle_.tight(size),
                                                     urgent ? white : palette::outline))
        .gap(4)
        .padding(8, 2)
        .on({urgent ? palette::wrong : palette::paper, palette::outline, 2, 16})
        .named("clock")
        .described(Role::image, told);
}

ui::Widget Hud::meters() const {
    const RunSeen& run = battle_.run();
    ui::Widget meters = ui::stack();
    ui::Widget corner = ui::column(clock()).align(ui::Align::end);
    if (battle_.phase() == Phase::wave) {
        const auto boss = std::find_if(run.bloomers.begin(), run.bloomers.end(),
                                       [](const BloomerSeen& each) { return is_boss(each.kind); });
        if (boss != run.bloomers.end()) {
            meters.add(boss_bar(*boss).pinned({0.5F, 0}));
            // A phone has no room for the clock and the combo beside it.
            corner.layout.padding.top = battle_.compact() ? 28 : 0;
        }
        if (run.chain > 0 || run.boost_until > run.step) {
            corner.add(combo_meter());
        }
    }
    meters.add(std::move(corner).pinned({1, 0}));
    return std::move(meters).padding(6, 0).at(battle_.layout.board);
}

} // namespace chalkade::bloom::battle
