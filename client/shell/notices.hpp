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

/// A dialog. Its message has the id `<id>-message`.
ui::Widget notice(const Shell& shell, const Notice& content, ui::Widget buttons);
/// A bar that follows the downloads, and says so when they have to be tried again.
ui::Widget loading_notice(const Shell& shell);
ui::Widget lobby(const Shell& shell, const RoomStatus& room, const std::string& own_name,
                 ui::Widget change_pupil);

} // namespace chalkade
