#include "client/games/doors/trimmings.hpp"

#include "client/games/doors/palette.hpp"
#include "client/gfx/easing.hpp"
#include "client/ui/widgets.hpp"

#include <utility>

namespace chalkade::doors {
namespace {

std::vector<Color> confetti_colors() {
    return {palette::sun,  palette::coral, palette::teal,
            palette::blue, palette::lilac, palette::orange};
}

} // namespace

ui::Widget counter_chip(const Visit& visit, std::string id, std::string label, std::string sprite,
                        std::string figures, float jolt) {
    const bool narrow = visit.stage.screen().width < 480;
    const float picture_width = narrow ? 33 : 40;
    const float end = narrow ? 9 : 13;
    const float size = narrow ? 20 : 24 * std::min(visit.stage.text_scale(), 1.5F);
    const float width = picture_width + end + 0.57F * size * static_cast<float>(figures.size());
    const float swell = 1 + 0.22F * ease::arc(jolt);
    auto paint = [=, sprite = std::move(sprite),
                  figures = std::move(figures)](Canvas& canvas, const ui::WidgetState& state) {
        const Rect& rect = state.rect;
        canvas.sprite_within(sprite, {rect.x + 8, rect.y + 9, picture_width - 10, 30});
        canvas.text(figures, {(rect.x + picture_width + rect.right() - end) / 2, rect.center().y},
                    {.size = size, .color = palette::ink, .bold = true});
    };
    return ui::stack()
        .named(std::move(id))
        .described(Role::status, std::move(label))
        .size(width, chip_height)
        .on(ui::theme::chip)
        .painted(std::move(paint))
        .posed({.scale = {swell, swell}});
}

ui::Widget coin_chip(const Visit& visit, std::int32_t coins, float jolt) {
    return counter_chip(visit, "coins", visit.stage.translator().count("doors.coins", coins),
                        "doors/hud/coin", std::to_string(coins), visit.calm() ? 0 : jolt);
}

ui::Widget chalk(std::string words, float size) {
    return ui::text(std::move(words), size, palette::chalk).bold();
}

ui::Widget button_row() {
    return ui::row().wrap().gap(10).justify(ui::Align::center);
}

ui::Widget fitted(const Visit& visit, ui::Widget buttons) {
    const Rect screen = visit.stage.screen();
    if (std::min(screen.width, screen.height) >= 500) {
        return buttons;
    }
    return std::move(buttons).font_size(22 - 8 * (visit.stage.text_scale() - 1));
}

ui::Widget sheet(const Visit& visit, Rect area, ui::Widget body, ui::Widget buttons) {
    const bool roomy = area.width > 500 && area.height > 400 && visit.stage.text_scale() < 1.4F;
    // The scroll bar runs in this margin.
    body = std::move(body).padding(11, 2);
    ui::Widget paper = ui::column(std::move(body), fitted(visit, std::move(buttons)))
                           .gap(roomy ? 14 : 8)
                           .padding(roomy ? 14 : 5, roomy ? 22 : 11)
                           .max_height(area.height)
                           .on(ui::theme::panel)
                           .named("sheet")
                           .pop_in();
    return ui::column(std::move(paper)).justify(ui::Align::center).at(area);
}

void throw_confetti(Stage& stage, Vec2 from, int count) {
    stage.burst({.at = from,
                 .count = count,
                 .shape = ParticleShape::confetti,
                 .colors = confetti_colors(),
                 .speed = 560,
                 .spread = 2.2F,
                 .seconds = 1.3F});
}

void rain_confetti(Stage& stage) {
    const Rect screen = stage.screen();
    stage.burst({.at = screen.at({0.5F, 0}),
                 .area = {screen.width, 40},
                 .count = static_cast<int>(screen.width / 24),
                 .shape = ParticleShape::confetti,
                 .colors = confetti_colors(),
                 .speed = 140,
                 .gravity = 240,
                 .seconds = 2.6F});
}

void throw_stars(Stage& stage, Vec2 from) {
    stage.burst({.at = from, .count = 10, .sprite = "doors/hud/star", .size = 46, .speed = 520});
}

} // namespace chalkade::doors
