#pragma once

#include "common/games/hotel/measures.hpp"

#include <string>
#include <vector>

namespace chalkade::hotel {

/// The characters of a plan. They are stored and sent: add only.
enum class Part : char {
    floor = '.',
    doorway = '|',
    door = 'D',
    desk = 'B',
    mcmaggot = 'M',
    baldric = 'b',
    power_spot = '*',
    square = '#',
    /// An L is `L_` or `_J`, and a T is `-T-`.
    back_left = 'L',
    back_right = 'J',
    step = '_',
    stem = 'T',
    wing = '-',
    trampoline = '^',
    gap = 'o',
    trapdoor = 'v',
    ice = '~',
    slow_cabinet = 'c',
    quick_cabinet = 'C',
    skipping_cabinet = 'k',
    dog = 'd',
    zombie = 'z',
    skull = 's',
    chandelier = 'h',
};

inline constexpr std::int32_t most_floors = 6;
inline constexpr std::int32_t most_columns = 54;
inline constexpr std::int32_t most_doors = 8;
inline constexpr Length lift_speed = 30;

/// Of what stands in a cell; 0 for anything but an obstacle.
Length height_of(Part part);

/// A hostile character or a hazard, where the plan puts it.
struct Haunt {
    Part kind = Part::dog;
    Place home;
    /// A dog's or a zombie's patrol.
    Length from = 0;
    Length to = 0;

    bool operator==(const Haunt&) const = default;
};

class Building {
public:
    Building() : Building({"."}) {}
    /// From the ground floor up. Any plan gives a building that is safe to use.
    explicit Building(std::vector<std::string> plan, bool moody_cabinets = false);

    const std::vector<std::string>& plan() const { return plan_; }
    std::int32_t floors() const { return static_cast<std::int32_t>(plan_.size()); }
    std::int32_t columns() const { return static_cast<std::int32_t>(plan_.front().size()); }
    /// Plain floor outside the plan.
    Part at(std::int32_t floor, std::int32_t column) const {
        const bool inside = floor >= 0 && floor < floors() && column >= 0 && column < columns();
        return inside
                   ? Part{plan_[static_cast<std::size_t>(floor)][static_cast<std::size_t>(column)]}
                   : Part::floor;
    }
    Part under(Place feet) const {
        return at(divided_down(feet.y, storey), divided_down(feet.x, cell));
    }
    /// The middle of each such cell's floor, from the ground floor's left.
    std::vector<Place> places_of(Part part) const;
    bool has_window(std::int32_t floor) const { return floor > 0 && floor >= floors() - 2; }

    const std::vector<Haunt>& haunts() const { return haunts_; }
    /// Their beat changes without warning.
    bool moody_cabinets() const { return moody_cabinets_; }
    /// The same walls with nothing that hurts.
    Building emptied() const;

    Length shaft_left() const { return columns() * cell; }
    Length lift_top() const { return (floors() - 1) * storey + slab; }
    Length lift_at(std::int32_t clock) const {
        return to_and_fro(std::int64_t{clock} * lift_speed, lift_top());
    }

    /// Calls `visit` with each solid box that overlaps `area`. A trapdoor is solid only to
    /// somebody who is `rising`.
    template <typename Visit>
    void each_solid(const Box& area, bool rising, const Visit& visit) const {
        const std::int32_t highest = divided_down(area.top + slab, storey);
        const std::int32_t last = divided_down(area.right - 1, cell);
        for (std::int32_t floor = divided_down(area.bottom + slab, storey); floor <= highest;
             ++floor) {
            for (std::int32_t column = divided_down(area.left, cell); column <= last; ++column) {
                const Solids solids = solids_in(floor, column, rising);
                for (const Box& solid : {solids.below, solids.above}) {
                    if (solid.top > solid.bottom && solid.overlaps(area)) {
                        visit(solid);
                    }
                }
            }
        }
    }

    bool operator==(const Building&) const = default;

private:
    /// From the underside of a cell's floor to that of the next. Either may be empty.
    struct Solids {
        Box below;
        Box above;
    };

    Solids solids_in(std::int32_t floor, std::int32_t column, bool rising) const;

    std::vector<std::string> plan_;
    bool moody_cabinets_;
    std::vector<Haunt> haunts_;
};

} // namespace chalkade::hotel
