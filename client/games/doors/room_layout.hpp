#pragma once

#include "client/games/doors/figures.hpp"
#include "client/games/doors/scenery.hpp"

#include <cstddef>

namespace chalkade::doors {

/// What a classroom has to make room for.
struct RoomNeeds {
    Rect screen;
    float text_scale = 1;
    /// None for a typed answer.
    std::size_t boards = 0;
    /// The question or an answer runs to several lines.
    bool wordy_question = false;
    bool wordy_boards = false;
    /// The owl has a hint or an explanation to show.
    bool note = false;
    /// A number is typed on keys of its own.
    bool keypad = false;
    /// Several boards are ticked, and a button under them gives the answer.
    bool confirm_button = false;
};

/// Where everything in a classroom is. The question comes first: the furniture shrinks to give it
/// room.
struct RoomLayout {
    Backdrop backdrop;
    bool upright = false;
    Rect blackboard;
    Rect answers;
    /// Empty where there is no room to spare and `RoomNeeds::note` didn't ask for it.
    Rect note;
    /// The note lies on the floor, beside the owl, and takes nothing from the question.
    bool note_on_floor = false;
    Doorway door;
    Footing child;
    Footing owl;
};

RoomLayout lay_out_room(const RoomNeeds& needs);

/// Everything but the door, the figures, the writing and the things on the floor.
void draw_classroom(Canvas& canvas, const RoomLayout& layout, const Decor& decor, float seconds);
/// What stands in the middle of a wide room's floor, where the owl's note goes.
void draw_floor_props(Canvas& canvas, const RoomLayout& layout, const Decor& decor);

} // namespace chalkade::doors
