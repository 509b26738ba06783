#include "common/games/pizza/rules/grid.hpp"

namespace chalkade::pizza::rules {

void Grid::reserve(std::size_t discs) {
    discs_.reserve(discs);
    sorted_.reserve(discs);
}

void Grid::clear() {
    for (const Disc& disc : discs_) {
        cells_[disc.place] = {};
    }
    discs_.clear();
}

void Grid::add(Spot at, Length radius) {
    const auto place = static_cast<std::uint16_t>(place_of(cell_of(at.x), cell_of(at.y)));
    discs_.push_back({at, radius, static_cast<std::uint16_t>(discs_.size()), place});
    ++cells_[place].count;
}

void Grid::sort() {
    sorted_.resize(discs_.size());
    std::uint16_t end = 0;
    for (const Disc& disc : discs_) {
        // A cell is filled from its end, so `first` is 0 only before its first disc or after its
        // last.
        Cell& cell = cells_[disc.place];
        if (cell.first == 0) {
            end += cell.count;
            cell.first = end;
        }
        sorted_[--cell.first] = disc;
    }
}

} // namespace chalkade::pizza::rules
