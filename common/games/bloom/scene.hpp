#pragma once

#include "common/games/bloom/camp.hpp"
#include "common/wire/rows.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// What a player of BLOOM sees. The view and the bots read this, and nothing private. The numbers
/// of the enums are sent: append only.
namespace chalkade::bloom {

enum class Phase : std::uint8_t { camp, planning, wave, won, lost };
enum class Defeat : std::uint8_t { none, towers_infected, castle_fell, out_of_time };
/// How many steps of battle a tick takes.
enum class Pace : std::uint8_t { paused, normal, fast, fastest };
enum class Sharing : std::uint8_t {
    own,
    /// Two to four share the board and the purse.
    shared,
    /// Everybody has the same towers and targets, which the game chooses, to aim alone.
    whole_class,
};

struct Aim {
    Point target;
    /// For a tower that is aimed by a function.
    std::optional<Line> line;
    /// Right at the first try, so it hits harder.
    bool bonus = false;

    bool operator==(const Aim&) const = default;
};

struct TowerSeen {
    std::int32_t id = 0;
    TowerKind kind = TowerKind::drop;
    Point at;
    Point gathering;
    /// The slot of the player who aims it. `mine` is also set while it has no connected owner.
    std::int32_t owner = 0;
    bool mine = true;
    /// Infected at 0.
    std::int32_t health = 0;
    std::int32_t full_health = 0;
    /// With its rank and bonus.
    std::int32_t damage = 0;
    /// From 1 to 3.
    std::int32_t rank = 1;
    Ammo ammo = Ammo::water;
    Element element = Element::none;
    std::optional<Aim> aim;
    bool asleep = false;

    /// In flowers; 0 for what can't be done to it as it is.
    std::int32_t upgrade_price = 0;
    std::int32_t repair_price = 0;
    std::int32_t purify_price = 0;
    std::int32_t refund = 0;

    bool infected() const { return health <= 0; }
    bool operator==(const TowerSeen&) const = default;
};

enum class Doing : std::uint8_t { walking, attacking, sunk };

struct BloomerSeen {
    std::int32_t id = 0;
    BloomerKind kind = BloomerKind::sprout;
    /// See `Road::spot_at`. A crowd stands on one point, and the view spreads it out.
    Distance along = 0;
    std::int32_t health = 0;
    std::int32_t full_health = 0;
    Doing doing = Doing::walking;
    /// The tower that it attacks; 0 for the castle or for none.
    std::int32_t tower = 0;
    bool burning = false;
    bool slowed = false;
    bool stung = false;
    bool raging = false;

    bool operator==(const BloomerSeen&) const = default;
};

/// Something that happened in battle. It stays in the scene for about a second.
struct Event {
    enum class Kind : std::uint8_t {
        /// From `tower` along its line as far as `at`. It lands in the same step.
        shot,
        /// From `tower`, to come down on `at` after `amount` steps.
        lobbed,
        burst,
        /// `bloomer` lost `amount`; `strong` when its strain is weak to the ammunition.
        hit,
        /// `bloomer`, a `bloomer_kind`, dropped `amount` flowers at `at`.
        defeated,
        /// `bloomer` took `amount` from `tower`, or from the castle when that is 0.
        bitten,
        infected,
        /// From `at` to `bloomer`.
        sparked,
        trap_sprung,
        /// `bloomer` used its power: healing, splitting, calling, sinking or lulling.
        power,
        combo,
    };

    /// Rises through the match.
    std::int32_t serial = 0;
    std::int32_t step = 0;
    Kind kind = Kind::shot;
    std::int32_t tower = 0;
    std::int32_t bloomer = 0;
    BloomerKind bloomer_kind = BloomerKind::sprout;
    Spot at;
    std::int32_t amount = 0;
    bool strong = false;

    bool operator==(const Event&) const = default;
};

struct Try {
    Reply reply;
    Judgement judgement;

    bool operator==(const Try&) const = default;
};

/// The viewer's own task. Once solved it stays, with its last try, until it is closed.
struct TaskSeen {
    /// A new number is a new task.
    std::int32_t serial = 0;
    std::int32_t tower = 0;
    Task task;
    /// Those before the task was last closed count too.
    std::int32_t tries = 0;
    std::optional<Try> last;
    /// A bit for each card that has been tried.
    std::int32_t wrong_cards = 0;

