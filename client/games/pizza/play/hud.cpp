#include "client/games/pizza/play/hud.hpp"

#include "client/games/pizza/look/trimmings.hpp"
#include "client/gfx/easing.hpp"
#include "client/ui/numbers.hpp"

namespace chalkade::pizza {
namespace {

using namespace ui;

constexpr std::int32_t countdown_seconds = 10;

std::int32_t seconds_left_in(const Run& run) {
    return (run_steps - run.step + steps_per_second - 1) / steps_per_second;
}

} // namespace

void Hud::update(float elapsed) {
    const Run& run = visit_.scene.run;
    const float wanted =
        visit_.scene.phase == Phase::choosing
            ? 1
            : static_cast<float>(run.purse) / static_cast<float>(std::max(run.coins_needed, 1));
    filled_ = ease::approach(filled_, ease::clamped(wanted), 12, elapsed);
    const std::int32_t health = visit_.scene.me().health;
    since_health_ = std::exchange(health_, health) != health ? 0 : since_health_ + elapsed;
    const std::int32_t left = seconds_left_in(run);
    if (std::exchange(seconds_left_, left) != left && left <= countdown_seconds && left > 0 &&
        !run.swarm) {
        visit_.stage.play_sound("pizza/tick");
    }
}

Widget Hud::hearts() const {
    const MageSeen& me = visit_.scene.me();
    const float side = visit_.compact() ? 23 : 35;
    const std::int32_t across = visit_.narrow() ? 5 : 12;
    const std::int32_t lines = (me.full_health + across - 1) / across;
    const auto paint = [=](Canvas& canvas, const WidgetState& state) {
        for (std::int32_t heart = 0; heart < me.full_health; ++heart) {
            const std::int32_t line = heart / across;
            const Vec2 place{static_cast<float>(heart % across), static_cast<float>(line)};
            draw_pixel_art(canvas, heart < me.health ? "pizza/hud/heart" : "pizza/hud/heart_empty",
                           Rect{state.rect.x, state.rect.y, side, side}.moved(place * side));
        }
    };
    return Widget()
        .size(side * static_cast<float>(std::min(me.full_health, across)),
              side * static_cast<float>(lines))
        .painted(paint)
        .posed({.move = {5 * ease::wobble(since_health_ / 0.4F), 0}})
        .named("health")
        .described(Role::image, visit_.tr("pizza.hud.health",
                                          {{"health", me.health}, {"full", me.full_health}}));
}

Widget Hud::clock() const {
    const Run& run = visit_.scene.run;
    const std::int32_t seconds = run.swarm ? run.step / steps_per_second : seconds_left_in(run);
    const bool ending = !run.swarm && seconds <= countdown_seconds;
    const float size = (visit_.compact() ? 28 : 40) / std::sqrt(visit_.stage.text_scale());
    return outlined(minutes_and_seconds(seconds), size, ending ? palette::gold : palette::ink)
        .named("clock");
}

Widget Hud::purse() const {
    const Run& run = visit_.scene.run;
    if (run.coins_needed == 0) {
        return {};
    }
    const std::int32_t held = visit_.scene.phase == Phase::choosing ? run.coins_needed : run.purse;
    Widget bar = Widget().height(16).grow().painted(
        [filled = filled_](Canvas& canvas, const WidgetState& state) {
            draw_bar(canvas, state.rect, filled, palette::gold, palette::ember);
        });
    return row(pixel_art("pizza/hud/coin", {18, 18}).named("purse"), std::move(bar))
        .gap(6)
        .named("coins")
        .described(Role::image,
                   visit_.tr("pizza.hud.coins", {{"coins", held}, {"needed", run.coins_needed}}));
}

Widget Hud::widgets() const {
    const std::int32_t total = visit_.scene.run.score.total();
    const float size = (visit_.compact() ? 19 : 26) / std::sqrt(visit_.stage.text_scale());
    Widget score = row(pixel_art("pizza/hud/trophy", {size + 8, size + 8}),
                       outlined(std::to_string(total), size)
                           .named("score")
                           .described(Role::text, visit_.tr("pizza.hud.score", {{"score", total}})))
                       .gap(4)
                       .justify(Align::end);
    Widget left =
        column(
            hearts(),
            ability_icons(visit_, visit_.compact() ? 26 : 50, visit_.narrow() ? 5 : 8).faded(0.9F))
            .gap(4)
            .align(Align::start);
    Widget right =
        visit_.narrow() ? column(clock(), std::move(score)).align(Align::end) : std::move(score);
    Widget line = stack(row(std::move(left), spacer(), std::move(right)).align(Align::start));
    if (!visit_.narrow()) {
        Widget middle = column(clock());
        middle.layout.padding.left = menu_corner - 12;
        line.add(std::move(middle));
    }
    Widget whole = column(purse(), std::move(line)).gap(4);
    whole.layout.padding = {10, 8, menu_corner + 2, 0};
    // It must stand out from a crowd that walks under it.
    whole.paint_under = [depth = visit_.compact() ? 44.0F : 64.0F](Canvas& canvas,
                                                                   const WidgetState& state) {
        const Color shade = palette::night.faded(0.6F);
        canvas.fill({0, 0, state.rect.width, depth}, shade);
        canvas.gradient({0, depth, state.rect.width, depth}, shade, shade.faded(0));
    };
    return whole;
}

Widget ability_icons(const Visit& visit, float side, std::size_t across) {
    std::vector<std::pair<Ability, std::int32_t>> held;
    std::string label = visit.tr("pizza.hud.abilities");
    for (std::uint8_t ability = 0; ability < ability_count; ++ability) {
        if (const std::int32_t rank = visit.scene.run.ranks[ability]; rank > 0) {
            held.emplace_back(Ability{ability}, rank);
            label += " " + visit.tr(key_of(Ability{ability})) + " " + std::to_string(rank) + ".";
        }
    }
    if (held.empty()) {
        return {};
    }
    const std::size_t lines = (held.size() + across - 1) / across;
    const auto paint = [=](Canvas& canvas, const WidgetState& state) {
        for (std::size_t index = 0; index < held.size(); ++index) {
            const std::size_t line = index / across;
            const Vec2 place{static_cast<float>(index % across), static_cast<float>(line)};
            const Rect cell = Rect{state.rect.x, state.rect.y, side, side}.moved(place * side);
            canvas.box(cell.inset(1), 5, palette::night.faded(0.75F));
            draw_pixel_art(canvas, icon_of(held[index].first), cell);
            if (held[index].second > 1) {
                const float times = side > 40 ? 3 : 2;
                canvas.sprite("pizza/digit/" + std::to_string(held[index].second), cell.at({1, 1}),
                              {{1, 1}, {times, times}});
            }
        }
    };
    return Widget()
        .size(side * static_cast<float>(std::min(held.size(), across)),
              side * static_cast<float>(lines))
        .painted(paint)
        .named("abilities")
        .described(Role::image, label);
}

} // namespace chalkade::pizza
