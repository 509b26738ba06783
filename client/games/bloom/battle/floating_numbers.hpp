#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/gfx/canvas.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace chalkade::bloom::battle {

/// The amounts that rise from a hit, a bite or a refund.
class FloatingNumbers {
public:
    enum class Kind : std::uint8_t { hit, strong_hit, bite, refund };
    struct Number {
        Kind kind = Kind::hit;
        Place at;
        std::int32_t amount = 0;
        float age = 0;

        std::string text() const;
    };

    /// One that would cover another of its kind is added to it: 10 beside 10 reads as 1010.
    void add(Kind kind, Place at, std::int32_t amount);
    void update(float elapsed);

    const std::vector<Number>& shown() const { return numbers_; }
    /// `calm` keeps them still.
    void draw(Canvas& canvas, const BoardFrame& frame, bool calm) const;

private:
    std::vector<Number> numbers_;
};

} // namespace chalkade::bloom::battle
