#pragma once

#include "client/games/pizza/arena/moment.hpp"

namespace chalkade::pizza {

/// One mage as he is drawn, with what circles him.
class MageFigure {
public:
    explicit MageFigure(std::int32_t slot);

    /// `seen` has the stride and the aim to show, which for the viewer are the predicted ones.
    void follow(const MageSeen& seen, Vec2 at, const Moment& moment);
    void flinch() { since_hurt_ = 0; }

    Vec2 at() const { return at_; }
    const MageSeen& seen() const { return seen_; }
    Color robe() const;

    /// The ring at his feet, or the one in which a friend revives him.
    void draw_under(Canvas& canvas, bool mine) const;
    void add_to(Uprights& uprights) const;
    /// He shows through the crowd, under his shield, his health or his dash's recharge.
    void draw_over(Canvas& canvas, bool mine) const;

private:
    const std::string& sprite() const;

    std::int32_t slot_;
    MageSeen seen_;
    Vec2 at_;
    float facing_ = 1;
    float step_ = 0;
    float seconds_ = 0;
    float since_hurt_ = 1;
    float since_ghost_ = 0;
};

} // namespace chalkade::pizza
