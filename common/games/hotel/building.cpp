#include "common/games/hotel/building.hpp"

#include <algorithm>
#include <string_view>

namespace chalkade::hotel {
namespace {

constexpr std::string_view haunting = "cCkdzsh";
constexpr Length tall = body * 3 / 2;

bool ends_patrol(Part part) {
    return height_of(part) > 0 || part == Part::doorway || part == Part::gap ||
           part == Part::trapdoor || part == Part::trampoline || part == Part::desk;
}

} // namespace

Length height_of(Part part) {
    switch (part) {
    case Part::square:
    case Part::step:
        return cell;
    case Part::back_left:
    case Part::back_right:
    case Part::stem:
    case Part::wing:
        return tall;
    default:
        return 0;
    }
}

Building::Building(std::vector<std::string> plan, bool moody_cabinets)
    : plan_(std::move(plan)), moody_cabinets_(moody_cabinets) {
    plan_.resize(std::clamp<std::size_t>(plan_.size(), 1, most_floors));
    const std::size_t width = std::clamp<std::size_t>(plan_.front().size(), 1, most_columns);
    for (std::string& line : plan_) {
        line.resize(width, static_cast<char>(Part::floor));
    }
    for (std::int32_t floor = 0; floor < floors(); ++floor) {
        for (std::int32_t column = 0; column < columns(); ++column) {
            if (haunting.find(static_cast<char>(at(floor, column))) == std::string_view::npos) {
                continue;
            }
            std::int32_t first = column;
            std::int32_t last = column;
            while (first > 0 && !ends_patrol(at(floor, first - 1))) {
                --first;
            }
            while (last + 1 < columns() && !ends_patrol(at(floor, last + 1))) {
                ++last;
            }
            haunts_.push_back({at(floor, column),
                               {middle_of(column), floor * storey},
                               middle_of(first),
                               middle_of(last)});
        }
    }
}

std::vector<Place> Building::places_of(Part part) const {
    std::vector<Place> places;
    for (std::int32_t floor = 0; floor < floors(); ++floor) {
        for (std::int32_t column = 0; column < columns(); ++column) {
            if (at(floor, column) == part) {
                places.push_back({middle_of(column), floor * storey});
            }
        }
    }
    return places;
}

Building Building::emptied() const {
    Building empty = *this;
    empty.haunts_.clear();
    return empty;
}

Building::Solids Building::solids_in(std::int32_t floor, std::int32_t column, bool rising) const {
    const Length base = floor * storey;
    const auto from_to = [&](Length bottom, Length top) {
        return Box{column * cell, base + bottom, (column + 1) * cell, base + top};
    };
    const Box whole = from_to(-slab, storey - slab);
    const Box ground = floor == 0 ? from_to(-slab, 0) : Box{};
    if (floor < 0 || column < -garden_cells || column >= columns() + shaft_cells ||
        (floor >= floors() && column >= -1)) {
        return {whole};
    }
    if (column == -1 && floor == 0) {
        return {ground, from_to(doorway_height, storey - slab)};
    }
    if (column == -1) {
        return has_window(floor) ? Solids{from_to(-slab, sill_height),
                                          from_to(sill_height + window_height, storey - slab)}
                                 : Solids{whole};
    }
    if (column < 0 || column >= columns()) {
        return {ground};
    }
    const Part part = at(floor, column);
    if (floor > 0 && (part == Part::gap || (part == Part::trapdoor && !rising))) {
        return {};
    }
    if (part == Part::doorway) {
        return {from_to(-slab, 0), from_to(doorway_height, storey - slab)};
    }
    if (part == Part::wing) {
        return {from_to(-slab, 0), from_to(tall - slab, tall)};
    }
    return {from_to(-slab, height_of(part))};
}

} // namespace chalkade::hotel
