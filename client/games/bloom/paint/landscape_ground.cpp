#include "client/games/bloom/paint/land_look.hpp"
#include "client/games/bloom/paint/land_road.hpp"
#include "client/games/bloom/paint/land_terrain.hpp"
#include "client/games/bloom/paint/landscape.hpp"

namespace chalkade::bloom {
namespace {

void draw_slab(Canvas& canvas, const LandLook& look, const BoardFrame& frame) {
    // The drawing has this much round its top face, and the front edge besides.
    constexpr float surround = 16;
    const Rect top = slab_top(frame);
    const Canvas::Scope as_drawn = canvas.transformed({top.origin(), art_scale(frame)});
    const Vec2 size = top.size() * (drawn_tile / frame.side());
    canvas.nine_slice(look.slab,
                      Rect{0, 0, size.x, size.y + slab_thickness * drawn_tile}.inset(-surround),
                      drawn_tile);
    for (std::int32_t column = 0; column <= board_width; ++column) {
        const float x = size.x / 2 + (static_cast<float>(column) - board_width / 2.0F) * drawn_tile;
        canvas.sprite("bloom/land/board/turf", {x, size.y + 1},
                      {.anchor = {0.5F, 0}, .tint = look.turf});
        if (const float chance = scatter(column, 0, 11); chance < 0.55F) {
            canvas.sprite("bloom/land/board/pebbles", {x + 40 * chance - 11, size.y + 10},
                          {.scale = {0.6F, 0.45F}, .tint = look.soil_stones});
        }
    }
}

void draw_drifts(Canvas& canvas, const LandLook& look, const BoardFrame& frame) {
    constexpr std::int32_t across = 4;
    constexpr std::int32_t down = 3;
    const Rect within = frame.grid().inset(0.9F * frame.side());
    for (std::int32_t row = 0; row < down; ++row) {
        for (std::int32_t column = 0; column < across; ++column) {
            const Vec2 part{(static_cast<float>(column) + scatter(column, row, 17)) / across,
                            (static_cast<float>(row) + scatter(column, row, 18)) / down};
            const bool light = (column + row) % 2 == 0;
            canvas.sprite("bloom/land/board/drift", within.at(part),
                          {.scale = art_scale(frame, 1.2F + 0.6F * scatter(column, row, 19)),
                           .turn = light ? 0 : pi,
                           .tint = light ? mix(look.ground, white, 0.16F)
                                         : mix(look.ground, look.turf, 0.13F)});
        }
    }
}

/// Sparse, faint and in the middles of tiles, so that nothing looks like a plotted point.
void draw_tufts(Canvas& canvas, Land land, const BoardFrame& frame) {
    const Color turf = look_of(land).turf;
    for (std::int32_t row = 0; row < board_height; ++row) {
        for (std::int32_t column = 0; column < board_width; ++column) {
            const float chance = scatter(column, row, 12);
            const Vec2 tiles{static_cast<float>(column) + 0.3F + 0.4F * scatter(column, row, 13),
                             static_cast<float>(row) + 0.3F + 0.4F * scatter(column, row, 14)};
            const Vec2 at = frame.grid().origin() + tiles * frame.side();
            if (chance < 0.15F) {
                canvas.sprite("bloom/land/board/tuft", at,
                              {.scale = art_scale(frame, 0.75F), .tint = turf.faded(0.7F)});
            } else if (chance < 0.21F && land == Land::crags) {
                canvas.sprite("bloom/land/board/pebbles", at,
                              {.scale = art_scale(frame, 0.8F), .tint = mix(turf, white, 0.4F)});
            } else if (chance < 0.21F) {
                canvas.sprite("bloom/land/board/daisies", at, {.scale = art_scale(frame, 0.8F)});
            }
        }
    }
}

} // namespace

void draw_ground(Canvas& canvas, const Ground& ground, const BoardFrame& frame, float seconds) {
    if (frame.grid().empty()) {
        return;
    }
    const Road road(ground.road);
    draw_slab(canvas, look_of(ground.land), frame);
    draw_drifts(canvas, look_of(ground.land), frame);
    draw_tufts(canvas, ground.land, frame);
    if (!ground.road.empty()) {
        draw_road(canvas, ground, road, frame);
    }
    draw_patches(canvas, ground, frame);
    draw_patch_details(canvas, ground, road, frame, seconds);
    if (!ground.road.empty()) {
        draw_road_marks(canvas, ground, road, frame, seconds);
    }
}

} // namespace chalkade::bloom
