#include "client/games/hotel/house/scenery.hpp"
#include "client/games/hotel/look/trimmings.hpp"

namespace chalkade::hotel {
namespace {

constexpr float wall_height = storey_height - slab_height;
constexpr float doorway = pictured(doorway_height);
/// A room and its doorway.
constexpr std::int32_t bay_cells = 11;
constexpr std::string_view hangs_high = "sh^";

float left_of(std::int32_t column) {
    return static_cast<float>(column) * cell_side;
}

float floor_at(std::int32_t floor) {
    return -static_cast<float>(floor) * storey_height;
}

bool wall_is_free(const Building& building, std::int32_t floor, std::int32_t column) {
    for (std::int32_t near = column - 1; near <= column + 1; ++near) {
        const Part part = building.at(floor, near);
        if (hangs_high.find(static_cast<char>(part)) != std::string_view::npos ||
            part == Part::door || height_of(part) > cell) {
            return false;
        }
    }
    return true;
}

void draw_candle(Canvas& canvas, Vec2 at, float seconds) {
    const float flicker = std::sin(seconds * 7 + at.x) * std::sin(seconds * 2.3F + at.y);
    {
        const Canvas::Scope glow = canvas.glowing();
        canvas.sprite("hotel/decor/glow", at,
                      {.scale = {4, 4}, .tint = palette::candle.faded(0.3F + 0.03F * flicker)});
    }
    canvas.sprite("hotel/decor/sconce", at, {{0.5F, 0}});
    canvas.sprite("hotel/decor/flame", at + Vec2{0, 2},
                  {{0.5F, 1}, {1, 1 + 0.12F * flicker}, 0.1F * flicker});
}

void decorate_bay(Canvas& canvas, const Building& building, std::int32_t floor, std::int32_t bay,
                  float seconds) {
    const std::int32_t first = bay * bay_cells;
    const float base = floor_at(floor);
    const std::int32_t number = floor * 5 + floor / 2 * 2 + bay + building.columns();
    if (bay == 0 || building.at(floor, first - 1) == Part::doorway) {
        canvas.sprite("hotel/decor/cobweb", {left_of(first), base - wall_height}, {{0, 0}});
    }
    for (const std::int32_t offset : {5, 4, 6, 3, 7}) {
        if (wall_is_free(building, floor, first + offset)) {
            canvas.sprite("hotel/decor/" + std::to_string(number % 10),
                          {left_of(first + offset) + cell_side / 2, base - 152});
            break;
        }
    }
    for (const float offset : {1.2F, 8.9F}) {
        draw_candle(canvas, {left_of(first) + offset * cell_side, base - 166}, seconds);
    }
}

void draw_cell(Canvas& canvas, const Building& building, std::int32_t floor, std::int32_t column) {
    const Part part = building.at(floor, column);
    const float x = left_of(column);
    const float base = floor_at(floor);
    if (part != Part::gap && part != Part::trapdoor) {
        const bool ice = part == Part::ice;
        canvas.sprite_over(ice ? "hotel/part/ice" : "hotel/part/floor",
                           {x, base, cell_side, ice ? 26 : slab_height});
    }
    if (part == Part::doorway) {
        canvas.sprite_over("hotel/part/lintel",
                           {x, base - wall_height, cell_side, wall_height - doorway});
    } else if (part == Part::square) {
        canvas.sprite("hotel/part/square", {x, base}, {{0, 1}});
    } else if (part == Part::back_left) {
        canvas.sprite("hotel/part/l", {x, base}, {{0, 1}});
    } else if (part == Part::back_right) {
        canvas.sprite("hotel/part/l", {x + cell_side, base}, {{0, 1}, {-1, 1}});
    } else if (part == Part::stem) {
        canvas.sprite("hotel/part/t", {x + cell_side / 2, base}, {{0.5F, 1}});
    } else if (part == Part::desk) {
        canvas.sprite("hotel/part/desk", {x + cell_side / 2, base}, {{0.5F, 1}});
    }
}

void draw_left_wall(Canvas& canvas, const Building& building, std::int32_t floor, Rect view) {
    const float base = floor_at(floor);
    const auto wall = [&](float from, float to) {
        tile(canvas, "hotel/part/wall", {-cell_side, base - to, cell_side, to - from},
             {cell_side, 64}, view);
    };
    if (floor == 0) {
        canvas.sprite_over("hotel/part/doorway", {-cell_side, -doorway, cell_side, doorway});
        canvas.sprite_over("hotel/part/lintel",
                           {-cell_side, -wall_height, cell_side, wall_height - doorway});
        canvas.sprite("hotel/part/sign", {-cell_side, -wall_height + 8}, {{1, 0}});
    } else if (building.has_window(floor)) {
        const float sill = pictured(sill_height);
        const float head = sill + pictured(window_height);
        canvas.sprite_over("hotel/part/window", {-cell_side, base - head, cell_side, head - sill});
        canvas.sprite("hotel/part/sill", {-cell_side / 2, base}, {{0.5F, 1}});
        wall(head, wall_height);
        wall(-slab_height, 0);
    } else {
        wall(-slab_height, wall_height);
    }
}

void draw_roof(Canvas& canvas, const Building& building, Rect view) {
    const float eaves = floor_at(building.floors()) + slab_height;
    const float right = left_of(building.columns() + shaft_cells + 1);
    canvas.sprite("hotel/part/chimney", {left_of(6), eaves - 84}, {{0.5F, 1}});
    canvas.sprite("hotel/part/chimney", {right * 0.62F, eaves - 84}, {{0.5F, 1}});
    tile(canvas, "hotel/part/roof", {16, eaves - 96, right - 80, 96}, {96, 96}, view);
    canvas.sprite("hotel/part/roof_end", {17, eaves}, {{1, 1}});
    canvas.sprite("hotel/part/roof_end", {right - 65, eaves}, {{1, 1}, {-1, 1}});
    canvas.sprite("hotel/part/tower", {right - 2.5F * cell_side, eaves - 16}, {{0.5F, 1}});
}

} // namespace

void draw_rooms(Canvas& canvas, const Building& building, Rect view, float seconds) {
    for (std::int32_t floor = 0; floor < building.floors(); ++floor) {
        const float base = floor_at(floor);
        if (base + slab_height < view.y || base - storey_height > view.bottom()) {
            continue;
        }
        // What shows through a hole in the floor.
        canvas.fill({0, base, left_of(building.columns()), floor > 0 ? slab_height : 0},
                    palette::plum);
        for (std::int32_t column = 0, room = 0; column < building.columns(); ++column) {
            const bool opening = building.at(floor, column) == Part::doorway;
            room += opening ? 1 : 0;
            canvas.sprite_over("hotel/paper/" +
                                   std::to_string((floor * 2 + room + building.floors()) % 6),
                               {left_of(column), base - wall_height, cell_side, wall_height});
            if (opening) {
                canvas.sprite_over("hotel/part/doorway",
                                   {left_of(column), base - doorway, cell_side, doorway});
            }
        }
        for (std::int32_t bay = 0; bay * bay_cells < building.columns(); ++bay) {
            decorate_bay(canvas, building, floor, bay, seconds);
        }
    }
    const float top = floor_at(building.floors());
    tile(canvas, "hotel/part/shaft", {left_of(building.columns()), top, left_of(shaft_cells), -top},
         {144, 128}, view);
}

void draw_structure(Canvas& canvas, const Building& building, Rect view) {
    for (std::int32_t floor = 0; floor < building.floors(); ++floor) {
        for (std::int32_t column = 0; column < building.columns(); ++column) {
            draw_cell(canvas, building, floor, column);
        }
        draw_left_wall(canvas, building, floor, view);
    }
    const float top = floor_at(building.floors());
    tile(canvas, "hotel/part/wall",
         {left_of(building.columns() + shaft_cells), top, cell_side, -top}, {cell_side, 64}, view);
    draw_roof(canvas, building, view);
}

} // namespace chalkade::hotel
