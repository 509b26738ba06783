#include "client/games/bloom/battle/look.hpp"

#include <array>
#include <vector>

namespace chalkade::bloom::battle {

ui::Widget words(std::string content, float size, Color color) {
    return ui::text(std::move(content), size, color).bold();
}

ui::Widget icon(std::string_view name, float side) {
    return ui::image(std::string("bloom/icons/").append(name), {side, side});
}

ui::Widget price_tag(const Battle& battle, std::int32_t price, float size) {
    const Color ink = price > battle.run().flowers ? palette::wrong : palette::outline;
    const std::string figures = std::to_string(price);
    size *= std::min(battle.stage.text_scale(), battle.compact() ? 1 : 1.4F);
    const float width = size * (1.1F + 0.64F * static_cast<float>(figures.size())) + 2;
    return ui::row(icon("flower", size * 1.1F), words(figures, battle.tight(size, 1), ink))
        .gap(2)
        .justify(ui::Align::center)
        .min_width(width);
}

ui::Widget action(const Battle& battle, std::string id, ui::Widget picture, std::string label,
                  ui::Action on_press, Color fill) {
    ui::Widget button = ui::pressable(std::move(id), label, std::move(on_press));
    button.layout.flow = ui::Flow::row;
    button.add(std::move(picture));
    const float size = battle.layout.arrangement == Arrangement::low ? 15 : 18;
    button.add(words(std::move(label), battle.tight(size, 1.4F)).grow());
    return std::move(button).align(ui::Align::center).gap(4).padding(8, 4).on(slab(fill));
}

ui::Widget square_key(std::string id, ui::Widget picture, std::string label, ui::Action on_press,
                      Color fill) {
    ui::Widget button = ui::pressable(std::move(id), std::move(label), std::move(on_press));
    button.add(std::move(picture));
    return std::move(button).centered().on(slab(fill));
}

Color health_color(float part) {
    return part > 0.55F ? healthy : part > 0.25F ? palette::gold : rgb(0xF0484F);
}

void draw_bar(Canvas& canvas, Rect rect, float part, Color fill) {
    const float rim = std::clamp(rect.height * 0.2F, 1.0F, 2.5F);
    canvas.box(rect, rect.height / 2, palette::outline);
    Rect filled = rect.inset(rim);
    canvas.box(filled, filled.height / 2, rgb(0x6B5570));
    if (part > 0) {
        filled.width = std::max(filled.height, filled.width * part);
        canvas.box(filled, filled.height / 2, fill);
    }
}

void draw_dashes(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color) {
    const int dashes = std::max(1, static_cast<int>((to - from).length() / (width * 4.5F)));
    const Vec2 stride = (to - from) * (1 / static_cast<float>(dashes));
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 start = from + stride * (static_cast<float>(dash) + 0.25F);
        canvas.line(start, start + stride * 0.5F, width, color);
    }
}

void draw_badge(Canvas& canvas, Vec2 center, float radius, ui::Symbol symbol, Color fill) {
    canvas.circle(center, radius + 2, white);
    canvas.circle(center, radius, fill);
    ui::draw_symbol(canvas, symbol, Rect::around(center, Vec2{radius, radius} * 1.3F), white);
}

void draw_owner_mark(Canvas& canvas, Vec2 center, float radius, std::int32_t slot) {
    constexpr std::array colors{rgb(0x2F8BFF), rgb(0xFF8A1F), rgb(0xF055C8), rgb(0x17C7B4)};
    constexpr std::array corner_counts{20, 3, 4, 5};
    const std::size_t which = static_cast<std::size_t>(slot) % colors.size();
    const int count = corner_counts.at(which);
    std::vector<Vec2> corners;
    for (int corner = 0; corner < count; ++corner) {
        const float turn = 2 * pi * static_cast<float>(corner) / static_cast<float>(count);
        corners.push_back(center + heading(turn - pi / 2) * (radius * (count > 5 ? 0.85F : 1.1F)));
    }
    if (count == 5) {
        canvas.star(center, radius * 1.45F, 0, palette::outline);
        canvas.star(center, radius * 1.05F, 0, colors.at(which));
        return;
    }
    canvas.polygon(corners, colors.at(which));
    canvas.path(corners, 2, palette::outline, true);
}

float lettering(const Battle& battle) {
    const float size = std::clamp(battle.frame.side() * 0.37F, 12.0F, 20.0F);
    return std::round(size * std::min(battle.stage.text_scale(), battle.compact() ? 1.2F : 1.5F));
}

void draw_plate(Canvas& canvas, Rect rect, Color fill, Color edge) {
    const float radius = std::min(10.0F, rect.height / 2);
    canvas.box(rect.moved({0, 2}), radius, palette::outline.faded(0.3F));
    canvas.box(rect, radius, fill);
    canvas.outline(rect, radius, 2, edge);
}

void draw_tag(Canvas& canvas, const Battle& battle, Vec2 foot, std::string_view text, Color fill,
              Color ink) {
    const TextStyle style{lettering(battle), ink, true};
    const Vec2 size{canvas.text_width(text, style) + style.size, style.size * 1.55F};
    const Rect plate =
        kept_inside(Rect::around(foot - Vec2{0, size.y / 2}, size), battle.layout.board);
    draw_plate(canvas, plate, fill);
    canvas.text(text, plate.center(), style);
}

} // namespace chalkade::bloom::battle
