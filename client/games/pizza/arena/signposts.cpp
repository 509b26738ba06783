#include "client/games/pizza/arena/signposts.hpp"

#include "client/games/pizza/arena/props.hpp"
#include "client/games/pizza/look/trimmings.hpp"

namespace chalkade::pizza {
namespace {

/// Clear of the HUD along the top.
constexpr ui::Insets rim{44, 116, 44, 44};

void draw_signpost(Canvas& canvas, Vec2 target, const std::string& sprite, Color color) {
    const Rect screen = canvas.bounds();
    if (screen.contains(target)) {
        return;
    }
    const Vec2 way = target - screen.center();
    const Vec2 half = screen.size() * 0.5F;
    const float across = (half.x - rim.left) / std::max(std::abs(way.x), 1.0F);
    const float down =
        (half.y - (way.y < 0 ? rim.top : rim.bottom)) / std::max(std::abs(way.y), 1.0F);
    const Vec2 at = screen.center() + way * std::min(across, down);
    canvas.circle(at, 21, palette::night.faded(0.75F));
    canvas.ring(at, 21, 2, color);
    draw_pixel_art(canvas, sprite, Rect::around(at, {32, 32}));
    canvas.sprite("pizza/fx/arrow", at + way * (31 / way.length()),
                  {.scale = {2, 2}, .turn = std::atan2(way.y, way.x), .tint = color});
}

} // namespace

void draw_signposts(Canvas& canvas, const Camera& camera, const std::vector<MageFigure>& mages,
                    const Scene& scene) {
    for (const PickupSeen& pickup : scene.run.pickups) {
        if (pickup.kind >= PickupSeen::Kind::journal) {
            draw_signpost(canvas, camera.on_screen(pictured(pickup.at)), sprite_of(pickup.kind),
                          palette::violet);
        }
    }
    for (std::size_t slot = 0; slot < mages.size(); ++slot) {
        const MageFigure& mage = mages[slot];
        const bool fallen = mage.seen().health == 0;
        if (mage.seen().connected) {
            draw_signpost(canvas, camera.on_screen(mage.at()),
                          "pizza/mage/" + std::to_string(slot) + (fallen ? "/fallen" : "/idle_0"),
                          fallen ? palette::danger : mage.robe());
        }
    }
}

} // namespace chalkade::pizza
