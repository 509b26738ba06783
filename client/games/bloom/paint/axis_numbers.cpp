#include "client/games/bloom/paint/axis_numbers.hpp"

#include "client/games/bloom/paint/palette.hpp"

namespace chalkade::bloom {
namespace {

/// In ems.
constexpr float digit_height = 0.8F;
constexpr float least_gap = 0.3F;

std::string written(std::int32_t number) {
    return (number < 0 ? "−" : "") + std::to_string(std::abs(number));
}

/// In tiles, for numbers that each need `room` along their axis.
std::int32_t step_for(float room, float side) {
    for (const std::int32_t step : {1, 2, 5}) {
        if (room <= static_cast<float>(step) * side) {
            return step;
        }
    }
    return 10;
}

} // namespace

TextStyle axis_number_style(const BoardFrame& frame, float text_scale) {
    // Numbers that are large already grow less, or they would hide the board.
    const float size = std::max(12 * text_scale, 0.44F * frame.side() * (0.7F + 0.3F * text_scale));
    return {.size = size,
            .color = palette::outline,
            .bold = true,
            .outline = white,
            .outline_width = std::min(3.0F, size * 0.14F)};
}

std::vector<AxisNumber> axis_numbers(Canvas& canvas, const BoardFrame& frame, float text_scale) {
    const Axes& axes = frame.axes();
    const TextStyle style = axis_number_style(frame, text_scale);
    const float height = digit_height * style.size;
    const float clearance = std::max(3.0F, 0.15F * frame.side());
    const float widest = std::max(canvas.text_width(written(axes.left), style),
                                  canvas.text_width(written(axes.right()), style));
    // Across and up share a step, so that a slope can be counted from the numbers.
    const std::int32_t step =
        step_for(std::max(widest + least_gap * style.size, 1.5F * style.size), frame.side());

    std::vector<AxisNumber> numbers;
    const auto add = [&](std::int32_t value, Point point) {
        const std::string text = written(value);
        const float width = canvas.text_width(text, style);
        Rect box = Rect::around(frame.at(point), {width, height});
        box.x -= point.x == 0 ? width / 2 + clearance : 0;
        box.y += point.y == 0 ? height / 2 + clearance : 0;
        box.x = std::max(1.0F, std::min(box.x, canvas.bounds().right() - width - 1));
        const auto touches = [&](const AxisNumber& other) {
            return !other.box.overlap(box).empty();
        };
        if (value % step == 0 && std::none_of(numbers.begin(), numbers.end(), touches)) {
            numbers.push_back({text, point, box});
        }
    };
    add(0, {0, 0});
    for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
        add(x, {x, 0});
    }
    for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
        add(y, {0, y});
    }
    return numbers;
}

} // namespace chalkade::bloom
