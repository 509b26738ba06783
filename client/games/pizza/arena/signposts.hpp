#pragma once

#include "client/games/pizza/arena/mages.hpp"

namespace chalkade::pizza {

/// At the screen's rim, in screen units: the way to each friend and fragment that is out of view.
void draw_signposts(Canvas& canvas, const Camera& camera, const std::vector<MageFigure>& mages,
                    const Scene& scene);

} // namespace chalkade::pizza
