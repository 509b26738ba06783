#pragma once

#include "common/games/pizza/space.hpp"

#include <cstdint>
#include <optional>

namespace chalkade::pizza {

/// Round. It stops mages and monsters, and shots fly over it.
struct Obstacle {
    enum class Kind : std::uint8_t { stone, boulder, tree, pillar };

    Kind kind = Kind::stone;
    Spot at;
    Length radius = 0;
};

/// The world's obstacles, worked out from a seed on demand. A cell holds one at most, far enough
/// inside that nothing in another cell touches it and anybody fits between two. The middle is
/// clear.
class Field {
public:
    static constexpr Length cell_side = 6 * body;
    /// Of anything that `pushed_out` moves.
    static constexpr Length widest_radius = body;

    explicit Field(std::uint32_t seed = 0) : seed_(seed) {}

    static std::int32_t cell_of(Length coordinate);
    std::optional<Obstacle> obstacle_in(std::int32_t column, std::int32_t row) const;
    std::optional<Obstacle> obstacle_by(Spot at) const {
        return obstacle_in(cell_of(at.x), cell_of(at.y));
    }
    /// The same well-mixed number for a cell every time.
    std::uint32_t noise(std::int32_t column, std::int32_t row) const;
    /// The nearest place at which a disc is clear of obstacles and inside the edge.
    Spot pushed_out(Spot at, Length radius) const;

private:
    std::uint32_t seed_;
};

} // namespace chalkade::pizza
