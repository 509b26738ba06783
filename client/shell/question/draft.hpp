#pragma once

#include "common/questions/card.hpp"

namespace chalkade {

/// An answer that is typed or ticked but not given yet, and the try at a card that it is for.
struct Draft {
    std::uint32_t ask = 0;
    std::uint32_t tries = 0;
    Response response;

    bool operator==(const Draft&) const = default;
};

} // namespace chalkade
