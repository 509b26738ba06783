#include "common/games/hotel/bot/distances.hpp"

#include <algorithm>
#include <cstdlib>

namespace chalkade::hotel {
namespace {

constexpr std::int32_t cell_steps = 9;
constexpr std::int32_t spring_steps = 70;
constexpr std::int32_t drop_steps = 35;
constexpr std::int32_t bush_column = (flower_bush_left + flower_bush_right) / 2 / cell;
constexpr Length falling_speed = 150;
/// In cells.
constexpr std::int32_t longest_leap = 2;

bool is_hole(Part part) {
    return part == Part::gap || part == Part::trapdoor;
}

std::int32_t steps_across(Length from, Length to) {
    return std::abs(from - to) * cell_steps / cell;
}

} // namespace

Distances::Distances(const Building& building, Place goal, bool by_lift)
    : building_(&building), by_lift_(by_lift),
      steps_(index_of(building.floors(), -garden_cells), no_way) {
    steps_[index_of(goal.y / storey, divided_down(goal.x, cell))] = 0;
    const std::int32_t across = building.columns() + garden_cells;
    for (bool changed = true; changed;) {
        changed = false;
        for (std::int32_t floor = 0; floor < building.floors(); ++floor) {
            // Once each way along the floor.
            for (std::int32_t turn = 0; turn < 2 * across; ++turn) {
                const std::int32_t column = std::min(turn, 2 * across - 1 - turn) - garden_cells;
                std::int32_t& known = steps_[index_of(floor, column)];
                if (const std::int32_t steps = best_way_from(floor, column); steps < known) {
                    known = steps;
                    changed = true;
                }
            }
        }
    }
}

std::size_t Distances::index_of(std::int32_t floor, std::int32_t column) const {
    const std::int32_t index =
        floor * (building_->columns() + garden_cells) + column + garden_cells;
    return static_cast<std::size_t>(index);
}

std::int32_t Distances::from(std::int32_t floor, std::int32_t column) const {
    const bool inside = floor >= 0 && floor < building_->floors() && column >= -garden_cells &&
                        column < building_->columns();
    return inside ? steps_[index_of(floor, column)] : no_way;
}

bool Distances::can_cross(std::int32_t floor, std::int32_t from, std::int32_t to) const {
    if (floor > 0 && std::min(from, to) < (building_->has_window(floor) ? -1 : 0)) {
        return false;
    }
    const Length reach = height_of(building_->at(floor, from)) + body;
    for (std::int32_t column = std::min(from, to); column <= std::max(from, to); ++column) {
        if (height_of(building_->at(floor, column)) > reach) {
            return false;
        }
    }
    return true;
}

std::int32_t Distances::best_way_from(std::int32_t floor, std::int32_t column) const {
    const Building& building = *building_;
    const Part part = building.at(floor, column);
    std::int32_t best = no_way;
    for (std::int32_t to = column - longest_leap; to <= column + longest_leap; ++to) {
        if (to != column && can_cross(floor, column, to)) {
            best = std::min(best, from(floor, to) + std::abs(to - column) * cell_steps);
        }
    }
    if (part == Part::trampoline) {
        best = std::min(best, from(floor + 1, column) + spring_steps);
    }
    if (is_hole(part) && !is_hole(building.at(floor - 1, column))) {
        best = std::min(best, from(floor - 1, column) + drop_steps);
    }
    if (column == -1 && building.has_window(floor)) {
        best = std::min(best, from(0, bush_column) + 50 + floor * storey / falling_speed);
    }
    for (std::int32_t top = 1;
         by_lift_ && floor == 0 && column == building.columns() - 1 && top < building.floors();
         ++top) {
        const std::int32_t longest_wait = 2 * building.lift_top() / lift_speed;
        best = std::min(best, from(top, column) + longest_wait + top * storey / lift_speed + 40);
    }
    return best;
}

std::int32_t Distances::from_shaft(const Winston& winston) const {
    const Building& building = *building_;
    const std::int32_t edge = building.columns() - 1;
    const std::int32_t out = steps_across(winston.at.x, middle_of(edge));
    const Length lift = building.lift_at(winston.clock);
    const bool rising = building.lift_at(winston.clock + 1) > lift;
    const Length to_bottom = rising ? 2 * building.lift_top() - lift : lift;
    const bool aboard = winston.at.y >= lift - body / 8;
    std::int32_t best = from(0, edge) + out + (aboard && lift > body ? to_bottom / lift_speed : 0);
    for (std::int32_t floor = 1; by_lift_ && floor < building.floors(); ++floor) {
        const Length height = floor * storey;
        Length ride = to_bottom + height;
        if (aboard && lift >= height && lift < height + 2 * body) {
            ride = 0;
        } else if (aboard && lift >= height) {
            ride = to_bottom - height - 2 * body;
        } else if (aboard && rising) {
            ride = height - lift;
        }
        best = std::min(best, from(floor, edge) + out + ride / lift_speed);
    }
    return best;
}

std::int32_t Distances::from(const Winston& winston) const {
    const Place at = winston.at;
    if (at.x >= building_->shaft_left()) {
        return from_shaft(winston);
    }
    if (winston.out_of_window) {
        return from(0, bush_column) + steps_across(at.x, middle_of(bush_column)) +
               at.y / falling_speed;
    }
    const bool springs = winston.footing == Footing::springing;
    const std::int32_t floor = divided_down(springs ? winston.fell_from : at.y, storey);
    const std::int32_t column = divided_down(at.x, cell);
    const Length height = at.y - floor * storey;
    std::int32_t best = no_way;
    for (std::int32_t near = column - 1; near <= column + 1; ++near) {
        // Under a T's wing, or beside an L's back, the top is out of reach.
        const Length reach = std::max(height, 0) + (winston.grounded() ? body : body / 4);
        if (height_of(building_->at(floor, near)) <= std::max(reach, cell)) {
            best = std::min(best, from(floor, near) + steps_across(at.x, middle_of(near)));
        }
    }
    return best + std::max(-height, 0) / falling_speed;
}

} // namespace chalkade::hotel
