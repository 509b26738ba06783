#pragma once

#include "client/games/hotel/play/drama.hpp"

namespace chalkade::hotel {

/// One frame of a shift, without its HUD.
struct Picture {
    const Visit& visit;
    const Timeline& timeline;
    const Drama& drama;
    const Camera& camera;
    std::optional<Part> speaker;

    void draw(Canvas& canvas) const;

private:
    void draw_house(Canvas& canvas, const Instant& now) const;
    void draw_finds(Canvas& canvas, const Instant& now) const;
    void draw_rivals(Canvas& canvas) const;
    void draw_winston(Canvas& canvas, const Instant& now) const;
    void draw_darkness(Canvas& canvas) const;
    void draw_signpost(Canvas& canvas, const Instant& now) const;
    void draw_cheers(Canvas& canvas) const;
};

} // namespace chalkade::hotel
