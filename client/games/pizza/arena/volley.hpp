#pragma once

#include "client/games/pizza/arena/moment.hpp"

namespace chalkade::pizza {

/// The shots and the bullets as they are drawn.
class Volley {
public:
    /// The viewer's mage is drawn `ahead` of the snapshot's. His new shots start that far off too,
    /// and then join their tracks.
    void follow(const Moment& moment, Vec2 ahead);

    void add_lights(Uprights& uprights) const;
    void draw_spells(Canvas& canvas) const;
    /// Over everything else, since they are what must be dodged.
    void draw_bullets(Canvas& canvas) const;

private:
    struct Figure {
        ShotSeen seen;
        Vec2 at;
        float age = 0;
    };

    std::vector<Figure> figures_;
    std::vector<Figure> next_;
};

} // namespace chalkade::pizza