    bool solved() const { return last && last->judgement.correct; }
    bool operator==(const TaskSeen&) const = default;
};

struct TowerOffer {
    TowerKind kind = TowerKind::drop;
    std::int32_t price = 0;
    std::int32_t damage = 0;
    std::int32_t reload_ms = 0;
    std::int32_t health = 0;

    bool operator==(const TowerOffer&) const = default;
};

struct Shop {
    std::vector<TowerOffer> towers;
    std::vector<Offer<Ammo>> ammo;
    std::vector<Offer<Element>> elements;
    /// 0 where there are no traps.
    std::int32_t trap_price = 0;

    bool operator==(const Shop&) const = default;
};

/// One kind of Bloomer in the wave that is next, or under way.
struct Forecast {
    BloomerKind kind = BloomerKind::sprout;
    Strain strain = Strain::weed;
    std::int32_t count = 0;
    std::int32_t health = 0;

    bool operator==(const Forecast&) const = default;
};

struct Player {
    bool connected = false;
    bool ready = false;
    Outfit outfit;
    bool wants_restart = false;
    bool wants_to_leave = false;

    bool operator==(const Player&) const = default;
};

/// Set once the run is won or lost.
struct Summary {
    Defeat defeat = Defeat::none;
    std::int32_t stars = 0;
    bool best_score = false;
    /// The viewer's own.
    std::int32_t tasks = 0;
    std::int32_t first_tries_right = 0;
    Reward reward;
    /// The level that can be started next, if any.
    std::optional<std::int32_t> next_level;

    bool operator==(const Summary&) const = default;
};

/// The latest run. In the camp it is empty but for its number.
struct RunSeen {
    /// From 1.
    std::int32_t number = 0;
    RunKind kind = RunKind::level;
    /// For `RunKind::level`.
    std::int32_t level = 0;
    /// Of a teacher's own level.
    std::string title;
    Ground ground;
    Aiming aiming;
    std::uint32_t salt = 0;
    Shop shop;

    std::int32_t flowers = 0;
    std::int32_t castle = 0;
    std::int32_t score = 0;
    /// From 0: the one that is next, or under way.
    std::int32_t wave = 0;
    std::int32_t waves = 0;
    std::vector<Forecast> forecast;
    /// Of this wave, on the road or still to come.
    std::int32_t bloomers_left = 0;
    Pace pace = Pace::normal;
    /// Steps of battle since the run began, at `steps_per_second` under the normal pace.
    std::int32_t step = 0;
    /// In the timed challenge. It runs in planning too.
    std::optional<std::int32_t> seconds_left;
    /// On a shared board: until the wave starts without those who aren't ready.
    std::optional<std::int32_t> seconds_to_wave;

    Boost combo = Boost::attack;
    /// Defeats in the present chain, and the step at which a combo's boost ends.
    std::int32_t chain = 0;
    std::int32_t boost_until = 0;

    std::vector<TowerSeen> towers;
    std::vector<Point> traps;
    std::vector<BloomerSeen> bloomers;
    std::vector<Event> events;
    std::optional<TaskSeen> task;
    /// What a right first try at the teacher's question brings, while one is being asked.
    std::int32_t question_flowers = 0;
    Summary summary;

    /// The kingdom's: the sum of its towers'.
    std::int32_t health() const;
    std::int32_t full_health() const;
    const TowerSeen* tower(std::int32_t id) const;
    std::vector<Standing> standing() const;
    /// `Sites::trap_tasks` for this tower, in the order that `PlanTrap` counts them.
    std::vector<Task> trap_tasks(const TowerSeen& from) const;

    bool operator==(const RunSeen&) const = default;
};

struct Scene {
    Phase phase = Phase::camp;
    Sharing sharing = Sharing::own;
    /// The viewer's position in `players`.
    std::int32_t slot = 0;
    std::vector<Player> players;
    /// Outside the camp, only `outfit`, `story_seen` and `free_choice` are filled in.
    Camp camp;
    RunSeen run;

    bool operator==(const Scene&) const = default;
};

void write_scene(const Scene& scene, Rows& rows);
/// Whatever the rows hold, enums are in range, denominators are positive and lists are bounded.
Scene read_scene(const Rows& rows);

} // namespace chalkade::bloom
