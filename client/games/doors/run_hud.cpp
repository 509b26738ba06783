#include "client/games/doors/run_hud.hpp"

#include "client/games/doors/name_tag.hpp"
#include "client/games/doors/palette.hpp"
#include "client/games/doors/trimmings.hpp"
#include "client/gfx/easing.hpp"
#include "client/ui/widgets.hpp"

#include <utility>

namespace chalkade::doors {
namespace {

constexpr float jolt_seconds = 0.45F;
constexpr float heart_width = 34;
constexpr float chip_ends = 12;
constexpr float widest_door = 30;
constexpr float narrowest_door = 19;

std::string_view sprite_of(DoorMark mark) {
    switch (mark) {
    case DoorMark::first_try:
        return "doors/hud/door_first_try";
    case DoorMark::later_try:
        return "doors/hud/door_later_try";
    case DoorMark::ahead:
        break;
    }
    return "doors/hud/door_ahead";
}

/// The middle of one of `count` equal places along a chip.
Vec2 place_in(Rect chip, std::size_t index, std::size_t count) {
    const float step = (chip.width - 2 * chip_ends) / static_cast<float>(count);
    return {chip.x + chip_ends + step * (static_cast<float>(index) + 0.5F), chip.center().y};
}

void draw_hearts(Canvas& canvas, Rect chip, std::int32_t lives, float jolt) {
    for (std::int32_t index = 0; index < starting_lives; ++index) {
        const Vec2 at = place_in(chip, static_cast<std::size_t>(index), starting_lives);
        canvas.sprite(index < lives ? "doors/hud/heart" : "doors/hud/heart_lost", at,
                      {.scale = {0.68F, 0.68F}});
        if (index == lives && jolt > 0) {
            const float fallen = 1 - jolt;
            canvas.sprite("doors/hud/heart", at + Vec2{0, 70 * fallen * fallen},
                          {.turn = fallen, .tint = white.faded(jolt)});
        }
    }
}

void draw_doors(Canvas& canvas, Rect chip, const Scene& scene, float jolt) {
    const std::size_t count = scene.doors.size();
    const float step = (chip.width - 2 * chip_ends) / static_cast<float>(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 at = place_in(chip, index, count);
        float scale = 0.8F * step / widest_door;
        if (std::cmp_equal(index, scene.door)) {
            canvas.box(Rect::around(at, {step + 2, chip.height - 8}), 8, palette::orange);
            scale *= 1 + 0.7F * ease::arc(jolt);
        }
        canvas.sprite(sprite_of(scene.doors[index].mark), at, {.scale = {scale, scale}});
    }
}

} // namespace

void RunHud::react(const Scene& before) {
    const Scene& scene = visit_.scene;
    if (scene.lives < before.lives) {
        since_life_lost_ = 0;
    }
    if (scene.bonus > before.bonus) {
        since_bonus_ = 0;
    }
    if (scene.phase == Phase::door_open && before.phase != Phase::door_open) {
        since_door_opened_ = 0;
    }
}

void RunHud::update(float elapsed) {
    since_life_lost_ += elapsed;
    since_bonus_ += elapsed;
    since_door_opened_ += elapsed;
    open_seconds_ += elapsed;
    const auto& card = visit_.stage.card();
    if (card && (card->ask != ask_ || card->open_ms != reported_open_ms_)) {
        ask_ = card->ask;
        reported_open_ms_ = card->open_ms;
        open_seconds_ = static_cast<float>(card->open_ms) / 1000;
    }
}

ui::Widget RunHud::widgets(ui::Action on_leave) const {
    constexpr float margin = 8;
    const float width = visit_.stage.screen().width - menu_corner - margin;
    const bool compact = width < 760;
    const bool classic = visit_.scene.rules == RuleSet::classic;
    const bool named = !visit_.stage.player_name().empty();
    // A narrow screen has no room for the name up here, and has it on the floor.
    const float name_width = !named || width < 500 ? 0 : compact ? 170 : 220;
    const float others = (classic ? (compact ? 240.0F : 380.0F) : 70.0F) + name_width;

    ui::Widget strip = ui::row(ui::symbol_button(
        "leave-run", ui::Symbol::home, visit_.tr("doors.room.leave"), std::move(on_leave)));
    if (name_width > 0) {
        strip.add(name_tag(visit_, name_width - 12));
    }
    if (classic) {
        strip.add(lives(compact));
    }
    strip.add(ui::row(progress(width - others)).justify(ui::Align::center).grow());
    if (classic) {
        strip.add(bonus());
    }
    ui::Widget hud =
        ui::stack(std::move(strip).gap(compact ? 3 : 12).at({margin, 0, width, menu_corner}));
    if (named && name_width == 0) {
        hud.add(ui::row(name_tag(visit_, width * 0.66F)).padding(3, 1).pinned({1, 1}));
    }
    return hud;
}

ui::Widget RunHud::lives(bool compact) const {
    const std::int32_t lives = visit_.scene.lives;
    const float lost = jolt(since_life_lost_);
    std::string label = visit_.stage.translator().count("doors.room.lives", lives);
    if (compact) {
        return counter_chip(visit_, "lives", std::move(label), "doors/hud/heart",
                            std::to_string(lives), lost);
    }
    return ui::stack()
        .named("lives")
        .described(Role::status, std::move(label))
        .size(heart_width * starting_lives + 2 * chip_ends, chip_height)
        .on(ui::theme::chip)
        .painted([lives, lost](Canvas& canvas, const ui::WidgetState& state) {
            draw_hearts(canvas, state.rect, lives, lost);
        });
}

ui::Widget RunHud::progress(float room) const {
    const Scene& scene = visit_.scene;
    const auto count = static_cast<std::int64_t>(scene.doors.size());
    const float opened = jolt(since_door_opened_);
    std::string label =
        visit_.tr("doors.room.progress", {{"door", scene.door + 1}, {"doors", count}});
    const float step = std::min(widest_door, (room - 2 * chip_ends) / static_cast<float>(count));
    if (step < narrowest_door) {
        std::string figures = std::to_string(scene.door + 1) + "/" + std::to_string(count);
        return counter_chip(visit_, "progress", std::move(label), "doors/hud/door_ahead",
                            std::move(figures), opened);
    }
    return ui::stack()
        .named("progress")
        .described(Role::status, std::move(label))
        .size(step * static_cast<float>(count) + 2 * chip_ends, chip_height)
        .on(ui::theme::chip)
        .painted([&scene, opened](Canvas& canvas, const ui::WidgetState& state) {
            draw_doors(canvas, state.rect, scene, opened);
        });
}

ui::Widget RunHud::bonus() const {
    const std::int32_t points = visit_.scene.bonus;
    return counter_chip(visit_, "bonus", visit_.tr("doors.room.bonus", {{"points", points}}),
                        "doors/hud/bolt", std::to_string(points), jolt(since_bonus_))
        .painted_over([left = bonus_time_left()](Canvas& canvas, const ui::WidgetState& state) {
            if (left <= 0) {
                return;
            }
            const Rect track{state.rect.x + 4, state.rect.bottom() - 7, state.rect.width - 8, 13};
            canvas.box(track, 6.5F, palette::ink);
            Rect bar = track.inset(2.5F);
            bar.width = std::max(bar.height, bar.width * left);
            canvas.box(bar, 4, palette::sun);
        });
}

float RunHud::bonus_time_left() const {
    const auto& card = visit_.stage.card();
    if (!card || card->tries > 0 || visit_.scene.phase != Phase::question ||
        visit_.stage.room().supports.no_clock) {
        return 0;
    }
    return ease::clamped(1 - open_seconds_ * 1000 / quick_answer_ms);
}

float RunHud::jolt(float since) const {
    return visit_.calm() ? 0 : 1 - ease::clamped(since / jolt_seconds);
}

} // namespace chalkade::doors
