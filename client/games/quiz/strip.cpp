#include "client/games/quiz/parts.hpp"
#include "client/gfx/easing.hpp"
#include "client/ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace chalkade::quiz {
namespace {

using namespace ui;

constexpr float chip_height = 50;
constexpr std::int32_t hurried_seconds = 5;

/// The strip has one height, so its figures don't follow the text size far.
Widget figures(const Moment& moment, std::string content, Color ink = theme::ink) {
    const float scale = moment.stage.text_scale();
    const float size = moment.stage.screen().width < 600 ? 20 : 24 * std::min(scale, 1.25F);
    return text(std::move(content), size / scale, ink).bold().described(Role::none, "");
}

Widget chip(const Moment& moment, Widget content) {
    const bool narrow = moment.stage.screen().width < 600;
    return std::move(content)
        .gap(narrow ? 4 : 10)
        .padding(narrow ? 10 : 16, 0)
        .height(chip_height)
        .on(theme::chip);
}

void draw_bar(Canvas& canvas, Rect rect, float part, Color color) {
    const float radius = rect.height / 2;
    canvas.box(rect.inset(1), radius, theme::disabled.fill);
    if (part > 0) {
        const float width = rect.height + (rect.width - rect.height) * ease::clamped(part);
        canvas.box(Rect{rect.x, rect.y, width, rect.height}.inset(1), radius, color);
    }
    canvas.outline(rect, radius, 3, theme::ink);
}

Widget bar(float width, float part, Color color) {
    return Widget().size(width, 18).painted(
        [part, color](Canvas& canvas, const WidgetState& state) {
            draw_bar(canvas, state.rect, part, color);
        });
}

Widget progress(const Moment& moment, float bar_width) {
    const Scene& scene = moment.scene;
    Widget line = row(
        figures(moment, std::to_string(scene.number) + " / " + std::to_string(scene.questions)));
    if (bar_width > 0) {
        const float done =
            static_cast<float>(scene.number - 1) +
            (scene.phase == Phase::revealed ? ease::out(moment.phase_seconds * 2) : 0);
        line.add(
            bar(bar_width, done / static_cast<float>(std::max(scene.questions, 1)), rgb(0x6CCB5F)));
    }
    return chip(moment, std::move(line))
        .named("progress")
        .described(Role::image,
                   moment.stage.translator()("quiz.progress", {{"number", scene.number},
                                                               {"questions", scene.questions}}));
}

Widget clock_face(float part_left) {
    return Widget().size(26, 26).painted([part_left](Canvas& canvas, const WidgetState& state) {
        const Vec2 center = state.rect.center();
        const float turn = -2 * pi * part_left;
        canvas.ring(center, 13, 3, theme::ink);
        canvas.line(center, center + Vec2{std::sin(turn), -std::cos(turn)} * 7, 3, theme::ink);
    });
}

Widget timer(const Moment& moment, float bar_width) {
    const Scene& scene = moment.scene;
    const bool hurried = scene.phase == Phase::asking && scene.seconds_left <= hurried_seconds;
    const float part = moment.seconds_left / static_cast<float>(scene.seconds);
    Widget line = row(clock_face(part), figures(moment, std::to_string(scene.seconds_left),
                                                hurried ? theme::red : theme::ink)
                                            .min_width(28));
    if (bar_width > 0) {
        line.add(bar(bar_width, part, hurried ? theme::red : theme::sun));
    }
    const float beat =
        hurried ? 0.07F * ease::in(moment.seconds_left - std::floor(moment.seconds_left)) : 0;
    return chip(moment, std::move(line))
        .named("timer")
        .described(Role::image, moment.stage.translator()("quiz.seconds_left",
                                                          {{"seconds", scene.seconds_left}}))
        .posed({.scale = {1 + beat, 1 + beat}});
}

Widget points(const Moment& moment) {
    const Scene& scene = moment.scene;
    const float still_to_come =
        scene.phase == Phase::revealed ? 1 - ease::progress(moment.phase_seconds, 0.4F, 0.6F) : 0;
    const auto shown = scene.points - static_cast<std::int32_t>(
                                          static_cast<float>(scene.points_gained) * still_to_come);
    return chip(moment, row(symbol(Symbol::star, 24, theme::orange),
                            figures(moment, std::to_string(shown))))
        .named("points")
        .described(Role::image,
                   moment.stage.translator()("quiz.points", {{"points", scene.points}}));
}

} // namespace

Widget strip(const Moment& moment) {
    const Scene& scene = moment.scene;
    const float margin = moment.stage.screen().width < 600 ? 6 : 16;
    const float width = moment.stage.screen().width - menu_corner - margin;
    const bool timed = scene.seconds > 0 && scene.phase != Phase::revealed;
    const bool alone = scene.seconds == 0 && scene.points == 0;
    const float bar_width = width >= 640 ? std::min(width * 0.18F, 240.0F) : alone ? 130 : 0;
    Widget line = row(progress(moment, bar_width), spacer());
    if (timed) {
        line.add(timer(moment, bar_width));
    }
    if (scene.points > 0) {
        line.add(points(moment));
    }
    return std::move(line).gap(margin / 2).at({margin, 0, width, menu_corner});
}

} // namespace chalkade::quiz
