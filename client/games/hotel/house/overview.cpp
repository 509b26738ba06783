#include "client/games/hotel/house/overview.hpp"

#include "client/games/hotel/house/cast.hpp"
#include "client/games/hotel/house/scenery.hpp"

namespace chalkade::hotel {

void draw_overview(Canvas& canvas, const Building& building, const Camera& camera, float seconds) {
    draw_sky(canvas, camera, seconds);
    const Canvas::Scope seen = canvas.transformed(camera.transform());
    const float steps = seconds * steps_per_second;
    const Instant now{steps, steps, seconds, false, pictured(Winston().at)};
    draw_garden(canvas, building, camera.view());
    draw_rooms(canvas, building, camera.view(), seconds);
    draw_doors(canvas, building, std::nullopt, 0);
    draw_structure(canvas, building, camera.view());
    draw_fittings(canvas, building, now);
    draw_haunts(canvas, building, {}, now);
    draw_flower_bush(canvas);
}

} // namespace chalkade::hotel
