#pragma once

#include "tests/client/headless/headless.hpp"

#include <functional>
#include <set>
#include <string>
#include <vector>

namespace chalkade::test {

struct Drawing {
    std::string name;
    Rect view_box;
};

/// What one call drew.
struct Picture {
    std::set<std::string> sprites;
    /// Round every sprite's viewBox.
    Rect bounds;
    std::vector<Vertex> vertices;
};

/// The real canvas, with a sprite for each SVG file of BLOOM's figures.
class Studio {
public:
    Studio();

    const std::vector<Drawing>& drawings() const { return drawings_; }
    Picture draw(const std::function<void(Canvas&)>& figure);
    bool missed_a_sprite() const;

private:
    Headless client_;
    std::vector<Drawing> drawings_;
};

} // namespace chalkade::test
