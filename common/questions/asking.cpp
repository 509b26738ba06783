#include "common/questions/asking.hpp"

#include <algorithm>

namespace chalkade {

const BankOutline::Shelf& shelf_drawn(const std::vector<BankOutline::Shelf>& shelves,
                                      std::uint32_t draw) {
    std::uint32_t questions = 0;
    for (const BankOutline::Shelf& shelf : shelves) {
        questions += shelf.questions;
    }
    std::uint32_t place = draw % std::max(questions, 1U);
    for (const BankOutline::Shelf& shelf : shelves) {
        if (place < shelf.questions) {
            return shelf;
        }
        place -= shelf.questions;
    }
    return shelves.front();
}

} // namespace chalkade
