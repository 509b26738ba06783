#pragma once

#include "common/games/bloom/rules/tuning.hpp"
#include "common/games/bloom/scene.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

/// What stands and walks on one board. It knows nothing of players.
namespace chalkade::bloom::rules {

inline constexpr std::size_t most_towers = 40;

/// A level, ready to be played. It never changes, so the copies of a board share it.
struct Stage {
    Stage(Level played, std::uint32_t gathering_salt);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    Level level;
    std::uint32_t salt;
    /// The level as a save holds it.
    std::string file;
    Sites sites;
};

/// For a right first try. The numbers are stored: append only.
enum class Bonus : std::uint8_t { none, assisted, full };

struct Tower {
    std::int32_t id = 0;
    TowerKind kind = TowerKind::drop;
    Point at;
    Point gathering;
    Distance gathering_along = 0;
    std::int32_t owner = 0;
    AimMode mode = AimMode::given;
    std::optional<Point> target;
    Bonus bonus = Bonus::none;

    std::int32_t health = 0;
    std::int32_t rank = 1;
    Ammo ammo = Ammo::water;
    Element element = Element::none;
    /// Flowers spent on all but its care.
    std::int32_t spent = 0;
    bool has_fought = false;
    Steps reloading = 0;
    Steps asleep = 0;

    bool infected() const { return health <= 0; }
};

struct Bloomer {
    std::int32_t id = 0;
    BloomerKind kind = BloomerKind::sprout;
    /// What it calls up or bursts into is as strong.
    Percent strength = 100;
    std::int32_t health = 0;
    std::int32_t full_health = 0;
    Distance along = 0;
    /// Follows from `along`.
    Spot spot;
    Steps age = 0;
    bool attacking = false;
    /// The one that it attacks, or 0 for the castle.
    std::int32_t tower = 0;
    /// In hundredths of a step, as it may bite slower or faster than usual.
    std::int32_t next_bite = 0;
    Steps burning = 0;
    Steps stung = 0;
    Steps slowed = 0;
    std::int32_t pushes = 0;
    /// It struck the castle, and leaves the board at the end of the step.
    bool spent = false;

    bool alive() const { return health > 0 && !spent; }
};

/// A bomb or a flask of mist, in the air.
struct Lob {
    std::int32_t tower = 0;
    Steps lands = 0;
};

struct Board {
    const Tuning* tuning = nullptr;
    std::shared_ptr<const Stage> stage;

    std::int32_t flowers = 0;
    std::int32_t castle = castle_health;
    std::int32_t score = 0;
    Steps step = 0;
    /// The one that is next or under way; the last, once all are cleared.
    std::int32_t wave = 0;
    /// How many of the wave have come onto the road.
    std::int32_t entered = 0;
    Steps last_entry = 0;

    /// On a board for the whole class: the rank that the game has given every tower.
    std::int32_t granted_rank = 1;

    std::int32_t chain = 0;
    Steps last_defeat = 0;
    Steps boost_until = 0;

    /// Each of these three is in the order of its ids.
    std::vector<Tower> towers;
    std::vector<Bloomer> bloomers;
    std::vector<Event> events;
    std::vector<Point> traps;
    std::vector<Lob> lobs;
    std::int32_t last_tower = 0;
    std::int32_t last_bloomer = 0;
    std::int32_t last_event = 0;

    const Level& level() const { return stage->level; }
    const Road& road() const { return stage->sites.road(); }
    std::int32_t waves() const { return static_cast<std::int32_t>(level().waves.size()); }
    const std::vector<Group>& groups() const {
        return level().waves[static_cast<std::size_t>(wave)].groups;
    }
    bool boosted(Boost boost) const { return step < boost_until && level().combo == boost; }

    Tower* tower(std::int32_t id);
    const Tower* tower(std::int32_t id) const;
    std::vector<Standing> standing() const;
    std::int32_t healthy_towers() const;
    /// Of the wave: on the road, or still to come.
    std::int32_t living_bloomers() const;

    /// Numbers and dates the event. In a busy second, those that matter least are left out.
    void tell(Event event);
    void forget_events_before(Steps first_kept);
};

/// Whether `spot` is in the square that reaches `reach` each way from `centre`.
bool in_square(Spot spot, Spot centre, Distance reach);
std::int64_t squared_distance(Spot one, Spot other);
/// The nearest to `spot` of the `items` for which `spot_if` gives a spot; of equals, the first.
template <typename Item, typename SpotIf>
Item* nearest(std::vector<Item>& items, Spot spot, SpotIf spot_if) {
    Item* found = nullptr;
    std::int64_t least = 0;
    for (Item& item : items) {
        const std::optional<Spot> place = spot_if(item);
        if (place && (found == nullptr || squared_distance(*place, spot) < least)) {
            found = &item;
            least = squared_distance(*place, spot);
        }
    }
    return found;
}

} // namespace chalkade::bloom::rules
