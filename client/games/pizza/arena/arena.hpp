#pragma once

#include "client/gfx/canvas.hpp"
#include "client/shell/stage.hpp"
#include "common/games/pizza/scene.hpp"

#include <memory>

namespace chalkade::pizza {

/// One run's world as it looks and sounds: predicted, interpolated, and followed by the camera.
class Arena {
public:
    /// `scene` is always the newest snapshot. Both outlive the arena.
    Arena(Stage& stage, const Scene& scene);
    ~Arena();

    /// Once a frame. It also sends the controls.
    void update(float elapsed, const Controls& controls);
    void draw(Canvas& canvas);

    /// In screen units.
    Vec2 mage_on_screen() const;
    /// From the mage's staff toward a point of the screen.
    Heading heading_to(Vec2 point) const;
    /// The viewer's, as predicted.
    Stride stride() const;
    /// Where collected coins fly to.
    void set_purse(Vec2 point);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace chalkade::pizza
