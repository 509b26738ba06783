#include "client/games/bloom/paint/land_look.hpp"
#include "client/games/bloom/paint/land_terrain.hpp"
#include "client/games/bloom/paint/landscape.hpp"

namespace chalkade::bloom {
namespace {

/// In tiles.
constexpr float road_width = 0.8F;

Vec2 art_scale(const BoardFrame& frame, float size = 1) {
    return Vec2{size, size} * (frame.side() / drawn_tile);
}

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
        canvas.sprite("bloom/land/board/turf", {x, size.y + 2},
                      {.anchor = {0.5F, 0}, .tint = look.turf});
        if (const float chance = scatter(column, 0, 11); chance < 0.55F) {
            canvas.sprite("bloom/land/board/pebbles", {x + 40 * chance - 11, size.y + 15},
                          {.scale = {0.7F, 0.6F}, .tint = look.soil_stones});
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

/// On the screen, from the road's first point away from the board. Zero if that isn't on an edge.
Vec2 way_out(const Ground& ground) {
    const Point start = ground.road.front();
    if (start.x == ground.axes.left || start.x == ground.axes.right()) {
        return {start.x == ground.axes.left ? -1.0F : 1.0F, 0};
    }
    if (start.y == ground.axes.bottom || start.y == ground.axes.top()) {
        return {0, start.y == ground.axes.top() ? -1.0F : 1.0F};
    }
    return {};
}

void draw_roadway(Canvas& canvas, const Ground& ground, const BoardFrame& frame) {
    const LandLook& look = look_of(ground.land);
    const float side = frame.side();
    std::vector<Vec2> course{frame.at(ground.road.front()) + way_out(ground) * (0.3F * side)};
    for (const Point corner : ground.road) {
        course.push_back(frame.at(corner));
    }
    canvas.path(course, (road_width + 0.09F) * side, look.road_edge);
    canvas.path(course, road_width * side, mix(look.road, look.road_edge, 0.3F));
    // The road lies low, so its upper left bank shades it.
    const Canvas::Scope lit = canvas.transformed({Vec2{0.025F, 0.035F} * side});
    canvas.path(course, (road_width - 0.09F) * side, look.road);
}

/// The road's bed, as it shows through a patch.
Color bed_color(Terrain kind) {
    return kind == Terrain::water ? rgb(0xB4E3EA)
           : kind == Terrain::mud ? rgb(0xC59C6E)
                                  : rgb(0xDDD6CF);
}

/// Fords, ruts and cobbles keep the road in sight where a patch covers it.
void draw_crossings(Canvas& canvas, const Ground& ground, const Road& road,
                    const BoardFrame& frame) {
    const std::vector<Road::Milestone>& stones = road.milestones();
    for (std::size_t index = 0; index < stones.size(); ++index) {
        const Terrain kind = ground.terrain_at(stones[index].point);
        if (kind == Terrain::grass) {
            continue;
        }
        const Vec2 here = frame.at(stones[index].point);
        for (const std::size_t beside : {index - 1, index + 1}) {
            if (beside < stones.size()) {
                const bool joined = ground.terrain_at(stones[beside].point) == kind;
                const Vec2 way = frame.at(stones[beside].point) - here;
                canvas.line(here, here + way * (joined ? 0.5F : 0.08F), 0.62F * frame.side(),
                            bed_color(kind));
            }
        }
    }
}

void draw_road_details(Canvas& canvas, const Ground& ground, const Road& road,
                       const BoardFrame& frame, float seconds) {
    const LandLook& look = look_of(ground.land);
    const std::vector<Road::Milestone>& stones = road.milestones();
    for (std::size_t index = 0; index + 1 < stones.size(); ++index) {
        const Vec2 here = frame.at(stones[index].point);
        const Vec2 way = frame.at(stones[index + 1].point) - here;
        const float angle = std::atan2(way.y, way.x);
        const Terrain kind = ground.terrain_at(stones[index].point);
        const float chance = scatter(static_cast<std::int32_t>(index), 0, 15);
        const Vec2 verge = heading(angle + (chance < 0.5F ? pi : -pi) / 2) * (0.19F * frame.side());
        if (kind == Terrain::mud) {
            canvas.sprite("bloom/land/board/bubble", here + verge, {.scale = art_scale(frame)});
        } else if (kind != Terrain::grass) {
            canvas.sprite("bloom/land/board/stones", here, {.scale = art_scale(frame, 0.8F)});
        }
        if (index % 2 == 1) {
            const float wave = std::sin(seconds * 2.5F - static_cast<float>(index) * 0.45F);
            const Color ink = kind == Terrain::grass ? look.road_edge : white;
            canvas.sprite("bloom/land/board/chevron", here + way * (0.5F + 0.04F * wave),
                          {.scale = art_scale(frame, 0.9F),
                           .turn = angle,
                           .tint = ink.faded(0.75F + 0.2F * wave)});
        } else if (kind == Terrain::grass &&
                   ground.terrain_at(stones[index + 1].point) == Terrain::grass) {
            canvas.sprite(
                "bloom/land/board/pebbles", here + way * (0.35F + 0.3F * chance) + verge,
                {.scale = art_scale(frame, 0.75F), .tint = mix(look.road, look.road_edge, 0.35F)});
        }
    }
}

void draw_entrance(Canvas& canvas, const Ground& ground, const BoardFrame& frame, float seconds) {
    const Vec2 start = frame.at(ground.road.front());
    const Vec2 out = way_out(ground);
    if (out == Vec2{}) {
        return;
    }
    const float inward = std::atan2(-out.y, -out.x);
    for (const float hand : {-1.0F, 1.0F}) {
        const Vec2 scale = art_scale(frame);
        canvas.sprite("bloom/land/board/creeper",
                      start + heading(inward + hand * pi / 2) * (0.42F * frame.side()),
                      {.anchor = {0.2F, 0.5F},
                       .scale = {scale.x, scale.y * hand},
                       .turn = inward + hand * 0.12F});
    }
    canvas.sprite("bloom/land/board/thicket", start + out * (0.62F * frame.side()),
                  {.anchor = {0.5F, 0.6F},
                   .scale = art_scale(frame, 0.85F + 0.012F * std::sin(seconds * 2))});
}

} // namespace

void draw_ground(Canvas& canvas, const Ground& ground, const BoardFrame& frame, float seconds) {
    if (frame.grid().empty()) {
        return;
    }
    const Road road(ground.road);
    draw_slab(canvas, look_of(ground.land), frame);
    draw_tufts(canvas, ground.land, frame);
    if (!ground.road.empty()) {
        draw_roadway(canvas, ground, frame);
    }
    draw_patches(canvas, ground, frame);
    draw_crossings(canvas, ground, road, frame);
    draw_road_details(canvas, ground, road, frame, seconds);
    draw_patch_details(canvas, ground, road, frame, seconds);
    if (!ground.road.empty()) {
        draw_entrance(canvas, ground, frame, seconds);
    }
}

} // namespace chalkade::bloom
