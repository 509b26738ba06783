#include "client/games/bloom/battle/pins.hpp"

#include "client/ui/widgets.hpp"
#include "common/core/enums.hpp"

#include <array>
#include <cstdlib>

namespace chalkade::bloom::battle {
namespace {

struct Pin {
    Point at;
    std::string id;
    std::string label;
    ui::Action on_press;
};

ui::Action confirming(Plan& plan, Point point) {
    return [&plan, point] {
        plan.point_at(point);
        plan.confirm();
    };
}

std::vector<Pin> place_pins(const Battle& battle, Plan& plan) {
    std::vector<Pin> pins;
    for (const Point place : plan.suggested()) {
        pins.push_back({place, "place-" + std::to_string(pins.size() + 1),
                        battle.tr("bloom.plan.build_at", {{"point", battle.written(place)}}),
                        confirming(plan, place)});
    }
    return pins;
}

std::vector<Pin> target_pins(const Battle& battle, Plan& plan) {
    std::vector<Pin> pins;
    for (const Target& target : plan.targets()) {
        pins.push_back({target.point, "target-" + std::to_string(pins.size() + 1),
                        target_label(battle, *plan.tower(), target.point) + ": " +
                            words_for(battle, target.use),
                        confirming(plan, target.point)});
    }
    return pins;
}

/// Those that ask for the player come first, and so are never crowded out by the others.
std::vector<Pin> tower_pins(const Battle& battle, Plan& plan) {
    std::vector<Pin> pins;
    for (const bool calling : {true, false}) {
        for (const TowerSeen& tower : battle.run().towers) {
            if (calling == (tower.mine && (!tower.aim || tower.infected()))) {
                pins.push_back({tower.at, tower_id(tower), tower_label(battle, tower),
                                [&plan, id = tower.id] { plan.select(id); }});
            }
        }
    }
    return pins;
}

} // namespace

ui::Widget board_pins(const Battle& battle, Plan& plan) {
    std::vector<Pin> pins = plan.step() == Plan::Step::placing     ? place_pins(battle, plan)
                            : plan.step() == Plan::Step::targeting ? target_pins(battle, plan)
                                                                   : tower_pins(battle, plan);
    const BoardFrame frame(battle.frame.axes(), battle.layout.board);
    std::vector<Vec2> positions;
    positions.reserve(pins.size());
    for (const Pin& pin : pins) {
        positions.push_back(frame.at(pin.at));
    }
    const std::vector<std::optional<Rect>> rects = spaced_pins(positions, battle.layout.board);
    ui::Widget board = ui::stack();
    for (std::size_t index = 0; index < pins.size(); ++index) {
        if (const std::optional<Rect>& rect = rects[index]) {
            Pin& pin = pins[index];
            ui::Widget widget = ui::pressable(pin.id, pin.label, std::move(pin.on_press)).at(*rect);
            widget.leaves_pointer = true;
            board.add(std::move(widget));
        }
    }
    return board;
}

std::string tower_id(const TowerSeen& tower) {
    return "tower-" + std::to_string(tower.id);
}

std::string tower_label(const Battle& battle, const TowerSeen& tower) {
    const std::string state = tower.infected() ? battle.tr("bloom.panel.infected")
                              : tower.aim      ? battle.written(*tower.aim)
                                               : battle.tr("bloom.panel.unaimed");
    return battle.tr("bloom.plan.tower", {{"tower", battle.name("bloom.tower.", tower.kind)},
                                          {"point", battle.written(tower.at)},
                                          {"state", state}});
}

std::string target_label(const Battle& battle, const TowerSeen& tower, Point point) {
    if (aimed_by_function(tower.kind)) {
        return battle.written(point);
    }
    const Point way{point.x - tower.at.x, point.y - tower.at.y};
    const std::string across =
        battle.tr(way.x < 0 ? "bloom.plan.left" : "bloom.plan.right", {{"tiles", std::abs(way.x)}});
    return across + ", " +
           battle.tr(way.y < 0 ? "bloom.plan.down" : "bloom.plan.up", {{"tiles", std::abs(way.y)}});
}

std::string words_for(const Battle& battle, Obstacle obstacle) {
    constexpr std::array keys{"bloom.obstacle.off_the_board", "bloom.obstacle.on_the_road",
                              "bloom.obstacle.rock",          "bloom.obstacle.water",
                              "bloom.obstacle.castle",        "bloom.obstacle.taken",
                              "bloom.obstacle.far",           "bloom.obstacle.no_target"};
    return battle.tr(keys.at(number_in(obstacle)));
}

std::string words_for(const Battle& battle, Miss miss) {
    constexpr std::array keys{"bloom.miss.vertical",     "bloom.miss.out_of_range",
                              "bloom.miss.off_the_road", "bloom.miss.slope",
                              "bloom.miss.intercept",    "bloom.miss.own_place"};
    return battle.tr(keys.at(number_in(miss)));
}

std::string words_for(const Battle& battle, Target::Use use) {
    constexpr std::array keys{"bloom.use.own_gathering", "bloom.use.other_gathering",
                              "bloom.use.along_the_road", "bloom.use.passing"};
    return battle.tr(keys.at(number_in(use)));
}

} // namespace chalkade::bloom::battle
