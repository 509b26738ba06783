#include "client/games/doors/showcase.hpp"

#include "client/games/doors/trimmings.hpp"

namespace chalkade::doors {

Showcase lay_out_showcase(const Visit& visit, float scenery_share) {
    const Rect screen = visit.stage.screen();
    const float text_scale = visit.stage.text_scale();
    if (visit.upright()) {
        const float scale = std::min(screen.width / 800, screen.height / 1500) / text_scale;
        const float bottom = screen.height - 300 * scale;
        return {.backdrop = {screen, screen.height - 90 * scale, scale},
                .sheet = {screen_margin, menu_corner, screen.width - 2 * screen_margin,
                          bottom - menu_corner},
                .child = {{screen.center().x, screen.height - 34 * scale}, 1.1F * scale}};
    }
    const float scenery =
        screen.width * scenery_share / text_scale * (screen.height < 500 ? 0.7F : 1);
    const float scale = std::min(screen.height / 720, scenery / (1280 * scenery_share));
    const float width = std::min(screen.width - scenery - menu_corner, 820 * text_scale);
    return {.backdrop = {screen, screen.height - 150 * scale, scale},
            .sheet = {scenery, screen_margin, width, screen.height - 2 * screen_margin - 6},
            .child = {{scenery / 2, screen.height - 74 * scale}, 1.7F * scale}};
}

} // namespace chalkade::doors
