#pragma once

#include "client/gfx/canvas.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade {

/// The colour that clears from a game's screen as it opens.
class FadeIn {
public:
    explicit FadeIn(Color color) : color_(color) {}

    void restart() { age_ = 0; }
    /// A pause stops the clock, and must not leave the screen blank.
    void update(float elapsed) { age_ = elapsed > 0 ? age_ + elapsed : seconds; }

    void draw(Canvas& canvas) const {
        if (age_ < seconds) {
            canvas.fill(canvas.bounds(), color_.faded(1 - ease::out(age_ / seconds)));
        }
    }

private:
    static constexpr float seconds = 0.3F;

    Color color_;
    float age_ = 0;
};

} // namespace chalkade
