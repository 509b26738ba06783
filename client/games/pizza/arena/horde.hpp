#pragma once

#include "client/games/pizza/arena/moment.hpp"

namespace chalkade::pizza {

/// The monsters as they are drawn. Each glides along its track, and eases onto a new one.
class Horde {
public:
    void follow(const Moment& moment);
    /// Bursts every monster, as when the ritual is complete.
    void banish(const Moment& moment);

    /// Where each attack that is being signalled will land.
    void draw_warnings(Canvas& canvas) const;
    void add_to(Uprights& uprights) const;

private:
    struct Figure {
        MonsterSeen seen;
        Vec2 at;
        float facing = 1;
        float age = 0;
        float since_hit = 1;
        float since_signal = 0;
        /// Small hits add up to one number.
        std::int32_t damage_told = 0;
    };

    static void advance(Figure& figure, const MonsterSeen& seen, const Moment& moment);

    std::vector<Figure> figures_;
    std::vector<Figure> next_;
};

/// The crumbs, sauce and flour of a defeat.
void burst_monster(Effects& effects, MonsterKind kind, Vec2 at);

} // namespace chalkade::pizza
