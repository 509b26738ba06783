#include "client/games/bloom/paint/land_terrain.hpp"

#include "client/games/bloom/paint/land_look.hpp"

#include <string>

namespace chalkade::bloom {
namespace {

/// The drawing for a cell between four grid points.
struct Piece {
    std::string_view shape;
    /// Clockwise.
    float quarter_turns = 0;
};

/// By which of the cell's corners are in the patch: 1 for the top left, then clockwise 2, 4 and 8.
constexpr std::array<Piece, 16> pieces{{{},
                                        {"corner", 0},
                                        {"corner", 1},
                                        {"side", 0},
                                        {"corner", 2},
                                        {"neck", 0},
                                        {"side", 1},
                                        {"bay", 1},
                                        {"corner", 3},
                                        {"side", 3},
                                        {"neck", 1},
                                        {"bay", 0},
                                        {"side", 2},
                                        {"bay", 3},
                                        {"bay", 2},
                                        {"full", 0}}};

void draw_patches_of(Canvas& canvas, Terrain kind, const Ground& ground, const BoardFrame& frame) {
    const std::string folder = "bloom/land/" + std::string(name_of(kind)) + "/";
    const float scale = frame.side() / drawn_tile;
    const auto has = [&](std::int32_t x, std::int32_t y) {
        return ground.terrain_at({x, y}) == kind ? 1U : 0U;
    };
    for (std::int32_t y = ground.axes.bottom - 1; y <= ground.axes.top(); ++y) {
        for (std::int32_t x = ground.axes.left - 1; x <= ground.axes.right(); ++x) {
            const Piece& piece =
                pieces[has(x, y + 1) + 2 * has(x + 1, y + 1) + 4 * has(x + 1, y) + 8 * has(x, y)];
            if (!piece.shape.empty()) {
                canvas.sprite(folder + std::string(piece.shape),
                              frame.at(Point{x, y}) + Vec2{0.5F, -0.5F} * frame.side(),
                              {.scale = {scale, scale}, .turn = piece.quarter_turns * pi / 2});
            }
        }
    }
}

/// What marks one grid point of a patch.
struct Detail {
    Land land = Land::meadow;
    Vec2 at;
    /// A little way off it, and different for each point.
    Vec2 aside;
    Vec2 scale;
    /// From 0 up to 1.
    float chance = 0;
    /// From −1 to 1 and back, over time.
    float swell = 0;
};

void draw_rock(Canvas& canvas, const Detail& detail) {
    constexpr std::array<std::string_view, 3> boulders{"bloom/land/board/boulder_round",
                                                       "bloom/land/board/boulder_sharp",
                                                       "bloom/land/board/boulder_flat"};
    const float size = 0.98F + 0.2F * std::sin(detail.chance * 90);
    const Vec2 at = detail.at + detail.aside * 0.4F;
    if (detail.land == Land::crags && detail.chance < 0.13F) {
        canvas.sprite("bloom/land/crags/shards", at,
                      {.anchor = {0.5F, 0.66F}, .scale = detail.scale * 0.9F});
        return;
    }
    canvas.sprite(boulders[static_cast<std::size_t>(detail.chance * boulders.size())], at,
                  {.anchor = {0.5F, 0.58F}, .scale = detail.scale * size});
    if (size < 1) {
        canvas.sprite(boulders[0], at + Vec2{-19 * detail.scale.x, 13 * detail.scale.y},
                      {.scale = detail.scale * 0.45F});
    }
}

void draw_water(Canvas& canvas, const Detail& detail) {
    const Vec2 at = detail.at + detail.aside;
    if (detail.chance < 0.16F) {
        canvas.sprite("bloom/land/board/lily", at,
                      {.scale = detail.scale, .turn = 0.1F * detail.swell});
    } else if (detail.land == Land::marsh && detail.chance < 0.3F) {
        canvas.sprite(
            "bloom/land/marsh/reeds", at,
            {.anchor = {0.5F, 0.9F}, .scale = detail.scale * 0.45F, .turn = 0.06F * detail.swell});
    } else {
        canvas.sprite(
            "bloom/land/board/ripple", at + Vec2{2.5F * detail.scale.x * detail.swell, 0},
            {.scale = detail.scale * 0.85F, .tint = white.faded(0.7F + 0.25F * detail.swell)});
    }
}

} // namespace

void draw_patches(Canvas& canvas, const Ground& ground, const BoardFrame& frame) {
    for (const Terrain kind : {Terrain::rock, Terrain::mud, Terrain::water}) {
        draw_patches_of(canvas, kind, ground, frame);
    }
}

void draw_patch_details(Canvas& canvas, const Ground& ground, const Road& road,
                        const BoardFrame& frame, float seconds) {
    for (std::int32_t row = board_height; row >= 0; --row) {
        for (std::int32_t column = 0; column <= board_width; ++column) {
            const Point point{ground.axes.left + column, ground.axes.bottom + row};
            const Terrain kind = ground.terrain_at(point);
            if (kind == Terrain::grass || road.along(point)) {
                continue;
            }
            const float chance = scatter(column, row, 10);
            const Detail detail{.land = ground.land,
                                .at = frame.at(point),
                                .aside = heading(2 * pi * scatter(column, row, 20)) *
                                         (0.2F * frame.side()),
                                .scale = art_scale(frame),
                                .chance = chance,
                                .swell = std::sin(seconds * 1.4F + chance * 40)};
            if (kind == Terrain::rock) {
                draw_rock(canvas, detail);
            } else if (kind == Terrain::water) {
                draw_water(canvas, detail);
            } else {
                canvas.sprite("bloom/land/board/puddle", detail.at + detail.aside * 0.7F,
                              {.scale = detail.scale * (0.7F + 0.35F * chance)});
            }
        }
    }
}

} // namespace chalkade::bloom
