#pragma once

#include "client/games/pizza/arena/drama.hpp"
#include "client/games/pizza/arena/horde.hpp"
#include "client/games/pizza/arena/volley.hpp"
#include "client/link/playback.hpp"
#include "client/link/prediction.hpp"

namespace chalkade::pizza {

/// One run's world as it looks and sounds: predicted, interpolated, and followed by the camera.
class Arena {
public:
    /// `scene` is always the newest snapshot. Both outlive the arena.
    Arena(Stage& stage, const Scene& scene);

    /// Once a frame. It also sends the controls.
    void update(float elapsed, const Controls& controls);
    void draw(Canvas& canvas);

    /// In screen units.
    Vec2 mage_on_screen() const { return camera_.on_screen(me().at()); }
    /// From the mage's staff toward a point of the screen.
    Heading heading_to(Vec2 point) const;
    /// The viewer's, as predicted.
    const MageFigure& me() const { return mages_[static_cast<std::size_t>(scene_.slot)]; }
    /// Screen units to a pixel.
    float scale() const { return camera_.scale(); }
    void set_purse(Vec2 point) { drama_.set_purse(point); }

private:
    void take_snapshot();
    std::optional<Vec2> predicted_place() const;
    void follow_mages(const Moment& moment, const Controls& controls, float elapsed);
    void draw_world(Canvas& canvas);
    void draw_pain(Canvas& canvas) const;

    Stage& stage_;
    const Scene& scene_;
    std::optional<std::uint32_t> rows_version_;
    Playback<Scene> playback_{steps_per_second, snapshots_per_second};
    Prediction prediction_;
    /// What corrections have moved the mage by, which is eased away.
    Vec2 error_;
    /// From the snapshot's mage to the one that is drawn.
    Vec2 ahead_;
    float step_ = 0;
    bool banished_ = false;

    Camera camera_;
    Effects effects_;
    Chorus chorus_;
    std::vector<MageFigure> mages_;
    Horde horde_;
    Volley volley_;
    Drama drama_;
    Uprights uprights_;
};

} // namespace chalkade::pizza
