#pragma once

#include "common/games/hotel/motion.hpp"
#include "common/wire/rows.hpp"

#include <array>
#include <vector>

/// What a player sees. The view and the bots read this, and nothing private. The numbers of the
/// enums are sent: append only.
namespace chalkade::hotel {

/// A teacher's own level comes after these.
inline constexpr std::int32_t shipped_levels = 10;
/// The tips that open each uniform.
inline constexpr std::array<std::int32_t, 6> uniform_tips{0, 30, 100, 220, 400, 700};
/// How near Winston must be to talk.
inline constexpr Length earshot = body * 3 / 2;

enum class Phase : std::uint8_t { menu, card, running, asking, won, lost };
enum class Power : std::uint8_t { speed, time, shield, freeze, inverted, dark };

constexpr bool is_good(Power power) {
    return power < Power::inverted;
}

/// A power-up that lies about.
struct Potion {
    /// Among the building's power spots.
    std::int32_t spot = 0;
    Power power = Power::speed;
    std::int32_t until = 0;

    bool operator==(const Potion&) const = default;
};

/// The latest one.
struct Delivery {
    std::int32_t door = 0;
    std::int32_t tip = 0;
    bool quick = false;
    /// Deliveries in a row without being knocked out.
    std::int32_t streak = 0;
    /// Added to the timer; 0 while the guest's question is open.
    std::int32_t seconds = 0;

    bool operator==(const Delivery&) const = default;
};

/// The latest power-up that was taken.
struct Gift {
    /// From 1.
    std::int32_t number = 0;
    Power power = Power::speed;

    bool operator==(const Gift&) const = default;
};

/// One try at a level.
struct Shift {
    /// From 1. It is the earlier one's while the card shows.
    std::int32_t number = 0;
    std::int32_t level = 0;
    Winston winston;
    Charms charms;
    /// Of the bag that waits in the lobby, or that he carries. It is also the bag's colour.
    std::int32_t door = 0;
    bool carrying = false;
    std::int32_t delivered = 0;
    /// The timer runs from the first pickup.
    bool started = false;
    std::int32_t steps_left = 0;
    std::int32_t steps_taken = 0;
    std::int32_t tips = 0;
    std::vector<Potion> potions;
    Delivery delivery;
    Gift gift;
    /// Baldric has nothing to give before this time.
    std::int32_t baldric_from = 0;
    /// It was won in the player's best time yet.
    bool record = false;

    bool operator==(const Shift&) const = default;
};

struct LevelSeen {
    std::int32_t number = 0;
    bool open = false;
    std::int32_t bags = 0;
    std::int32_t seconds = 0;
    std::int32_t gold_seconds = 0;
    std::int32_t silver_seconds = 0;
    /// 0 until it has been won.
    std::int32_t best_steps = 0;

    /// 1 is bronze and 3 gold; 0 for no time.
    constexpr std::int32_t medal_for(std::int32_t steps) const {
        return steps == 0                                   ? 0
               : steps <= gold_seconds * steps_per_second   ? 3
               : steps <= silver_seconds * steps_per_second ? 2
                                                            : 1;
    }
    bool operator==(const LevelSeen&) const = default;
};

/// Another pupil in the same level.
struct Rival {
    std::int32_t slot = 0;
    /// To a sixteenth of a body.
    Place at;
    bool grounded = false;
    bool stunned = false;
    bool faces_left = false;
    bool carrying = false;
    std::int32_t door = 0;
    std::int32_t uniform = 0;

    bool operator==(const Rival&) const = default;
};

struct Scene {
    Phase phase = Phase::menu;
    /// All that the player has ever earned.
    std::int32_t tips = 0;
    std::int32_t uniform = 0;
    /// In order. There is always one.
    std::vector<LevelSeen> levels;
    /// In the menu, these three are empty.
    Building building;
    Shift shift;
    std::vector<Rival> rivals;
    /// In the class's race, from 1; equals share one. It is 0 alone, and before the first bag.
    std::int32_t place = 0;

    /// The shift's.
    const LevelSeen& level() const;
    /// Where the waiting bag lies, or the door of the one that he carries.
    Place goal() const;
    bool operator==(const Scene&) const = default;
};

void write_scene(const Scene& scene, Rows& rows);
/// Whatever the rows hold, enums are in range and lists are bounded.
Scene read_scene(const Rows& rows);

} // namespace chalkade::hotel
