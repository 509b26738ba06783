#include "client/games/bloom/aim/page.hpp"

#include <array>

namespace chalkade::bloom::aim {
namespace {

using namespace ui;

constexpr float arrow_gap = 6;

Widget arrow(const Page& page, const std::string& letter, int way, Color ink, Action on_press) {
    const std::string name = letter + (way > 0 ? "-up" : "-down");
    const std::string label =
        page.tr(way > 0 ? "bloom_aim.adjust.more" : "bloom_aim.adjust.less", {{"letter", letter}});
    const float tip = way > 0 ? -9 : 9;
    return pressable("aim-" + name, label, std::move(on_press))
        .size(page.cramped ? 52 : 62, page.cramped ? 50 : 58)
        .on(slab(ink, 14, 4))
        .painted([tip](Canvas& canvas, const WidgetState& state) {
            const Vec2 middle = state.rect.center() - Vec2{0, 2};
            const std::array head{middle + Vec2{-11, -tip * 0.7F}, middle + Vec2{0, tip * 0.8F},
                                  middle + Vec2{11, -tip * 0.7F}};
            canvas.polygon(head, white);
            canvas.path(head, 4, white, true);
        })
        .sounding("bloom/tick")
        .enabled(page.exercise.editable());
}

/// As high as a fraction needs, so that the arrows don't move from under a finger.
Widget steady(const Page& page, Widget formula, float size) {
    return column(std::move(formula)).centered().min_height(2 * size * page.text_scale);
}

Widget dial(const Page& page, const std::string& letter, const Formula& value, Color ink,
            void (Dials::*step)(int)) {
    Dials& dials = page.exercise.dials();
    const float size = page.fitted(page.formula_size() - 2);
    Widget shown = page.formula("aim-" + letter, value, size, page.width - 200);
    shown.role = Role::status;
    Widget middle = column(steady(page, std::move(shown), size))
                        .justify(Align::center)
                        .on({white, ink, 2, 12})
                        .min_height(48)
                        .grow();
    return row(arrow(page, letter, -1, ink, [&dials, step] { (dials.*step)(-1); }),
               std::move(middle), arrow(page, letter, 1, ink, [&dials, step] { (dials.*step)(1); }))
        .gap(arrow_gap);
}

Widget stride_button(const Page& page) {
    Dials& dials = page.exercise.dials();
    const std::string label =
        page.tr("bloom_aim.adjust.stride", {{"step", write_number(dials.b_step())}});
    Widget button = pressable("aim-b-step", label, [&dials] { dials.change_stride(); });
    button.add(page.formula("", "±" + number(dials.b_step()), 18 / page.text_scale, 44));
    return std::move(button)
        .size(56, 52)
        .centered()
        .on(slab(white, 14, 4))
        .enabled(page.exercise.editable());
}

Widget titled(const Page& page, std::string_view key, Color ink, Widget dial) {
    if (page.cramped) {
        return dial;
    }
    return column(page.sentence(page.tr(key), ink).font_size(18).bold(), std::move(dial)).gap(2);
}

/// The line's formula. It holds the focus, so that the arrow keys turn and slide the line.
Widget steering(const Page& page) {
    Exercise& exercise = page.exercise;
    const Formula formula = formula_of(exercise.dials().line());
    const float size = page.fitted(page.formula_size() + 2);
    Widget widget = pressable(
        "aim-line", page.tr("bloom_aim.adjust.steer", {{"line", spoken(formula, page.tr)}}),
        [&exercise] { exercise.commit(); });
    widget.value = plain(formula);
    widget.leaves_pointer = true;
    widget.on_arrow = [&dials = exercise.dials()](Vec2 way) {
        if (way.x != 0) {
            dials.step_a(way.x > 0 ? 1 : -1);
        } else {
            dials.step_b(way.y < 0 ? 1 : -1);
        }
    };
    widget.add(steady(page, page.formula("", formula, size, page.width), size));
    return std::move(widget).enabled(exercise.editable()).autofocus();
}

} // namespace

Form adjust_form(const Page& page) {
    const Dials& dials = page.exercise.dials();
    const Line& line = dials.line();
    Widget b = dial(page, "b", intercept_is(line.b), palette::intercept, &Dials::step_b);
    if (dials.has_strides()) {
        b.add(stride_button(page));
    }
    Widget entry = column(steering(page),
                          titled(page, "bloom_aim.adjust.a", palette::slope,
                                 dial(page, "a", slope_is(line.a), palette::slope, &Dials::step_a)),
                          titled(page, "bloom_aim.adjust.b", palette::intercept, std::move(b)));
    const char* asked = page.cramped ? "bloom_aim.ask.adjust_briefly" : "bloom_aim.ask.adjust";
    return {page.asking(page.tr(asked)), std::move(entry).gap(page.cramped ? 4 : 6)};
}

} // namespace chalkade::bloom::aim
