#pragma once

#include "client/games/doors/figures.hpp"
#include "client/games/doors/scenery.hpp"
#include "client/games/doors/screen.hpp"

namespace chalkade::doors {

/// The child's walk out through a door, which ends in a command.
class Errand {
public:
    void start(const Command& command);
    void cancel() { *this = {}; }
    bool under_way() const { return under_way_; }
    float seconds() const { return seconds_; }
    /// Sends the command once the child is out of sight. If that changes nothing, as in a paused
    /// room, the errand ends and the child is back where it stood.
    void update(Visit& visit, float elapsed);
    void draw(Canvas& canvas, const Visit& visit, const Footing& from, const Doorway& door) const;

private:
    Command command_;
    bool under_way_ = false;
    bool sent_ = false;
    float seconds_ = 0;
};

/// Plays a footstep if a foot came down in the last `elapsed` of a walk of `seconds`.
void sound_footsteps(Stage& stage, float seconds, float elapsed);

} // namespace chalkade::doors
