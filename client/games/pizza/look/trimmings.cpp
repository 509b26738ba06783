#include "client/games/pizza/look/trimmings.hpp"

#include "client/gfx/easing.hpp"
#include "client/shell/game/game_labels.hpp"
#include "client/shell/game/game_sheet.hpp"

namespace chalkade::pizza {

using namespace ui;

void draw_pixel_art(Canvas& canvas, std::string_view sprite, Rect room, Color tint, bool cover) {
    const Vec2 size = canvas.sprite_size(sprite);
    if (size.x <= 0) {
        return;
    }
    const float density = canvas.device_pixels_per_unit();
    const Vec2 fit{room.width * density / size.x, room.height * density / size.y};
    const float times =
        cover ? std::ceil(std::max(fit.x, fit.y)) : std::floor(std::min(fit.x, fit.y) + 0.02F);
    canvas.sprite_over(sprite,
                       Rect::around(room.center(), size * (std::max(times, 1.0F) / density)), tint);
}

void draw_backdrop(Canvas& canvas, std::string_view sprite, float dimmed) {
    if (canvas.sprite_size(sprite).x <= 0) {
        canvas.fill(canvas.bounds(), palette::night);
    }
    draw_pixel_art(canvas, sprite, canvas.bounds(), mix(white, palette::night, dimmed), true);
}

void draw_pips(Canvas& canvas, Rect room, std::int32_t filled, std::int32_t count) {
    const float step = room.height * 1.4F;
    for (std::int32_t pip = 0; pip < count; ++pip) {
        const float offset = static_cast<float>(2 * pip + 1 - count) * step / 2;
        const Rect mark = Rect::around(room.center() + Vec2{offset, 0}, {room.height, room.height});
        if (pip < filled) {
            canvas.box(mark, 1, palette::gold);
        } else {
            canvas.outline(mark, 1, 2, palette::edge);
        }
    }
}

void draw_bar(Canvas& canvas, Rect room, float filled, Color top, Color bottom) {
    const Rect inner = room.inset(3);
    canvas.box(room, 4, palette::night.faded(0.85F));
    canvas.outline(room, 4, 2, palette::edge);
    canvas.gradient({inner.x, inner.y, inner.width * filled, inner.height}, top, bottom);
}

Widget pixel_art(std::string sprite, Vec2 size, Color tint) {
    return Widget()
        .size(size.x, size.y)
        .painted([name = std::move(sprite), tint](Canvas& canvas, const WidgetState& state) {
            draw_pixel_art(canvas, name, state.rect, tint);
        });
}

Widget words(std::string content, float size, Color color) {
    return text(std::move(content), size, color);
}

Widget title(std::string content, float size) {
    return heading(std::move(content), size, palette::gold);
}

Widget outlined(std::string content, float size, Color color) {
    return outlined_text(std::move(content), size, color, palette::night, size > 40 ? 4 : 2.5F);
}

Widget amount(std::string_view icon, std::int32_t number, float size) {
    const float side = size > 20 ? 32 : 18;
    return row(pixel_art("pizza/hud/" + std::string(icon), {side, side}),
               words(std::to_string(number), size).bold())
        .gap(6)
        .justify(Align::center);
}

Widget main_button(std::string id, std::string label, Action on_press, Symbol symbol) {
    return button(std::move(id), std::move(label), std::move(on_press),
                  {palette::gold, palette::night}, symbol)
        .on({palette::gold, palette::night, 3, 10, 6})
        .padding(18, 8)
        .sounding("pizza/confirm");
}

Widget side_button(std::string id, std::string label, Action on_press, std::string_view icon) {
    Widget face = card(std::move(id), label, std::move(on_press));
    face.layout.flow = Flow::row;
    if (!icon.empty()) {
        face.add(pixel_art("pizza/hud/" + std::string(icon), {32, 32}));
    }
    face.add(words(std::move(label), 19).bold());
    return std::move(face).gap(8).padding(14, 7).centered();
}

Widget card(std::string id, std::string label, Action on_press, bool chosen) {
    return pressable(std::move(id), std::move(label), std::move(on_press))
        .on(chosen ? chosen_surface : card_surface)
        .sounding("pizza/select");
}

Widget beckoning(const Visit& visit, Widget button) {
    button.surface = chosen_surface;
    button.paint_over = [calm = visit.stage.reduced_motion()](Canvas& canvas,
                                                              const WidgetState& state) {
        const float hop = calm ? 0 : 5 * ease::arc(std::fmod(state.age, 1.0F));
        canvas.sprite("pizza/fx/alert", state.rect.at({1, 0}) + Vec2{-4, 4 - hop},
                      {.scale = {2, 2}});
    };
    return button;
}

Widget key_cap(const Visit& visit, Key usual) {
    return chalkade::key_cap(visit.stage, usual, {42, palette::ink, palette::night});
}

Widget sheet(const Visit& visit, const std::string& id, Widget head, Widget body, Widget foot,
             float width) {
    return game_sheet(visit.stage, {id, panel_surface, palette::night, width}, std::move(head),
                      std::move(body), std::move(foot));
}

bool affords_any(const Hall& hall, std::span<const Lore> lores) {
    return std::any_of(lores.begin(), lores.end(), [&](const Lore& lore) {
        return lore.rank < lore.most && lore.price <= hall.stardust;
    });
}

std::string icon_of(Ability ability) {
    return "pizza/ability/" + std::string(name_of(ability));
}

std::string icon_of(Talent talent) {
    return "pizza/talent/" + std::string(name_of(talent));
}

std::string icon_of(Spell spell) {
    return "pizza/spell/" + std::string(name_of(spell));
}

std::string key_of(Ability ability) {
    return "pizza.ability." + std::string(name_of(ability));
}

std::string key_of(Talent talent) {
    return "pizza.talent." + std::string(name_of(talent));
}

std::string key_of(Spell spell) {
    return "pizza.spell." + std::string(name_of(spell));
}

} // namespace chalkade::pizza
