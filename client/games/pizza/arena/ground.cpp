#include "client/games/pizza/arena/ground.hpp"

#include "client/games/pizza/arena/camera.hpp"
#include "client/games/pizza/arena/reel.hpp"
#include "client/games/pizza/look/palette.hpp"

namespace chalkade::pizza {
namespace {

constexpr Vec2 tile = pictured({Field::cell_side, Field::cell_side});
constexpr Vec2 reach = pictured({world_reach, world_reach});
constexpr Rect world = Rect::around({}, reach * 2);
constexpr Vec2 wall_piece{48, 36};
constexpr int pieces_between_posts = 4;

int piece_at(float place, float size) {
    return static_cast<int>(std::floor(place / size));
}

template <typename Visit>
void each_cell(Rect area, const Visit& visit) {
    for (int row = piece_at(area.y, tile.y); row <= piece_at(area.bottom(), tile.y); ++row) {
        for (int column = piece_at(area.x, tile.x); column <= piece_at(area.right(), tile.x);
             ++column) {
            visit(column, row,
                  Rect{static_cast<float>(column) * tile.x, static_cast<float>(row) * tile.y,
                       tile.x, tile.y});
        }
    }
}

void draw_grass(Canvas& canvas, const Field& field, Rect view) {
    static const Reel tiles("pizza/ground/tile_", 6);
    static const Reel decor("pizza/decor/", 8);
    each_cell(view, [&](int column, int row, Rect cell) {
        canvas.sprite_over(tiles[field.noise(row, column + 500)], cell);
        for (int piece = 0; piece < 2; ++piece) {
            const std::uint32_t bits = field.noise(column + 100 * (piece + 1), row);
            const Vec2 place{static_cast<float>(10 + bits % 76),
                             static_cast<float>(14 + (bits >> 8U) % 56)};
            canvas.sprite(decor[bits >> 16U], cell.origin() + place,
                          {.anchor = {0, 1}, .tint = rgb(0xB4B8CC)});
        }
    });
}

void add_walls(Uprights& uprights, Rect area, Vec2 mage) {
    for (const float side : {-1.0F, 1.0F}) {
        const float y = side < 0 ? -reach.y : reach.y + 36;
        for (int piece = piece_at(area.x, wall_piece.x);
             piece <= piece_at(area.right(), wall_piece.x); ++piece) {
            const float x = static_cast<float>(piece) * wall_piece.x;
            if (std::abs(x) <= reach.x) {
                uprights.add({"pizza/edge/wall", {x, y - 2}});
            }
            if (std::abs(x) <= reach.x && piece % pieces_between_posts == 0) {
                const float opacity = side > 0 && std::abs(mage.x - x) < 20 ? 0.5F : 1;
                uprights.add({"pizza/edge/post",
                              {x, y},
                              0,
                              0,
                              {.anchor = {0.5F, 1}, .tint = white.faded(opacity)},
                              true});
                uprights.add(Light{{x, y}, 40, palette::gold.faded(0.25F)});
            }
        }
        for (int piece = piece_at(area.y, wall_piece.y);
             piece <= piece_at(area.bottom(), wall_piece.y); ++piece) {
            const Vec2 feet{side * (reach.x + 8), static_cast<float>(piece) * wall_piece.y};
            if (feet.y >= -reach.y && feet.y <= reach.y + wall_piece.y) {
                uprights.add({"pizza/edge/side", feet});
            }
        }
    }
}

} // namespace

void draw_ground(Canvas& canvas, const Field& field, Rect view) {
    view = view.inset(-8);
    if (world.contains(view.origin()) && world.contains(view.at({1, 1}))) {
        draw_grass(canvas, field, view);
    } else {
        each_cell(view, [&](int, int, Rect cell) { canvas.sprite_over("pizza/edge/void", cell); });
        const Canvas::Scope inside = canvas.clipped(world.inset(-6));
        draw_grass(canvas, field, view);
    }
    canvas.sprite("pizza/ground/circle", {}, {.tint = rgb(0xC4C4D8)});
}

void add_scenery(Uprights& uprights, const Field& field, Rect view, Vec2 mage) {
    constexpr std::array<std::string_view, 4> sprites{
        "pizza/obstacle/stone", "pizza/obstacle/boulder", "pizza/obstacle/tree",
        "pizza/obstacle/pillar"};
    const Rect area = view.inset(-56);
    each_cell(area, [&](int column, int row, Rect /*cell*/) {
        const std::optional<Obstacle> obstacle = field.obstacle_in(column, row);
        if (!obstacle) {
            return;
        }
        const Vec2 feet = pictured(obstacle->at);
        const float radius = pictured({obstacle->radius, 0}).x;
        const bool tall = obstacle->kind >= Obstacle::Kind::tree;
        // A threat must not hide behind a tree that the mage is about to walk round.
        const bool faint = tall && (mage - feet + Vec2{0, 18}).length() < 36;
        uprights.add({sprites[static_cast<std::size_t>(obstacle->kind)],
                      feet,
                      radius * 2.8F,
                      -radius * 0.4F,
                      {.anchor = {0.5F, 1}, .tint = white.faded(faint ? 0.55F : 1)}});
    });
    add_walls(uprights, area, mage);
}

} // namespace chalkade::pizza
