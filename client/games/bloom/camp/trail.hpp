#pragma once

#include "client/games/bloom/camp/scenery.hpp"
#include "common/games/bloom/camp.hpp"

#include <cstdint>
#include <vector>

namespace chalkade::bloom::camp {

/// A world's winding path on the map, and the country round it.
class Trail {
public:
    Trail() = default;
    /// Its stops keep inside `room`, and its scenery fills `screen`.
    Trail(std::int32_t world, Rect room, Rect screen);

    bool suits(std::int32_t world, Rect room, Rect screen) const {
        return world == world_ && room == room_ && screen == screen_;
    }
    /// A level's toadstool is this wide.
    float stop_side() const { return side_; }
    /// Where a level's toadstool stands. A fraction lies on the path between two levels.
    Vec2 at(float level) const;

    /// All but the toadstools, which are widgets. The plague lies round uncleared levels.
    void draw(Canvas& canvas, const Camp& camp, float seconds) const;

private:
    struct Planted {
        Prop prop;
        Vec2 foot;
    };

    float scale() const { return side_ / 100; }
    float horizon() const;
    Vec2 palace() const;
    void plant();
    void draw_path(Canvas& canvas) const;

    std::int32_t world_ = 0;
    Rect room_;
    Rect screen_;
    float side_ = 0;
    /// A point off the screen, the stops, and another such point if a world follows.
    std::vector<Vec2> knots_;
    std::vector<Vec2> path_;
    /// From the back to the front.
    std::vector<Planted> props_;
};

} // namespace chalkade::bloom::camp
