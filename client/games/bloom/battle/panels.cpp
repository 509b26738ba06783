#include "client/games/bloom/battle/panels.hpp"

#include "client/games/bloom/battle/advice.hpp"
#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/battle/pins.hpp"
#include "common/games/bloom/maths/formula.hpp"

namespace chalkade::bloom::battle {
namespace {

float small_text(const Battle& battle) {
    return battle.tight(battle.compact() ? 14 : 16, 1.5F);
}

ui::Widget note(const Battle& battle, std::string text) {
    return ui::text(std::move(text), small_text(battle), palette::outline);
}

/// Each list has an id of its own, or it would open as far down as the last was scrolled.
ui::Widget panel(const Battle& battle, Plan& plan, const std::string& id, ui::Widget head,
                 ui::Widget list) {
    ui::Widget close = square_key("cancel", ui::symbol(ui::Symbol::cross, 20, palette::outline),
                                  battle.tr("bloom.keys.cancel"), [&plan] { plan.cancel(); })
                           .size(48, 48)
                           .shortcut(keys::cancel)
                           .sounding("shell/cancel");
    ui::Widget top = ui::row(std::move(head).grow(), std::move(close)).gap(4);
    // The scroll bar runs in the right margin.
    top.layout.padding.right = list.layout.padding.right = 9;
    ui::Widget sheet = ui::column(std::move(top), std::move(list).gap(6).scroll(id + "-list"));
    sheet.layout.padding = {9, 8, 3, 8};
    return std::move(sheet).gap(6).on(panel_surface).named(id).pop_in();
}

/// A double press buys once.
ui::Action order(Battle& battle, Command command) {
    return [&battle, command = std::move(command)] {
        if (!battle.stage.pending()) {
            battle.send(command);
        }
    };
}

ui::Widget purchase(Battle& battle, const std::string& id, std::string_view picture,
                    std::string_view key, std::int32_t price, ui::Action buy) {
    const bool affordable = price <= battle.run().flowers;
    ui::Widget button = action(battle, id, icon(picture, 26), battle.tr(key), std::move(buy),
                               affordable ? palette::paper : spent);
    button.value = battle.stage.translator().count("bloom.hud.flowers", price);
    button.add(price_tag(battle, price, 15));
    return button;
}

ui::Widget facts(const Battle& battle, const TowerSeen& tower) {
    const float part = share(tower.health, tower.full_health);
    const std::string health =
        std::to_string(tower.health) + " / " + std::to_string(tower.full_health);
    ui::Widget gauge = ui::Widget().height(22).described(Role::image, health);
    gauge.paint = [part, health](Canvas& canvas, const ui::WidgetState& state) {
        draw_bar(canvas, state.rect, part, health_color(part));
        canvas.text(health, state.rect.center(),
                    {15, white, true, TextAlign::center, palette::outline, 2});
    };
    const bool bonus = tower.aim && tower.aim->bonus;
    const std::string strength =
        battle.tr(bonus ? "bloom.panel.damage_with_bonus" : "bloom.panel.damage",
                  {{"damage", tower.damage}, {"rank", tower.rank}});
    const std::string state = tower.infected() ? battle.tr("bloom.panel.infected")
                              : tower.aim      ? battle.written(*tower.aim)
                                               : battle.tr("bloom.panel.unaimed");
    return ui::column(words(state, battle.tight(19, 1.3F)), std::move(gauge),
                      note(battle, strength))
        .gap(2);
}

/// One of the things that a tower can be loaded with. The one that it has is ticked.
ui::Widget fitting(Battle& battle, std::string id, const std::string& picture, std::string label,
                   std::int32_t price, bool has, Command command) {
    ui::Widget face = ui::column(ui::image(picture, {28, 28})).align(ui::Align::center);
    face.add(has ? ui::symbol(ui::Symbol::tick, 17, palette::right) : price_tag(battle, price, 13));
    const Color fill = has ? pale_gold : price <= battle.run().flowers ? palette::paper : spent;
    ui::Widget key = square_key(std::move(id), std::move(face), std::move(label),
                                has ? [] {} : order(battle, std::move(command)), fill)
                         .min_width(battle.compact() ? 48 : 58)
                         .min_height(60)
                         .padding(2, 2);
    key.role = Role::radio;
    key.checked = has;
    return key;
}

ui::Widget shelf() {
    return ui::row().wrap().gap(5).justify(ui::Align::center);
}

void add_ammunition(Battle& battle, const TowerSeen& tower, ui::Widget& list) {
    std::vector<Offer<Ammo>> offers = battle.run().shop.ammo;
    if (offers.empty()) {
        return;
    }
    offers.insert(offers.begin(), {Ammo::water});
    ui::Widget keys = shelf();
    for (const Offer<Ammo>& offer : offers) {
        ui::Widget key = fitting(battle, std::string("ammo-").append(name_of(offer.item)),
                                 icon_of(offer.item), battle.name("bloom.ammo.", offer.item),
                                 offer.price, tower.ammo == offer.item, Load{tower.id, offer.item});
        const std::vector<Forecast>& coming = battle.run().forecast;
        const auto weak =
            std::find_if(coming.begin(), coming.end(), [&offer](const Forecast& each) {
                return ammo_against(each.strain) == offer.item;
            });
        if (weak != coming.end()) {
            key.value = battle.tr("bloom.panel.good_against",
                                  {{"bloomer", battle.name("bloom.bloomer.", weak->kind)}});
            key.paint_over = [prey = icon_of(weak->kind)](Canvas& canvas,
                                                          const ui::WidgetState& state) {
                const Vec2 corner = state.rect.at({1, 0}) + Vec2{-7, 8};
                canvas.circle(corner, 12, palette::outline);
                canvas.circle(corner, 10.5F, palette::gold);
                canvas.sprite_within(prey, Rect::around(corner, {19, 19}));
            };
        }
        keys.add(std::move(key));
    }
    const std::string name = battle.name("bloom.ammo.", tower.ammo);
    const std::optional<Strain> strain = strain_weak_to(tower.ammo);
    list.add(note(battle, !strain ? battle.tr("bloom.panel.ammo")
                                  : battle.tr("bloom.panel.strong_against",
                                              {{"ammo", name},
                                               {"strain", battle.name("bloom.strain.", *strain)}}))
                 .bold());
    list.add(std::move(keys));
}

void add_elements(Battle& battle, const TowerSeen& tower, ui::Widget& list) {
    ui::Widget keys = shelf();
    for (const Offer<Element>& offer : battle.run().shop.elements) {
        keys.add(fitting(battle, std::string("element-").append(name_of(offer.item)),
                         icon_of(offer.item), battle.name("bloom.element.", offer.item),
                         offer.price, tower.element == offer.item, Infuse{tower.id, offer.item}));
    }
    if (!keys.children.empty()) {
        list.add(note(battle, battle.name("bloom.power.", tower.element)).bold());
        list.add(std::move(keys));
    }
}

void add_actions(Battle& battle, Plan& plan, const TowerSeen& tower, ui::Widget& list) {
    const RunSeen& run = battle.run();
    if (tower.infected()) {
        list.add(purchase(battle, "purify", "purify", "bloom.panel.purify", tower.purify_price,
                          order(battle, Purify{tower.id})));
        return;
    }
    if (tower.repair_price > 0) {
        list.add(purchase(battle, "repair", "repair", "bloom.panel.repair", tower.repair_price,
                          order(battle, Repair{tower.id})));
    }
    list.add(action(
        battle, "re-aim", icon("aim", 26),
        battle.tr(tower.aim ? "bloom.panel.aim_again" : "bloom.panel.aim"), [&plan] { plan.aim(); },
        tower.aim ? palette::paper : palette::gold));
    if (tower.upgrade_price > 0) {
        list.add(purchase(battle, "upgrade", "upgrade", "bloom.panel.upgrade", tower.upgrade_price,
                          order(battle, Upgrade{tower.id})));
    }
    add_ammunition(battle, tower, list);
    add_elements(battle, tower, list);
    if (run.shop.trap_price > 0 && tower.aim && tower.aim->line) {
        list.add(
            purchase(battle, "set-trap", "trap", "bloom.panel.trap", run.shop.trap_price, [&plan] {
                plan.plan_trap();
            }).enabled(run.shop.trap_price <= run.flowers));
    }
    if (!battle.dictated()) {
        ui::Widget remove = action(battle, "remove", icon("remove", 26),
                                   battle.tr("bloom.panel.remove", {{"refund", tower.refund}}),
                                   order(battle, Remove{tower.id}));
        remove.add(icon("flower", 17));
        list.add(std::move(remove));
    }
}

std::string unbroken(std::string point) {
    return point.replace(point.find(' '), 1, "\u00A0");
}

std::string crossing_with(const Battle& battle, const Task& task) {
    if (const Stretch* stretch = std::get_if<Stretch>(&task.meets)) {
        return battle.tr("bloom.trap.road", {{"from", unbroken(battle.written(stretch->from))},
                                             {"to", unbroken(battle.written(stretch->to))}});
    }
    return write_line(std::get<Line>(task.meets));
}

ui::Widget forecast_entry(const Battle& battle, const Forecast& coming) {
    const float size = small_text(battle);
    const std::string name = battle.name("bloom.bloomer.", coming.kind);
    const Ammo cure = ammo_against(coming.strain);
    const auto line = [&](const std::string& picture, std::string text) {
        return ui::row(ui::image(picture, {22, 22}),
                       note(battle, std::move(text)).text_align(TextAlign::left).grow())
            .gap(4);
    };
    return ui::column(
               ui::row(ui::image(icon_of(coming.kind), {36, 36}),
                       words(name + " ×" + std::to_string(coming.count), size * 1.15F).grow()),
               note(battle, battle.name("bloom.trait.", coming.kind)),
               line("bloom/icons/heart", std::to_string(coming.health)),
               line(icon_of(coming.strain),
                    battle.tr("bloom.forecast.strain",
                              {{"strain", battle.name("bloom.strain.", coming.strain)}})),
               line(icon_of(cure), battle.tr("bloom.forecast.weakness",
                                             {{"ammo", battle.name("bloom.ammo.", cure)}})))
        .padding(8, 6)
        .on({palette::paper, palette::outline, 2, 14});
}

} // namespace

ui::Widget tower_panel(Battle& battle, Plan& plan) {
    const TowerSeen& tower = *plan.tower();
    ui::Widget head = ui::pressable("next-tower", battle.tr("bloom.keys.next_tower"),
                                    [&plan] { plan.select_next(); });
    head.value = tower_label(battle, tower);
    head.layout.flow = ui::Flow::row;
    const float size = battle.tight(battle.layout.arrangement == Arrangement::low ? 13 : 15,
                                    battle.compact() ? 1 : 1.15F);
    head.add(ui::column(words(battle.name("bloom.tower.", tower.kind), size),
                        words(battle.written(tower.at), size))
                 .grow());
    head.add(ui::symbol(ui::Symbol::forward, 16, palette::outline));

    ui::Widget list = ui::column();
    if (!battle.compact()) {
        list.add(facts(battle, tower));
    }
    if (!tower.mine) {
        list.add(note(battle, battle.tr("bloom.refusal.not_your_tower")));
    } else if (!battle.planning()) {
        list.add(note(battle, battle.tr("bloom.refusal.wave_in_progress")));
    } else {
        add_actions(battle, plan, tower, list);
    }
    if (battle.compact()) {
        list.add(facts(battle, tower));
    }
    return panel(battle, plan, "panel-" + std::to_string(tower.id),
                 std::move(head)
                     .align(ui::Align::center)
                     .padding(6, 0)
                     .on(slab(palette::paper))
                     .shortcut(keys::next_tower),
                 std::move(list));
}

ui::Widget trap_panel(Battle& battle, Plan& plan) {
    ui::Widget list = ui::column(
        note(battle, battle.tr(plan.traps().empty() ? "bloom.trap.none" : "bloom.trap.choose")));
    std::int32_t choice = 0;
    for (const Task& task : plan.traps()) {
        const std::string number = std::to_string(choice + 1);
        list.add(action(battle, "trap-" + number,
                        words(number, battle.tight(20, 1), palette::plague).width(26),
                        crossing_with(battle, task),
                        order(battle, PlanTrap{plan.tower()->id, choice}))
                     .font_size(small_text(battle)));
        ++choice;
    }
    return panel(battle, plan, "traps", words(battle.tr("bloom.panel.trap"), battle.tight(19, 1)),
                 std::move(list));
}

ui::Widget forecast_panel(Battle& battle, Plan& plan) {
    ui::Widget list = ui::column();
    for (const Forecast& coming : battle.run().forecast) {
        list.add(forecast_entry(battle, coming));
    }
    return panel(battle, plan, "coming",
                 words(battle.tr("bloom.forecast.title"), battle.tight(19, 1)), std::move(list));
}

} // namespace chalkade::bloom::battle
