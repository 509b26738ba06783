#include "client/games/bloom/paint/land_road.hpp"

#include "client/games/bloom/paint/land_look.hpp"

namespace chalkade::bloom {
namespace {

/// In tiles.
constexpr float road_width = 0.8F;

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

/// The road's middle. Bends are eased so little that it still covers their grid points.
std::vector<Vec2> course_of(const Ground& ground, const BoardFrame& frame) {
    const std::vector<Point>& corners = ground.road;
    std::vector<Vec2> course{frame.at(corners.front()) + way_out(ground) * (0.2F * frame.side()),
                             frame.at(corners.front())};
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        const Vec2 corner = frame.at(corners[index]);
        const auto towards = [&](Point other) {
            const Vec2 way = frame.at(other) - corner;
            return way * (0.5F * frame.side() / std::max(way.length(), 1.0F));
        };
        for (const float part : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
            course.push_back(corner + towards(corners[index - 1]) * ((1 - part) * (1 - part)) +
                             towards(corners[index + 1]) * (part * part));
        }
    }
    course.push_back(frame.at(corners.back()));
    return course;
}

/// Grass or stones that break up the road's edges, wherever it runs straight on.
void draw_verges(Canvas& canvas, Land land, const Road& road, const BoardFrame& frame) {
    const LandLook& look = look_of(land);
    const std::vector<Road::Milestone>& stones = road.milestones();
    for (std::size_t index = 1; index + 1 < stones.size(); ++index) {
        const Vec2 here = frame.at(stones[index].point);
        const Vec2 way = frame.at(stones[index + 1].point) - here;
        const bool bends =
            (here - frame.at(stones[index - 1].point) - way).length() > 0.5F * frame.side();
        const float chance = scatter(static_cast<std::int32_t>(index), 0, 16);
        if (bends || chance > 0.7F) {
            continue;
        }
        const float turn = std::atan2(way.y, way.x) + (index % 2 == 0 ? pi : 0);
        const Vec2 edge =
            here + way * (chance - 0.35F) + heading(turn - pi / 2) * (0.42F * frame.side());
        if (land == Land::crags) {
            canvas.sprite("bloom/land/board/pebbles", edge,
                          {.scale = art_scale(frame, 1.1F), .tint = look.turf});
        } else {
            canvas.sprite("bloom/land/board/verge", edge,
                          {.scale = art_scale(frame, 1.1F),
                           .turn = turn,
                           .tint = mix(look.ground, look.turf, 0.6F)});
        }
    }
}

void draw_roadway(Canvas& canvas, const Ground& ground, const BoardFrame& frame) {
    const LandLook& look = look_of(ground.land);
    const float side = frame.side();
    const std::vector<Vec2> course = course_of(ground, frame);
    canvas.path(course, (road_width + 0.1F) * side, look.road_edge);
    canvas.path(course, road_width * side, mix(look.road, look.road_edge, 0.3F));
    // The road lies low, so its upper left bank shades it.
    const Canvas::Scope lit = canvas.transformed({Vec2{0.025F, 0.035F} * side});
    canvas.path(course, (road_width - 0.09F) * side, look.road);
}

/// The road's bed, as it shows through a patch.
Color bed_color(Terrain kind) {
    return kind == Terrain::water ? rgb(0xB4E3EA)
           : kind == Terrain::mud ? rgb(0xD3B991)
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

/// The axes' numbers stand just left of one axis and under the other. An arrow there would read as
/// ">3".
bool passes_numbers(Point from, Point to) {
    return from.x + to.x == -1 || from.y + to.y == -1;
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
            canvas.sprite("bloom/land/board/puddle", here + verge,
                          {.scale = art_scale(frame, 0.7F)});
        } else if (kind != Terrain::grass) {
            canvas.sprite("bloom/land/board/stones", here, {.scale = art_scale(frame, 0.8F)});
        }
        if (ground.terrain_at(stones[index + 1].point) != kind ||
            passes_numbers(stones[index].point, stones[index + 1].point)) {
            continue;
        }
        if (index % 2 == 1) {
            const float wave = std::sin(seconds * 2.5F - static_cast<float>(index) * 0.45F);
            const Color ink = kind == Terrain::grass ? look.road_edge : white;
            canvas.sprite("bloom/land/board/chevron", here + way * (0.5F + 0.04F * wave),
                          {.scale = art_scale(frame, 0.9F),
                           .turn = angle,
                           .tint = ink.faded(0.75F + 0.2F * wave)});
        } else if (kind == Terrain::grass) {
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
    canvas.sprite("bloom/land/board/thicket", start + out * (0.46F * frame.side()),
                  {.anchor = {0.5F, 0.6F},
                   .scale = art_scale(frame, 0.76F + 0.012F * std::sin(seconds * 2))});
}

} // namespace

void draw_road(Canvas& canvas, const Ground& ground, const Road& road, const BoardFrame& frame) {
    draw_roadway(canvas, ground, frame);
    draw_verges(canvas, ground.land, road, frame);
}

void draw_road_marks(Canvas& canvas, const Ground& ground, const Road& road,
                     const BoardFrame& frame, float seconds) {
    draw_crossings(canvas, ground, road, frame);
    draw_road_details(canvas, ground, road, frame, seconds);
    draw_entrance(canvas, ground, frame, seconds);
}

} // namespace chalkade::bloom
