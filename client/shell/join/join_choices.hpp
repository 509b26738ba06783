#pragma once

#include "client/shell/shell.hpp"
#include "common/wire/entrance.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// What a pupil taps to say who they are.
namespace chalkade {

/// Buttons with the ids `name-<name>`, as large as lets them all fit in `room`. If even the
/// smallest don't, the grid is taller than `room`.
ui::Widget name_grid(const Shell& shell, const std::vector<Entrance::Name>& names, Vec2 room,
                     const std::function<void(const std::string&)>& on_choice);
/// The same buttons, small and in a wrapping row.
ui::Widget name_chips(const std::vector<Entrance::Name>& names,
                      const std::function<void(const std::string&)>& on_choice);
/// The picture passwords, always in the same order, with the ids `picture-<icon>`.
ui::Widget picture_grid(const Shell& shell, Vec2 room, bool enabled,
                        const std::function<void(std::string_view)>& on_choice);

} // namespace chalkade
