#include "client/games/bloom/aim/page.hpp"

#include "client/games/bloom/aim/lettering.hpp"

namespace chalkade::bloom::aim {
namespace {

using namespace ui;

constexpr float note_margin = 8;
constexpr float note_sign = 22;

} // namespace

Widget Page::sentence(std::string words, Color ink) const {
    return text(std::move(words), text_size(), ink).text_align(TextAlign::left);
}

Widget Page::asking(std::string words) const {
    return sentence(std::move(words)).font_size(fitted(text_size()));
}

Widget Page::formula(std::string id, const Formula& shown, float size, float room,
                     TextAlign align) const {
    const float em = size * text_scale;
    std::vector<std::pair<Formula, float>> lines;
    Vec2 whole;
    for (Formula& line : broken_to_fit(shown, em, room)) {
        Vec2 extent = likely_extent(line, em);
        extent = extent * std::min(1.0F, room / std::max(extent.x, 1.0F));
        whole = {std::max(whole.x, extent.x), whole.y + extent.y};
        lines.emplace_back(std::move(line), extent.y);
    }
    Widget widget;
    widget.value = plain(shown);
    widget.paint = [lines, em, align](Canvas& canvas, const WidgetState& state) {
        Rect place = state.rect;
        for (const auto& [line, height] : lines) {
            place.height = height;
            draw_formula(canvas, line, place, em, align);
            place.y += height;
        }
    };
    widget.layout.least = whole;
    widget.layout.most.y = whole.y;
    return std::move(widget).named(std::move(id)).described(Role::text, spoken(shown, tr));
}

Widget Page::note(Symbol sign, Color ink, Widget content) const {
    return row(column(symbol(sign, note_sign, ink)).padding(0, 2), std::move(content).grow())
        .align(Align::start)
        .gap(note_margin)
        .padding(note_margin, cramped ? 5 : 8)
        .on({mix(white, ink, 0.07F), mix(white, ink, 0.5F), 2, 12});
}

float Page::note_width() const {
    return width - 3 * note_margin - note_sign;
}

Widget Page::button(std::string id, std::string label, Action on_press, Tone tone,
                    Symbol sign) const {
    return ui::button(std::move(id), std::move(label), std::move(on_press), tone, sign)
        .on(slab(tone.fill, 20, 5))
        .padding(12, cramped ? 6 : 10)
        .font_size(fitted(cramped ? 20 : theme::button_text))
        .shortcut(Key::enter);
}

Widget Page::cell(std::string id, const Formula& shown, Color fill) const {
    const float em = (cramped ? 19.0F : 24.0F) * entry_scale;
    Widget widget;
    widget.value = plain(shown);
    widget.paint = [shown, em](Canvas& canvas, const WidgetState& state) {
        draw_formula(canvas, shown, state.rect.inset(4), em);
    };
    return std::move(widget)
        .named(std::move(id))
        .described(Role::text, spoken(shown, tr))
        .on({fill, palette::outline.faded(0.45F), 2, 8})
        .min_height(likely_extent(shown, em).y + 6)
        .grow();
}

void Page::mark(Widget& cell, std::optional<bool> right) const {
    if (!right) {
        return;
    }
    const Color ink = *right ? palette::right : palette::wrong;
    const Symbol sign = *right ? Symbol::tick : Symbol::cross;
    cell.label =
        tr(*right ? "bloom_aim.cell_right" : "bloom_aim.cell_wrong", {{"cell", cell.label}});
    cell.surface->edge = ink;
    cell.paint_over = [sign, ink](Canvas& canvas, const WidgetState& state) {
        const Vec2 corner = state.rect.at({1, 0}) + Vec2{-8, 6};
        canvas.circle(corner, 9, ink);
        draw_symbol(canvas, sign, Rect::around(corner, {12, 12}), white);
    };
}

Widget commit_button(const Page& page) {
    Exercise& exercise = page.exercise;
    const AimMode mode = exercise.task().mode;
    const char* label = mode == AimMode::given   ? "bloom_aim.confirm.given"
                        : mode == AimMode::solve ? "bloom_aim.confirm.solve"
                                                 : "bloom_aim.confirm.aim";
    Widget button = page.button(
        "aim-confirm", page.tr(exercise.pending() ? "bloom_aim.pending" : label),
        [&exercise] { exercise.commit(); }, {palette::gold, palette::outline},
        exercise.pending() ? Symbol::none : Symbol::tick);
    button.wants_focus = mode == AimMode::given || mode == AimMode::cards;
    return std::move(button).enabled(exercise.can_commit());
}

} // namespace chalkade::bloom::aim
