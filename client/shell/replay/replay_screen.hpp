#pragma once

#include "client/shell/shell.hpp"
#include "common/core/bytes.hpp"

#include <memory>

namespace chalkade {

/// Plays a replay file's frames in its game's own view, over a bar for pausing, speed and seeking.
/// It copies what it needs of `file`, and says so on the screen if that is no replay.
std::unique_ptr<Screen> replay_screen(Shell& shell, ByteView file);

} // namespace chalkade
