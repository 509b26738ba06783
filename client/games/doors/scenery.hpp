#pragma once

#include "client/games/doors/decor.hpp"
#include "client/gfx/canvas.hpp"

#include <string>
#include <string_view>

/// Walls, floors, blackboards and doors, drawn to any size.
namespace chalkade::doors {

/// A space seen from the front.
struct Backdrop {
    Rect bounds;
    /// Where the wall meets the floor, or the sky the grass.
    float floor = 0;
    /// The size of the furniture: 1 on a 1280x720 screen.
    float scale = 1;
};

/// Stands a sprite on `foot`.
void draw_prop(Canvas& canvas, std::string_view sprite, Vec2 foot, float scale, float turn = 0);

void draw_interior(Canvas& canvas, const Backdrop& backdrop, const Decor& decor);
void draw_bunting(Canvas& canvas, const Backdrop& backdrop, float top, float seconds);
void draw_rug(Canvas& canvas, Vec2 center, float scale, const Decor& decor);
/// The wall between two rooms, seen end on, at the backdrop's left edge. It shifts as that edge
/// crosses the screen, from `along` 1 to 0, so that it is out of sight at both ends.
void draw_partition(Canvas& canvas, const Backdrop& backdrop, float along);
/// The school's yard, with the school standing at `school_x`.
void draw_outdoors(Canvas& canvas, const Backdrop& backdrop, float school_x, float seconds);

void draw_blackboard(Canvas& canvas, Rect frame, float scale);
/// The part of a blackboard that is written on.
Rect writing_area(Rect frame, float scale);

struct Doorway {
    /// The middle of its threshold.
    Vec2 foot;
    float scale = 1;

    Rect frame() const { return around({186, 308}); }
    Rect opening() const { return around({150, 285}); }

private:
    Rect around(Vec2 size) const {
        return {foot.x - size.x * scale / 2, foot.y - size.y * scale, size.x * scale,
                size.y * scale};
    }
};

struct DoorLook {
    /// The room behind it, which gives it its colour.
    Decor beyond;
    /// From 0, shut, to 1.
    float open = 0;
    /// Written on its plate. When empty, the plate shows the emblem of the room behind it.
    std::string number;
};

void draw_door(Canvas& canvas, const Doorway& doorway, const DoorLook& look);

} // namespace chalkade::doors
