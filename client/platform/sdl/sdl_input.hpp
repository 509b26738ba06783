#pragma once

#include "client/platform/input.hpp"
#include "client/platform/sdl/line_editor.hpp"

#include <optional>
#include <vector>

union SDL_Event;

namespace chalkade {

/// Turns SDL's events into the client's, and edits the focused text field.
class SdlInput {
public:
    struct Polled {
        std::vector<InputEvent> events;
        bool wants_quit = false;
        bool wants_full_screen_switch = false;
        /// The path of a file that was dropped on the window, or empty.
        std::string dropped_file;
    };

    /// `window` is the window's size in CSS pixels, and `scale` is SDL's units to one of those.
    Polled poll(Vec2 window, float scale);
    void edit_text(const std::optional<TextEntry>& entry, float scale);

private:
    /// These return whether the event may move the focus.
    bool add_key(const SDL_Event& event, Polled& polled);
    bool add_pointer(const SDL_Event& event, Vec2 window, float scale, Polled& polled);
    bool edit(const SDL_Event& event);

    LineEditor editor_;
    Vec2 mouse_;
};

} // namespace chalkade
