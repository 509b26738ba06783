#include "common/games/hotel/rules/plan_lint.hpp"

#include "common/games/hotel/bot/distances.hpp"

#include <algorithm>
#include <string_view>

namespace chalkade::hotel::rules {
namespace {

constexpr std::int32_t room_cells = 10;
constexpr std::size_t most_haunts = 40;
constexpr std::int32_t corridor_cells = 2 * room_cells + 1;

/// Empty if the part fits its neighbours.
std::string_view misfit(const Building& building, std::int32_t floor, std::int32_t column) {
    const Part left = building.at(floor, column - 1);
    const Part right = building.at(floor, column + 1);
    const auto unless = [](bool fits, std::string_view problem) {
        return fits ? std::string_view() : problem;
    };
    switch (building.at(floor, column)) {
    case Part::back_left:
        return unless(right == Part::step, "an L needs its step beside it: L_");
    case Part::back_right:
        return unless(left == Part::step, "a J needs its step beside it: _J");
    case Part::step:
        return unless(left == Part::back_left || right == Part::back_right,
                      "a step belongs to an L: L_ or _J");
    case Part::stem:
        return unless(left == Part::wing && right == Part::wing, "a T needs both its wings: -T-");
    case Part::wing:
        return unless(left == Part::stem || right == Part::stem, "a wing belongs to a T: -T-");
    case Part::trampoline:
        return unless(building.at(floor + 1, column) == Part::gap,
                      "a trampoline needs a gap (o) in the floor above it");
    case Part::gap:
        return unless(building.at(floor - 1, column) == Part::trampoline,
                      "a gap needs a trampoline (^) under it");
    case Part::trapdoor:
        return unless(floor > 0 && (left == Part::trapdoor) != (right == Part::trapdoor),
                      "a trapdoor is two cells wide (vv), and not on the ground floor");
    case Part::desk:
        return unless(floor == 0 && column < room_cells,
                      "the desk belongs in the lobby, at the bottom left");
    default:
        return {};
    }
}

PlanFault fault_at(Place place, std::string problem) {
    return {place.y / storey, place.x / cell, std::move(problem)};
}

std::optional<PlanFault> find_misfit(const Building& building) {
    for (std::int32_t floor = building.floors() - 1; floor >= 0; --floor) {
        for (std::int32_t column = 0, start = 0; column <= building.columns(); ++column) {
            if (column == building.columns() || building.at(floor, column) == Part::doorway) {
                if (column - start != room_cells && column - start != corridor_cells) {
                    return PlanFault{floor, start,
                                     "a room is 10 cells long and a corridor 21, but this is " +
                                         std::to_string(column - start)};
                }
                start = column + 1;
            } else if (const std::string_view problem = misfit(building, floor, column);
                       !problem.empty()) {
                return PlanFault{floor, column, std::string(problem)};
            }
        }
    }
    return std::nullopt;
}

std::optional<PlanFault> find_dead_end(const Building& building, Place desk) {
    for (const Part part : {Part::door, Part::power_spot}) {
        for (const Place place : building.places_of(part)) {
            if (Distances(building, place).from(0, desk.x / cell) >= Distances::no_way) {
                return fault_at(place, "Winston can't get here from the lobby");
            }
        }
    }
    // The elevator also goes down, so a floor's right end is as good as the lobby.
    std::vector<Distances> ways_out{Distances(building, desk)};
    const Length last = middle_of(building.columns() - 1);
    for (std::int32_t floor = 1; floor < building.floors(); ++floor) {
        ways_out.emplace_back(building, Place{last, floor * storey});
    }
    for (std::int32_t floor = 0; floor < building.floors(); ++floor) {
        for (std::int32_t column = 0; column < building.columns(); ++column) {
            const auto leads_out = [&](const Distances& way) {
                return way.from(floor, column) < Distances::no_way;
            };
            if (std::none_of(ways_out.begin(), floor == 0 ? ways_out.begin() + 1 : ways_out.end(),
                             leads_out)) {
                return PlanFault{floor, column, "Winston would be trapped here"};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<PlanFault> find_fault(const Building& building) {
    if (std::optional<PlanFault> fault = find_misfit(building)) {
        return fault;
    }
    const std::vector<Place> desks = building.places_of(Part::desk);
    if (desks.size() != 1) {
        return fault_at(desks.empty() ? Place{} : desks[1], "the lobby needs exactly one desk (B)");
    }
    const std::vector<Place> doors = building.places_of(Part::door);
    if (doors.size() < 2 || doors.size() > most_doors) {
        return fault_at(doors.empty() ? Place{} : doors.back(), "a level has 2 to 8 doors (D)");
    }
    if (building.haunts().size() > most_haunts) {
        return fault_at(building.haunts().back().home, "a level has at most 40 haunts and hazards");
    }
    return find_dead_end(building, desks.front());
}

} // namespace chalkade::hotel::rules
