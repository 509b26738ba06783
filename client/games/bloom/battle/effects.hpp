#pragma once

#include "client/games/bloom/battle/cast.hpp"
#include "client/games/bloom/battle/floating_numbers.hpp"
#include "client/gfx/particles.hpp"

#include <string>
#include <vector>

namespace chalkade::bloom::battle {

/// Shots, bursts, numbers, particles and the shake, with their sounds.
class Effects {
public:
    Effects(Battle& battle, const Cast& cast);

    void update(float elapsed);
    void react(const Event& event);

    /// How far the board is thrown off its place.
    Vec2 shake() const;
    void draw(Canvas& canvas) const;

private:
    /// Timed in steps of battle, so that it lands when its hit does at any pace.
    struct Flight {
        TowerKind kind = TowerKind::drop;
        Ammo ammo = Ammo::water;
        Place from;
        Place to;
        float start = 0;
        float steps = 1;
    };
    struct Flash {
        enum class Shape : std::uint8_t { blast, mist, ring, spark, spores };

        Shape shape = Shape::ring;
        Place at;
        Place to;
        Color color;
        float seconds = 0.4F;
        float size = 1;
        float age = 0;
    };

    void fire(const Event& event);
    void land(const Event& event);
    void hit(const Event& event);
    void defeat(const Event& event);
    void bite(const Event& event);
    void notice_changes();
    void notice_change(const TowerSeen& before, const TowerSeen& now);
    void cheer(Point at, const std::string& sound, Color color);
    void scatter(Place at, ParticleShape shape, Color color, int count, float force = 1);
    void jolt(float strength);
    Place place_in(const Event& event) const;
    void draw(Canvas& canvas, const Flight& flight) const;
    void draw(Canvas& canvas, const Flash& flash) const;

    Battle& battle_;
    const Cast& cast_;
    std::vector<TowerSeen> towers_;
    std::size_t traps_;
    std::vector<Flight> flights_;
    std::vector<Flash> flashes_;
    Particles particles_;
    FloatingNumbers numbers_;
    float shaking_ = 0;
};

} // namespace chalkade::bloom::battle
