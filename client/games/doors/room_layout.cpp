#include "client/games/doors/room_layout.hpp"

#include "client/games/doors/trimmings.hpp"

#include <cmath>

namespace chalkade::doors {
namespace {

constexpr float widest_panel = 1120;
constexpr float gap = 12;

/// From 1 down to about a half, as the words need more of the screen.
float furniture_share(const RoomNeeds& needs) {
    const bool small = std::min(needs.screen.width, needs.screen.height) < 500;
    const bool crowded =
        needs.boards > 6 || needs.wordy_question || needs.wordy_boards || (small && needs.keypad);
    float share = needs.screen.height < 500 ? 0.8F : 1;
    if (crowded) {
        share = small ? 0.6F : 0.8F;
    }
    return std::min(share, 1 / (1 + 0.8F * (needs.text_scale - 1)));
}

float typing_height(const RoomNeeds& needs, float width) {
    constexpr float key_row = 58;
    const float field = 34 + 34 * needs.text_scale;
    const float field_rows = width < 420 * needs.text_scale ? 2 : 1;
    const float key_rows = width >= 760 ? 1 : width >= 390 ? 2 : 3;
    return 24 + field * field_rows + (needs.keypad ? key_row * key_rows + 6 : 0);
}

float answers_height(const RoomNeeds& needs, Rect panel, bool upright) {
    constexpr float lowest_row = 104;
    if (needs.boards == 0) {
        return std::min(typing_height(needs, panel.width), panel.height * 0.68F);
    }
    float share = upright ? 0.44F : 0.34F;
    if (needs.boards > 3 || needs.wordy_boards) {
        share += 0.12F;
    }
    if (needs.boards > 6) {
        share += 0.1F;
    }
    if (needs.wordy_question) {
        share -= 0.08F;
    }
    float least = std::min(lowest_row, panel.height * 0.5F);
    if (needs.confirm_button) {
        const float boards = needs.boards > 3 ? 138 : 74;
        least = std::min(boards + 32 + 31 * needs.text_scale, panel.height * 0.72F);
    }
    return std::max(panel.height * share, least);
}

void divide_panel(RoomLayout& layout, Rect panel, const RoomNeeds& needs) {
    if (needs.note && !layout.note_on_floor) {
        const float height = std::min(panel.height * 0.23F, 84 * needs.text_scale);
        layout.note = {panel.x, panel.bottom() - height, panel.width, height};
        panel.height -= height + gap / 4;
    }
    const float between = 18 * layout.backdrop.scale;
    const float answers = answers_height(needs, panel, layout.upright);
    layout.blackboard = {panel.x, panel.y, panel.width, panel.height - answers - between};
    layout.answers = {panel.x, panel.bottom() - answers, panel.width, answers};
}

/// The question is in the middle of the wall, between the child and the door.
RoomLayout lay_out_wide(const RoomNeeds& needs) {
    const Rect& screen = needs.screen;
    const float scale = std::min(screen.height / 720, screen.width / 1280) * furniture_share(needs);
    const float floor = screen.height - 132 * scale;
    const float left = 290 * scale;
    const float right = 240 * scale;
    const float width = std::min(screen.width - left - right, widest_panel);
    const float x = left + (screen.width - left - right - width) / 2;

    RoomLayout layout{.backdrop = {screen, floor, scale}};
    layout.door = {{x + width + 128 * scale, floor}, scale};
    layout.child = {{x - 84 * scale, screen.height - 26 * scale}, 1.15F * scale};
    layout.owl = {{x + 56 * scale, screen.height - 16 * scale}, 0.78F * scale};
    layout.note_on_floor = scale > 0.7F && needs.text_scale < 1.3F;
    if (layout.note_on_floor) {
        layout.note = {x + 128 * scale, floor + 4, width - 128 * scale, screen.height - floor - 12};
    } else {
        layout.owl.feet.x = layout.door.foot.x + 50 * scale;
        layout.owl.faces_left = true;
    }
    const float top = menu_corner + (screen.height < 500 ? 0 : 8);
    const float bottom = layout.note_on_floor ? floor - 14 * scale : screen.height - 6;
    divide_panel(layout, {x, top, width, bottom - top}, needs);
    return layout;
}

/// The question is above, and the child and the door are in a strip below it.
RoomLayout lay_out_upright(const RoomNeeds& needs) {
    const Rect& screen = needs.screen;
    const float scale = std::min(screen.width / 800, screen.height / 1500) * furniture_share(needs);
    const float floor = screen.height - 56 * scale;

    RoomLayout layout{.backdrop = {screen, floor, scale}, .upright = true};
    layout.door = {{screen.width - 112 * scale, floor}, scale};
    layout.child = {{screen.width * 0.3F, screen.height - 14 * scale}, 1.25F * scale};
    layout.owl = {{screen.width * 0.3F + 150 * scale, screen.height - 14 * scale}, 0.85F * scale};
    const float bottom = layout.door.frame().y - gap / 2;
    divide_panel(
        layout,
        {screen_margin, menu_corner, screen.width - 2 * screen_margin, bottom - menu_corner},
        needs);
    return layout;
}

void furnish_wide(Canvas& canvas, const RoomLayout& layout, const Decor& decor, float seconds) {
    const Backdrop& room = layout.backdrop;
    const float scale = room.scale;
    const float left = layout.blackboard.x;
    const float door_x = layout.door.foot.x;
    draw_prop(canvas, "doors/room/window", {left - 146 * scale, room.floor - 252 * scale},
              1.1F * scale);
    draw_prop(canvas, decor.sprite("picture"), {door_x, room.floor - 336 * scale}, 1.1F * scale,
              0.015F * std::sin(seconds));
    draw_prop(canvas, decor.sprite("tall"), {left - 202 * scale, room.floor + 26 * scale}, scale);
    draw_rug(canvas, {left - 50 * scale, room.bounds.height - 40 * scale}, 0.9F * scale, decor);
    // A very wide screen has wall to spare at both ends.
    for (float x = 420 * scale; x < left + 60 * scale; x += 260 * scale) {
        for (const float side : {left - x, door_x + x - 190 * scale}) {
            draw_prop(canvas, "doors/room/window", {side, room.floor - 252 * scale}, 1.1F * scale);
            draw_prop(canvas, decor.sprite("desk"), {side, room.floor + 50 * scale}, scale);
        }
    }
}

void furnish_upright(Canvas& canvas, const RoomLayout& layout, const Decor& decor) {
    const Backdrop& room = layout.backdrop;
    const float scale = room.scale;
    const float middle = (layout.owl.feet.x + layout.door.frame().x) / 2;
    draw_prop(canvas, decor.sprite("picture"), {middle - 40 * scale, room.floor - 156 * scale},
              scale);
    draw_prop(canvas, decor.sprite("tall"), {90 * scale, room.floor + 16 * scale}, scale);
    draw_prop(canvas, decor.sprite("small"), {middle + 20 * scale, room.floor + 16 * scale},
              0.9F * scale);
}

} // namespace

RoomLayout lay_out_room(const RoomNeeds& needs) {
    return is_upright(needs.screen) ? lay_out_upright(needs) : lay_out_wide(needs);
}

void draw_classroom(Canvas& canvas, const RoomLayout& layout, const Decor& decor, float seconds) {
    draw_interior(canvas, layout.backdrop, decor);
    if (layout.upright) {
        furnish_upright(canvas, layout, decor);
    } else {
        draw_bunting(canvas, layout.backdrop, -4, seconds);
        furnish_wide(canvas, layout, decor, seconds);
    }
    draw_blackboard(canvas, layout.blackboard, layout.backdrop.scale);
}

void draw_floor_props(Canvas& canvas, const RoomLayout& layout, const Decor& decor) {
    if (!layout.note_on_floor) {
        return;
    }
    const float scale = layout.backdrop.scale;
    draw_prop(canvas, decor.sprite("desk"), layout.note.at({0.45F, 1}), 0.78F * scale);
    draw_prop(canvas, decor.sprite("small"), layout.note.at({0.72F, 0.92F}), 0.7F * scale);
}

} // namespace chalkade::doors
