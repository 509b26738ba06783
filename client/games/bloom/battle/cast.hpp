#pragma once

#include "client/games/bloom/battle/battle.hpp"
#include "client/games/bloom/paint/figures.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace chalkade::bloom::battle {

/// The figures on the board, and how far each is through its moves.
class Cast {
public:
    explicit Cast(const Battle& battle);

    void update(float elapsed);
    void react(const Event& event);

    /// Where a Bloomer is drawn, which in a crowd is beside its true place.
    std::optional<Place> bloomer_place(std::int32_t id) const;
    Place castle_place() const;

    /// With a `spotlight`, every tower but that one is faded.
    void draw(Canvas& canvas, std::optional<std::int32_t> spotlight) const;
    void draw_health(Canvas& canvas) const;

private:
    struct Walker {
        BloomerPose pose;
        Place place;
        /// From its true place, in tiles.
        Vec2 aside;
        float age = 0;
        float health = 1;
        bool seen = true;
    };

    void update_towers(float elapsed);
    void update_walkers(float elapsed);
    void follow(Walker& walker, const BloomerSeen& bloomer, Vec2 aside, float elapsed) const;
    void draw_walker(Canvas& canvas, const Walker& walker) const;

    const Battle& battle_;
    Road road_;
    std::map<std::int32_t, TowerPose> towers_;
    std::map<std::int32_t, Walker> walkers_;
    std::map<Point, float> since_sprung_;
    float since_castle_hit_ = long_ago;
};

} // namespace chalkade::bloom::battle
