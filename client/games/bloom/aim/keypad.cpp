#include "client/games/bloom/aim/page.hpp"

#include <array>

namespace chalkade::bloom::aim {
namespace {

using namespace ui;

constexpr float key_gap = 3;
constexpr float face_size = 25;

Widget key(const Page& page, const std::string& id, std::string label, Color fill,
           Action on_press) {
    return pressable("aim-key-" + id, std::move(label), std::move(on_press))
        .height(page.cramped ? 48 : 52)
        .centered()
        .on({fill, palette::outline, 2, 11, 4})
        .sounding("bloom/tick")
        .enabled(page.exercise.editable())
        .grow();
}

Widget sign_key(const Page& page, const std::string& id, const std::string& signs, Color fill) {
    Typing& typing = page.exercise.typing();
    const std::string face = signs.substr(0, signs.find(' '));
    const float size = std::min(face_size * page.text_scale, 34.0F);
    return key(page, id, spoken(face, page.tr), fill, [&typing, signs] { typing.append(signs); })
        .painted([face, size](Canvas& canvas, const WidgetState& state) {
            canvas.text(face, state.rect.center() - Vec2{0, 3}, {size, palette::outline, true});
        });
}

void draw_rubber(Canvas& canvas, const WidgetState& state) {
    const Vec2 at = state.rect.center() - Vec2{0, 2};
    const std::array outline{at + Vec2{-15, 0}, at + Vec2{-6, -10}, at + Vec2{13, -10},
                             at + Vec2{13, 10}, at + Vec2{-6, 10}};
    canvas.polygon(outline, palette::outline);
    draw_symbol(canvas, Symbol::cross, Rect::around(at + Vec2{3, 0}, {12, 12}), white);
}

Widget sign_row(const Page& page) {
    Widget signs = row().gap(key_gap);
    const auto add = [&](const std::string& id, const std::string& typed) {
        signs.add(sign_key(page, id, typed, palette::parchment));
    };
    const AimMode mode = page.exercise.task().mode;
    if (mode == AimMode::write) {
        add("x", "x");
        add("plus", "+");
    }
    add("minus", "−");
    add("slash", "/");
    if (mode == AimMode::table) {
        Typing& typing = page.exercise.typing();
        Widget next = key(page, "next", page.tr("bloom_aim.key.next"), theme::sky, [&typing] {
            typing.move_to((typing.current() + 1) % typing.fields().size());
        });
        next.add(symbol(Symbol::forward, 24, palette::outline));
        signs.add(std::move(next));
        return signs;
    }
    add("open", "(");
    if (mode != AimMode::write) {
        add("comma", notation_of(page.tr.language()) == Notation::estonian ? "; " : ", ");
    }
    add("close", ")");
    return signs;
}

} // namespace

Widget keypad(const Page& page) {
    Widget upper = row().gap(key_gap);
    Widget lower = row().gap(key_gap);
    for (const char digit : std::string_view("1234567890")) {
        (upper.children.size() < 5 ? upper : lower).add(sign_key(page, {digit}, {digit}, white));
    }
    Typing& typing = page.exercise.typing();
    upper.add(key(page, "erase", page.tr("shell.question.erase"), palette::parchment, [&typing] {
                  typing.erase();
              }).painted(draw_rubber));
    lower.add(sign_key(page, "point", page.tr("shell.question.decimal_mark"), palette::parchment));
    return column(std::move(upper), std::move(lower), sign_row(page)).gap(key_gap);
}

} // namespace chalkade::bloom::aim
