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

/// `chance` runs from 0 up to 1, and is the point's own.
void draw_detail(Canvas& canvas, Terrain kind, Vec2 at, float side, float chance, float seconds) {
    constexpr std::array<std::string_view, 3> boulders{"bloom/land/board/boulder_round",
                                                       "bloom/land/board/boulder_sharp",
                                                       "bloom/land/board/boulder_flat"};
    const Vec2 scale = Vec2{side, side} * (1 / drawn_tile);
    const float swell = std::sin(seconds * 1.4F + chance * 40);
    const Vec2 aside =
        at + Vec2{chance < 0.5F ? -0.14F : 0.14F, 0.18F * std::sin(chance * 90)} * side;
    if (kind == Terrain::rock) {
        canvas.sprite(
            boulders[static_cast<std::size_t>(chance * boulders.size())], at,
            {.anchor = {0.5F, 0.58F}, .scale = scale * (0.9F + 0.08F * std::sin(chance * 90))});
    } else if (kind == Terrain::mud) {
        canvas.sprite("bloom/land/board/bubble", aside, {.scale = scale * (0.85F + 0.2F * swell)});
    } else if (chance < 0.16F) {
        canvas.sprite("bloom/land/board/lily", aside, {.scale = scale, .turn = 0.1F * swell});
    } else {
        canvas.sprite("bloom/land/board/ripple", aside + Vec2{0.04F * side * swell, 0},
                      {.scale = scale * 0.85F, .tint = white.faded(0.7F + 0.25F * swell)});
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
            if (kind != Terrain::grass && !road.along(point)) {
                draw_detail(canvas, kind, frame.at(point), frame.side(), scatter(column, row, 10),
                            seconds);
            }
        }
    }
}

} // namespace chalkade::bloom
