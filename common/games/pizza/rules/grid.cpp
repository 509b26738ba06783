#include "common/games/pizza/rules/grid.hpp"

namespace chalkade::pizza::rules {

void Grid::reserve(std::size_t discs) {
    discs_.reserve(discs);
}

void Grid::clear() {
    for (const Disc& disc : discs_) {
        firsts_[place_of(cell_of(disc.at.x), cell_of(disc.at.y))] = -1;
    }
    discs_.clear();
}

void Grid::add(Spot at, Length radius) {
    std::int16_t& first = firsts_[place_of(cell_of(at.x), cell_of(at.y))];
    discs_.push_back({at, radius, first});
    first = static_cast<std::int16_t>(discs_.size() - 1);
}

} // namespace chalkade::pizza::rules
