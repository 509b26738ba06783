#pragma once

namespace chalkade {

/// When action stops for a question or a choice, nothing that can be pressed should appear until
/// the player has stopped playing too. Otherwise a shot or a jump becomes an answer.
class HandsOff {
public:
    /// `pressed` says that they pressed something in this frame that would also work a menu.
    void update(float elapsed, bool pressed) {
        age_ += elapsed;
        since_press_ = pressed ? 0 : since_press_ + elapsed;
        done_ = done_ || age_ > longest || (age_ > shortest && since_press_ > quiet);
    }
    bool done() const { return done_; }

private:
    /// In seconds.
    static constexpr float shortest = 0.55F;
    static constexpr float quiet = 0.4F;
    static constexpr float longest = 2.5F;

    float age_ = 0;
    float since_press_ = 0;
    bool done_ = false;
};

} // namespace chalkade
