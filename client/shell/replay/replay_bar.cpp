#include "client/shell/replay/replay_bar.hpp"

#include "client/ui/numbers.hpp"
#include "client/ui/widgets.hpp"

#include <string>
#include <utility>

namespace chalkade {
namespace {

using namespace ui;

constexpr float line_height = 56;
constexpr float bar_padding = 6;
constexpr int seek_steps = 200;
/// Narrower than this, the slider has a line to itself, unless the screen is too low to spare one.
constexpr float one_line_width = 760;

bool has_two_lines(const Shell& shell) {
    return shell.narrow() || (shell.screen.width < one_line_width && shell.screen.height >= 500);
}

/// The bar keeps its height, so its words keep their size.
float unscaled(const Shell& shell, float size) {
    return size / shell.text_scale();
}

std::string clock_text(double seconds) {
    return minutes_and_seconds(static_cast<std::int32_t>(seconds));
}

/// Right ones are dots above the track and wrong ones crosses below it, so that colour isn't all.
void draw_answers(Canvas& canvas, Rect slider, const std::vector<ReplayBar::Answer>& answers,
                  double length) {
    const Rect track = slider.inset(slider_margin);
    for (const ReplayBar::Answer& answer : answers) {
        const Vec2 at{track.x + track.width * static_cast<float>(answer.at / length),
                      slider.center().y + (answer.correct ? -21.0F : 21.0F)};
        if (answer.correct) {
            canvas.circle(at, 4.5F, theme::green);
        } else {
            draw_symbol(canvas, Symbol::cross, Rect::around(at, {13, 13}), theme::red);
        }
    }
}

Widget seeker(const Shell& shell, ReplayBar& bar) {
    const double length = bar.length;
    const Sliding sliding{static_cast<float>(bar.at / length), seek_steps,
                          [seek = bar.seek, length](float part) { seek(part * length); }};
    Widget widget = slider("replay-seek", shell.tr("replay.seek"), clock_text(bar.at), sliding);
    widget.paint_under = [answers = std::move(bar.answers), length](Canvas& canvas,
                                                                    const WidgetState& state) {
        draw_answers(canvas, state.rect, answers, length);
    };
    return std::move(widget).sounding("");
}

Widget play_button(const Shell& shell, const ReplayBar& bar) {
    const bool over = bar.at >= bar.length;
    const Symbol mark = bar.playing ? Symbol::pause : over ? Symbol::again : Symbol::play;
    const char* label = bar.playing ? "replay.pause" : over ? "replay.again" : "replay.play";
    return symbol_button("replay-play", mark, shell.tr(label), bar.play_or_pause, theme::primary)
        .size(line_height - 4, line_height - 4)
        .autofocus();
}

Widget speed_button(const Shell& shell, const ReplayBar& bar) {
    return button("replay-speed", std::to_string(bar.speed) + "×", bar.change_speed, theme::plain)
        .described(Role::button, shell.tr("replay.speed", {{"speed", bar.speed}}))
        .font_size(unscaled(shell, 20))
        .padding(8, 6)
        .width(62);
}

Widget next_button(const Shell& shell, const ReplayBar& bar) {
    const std::string label = shell.tr("replay.next_answer");
    const Action press = bar.next_answer ? bar.next_answer : [] {};
    Widget widget =
        shell.screen.width < one_line_width
            ? symbol_button("replay-next", Symbol::forward, label, press, theme::secondary)
                  .size(line_height - 4, line_height - 4)
            : button("replay-next", label, press, theme::secondary, Symbol::forward)
                  .font_size(unscaled(shell, theme::small_text))
                  .padding(14, 6);
    return std::move(widget).enabled(bar.next_answer != nullptr);
}

} // namespace

Rect replay_bar_place(const Shell& shell) {
    const float height = (has_two_lines(shell) ? 2 : 1) * line_height + 2 * bar_padding;
    return {0, shell.screen.height - height, shell.screen.width, height};
}

Widget replay_bar(const Shell& shell, ReplayBar bar) {
    Widget time = text(clock_text(bar.at) + " / " + clock_text(bar.length),
                       unscaled(shell, theme::small_text))
                      .bold()
                      .named("replay-time")
                      .min_width(124);
    Widget whole = column();
    Widget line = row(play_button(shell, bar)).gap(10).height(line_height);
    if (has_two_lines(shell)) {
        whole.add(seeker(shell, bar).height(line_height));
        line.add(std::move(time).grow());
    } else {
        line.add(seeker(shell, bar).grow());
        line.add(std::move(time));
    }
    line.add(speed_button(shell, bar));
    line.add(next_button(shell, bar));
    whole.add(std::move(line));
    return std::move(whole)
        .padding(12, bar_padding)
        .at(replay_bar_place(shell))
        .painted([](Canvas& canvas, const WidgetState& state) {
            canvas.fill(state.rect, theme::paper);
            canvas.fill({state.rect.x, state.rect.y, state.rect.width, 3}, theme::ink);
        });
}

} // namespace chalkade
