#pragma once

#include "client/shell/shell.hpp"
#include "client/ui/symbols.hpp"
#include "common/wire/room_status.hpp"

#include <string>

/// The panels that tell a pupil what is going on.
namespace chalkade {

struct Notice {
    std::string id;
    /// With none, it shows that something is being waited for.
    ui::Symbol mark = ui::Symbol::none;
    std::string title;
    std::string message;
};

/// A pale colour that is always the same for one name, so that a child can find theirs by it.
Color color_of_name(const std::string& name);
ui::Widget medal(ui::Symbol mark);
/// When homework closes, in words and by the device's own time zone.
std::string deadline_words(const Shell& shell, UnixMillis deadline);

/// A dialog. Its message has the id `<id>-message`.
ui::Widget notice(const Shell& shell, const Notice& content, ui::Widget buttons);
/// For a pupil whom the teacher is being asked to let in.
ui::Widget approval_notice(const Shell& shell, const std::string& name, ui::Action on_give_up);
/// For a room that stands still: the teacher's pause, or a hold other than the countdown.
ui::Widget standstill_notice(const Shell& shell, const RoomStatus& room, ui::Widget buttons);
/// Stands over a game that stays in sight, so that its players can find their feet.
ui::Widget countdown_notice(const Shell& shell, const RoomStatus& room);
/// Names the game that is about to start, with a bar while it is `loading`. In homework it greets
/// the pupil and gives the deadline.
ui::Widget next_up_notice(const Shell& shell, const RoomStatus& room, const ViewEntry& game,
                          bool loading);
/// A bar that follows the downloads, and says so when they have to be tried again.
ui::Widget loading_notice(const Shell& shell);
ui::Widget lobby(const Shell& shell, const RoomStatus& room, const std::string& own_name,
                 ui::Widget change_pupil);

} // namespace chalkade
