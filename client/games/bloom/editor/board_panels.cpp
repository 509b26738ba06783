#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/panels.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "common/games/bloom/level/bounds.hpp"

#include <array>

namespace chalkade::bloom::editor {
namespace {

using namespace ui;

constexpr std::array tower_kinds{TowerKind::drop, TowerKind::bomb, TowerKind::beam,
                                 TowerKind::mist};
constexpr std::array ammo_kinds{Ammo::herbicide, Ammo::pesticide, Ammo::tornado, Ammo::bees};
constexpr std::array<std::int32_t, 16> flower_stops{
    0, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500, 600, 800, 1'000, 1'500, bounds::flowers};

const char* road_advice(const Bench& bench, const Pencil& pencil) {
    if (pencil.held()) {
        return "bloom_editor.road.held";
    }
    return bench.level().ground.road.empty() ? "bloom_editor.road.start"
                                             : "bloom_editor.road.go_on";
}

/// Of a cell that holds "Pommitorn" on one line.
constexpr float long_name_width = 116;

Widget tower_tools(Bench& bench) {
    std::vector<Option> tools;
    for (const TowerKind kind : tower_kinds) {
        tools.push_back({id_for("place-", kind), named(bench, "bloom.tower.", kind), icon_of(kind),
                         bench.tower == kind, [&bench, kind] { bench.tower = kind; }});
    }
    return options(bench, Role::radio, std::move(tools), long_name_width);
}

/// A checkbox for each kind that the level's list may hold.
template <typename Kind>
Widget stock(Bench& bench, const char* id, const char* names, const std::array<Kind, 4>& kinds,
             std::vector<Kind> Level::*list, float least) {
    std::vector<Option> all;
    for (const Kind kind : kinds) {
        const auto flip = [&bench, kind, list, most = kinds.size()] {
            bench.edit([&](Level& level) { switch_item(level.*list, kind, most); });
        };
        all.push_back({id_for(id, kind), named(bench, names, kind), icon_of(kind),
                       holds(bench.level().*list, kind), flip});
    }
    return options(bench, Role::checkbox, std::move(all), least);
}

Widget combo_choice(Bench& bench) {
    std::vector<Option> boosts;
    for (const Boost boost : {Boost::attack, Boost::defence}) {
        boosts.push_back({id_for("combo-", boost), named(bench, "bloom_editor.combo.", boost), "",
                          bench.level().combo == boost, [&bench, boost] {
                              bench.edit([&](Level& level) { level.combo = boost; });
                          }});
    }
    return options(bench, Role::radio, std::move(boosts), 116);
}

} // namespace

Widget road_panel(Bench& bench, const Pencil& pencil) {
    const bool laid = !bench.level().ground.road.empty();
    const auto clear = [&bench] { bench.edit([](Level& level) { level.ground.road.clear(); }); };
    const auto shorten = [&bench] {
        bench.edit([](Level& level) { level.ground.road.pop_back(); });
    };
    return column(
        caption(bench, bench.tr("bloom_editor.road.title")),
        words(bench, bench.tr(road_advice(bench, pencil)))
            .named("advice")
            .described(Role::status, ""),
        action(bench, "new-road", bench.tr("bloom_editor.road.new"), icon("bloom/editor/road"),
               clear, palette::gold)
            .enabled(laid),
        action(bench, "shorten-road", bench.tr("bloom_editor.road.shorten"),
               icon("bloom/icons/remove"), shorten)
            .enabled(laid),
        note(bench, icon("bloom/icons/castle"), bench.tr("bloom_editor.road.castle"),
             palette::soft_ink),
        note(bench, icon("bloom/icons/editor"), bench.tr("bloom_editor.steps"), palette::soft_ink));
}

Widget land_panel(Bench& bench) {
    std::vector<Option> brushes;
    for (const Terrain kind : {Terrain::water, Terrain::rock, Terrain::mud, Terrain::grass}) {
        brushes.push_back({id_for("brush-", kind), named(bench, "bloom.terrain.", kind),
                           icon_of(kind), bench.brush == kind,
                           [&bench, kind] { bench.brush = kind; }});
    }
    constexpr std::array<std::pair<Land, const char*>, 3> looks{
        {{Land::meadow, "bloom/land/meadow/apple_tree"},
         {Land::marsh, "bloom/land/marsh/willow"},
         {Land::crags, "bloom/land/crags/crag"}}};
    std::vector<Option> lands;
    for (const auto& look : looks) {
        const Land land = look.first;
        lands.push_back({id_for("land-", land), named(bench, "bloom.land.", land), look.second,
                         bench.level().ground.land == land, [&bench, land] {
                             bench.edit([&](Level& level) { level.ground.land = land; });
                         }});
    }
    return column(caption(bench, bench.tr("bloom_editor.land.title")),
                  options(bench, Role::radio, std::move(brushes), 56),
                  words(bench, named(bench, "bloom_editor.terrain.", bench.brush)),
                  caption(bench, bench.tr("bloom_editor.land.look")),
                  options(bench, Role::radio, std::move(lands), 96));
}

Widget axes_panel(Bench& bench) {
    constexpr std::array<std::pair<const char*, Axes>, 3> usual{
        {{"corner", {0, 0}},
         {"bottom", {-board_width / 2, 0}},
         {"middle", {-board_width / 2, -board_height / 2}}}};
    std::vector<Option> origins;
    for (const auto& origin : usual) {
        const std::string name = origin.first;
        const Axes axes = origin.second;
        origins.push_back({"origin-" + name, bench.tr("bloom_editor.origin." + name), "",
                           bench.level().ground.axes == axes,
                           [&bench, axes] { bench.change(with_axes(bench.level(), axes)); }});
    }
    return column(caption(bench, bench.tr("bloom_editor.axes.title")),
                  words(bench, bench.tr("bloom_editor.axes.advice")),
                  options(bench, Role::radio, std::move(origins), 200),
                  words(bench, bench.tr("bloom_editor.axes.why"), palette::soft_ink));
}

Widget towers_panel(Bench& bench) {
    const Level& now = bench.level();
    return column(
        caption(bench, bench.tr("bloom_editor.towers.title")), tower_tools(bench),
        words(bench, bench.tr("bloom_editor.towers.advice")),
        caption(bench, bench.tr("bloom_editor.towers.tray")),
        stock(bench, "tray-", "bloom.tower.", tower_kinds, &Level::tray, long_name_width),
        stepper(bench, {"flowers", bench.tr("bloom_editor.towers.flowers"),
                        std::to_string(now.flowers), now.flowers, flower_stops, bounds::flowers,
                        [](Level& level, std::int32_t flowers) { level.flowers = flowers; }}),
        switch_for(bench, "upgrades", bench.tr("bloom_editor.towers.upgrades"), now.upgrades,
                   [](Level& level, bool on) { level.upgrades = on; }),
        caption(bench, bench.tr("bloom_editor.towers.ammo")),
        stock(bench, "ammo-", "bloom.ammo.", ammo_kinds, &Level::ammo, long_name_width),
        caption(bench, bench.tr("bloom_editor.towers.combo")), combo_choice(bench));
}

} // namespace chalkade::bloom::editor
