#pragma once

#include "client/gfx/canvas.hpp"
#include "common/core/random.hpp"

#include <optional>
#include <string>
#include <vector>

namespace chalkade {

enum class ParticleShape : std::uint8_t { dot, star, confetti, puff };

/// Each particle's speed, size and life vary around the values given.
struct Burst {
    Vec2 at;
    /// They start anywhere in a box of this size around `at`.
    Vec2 area;
    int count = 16;
    ParticleShape shape = ParticleShape::dot;
    /// Drawn in place of the shape, when set.
    std::string sprite;
    std::vector<Color> colors{white};
    float size = 14;
    /// Units a second.
    float speed = 320;
    float direction = -pi / 2;
    float spread = 2 * pi;
    float gravity = 700;
    float seconds = 0.9F;
    /// When set, they scatter and then fly here, as coins do to their counter.
    std::optional<Vec2> target;
};

class Particles {
public:
    static constexpr std::size_t most = 2000;

    /// Past `most`, the rest of a burst is left out.
    void emit(const Burst& burst);
    void update(float elapsed);
    void draw(Canvas& canvas) const;
    void clear() { particles_.clear(); }
    std::size_t count() const { return particles_.size(); }

private:
    struct Particle {
        Vec2 position;
        Vec2 velocity;
        std::optional<Vec2> target;
        ParticleShape shape = ParticleShape::dot;
        std::string sprite;
        Color color;
        float size = 0;
        float gravity = 0;
        float turn = 0;
        float spin = 0;
        float age = 0;
        float life = 1;
    };

    float between(float low, float high);
    static void draw(const Particle& particle, Canvas& canvas);

    std::vector<Particle> particles_;
    Random random_{1};
};

} // namespace chalkade
