// What stardust buys.
#include "client/games/pizza/hall/pages.hpp"
#include "client/games/pizza/look/trimmings.hpp"

namespace chalkade::pizza {
namespace {

using namespace ui;

std::string price_text(const Visit& visit, const Lore& lore) {
    return visit.tr("pizza.hall.price", {{"price", lore.price}});
}

Widget spell_card(const Visit& visit, Spell spell) {
    const Hall& hall = visit.scene.hall;
    const Lore& lore = hall.spells[index_of(spell)];
    const bool open = lore.rank > 0;
    const std::string name = visit.tr(key_of(spell));
    Widget face = card(
        "spell-" + std::string(name_of(spell)), open ? name : name + ". " + price_text(visit, lore),
        [&visit, spell] { visit.send(TakeSpell{spell}); }, hall.spell == spell);
    face.role = Role::radio;
    face.checked = hall.spell == spell;
    const bool in_reach = open || lore.price <= hall.stardust;
    face.add(row(pixel_art(icon_of(spell), {48, 48}, in_reach ? white : rgb(0x6F6A90))).centered());
    if (!open) {
        face.add(amount("stardust", lore.price, 17));
    } else if (!visit.compact()) {
        face.add(words(name, 17).bold());
    }
    face.paint_over = [open, chosen = hall.spell == spell](Canvas& canvas,
                                                           const WidgetState& state) {
        const Rect corner{state.rect.right() - 24, state.rect.y + 5, 19, 19};
        if (!open) {
            draw_pixel_art(canvas, "pizza/hud/lock", corner);
        } else if (chosen) {
            draw_symbol(canvas, Symbol::tick, corner, palette::gold);
        }
    };
    return std::move(face).padding(4, 6).justify(Align::center).grow();
}

Widget talent_card(const Visit& visit, Talent talent) {
    const Lore& lore = visit.scene.hall.talents[index_of(talent)];
    const bool mastered = lore.rank >= lore.most;
    const std::string name = visit.tr(key_of(talent));
    const std::string what = visit.tr(key_of(talent) + ".text");
    const std::string cost = mastered ? visit.tr("pizza.hall.mastered") : price_text(visit, lore);
    Widget face = card(
        "talent-" + std::string(name_of(talent)), name + ". " + what + " " + cost,
        [&visit, talent] { visit.send(Learn{talent}); },
        !mastered && lore.price <= visit.scene.hall.stardust);
    face.value = std::to_string(lore.rank) + "/" + std::to_string(lore.most);
    face.layout.flow = Flow::row;
    face.add(pixel_art(icon_of(talent), {48, 48}));
    face.add(column(words(name, 20).bold(), words(what, 16, palette::soft_ink))
                 .text_align(TextAlign::left)
                 .grow());
    Widget pips = Widget().size(68, 9).painted([lore](Canvas& canvas, const WidgetState& state) {
        draw_pips(canvas, state.rect, lore.rank, lore.most);
    });
    face.add(column(mastered ? symbol(Symbol::tick, 24, palette::mint)
                             : amount("stardust", lore.price, 19),
                    std::move(pips))
                 .gap(6));
    return std::move(face).align(Align::center).gap(8).padding(10, 8).grow();
}

} // namespace

Widget spell_shelf(const Visit& visit) {
    Widget shelf = row().gap(8).align(Align::stretch);
    for (std::uint8_t spell = 0; spell < spell_count; ++spell) {
        shelf.add(spell_card(visit, Spell{spell}));
    }
    const std::string key = key_of(visit.scene.hall.spell);
    const std::string about =
        (visit.compact() ? visit.tr(key) + ": " : "") + visit.tr(key + ".text");
    return column(std::move(shelf), words(about, 17, palette::soft_ink).named("spell-text")).gap(6);
}

Widget talent_list(const Visit& visit) {
    const std::size_t across = visit.stage.screen().width >= 800 * visit.stage.text_scale() ? 2 : 1;
    Widget list = column().gap(10);
    for (std::uint8_t talent = 0; talent < talent_count; ++talent) {
        if (talent % across == 0) {
            list.add(row().gap(10).align(Align::stretch));
        }
        list.children.back().add(talent_card(visit, Talent{talent}));
    }
    return list;
}

} // namespace chalkade::pizza
