#include "client/games/bloom/editor/draft.hpp"

#include <utility>

namespace chalkade::bloom::editor {

Level starter_level() {
    using enum BloomerKind;
    Level level;
    level.ground.axes = {-board_width / 2, 0};
    level.ground.road = {{-10, 8}, {-6, 8}, {-2, 4}, {4, 4}, {8, 8}};
    for (const Point point : {Point{-9, 2}, {-8, 2}, {-7, 2}, {-8, 3}, {-7, 3}}) {
        level.ground.set_terrain(point, Terrain::water);
    }
    for (const Point point : {Point{2, 10}, {3, 10}, {3, 11}}) {
        level.ground.set_terrain(point, Terrain::rock);
    }
    level.aiming.modes = {AimMode::cards};
    level.aiming.slopes = {-3, -2, -1, 0, 1, 2, 3};
    level.flowers = 150;
    level.tray = {TowerKind::drop, TowerKind::bomb};
    level.waves = {Wave{{{sprout, 5, 2'000}, {thorn, 2, 2'000}}},
                   Wave{{{sprout, 8, 1'500}, {thorn, 2, 1'500}}},
                   Wave{{{thorn, 3, 1'200}, {sprout, 10, 1'200}}}};
    return level;
}

bool Draft::change(Level next, std::string_view stroke) {
    if (next == level_) {
        return false;
    }
    if (stroke.empty() || stroke != stroke_) {
        if (past_.size() == most_undone) {
            past_.erase(past_.begin());
        }
        past_.push_back(std::move(level_));
    }
    level_ = std::move(next);
    stroke_ = stroke;
    undone_.clear();
    return true;
}

void Draft::step(std::vector<Level>& from, std::vector<Level>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(level_, std::move(from.back())));
        from.pop_back();
    }
    end_stroke();
}

} // namespace chalkade::bloom::editor
