#include "client/shell/question/picture.hpp"
#include "client/ui/theme.hpp"

#include <array>
#include <utility>

namespace chalkade {
namespace {

using ui::theme::ink;

/// Figures are drawn in a square from -50 to 50.
constexpr float half = 50;
constexpr float stroke = 2.6F;
constexpr int circle_sides = 60;
constexpr Color shape_fill = rgb(0x5CC4F0);
constexpr Color shaded_fill = rgb(0xF5923A);

/// Clockwise from the top, in turns.
Vec2 towards(float turns) {
    return heading(turns * 2 * pi - pi / 2);
}

void draw_outlined(Canvas& canvas, std::span<const Vec2> corners, Color fill) {
    canvas.polygon(corners, fill);
    canvas.path(corners, stroke, ink, true);
}

void draw_clock(Canvas& canvas, int hour, int minute) {
    canvas.circle({}, half - 1, white);
    canvas.ring({}, half, 3, ink);
    for (int mark = 0; mark < 60; ++mark) {
        const Vec2 way = towards(static_cast<float>(mark) / 60);
        const bool major = mark % 5 == 0;
        canvas.line(way * (major ? 43.5F : 45.0F), way * 47, major ? 1.5F : 0.6F, ink);
    }
    const float of_hour = static_cast<float>(minute) / 60;
    canvas.line({}, towards(of_hour) * 38, 2.6F, rgb(0x2B8FE0));
    canvas.line({}, towards((static_cast<float>(hour % 12) + of_hour) / 12) * 21, 5,
                ui::theme::red);
    canvas.circle({}, 3.6F, ink);
    for (int numeral = 1; numeral <= 12; ++numeral) {
        canvas.text(std::to_string(numeral), towards(static_cast<float>(numeral) / 12) * 35,
                    {13.5F, ink, true, TextAlign::center, white, 0.8F});
    }
}

void draw_shape(Canvas& canvas, std::string_view name) {
    const int sides = sides_of_shape(name);
    if (sides == circle_sides) {
        canvas.circle({}, 44, shape_fill);
        canvas.ring({}, 45, stroke, ink);
        return;
    }
    if (sides == 4) {
        const Vec2 reach = name == "square" ? Vec2{38, 38} : Vec2{48, 26};
        const std::array<Vec2, 4> corners{
            {{-reach.x, -reach.y}, {reach.x, -reach.y}, reach, {-reach.x, reach.y}}};
        draw_outlined(canvas, corners, shape_fill);
        return;
    }
    const float radius = sides == 3 ? 54 : 47;
    const float foot = sides % 2 == 0 ? 1 : std::cos(pi / static_cast<float>(sides));
    std::vector<Vec2> corners(sides);
    for (int corner = 0; corner < sides; ++corner) {
        corners[corner] = towards(static_cast<float>(corner) / static_cast<float>(sides)) * radius +
                          Vec2{0, radius * (1 - foot) / 2};
    }
    draw_outlined(canvas, corners, shape_fill);
}

/// Shaded parts also carry a dot, so that colour isn't all that tells them apart.
void draw_fraction(Canvas& canvas, int shaded, int parts) {
    constexpr float radius = 47;
    constexpr int steps = 32;
    const float each = 1 / static_cast<float>(parts);
    canvas.circle({}, radius, parts == shaded ? shaded_fill : white);
    for (int part = 0; part < shaded; ++part) {
        std::vector<Vec2> slice{{}};
        for (int step = 0; step <= steps; ++step) {
            const float turns =
                (static_cast<float>(part) + static_cast<float>(step) / steps) * each;
            slice.push_back(towards(turns) * radius);
        }
        canvas.polygon(slice, shaded_fill);
        canvas.circle(towards((static_cast<float>(part) + 0.5F) * each) * (radius * 0.66F), 2.4F,
                      ink);
    }
    for (int part = 0; parts > 1 && part < parts; ++part) {
        canvas.line({}, towards(static_cast<float>(part) * each) * radius, 2, ink);
    }
    canvas.ring({}, radius + 1.5F, stroke, ink);
}

/// In proportion, unless that would make a sliver.
void draw_rectangle(Canvas& canvas, int width, int height) {
    const TextStyle label{19, ink, true};
    const std::string side_label = std::to_string(height) + " cm";
    const float side_room = canvas.text_width(side_label, label) + 6;
    const float ratio =
        std::clamp(static_cast<float>(width) / static_cast<float>(height), 0.3F, 4.0F);
    const Rect box = Rect{-83, -47, 166 - side_room, 70}.fit({ratio, 1});
    const std::array<Vec2, 4> corners{box.origin(), box.at({1, 0}), box.at({1, 1}), box.at({0, 1})};
    draw_outlined(canvas, corners, rgb(0xBFE9A0));
    canvas.text(std::to_string(width) + " cm", box.at({0.5F, 1}) + Vec2{0, 14}, label);
    canvas.text(side_label, box.at({1, 0.5F}) + Vec2{side_room / 2 + 3, 0}, label);
}

} // namespace

int sides_of_shape(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, int>, 6> shapes{{
        {"circle", circle_sides},
        {"triangle", 3},
        {"square", 4},
        {"rectangle", 4},
        {"pentagon", 5},
        {"hexagon", 6},
    }};
    for (const auto& [known, sides] : shapes) {
        if (known == name) {
            return sides;
        }
    }
    return 0;
}

void draw_figure(Canvas& canvas, const PictureItem& figure, Rect room) {
    using Kind = PictureItem::Kind;
    const float scale = room.height / (2 * half);
    const Canvas::Scope fitted = canvas.transformed({room.center(), {scale, scale}});
    if (figure.kind == Kind::clock) {
        draw_clock(canvas, figure.first, figure.second);
    } else if (figure.kind == Kind::shape) {
        draw_shape(canvas, figure.name);
    } else if (figure.kind == Kind::fraction) {
        draw_fraction(canvas, figure.first, figure.second);
    } else if (figure.kind == Kind::rectangle) {
        draw_rectangle(canvas, figure.first, figure.second);
    }
}

} // namespace chalkade
