#pragma once

#include "client/games/doors/figures.hpp"
#include "client/games/doors/scenery.hpp"
#include "client/games/doors/screen.hpp"

namespace chalkade::doors {

/// A screen that shows the child beside a sheet of paper, or under it on an upright screen.
struct Showcase {
    Backdrop backdrop;
    Rect sheet;
    Footing child;
};

/// `scenery_share` is the part of a wide screen's width that the sheet leaves free.
Showcase lay_out_showcase(const Visit& visit, float scenery_share);

} // namespace chalkade::doors
