#include "client/games/bloom/battle/dock.hpp"

#include "client/games/bloom/battle/hand.hpp"
#include "client/games/bloom/battle/look.hpp"
#include "client/games/bloom/battle/panels.hpp"
#include "client/games/bloom/battle/pins.hpp"
#include "common/core/enums.hpp"

namespace chalkade::bloom::battle {
namespace {

using Step = Plan::Step;

constexpr float gap = 6;
constexpr float roomy_dock = 580;
constexpr float tallest_strategist = 200;

bool is_low(const Battle& battle) {
    return battle.layout.arrangement == Arrangement::low;
}

/// The cards stand two or more to a row, and have no room for names.
bool small_cards(const Battle& battle) {
    const std::size_t cards = battle.run().shop.towers.size();
    if (is_low(battle)) {
        return cards > 1;
    }
    return cards > 2 && (battle.compact() || battle.layout.dock.height < roomy_dock);
}

ui::Widget tower_picture(const Battle& battle, TowerKind kind, float height) {
    return ui::Widget()
        .size(height * 0.85F, height)
        .painted([&battle, kind](Canvas& canvas, const ui::WidgetState& state) {
            const float side = state.rect.height * 0.86F / tower_height(1);
            draw_tower(canvas, state.rect.at({0.5F, 0.88F}), side,
                       {.kind = kind, .muzzle = pi * 1.15F, .seconds = battle.sway()});
        });
}

ui::Widget card(const Battle& battle, Plan& plan, const TowerOffer& offer, int number) {
    const std::string name = battle.name("bloom.tower.", offer.kind);
    const bool in_hand = plan.step() == Step::placing && plan.kind() == offer.kind;
    const bool usable = battle.planning() && offer.price <= battle.run().flowers;
    ui::Widget widget = ui::pressable(tray_id(offer.kind), name,
                                      [&plan, kind = offer.kind] { plan.take_from_tray(kind); });
    widget.value = battle.stage.translator().count("bloom.hud.flowers", offer.price);
    widget.leaves_pointer = true;
    widget.layout.flow = ui::Flow::row;
    const bool crowded = battle.run().shop.towers.size() > 2;
    if (small_cards(battle)) {
        widget.add(tower_picture(battle, offer.kind, 34));
        widget.add(price_tag(battle, offer.price, 13));
    } else {
        const float picture = battle.compact() ? 44 : crowded ? 46 : 64;
        const float size = battle.compact() || crowded ? 16 : 19;
        widget.add(tower_picture(battle, offer.kind, picture));
        widget.add(ui::column(words(name, battle.tight(size)), price_tag(battle, offer.price, size))
                       .grow());
    }
    return std::move(widget)
        .centered()
        .padding(small_cards(battle) ? 2 : 8, 2)
        .on(slab(in_hand  ? palette::gold
                 : usable ? palette::paper
                          : spent))
        .enabled(usable)
        .shortcut(digit_key(number))
        .grow();
}

ui::Widget tray(const Battle& battle, Plan& plan) {
    const std::size_t across = battle.layout.arrangement == Arrangement::tall ? 4
                               : small_cards(battle)                          ? 2
                                                                              : 1;
    ui::Widget rows = ui::column().gap(gap);
    int number = 0;
    for (const TowerOffer& offer : battle.run().shop.towers) {
        if (rows.children.empty() || rows.children.back().children.size() == across) {
            rows.add(ui::row().gap(gap).align(ui::Align::stretch));
        }
        rows.children.back().add(card(battle, plan, offer, ++number));
    }
    return battle.compact() ? std::move(rows) : std::move(rows).padding(8).on(panel_surface);
}

/// The button has the arrow keys, so it is also the keyboard's cursor on the grid.
ui::Widget cursor_controls(const Battle& battle, Plan& plan) {
    const bool placing = plan.step() != Step::targeting;
    const bool sound = placing ? !plan.obstacle() : plan.target() != nullptr;
    const std::string point = placing ? battle.written(plan.cursor())
                                      : target_label(battle, *plan.tower(), plan.cursor());
    const std::string told =
        battle.tr(placing ? "bloom.plan.build_at" : "bloom.plan.aim_at", {{"point", point}});
    ui::Widget confirm =
        action(
            battle, "confirm-point",
            ui::symbol(sound ? ui::Symbol::tick : ui::Symbol::cross, 20, palette::outline),
            battle.tr(placing ? "bloom.plan.build" : "bloom.plan.aim"), [&plan] { plan.confirm(); },
            sound ? palette::go_green : spent)
            .described(Role::button, told)
            .autofocus();
    confirm.on_arrow = [&plan](Vec2 way) { plan.steer(way); };
    ui::Widget cancel = square_key("cancel", ui::symbol(ui::Symbol::back, 22, palette::outline),
                                   battle.tr("bloom.keys.cancel"), [&plan] { plan.cancel(); })
                            .width(50)
                            .shortcut(keys::cancel)
                            .sounding("shell/cancel");
    return ui::row(std::move(cancel), std::move(confirm).grow())
        .gap(gap)
        .align(ui::Align::stretch)
        .min_height(battle.compact() ? 50 : 60);
}

ui::Widget start_button(Battle& battle) {
    const RunSeen& run = battle.run();
    const auto slot = static_cast<std::size_t>(battle.scene.slot);
    const bool ready = slot < battle.scene.players.size() && battle.scene.players[slot].ready;
    const bool armed = std::any_of(run.towers.begin(), run.towers.end(), [](const TowerSeen& each) {
        return each.aim && !each.infected();
    });
    const std::string label = battle.tr(!battle.shared() ? "bloom.dock.start"
                                        : ready          ? "bloom.dock.waiting"
                                                         : "bloom.dock.ready");
    return action(
               battle, "start-wave",
               ui::symbol(ready ? ui::Symbol::tick : ui::Symbol::play, 24, palette::outline), label,
               [&battle] { battle.send(StartWave{}); }, armed && !ready ? palette::go_green : spent)
        .font_size(battle.tight(battle.compact() ? 17 : 22))
        .min_height(battle.compact() ? 50 : 60)
        .enabled(!ready)
        .shortcut(keys::start_wave);
}

ui::Widget pace_controls(Battle& battle) {
    const Pace now = battle.scene.run.pace;
    const Pace next = enum_up_to(Pace::fastest, number_in(now) % 3 + 1);
    ui::Widget paces = ui::row().gap(gap);
    for (const Pace pace : {Pace::normal, Pace::fast, Pace::fastest}) {
        const int times = number_in(pace);
        ui::Widget arrows = ui::row();
        for (int arrow = 0; arrow < times; ++arrow) {
            arrows.add(ui::symbol(ui::Symbol::play, is_low(battle) ? 14 : 18, palette::outline));
        }
        ui::Widget key = square_key(
            "pace-" + std::to_string(times), std::move(arrows),
            battle.tr("bloom.dock.pace", {{"times", times}}),
            [&battle, pace] { battle.send(SetPace{pace}); },
            pace == now ? palette::gold : palette::paper);
        key.role = Role::radio;
        key.checked = pace == now;
        key.surface->edge_width = pace == now ? 5 : 3;
        paces.add(std::move(key)
                      .height(battle.compact() ? 50 : 60)
                      .grow()
                      .shortcut(pace == next ? keys::faster : Key::none));
    }
    return paces;
}

ui::Widget players(const Battle& battle) {
    ui::Widget marks = ui::row().gap(4).justify(ui::Align::center);
    std::int32_t slot = 0;
    for (const Player& player : battle.scene.players) {
        const bool own = slot == battle.scene.slot;
        const std::string name = own ? battle.tr("bloom.dock.you")
                                     : battle.tr("bloom.dock.player", {{"number", slot + 1}});
        const std::string_view state = !player.connected ? "bloom.dock.player_away"
                                       : player.ready    ? "bloom.dock.player_ready"
                                                         : "bloom.dock.player_planning";
        ui::Widget mark = ui::row(ui::Widget().size(26, 26).painted(
            [slot, ready = player.ready](Canvas& canvas, const ui::WidgetState& shown) {
                draw_owner_mark(canvas, shown.rect.center(), 10, slot);
                if (ready) {
                    draw_badge(canvas, shown.rect.at({0.9F, 0.2F}), 7, ui::Symbol::tick,
                               palette::right);
                }
            }));
        if (own) {
            mark.add(words(name, battle.tight(15, 1)));
        }
        marks.add(std::move(mark)
                      .gap(4)
                      .faded(player.connected ? 1 : 0.3F)
                      .named("player-" + std::to_string(++slot))
                      .described(Role::image, battle.tr(state, {{"player", name}})));
    }
    return std::move(marks).padding(4, 3).on(chip_surface);
}

ui::Widget speech(const Battle& battle, const Advice& advice) {
    if (advice.words.empty()) {
        return {};
    }
    const float size = is_low(battle) ? 14 : battle.compact() ? 16 : 19;
    ui::Widget said = words(advice.words, battle.tight(size, 1.6F),
                            advice.objects ? palette::wrong : palette::outline)
                          .named("advice")
                          .described(Role::status, "");
    ui::Widget bubble = ui::column(ui::column(std::move(said)).scroll("advice-words"))
                            .padding(battle.compact() ? 8 : 12, battle.compact() ? 4 : 8)
                            .on({white, palette::outline, 3, 18, 0, true});
    if (!is_low(battle)) {
        const bool beside = battle.compact();
        bubble.paint = [beside](Canvas& canvas, const ui::WidgetState& state) {
            const Vec2 root = state.rect.at(beside ? Vec2{1, 0.5F} : Vec2{0.35F, 1});
            const Vec2 out = beside ? Vec2{1, 0} : Vec2{0, 1};
            const Vec2 along{out.y, out.x};
            const std::array tail{root - along * 10 - out * 3, root + out * 14 + along * 8,
                                  root + along * 10 - out * 3};
            canvas.polygon(tail, white);
            canvas.path(tail, 3, palette::outline);
        };
    }
    // A new id for new words makes them pop.
    return std::move(bubble)
        .named("said-" + std::to_string(std::hash<std::string>()(advice.words)))
        .pop_in();
}

/// He takes what room is left, and stays away when that is too little.
ui::Widget strategist(const Battle& battle, Stance stance) {
    return ui::Widget().painted([&battle, stance](Canvas& canvas, const ui::WidgetState& state) {
        const float height =
            std::min({state.rect.height, state.rect.width * 1.3F, tallest_strategist});
        if (height > (battle.compact() ? 48 : 90)) {
            draw_strategist(canvas, state.rect.at({0.56F, 0.98F}), height, battle.scene.camp.outfit,
                            stance, battle.sway());
        }
    });
}

ui::Widget counsel(const Battle& battle, const Advice& advice) {
    if (battle.layout.arrangement == Arrangement::tall) {
        return ui::row(ui::column(speech(battle, advice)).justify(ui::Align::center).grow(),
                       strategist(battle, advice.stance).width(96))
            .align(ui::Align::stretch)
            .gap(10)
            .grow();
    }
    return ui::column(speech(battle, advice),
                      strategist(battle, advice.stance).grow().max_height(tallest_strategist))

        .justify(ui::Align::end)
        .grow();
}

std::optional<ui::Widget> open_panel(Battle& battle, Plan& plan) {
    if (plan.step() == Step::scouting) {
        return forecast_panel(battle, plan);
    }
    if (plan.step() == Step::trapping) {
        return trap_panel(battle, plan);
    }
    return plan.step() == Step::inspecting ? std::optional(tower_panel(battle, plan))
                                           : std::nullopt;
}

} // namespace

ui::Widget dock(Battle& battle, Plan& plan, const Advice& advice) {
    const bool steering = plan.has_cursor() || plan.step() == Step::building;
    std::optional<ui::Widget> panel = open_panel(battle, plan);
    const bool has_panel = panel.has_value();
    const bool fills_dock = has_panel && battle.compact();
    ui::Widget parts = ui::column();
    if (panel) {
        parts.add(std::move(*panel));
    } else if (!battle.run().shop.towers.empty() &&
               (!battle.compact() || (battle.planning() && plan.step() != Step::targeting))) {
        parts.add(tray(battle, plan));
    }
    if (battle.shared() && !steering && !fills_dock) {
        parts.add(players(battle));
    }
    if (steering) {
        parts.add(cursor_controls(battle, plan));
    } else if (battle.planning() && !fills_dock) {
        parts.add(start_button(battle));
    } else if (battle.phase() == Phase::wave) {
        parts.add(pace_controls(battle));
    }
    if (!has_panel) {
        parts.add(counsel(battle, advice));
    } else if (!fills_dock) {
        parts.add(strategist(battle, advice.stance).grow());
    }
    return std::move(parts)
        .gap(battle.compact() ? gap : 10)
        .padding(battle.compact() ? gap : 8, gap)
        .at(battle.layout.dock);
}

} // namespace chalkade::bloom::battle
