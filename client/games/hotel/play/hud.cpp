#include "client/games/hotel/play/hud.hpp"

#include "client/games/hotel/look/trimmings.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::hotel {

using namespace ui;

void Hud::update(float elapsed) {
    const std::int32_t now = visit_.scene.shift.steps_left;
    since_added_ += visit_.scene.phase == Phase::running ? elapsed : 0;
    if (const std::int32_t gained = now - std::exchange(steps_left_, now);
        gained > 2 * steps_per_second) {
        constexpr std::int32_t five = 5 * steps_per_second;
        seconds_added_ = (gained + five / 2) / five * 5;
        since_added_ = 0;
    }
}

Widget Hud::timer() const {
    const Shift& shift = visit_.scene.shift;
    const bool hurry = shift.steps_left <= hurry_steps;
    const float size = (visit_.compact() ? 26 : 38) / std::sqrt(visit_.stage.text_scale());
    Widget face =
        row(hurry ? symbol(Symbol::warning, size, palette::alarm)
                  : image("hotel/hud/clock", {size, size}),
            words(clock_text(shift.steps_left), size, hurry ? palette::alarm : palette::paper)
                .bold()
                .named("timer"));
    if (since_added_ < 1.6F) {
        face.add(words("+" + std::to_string(seconds_added_), size * 0.75F, rgb(0x9CFFB0)).bold());
    }
    if (const std::int32_t place = visit_.scene.place; place > 0) {
        face.add(words(visit_.tr("hotel.hud.place", {{"place", place}}),
                       std::max(16.0F / visit_.stage.text_scale(), size * 0.6F), palette::gold)
                     .bold()
                     .named("place"));
    }
    const float swell = 1 + 0.2F * ease::arc(since_added_ * 3);
    return column(std::move(face)
                      .gap(8)
                      .padding(14, 2)
                      .on(chip_surface)
                      .posed({.scale = {swell, swell}}))
        .padding(6)
        .pinned({0.5F, 1});
}

Widget Hud::item_slot() const {
    const Shift& shift = visit_.scene.shift;
    const float side = visit_.compact() ? 56 : 76;
    const std::string door = std::to_string(shift.door);
    Widget slot = column().size(side, side).padding(8).on(chip_surface).named("item");
    if (shift.carrying) {
        slot.add(image("hotel/bag/" + door, {side - 16, side - 16}).named("item-" + door).pop_in());
    } else {
        slot.add(image("hotel/bag/" + door, {side - 16, side - 16}).faded(0.18F));
    }
    return std::move(slot).described(
        Role::status,
        shift.carrying ? visit_.tr("hotel.hud.carrying", {{"bag", visit_.tr("hotel.bag." + door)}})
                       : visit_.tr("hotel.hud.empty"));
}

Widget Hud::widgets() const {
    const Scene& scene = visit_.scene;
    const LevelSeen& level = scene.level();
    const float size = (visit_.compact() ? 16 : 21) / std::sqrt(visit_.stage.text_scale());
    const auto chip = [&](const char* id, std::string line) {
        return words(std::move(line), size, palette::paper)
            .bold()
            .named(id)
            .padding(10, 2)
            .on(chip_surface);
    };
    const std::string level_text =
        scene.shift.level < shipped_levels
            ? visit_.tr("hotel.hud.level", {{"level", scene.shift.level + 1}})
            : visit_.tr("hotel.level.own.name");
    const std::string best =
        level.best_steps > 0
            ? visit_.tr("hotel.best", {{"time", time_text(visit_, level.best_steps)}})
            : visit_.tr("hotel.no_best");
    Widget chips = row(chip("bags-left", visit_.stage.translator().count(
                                             "hotel.hud.bags", level.bags - scene.shift.delivered)),
                       chip("level", level_text), chip("best", best))
                       .wrap()
                       .gap(5)
                       .grow();
    Widget top = column(row(item_slot(), std::move(chips)).gap(8).align(Align::start));
    top.children.front().children.back().layout.across = Align::start;
    top.layout.padding = {8, 8, menu_corner, 0};
    return stack(std::move(top), timer());
}

} // namespace chalkade::hotel
