#include "client/games/doors/scenery.hpp"

#include <cmath>

namespace chalkade::doors {
namespace {

constexpr float panelling_height = 132;
constexpr float blackboard_frame = 15;

float outline_at(float scale) {
    return std::max(2.0F, palette::outline * scale);
}

/// A slab with the art's outline.
void draw_slab(Canvas& canvas, Rect rect, float radius, Color color, float scale) {
    canvas.box(rect, radius, color);
    canvas.outline(rect, radius, outline_at(scale), palette::ink);
}

/// A strip right across the backdrop, outlined above and below.
void draw_rail(Canvas& canvas, const Backdrop& backdrop, float top, float height) {
    const Rect& bounds = backdrop.bounds;
    const float line = outline_at(backdrop.scale);
    canvas.fill({bounds.x, top - line, bounds.width, height + 2 * line}, palette::ink);
    canvas.fill({bounds.x, top, bounds.width, height}, palette::paper);
    canvas.fill({bounds.x, top + height + line, bounds.width, 6 * backdrop.scale}, palette::shade);
}

void draw_wallpaper(Canvas& canvas, Rect wall, float scale, const Decor& decor) {
    canvas.gradient(wall, decor.wall, mix(decor.wall, palette::cream, 0.6F));
    const std::string motif = decor.sprite("wallpaper");
    const float step = 116 * std::max(scale, 0.7F);
    for (float y = wall.bottom() - step; y + step > wall.y; y -= step) {
        for (float x = wall.x; x < wall.right(); x += step) {
            canvas.sprite_over(motif, {x, y, step, step}, white.faded(0.55F));
        }
    }
}

void draw_panelling(Canvas& canvas, Rect rect, float scale, Color color) {
    canvas.fill(rect, color);
    const float step = 44 * scale;
    for (float x = rect.x + step / 2; x < rect.right(); x += step) {
        canvas.fill({x, rect.y, 2.5F * scale, rect.height}, palette::shade);
    }
}

/// Planks grow wider toward the viewer, which gives the floor its depth.
void draw_planks(Canvas& canvas, Rect floor, float scale) {
    canvas.gradient(floor, palette::wood, palette::pine);
    const Color seam = palette::dark_wood.faded(0.55F);
    float depth = 17 * scale;
    float stagger = 0;
    for (float y = floor.y; y < floor.bottom(); y += depth) {
        depth *= 1.18F;
        canvas.fill({floor.x, y + depth, floor.width, 2 * scale}, seam);
        const float length = depth * 9;
        stagger = std::fmod(stagger + 0.38F, 1.0F);
        for (float x = floor.x + length * stagger; x < floor.right(); x += length) {
            canvas.fill({x, y, 2 * scale, depth}, seam);
        }
    }
}

void draw_sky(Canvas& canvas, const Backdrop& backdrop, float seconds) {
    const Rect& bounds = backdrop.bounds;
    const float scale = backdrop.scale;
    canvas.gradient({0, 0, bounds.width, backdrop.floor}, rgb(0x7CD0F2), palette::cream);
    canvas.sprite("doors/outside/sun", {86 * scale, 86 * scale},
                  {.scale = {scale, scale}, .turn = 0.12F * std::sin(seconds)});
    for (const float part : {0.12F, 0.55F, 0.3F, 0.8F, 0.42F}) {
        const float size = scale * (1.7F - part);
        const float span = bounds.width + 240 * scale;
        const float x = std::fmod(span * part * 7.3F + seconds * 9 * size, span) - 120 * scale;
        canvas.sprite("doors/outside/cloud", {x, backdrop.floor * part * 0.7F},
                      {.scale = {size, size}});
    }
}

} // namespace

void draw_prop(Canvas& canvas, std::string_view sprite, Vec2 foot, float scale, float turn) {
    canvas.sprite(sprite, foot, {.anchor = {0.5F, 1}, .scale = {scale, scale}, .turn = turn});
}

void draw_interior(Canvas& canvas, const Backdrop& backdrop, const Decor& decor) {
    const Rect& bounds = backdrop.bounds;
    const float scale = backdrop.scale;
    const float dado = backdrop.floor - panelling_height * scale;
    draw_wallpaper(canvas, {bounds.x, bounds.y, bounds.width, dado - bounds.y}, scale, decor);
    draw_panelling(canvas, {bounds.x, dado, bounds.width, backdrop.floor - dado}, scale,
                   decor.panelling);
    draw_planks(canvas, {bounds.x, backdrop.floor, bounds.width, bounds.bottom() - backdrop.floor},
                scale);
    draw_rail(canvas, backdrop, dado, 9 * scale);
    draw_rail(canvas, backdrop, backdrop.floor - 16 * scale, 14 * scale);
}

void draw_bunting(Canvas& canvas, const Backdrop& backdrop, float top, float seconds) {
    const float scale = std::max(backdrop.scale, 0.6F);
    const float length = 320 * scale;
    for (float x = backdrop.bounds.x; x < backdrop.bounds.right(); x += length) {
        const float sag = 1 + 0.05F * std::sin(seconds * 1.5F + x);
        canvas.sprite("doors/room/bunting", {x, top},
                      {.anchor = {0, 0}, .scale = {scale, scale * sag}});
    }
}

void draw_rug(Canvas& canvas, Vec2 center, float scale, const Decor& decor) {
    canvas.sprite("doors/room/rug", center, {.scale = {scale, scale}, .tint = decor.rug});
}

void draw_partition(Canvas& canvas, const Backdrop& backdrop, float along) {
    const float width = 56 * backdrop.scale;
    const float x = width * (along - 0.5F);
    const Rect wall{x - width / 2, -10, width, backdrop.bounds.height + 20};
    canvas.fill(wall.moved({width / 4, 0}), palette::shade);
    draw_slab(canvas, wall, 0, palette::paper, backdrop.scale);
    canvas.fill({x + width / 6, wall.y, width / 3, wall.height}, palette::shade);
}

void draw_outdoors(Canvas& canvas, const Backdrop& backdrop, float school_x, float seconds) {
    const Rect& bounds = backdrop.bounds;
    const float scale = backdrop.scale;
    const float ground = backdrop.floor;
    draw_sky(canvas, backdrop, seconds);
    for (float x = -260 * scale; x < bounds.width; x += 640 * scale) {
        canvas.sprite_over("doors/outside/hill",
                           {x, ground - 168 * scale, 760 * scale, 170 * scale}, rgb(0xBFE39A));
    }
    for (float x = -420 * scale; x < bounds.width; x += 520 * scale) {
        canvas.sprite_over("doors/outside/hill", {x, ground - 88 * scale, 640 * scale, 90 * scale},
                           rgb(0xA3D872));
    }
    canvas.gradient({0, ground, bounds.width, bounds.height - ground}, palette::leaf,
                    palette::green);

    const float base = ground + 14 * scale;
    const std::array<Vec2, 4> path{{{school_x - 56 * scale, base - 4},
                                    {school_x + 56 * scale, base - 4},
                                    {school_x + 150 * scale, bounds.height},
                                    {school_x - 150 * scale, bounds.height}}};
    canvas.polygon(path, palette::pine);
    for (const float side : {-1.0F, 1.0F}) {
        draw_prop(canvas, "doors/outside/tree", {school_x + side * 285 * scale, base}, scale,
                  0.012F * std::sin(seconds + side));
    }
    draw_prop(canvas, "doors/outside/school", {school_x, base}, scale);
    for (const float side : {-1.0F, 1.0F}) {
        draw_prop(canvas, "doors/outside/bush", {school_x + side * 180 * scale, base + 12 * scale},
                  scale);
    }
    for (const Vec2 part : {Vec2{0.04F, 0.6F},
                            {0.1F, 0.92F},
                            {0.52F, 0.8F},
                            {0.66F, 0.95F},
                            {0.83F, 0.7F},
                            {0.95F, 0.9F}}) {
        const Vec2 foot{bounds.width * part.x, ground + (bounds.height - ground) * part.y};
        draw_prop(canvas, "doors/outside/flowers", foot, scale, 0.06F * std::sin(seconds + foot.x));
    }
}

void draw_blackboard(Canvas& canvas, Rect frame, float scale) {
    const float radius = 18 * scale;
    const Rect slate = frame.inset(blackboard_frame * scale);
    canvas.box(frame.moved(Vec2{7, 9} * scale), radius, palette::shade);
    canvas.box(frame, radius, palette::dark_wood);
    canvas.box({frame.x, frame.y, frame.width - 7 * scale, frame.height - 6 * scale}, radius,
               palette::wood);
    canvas.outline(frame, radius, outline_at(scale), palette::ink);

    canvas.box(slate, radius / 3, mix(palette::board, black, 0.2F));
    const Vec2 shade = Vec2{9, 9} * scale;
    canvas.box(
        {slate.x + shade.x, slate.y + shade.y, slate.width - shade.x, slate.height - shade.y},
        radius / 3, palette::board);
    canvas.outline(slate, radius / 3, outline_at(scale), palette::ink);

    const Rect ledge{frame.x + 26 * scale, slate.bottom(), frame.width - 52 * scale, 19 * scale};
    draw_prop(canvas, "doors/room/chalk", {ledge.right() - 80 * scale, ledge.y + 4 * scale},
              0.8F * scale);
    draw_slab(canvas, ledge, 6 * scale, palette::pine, scale);
}

Rect writing_area(Rect frame, float scale) {
    return frame.inset((blackboard_frame + 13) * scale);
}

void draw_door(Canvas& canvas, const Doorway& doorway, const DoorLook& look) {
    constexpr float half_width = 75;
    constexpr Vec2 plate{73, -201};
    const std::string name(look.beyond.name);
    const auto placed =
        canvas.transformed({.move = doorway.foot, .scale = {doorway.scale, doorway.scale}});
    if (look.open > 0) {
        draw_prop(canvas, "doors/door/beyond_" + name, {}, 1);
        canvas.sprite("doors/door/light", {},
                      {.anchor = {0.5F, 0}, .tint = white.faded(std::min(look.open, 1.0F))});
    }
    draw_prop(canvas, "doors/door/frame", {0, 2}, 1);

    // The leaf swings past its edge-on position, and ends up showing its back beside the frame.
    const float width = std::cos(look.open * pi * 0.6F);
    const auto swung = canvas.transformed({.move = {-half_width, 0}, .scale = {width, 1}});
    const Color light = mix(white, palette::ink, 0.25F * std::clamp(look.open, 0.0F, 1.0F));
    canvas.sprite("doors/door/leaf_" + name, {-3, 2}, {.anchor = {0, 1}, .tint = light});
    if (width < 0.3F) {
        return;
    }
    if (look.number.empty()) {
        canvas.sprite(look.beyond.sprite("emblem"), plate, {.scale = {0.92F, 0.92F}});
    } else {
        canvas.text(look.number, plate, {.size = 58, .color = palette::ink, .bold = true});
    }
}

} // namespace chalkade::doors
