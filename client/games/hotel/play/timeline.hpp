#pragma once

#include "client/games/hotel/house/camera.hpp"
#include "client/games/hotel/look/visit.hpp"
#include "client/link/playback.hpp"
#include "client/link/prediction.hpp"
#include "client/shell/game/snapshot_watch.hpp"

namespace chalkade::hotel {

/// When and where everybody is drawn: Winston and his haunts as predicted, and rivals between two
/// snapshots.
class Timeline {
public:
    explicit Timeline(const Visit& visit);

    /// Once a frame. It also sends the controls.
    void update(float elapsed, const Controls& controls);

    const Winston& winston() const { return winston_; }
    Vec2 at() const { return shown_.at; }
    /// In steps, with their fractions.
    float clock() const { return shown_.clock; }
    float haunt_clock() const { return shown_.haunt_clock; }
    Playback<Scene>::Between snapshots() const { return playback_.now(); }

private:
    struct Point {
        Vec2 at;
        float clock = 0;
        float haunt_clock = 0;

        Point plus(const Point& other, float times) const {
            return {at + other.at * times, clock + other.clock * times,
                    haunt_clock + other.haunt_clock * times};
        }
    };

    /// It also sets `winston_`.
    Point locate();

    const Visit& visit_;
    SnapshotWatch snapshots_;
    Playback<Scene> playback_{steps_per_second, snapshots_per_second};
    Prediction prediction_;
    Winston winston_;
    Point shown_;
    /// What corrections have moved him by, which is eased away.
    Point error_;
};

} // namespace chalkade::hotel
