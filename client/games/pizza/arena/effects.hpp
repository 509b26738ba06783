#pragma once

#include "client/games/pizza/arena/uprights.hpp"
#include "common/core/random.hpp"

namespace chalkade::pizza {

/// Something brief, which the client alone knows of. Places are in the arena's pixels.
struct Effect {
    enum class Kind : std::uint8_t {
        /// These two lie on the ground. A ring grows to `size`.
        stain,
        ring,
        /// `sprite`, thrown up and falling.
        crumb,
        /// `sprite`, as a shape of light that fades where it stood. A negative `size` mirrors it.
        ghost,
        /// `sprite`, drawn from `at` to `to`.
        flight,
        spark,
        puff,
        explosion,
        /// Lightning from `at` to `to`.
        arc,
        number,
    };

    Kind kind = Kind::spark;
    Vec2 at;
    float life = 0.3F;
    Color color = white;
    float size = 1;
    /// It outlives the effect.
    std::string_view sprite;
    /// Pixels a second.
    Vec2 velocity;
    Vec2 to;
    std::int32_t number = 0;
    float age = 0;
};

class Effects {
public:
    /// In a very busy moment, some are left out.
    void add(const Effect& effect);
    /// Copies that fly apart at up to this speed.
    void scatter(Effect effect, int count, float speed);
    /// From -1 to 1.
    float chance();

    void update(float elapsed);
    void draw_under(Canvas& canvas) const;
    void add_lights(Uprights& uprights) const;
    void draw_over(Canvas& canvas) const;

private:
    std::vector<Effect> effects_;
    /// By `Effect::Kind`.
    std::array<int, 10> counts_{};
    Random random_{5};
};

} // namespace chalkade::pizza
