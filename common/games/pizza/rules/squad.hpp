#pragma once

#include "common/core/random.hpp"
#include "common/games/pizza/rules/grid.hpp"
#include "common/games/pizza/rules/lesson.hpp"
#include "common/games/pizza/scene.hpp"

#include <array>
#include <optional>
#include <vector>

/// A match's private state. Times are steps of the run, and lists are in order of their ids.
namespace chalkade::pizza::rules {

using Doing = MonsterSeen::Doing;

struct Monster {
    std::int32_t id = 0;
    MonsterKind kind = MonsterKind::slice;
    Spot at;
    Spot velocity;
    /// Defeated at 0, and cleared away at the end of the step.
    std::int32_t health = 0;
    std::int32_t damage = 0;
    Doing doing = Doing::walking;
    /// When its signal or its rush ends; or while walking, when it can next signal.
    std::int32_t until = 0;
    Spot intent;
    std::int32_t burning_until = 0;
    /// The slot of the mage whose fire it is.
    std::int32_t burner = 0;
    std::int32_t chilled_until = 0;
    std::int32_t shoved_until = 0;
    /// In a swarm: one of the third that stays out of sight.
    bool prowls = false;
    Track track;
};

struct Shot {
    /// The `caster` of a monster's bullet.
    static constexpr std::int32_t hostile = -1;

    std::int32_t id = 0;
    std::int32_t caster = hostile;
    Spell spell = Spell::bolt;
    Spot at;
    Spot velocity;
    /// Steps left.
    std::int32_t life = 0;
    std::int32_t damage = 0;
    std::int32_t pierces = 0;
    std::int32_t leaps = 0;
    bool small = false;
    /// A cutter on its way back.
    bool returning = false;
    /// The ids of the monsters that it hit last, which it now passes.
    std::array<std::int32_t, 4> passed{};
    Track track;
};

/// A patch of fire on the ground, or the place where a meteor will land.
struct Hazard {
    bool meteor = false;
    Spot at;
    std::int32_t until = 0;
    std::int32_t caster = 0;
};

/// What a player keeps between matches.
struct Progress {
    std::int32_t stardust = 0;
    std::array<std::int32_t, talent_count> talents{};
    /// A bit for each open `Spell`.
    std::int32_t spells = 1;
    Spell spell = Spell::bolt;
    std::int32_t fragments = 0;
    std::int32_t runs = 0;
    std::int32_t wins = 0;
    bool opening_seen = false;
    std::vector<HighScore> high_scores;
};

/// One mage's part in an upgrade.
struct Upgrade {
    Choice::State state = Choice::State::picking;
    std::array<Ability, 3> offered{};
    Ability taken = Ability::split;
    /// Picks the question's shelf.
    std::int32_t draw = 0;
};

/// A mage in one run.
struct Life {
    Stride stride;
    Heading aim = 0;
    std::int32_t health = 0;
    std::int32_t safe_until = 0;
    /// How long a friend has stood near.
    std::int32_t revival = 0;
    std::array<std::int32_t, ability_count> ranks{};
    /// In hundredths of a step, so that small gains in speed count.
    std::int32_t cast_wait = 0;
    std::int32_t casting_until = 0;
    /// The fire button was pressed, and no cast has answered it yet.
    bool tapped = false;
    std::int32_t shielded_from = 0;
    /// Defeats toward the next feast.
    std::int32_t eaten = 0;
    std::int32_t rerolls = 0;
    bool has_risen = false;
    /// The player has been connected at some time in this run, and for this many of its steps.
    bool took_part = false;
    std::int32_t steps_present = 0;
    /// Coming back gives a moment's safety, but not again before this step.
    std::int32_t welcome_from = 0;
    std::int32_t new_fragments = 0;
    std::int32_t stardust = 0;
    std::int32_t place = 0;
    std::optional<Upgrade> upgrade;
};

/// After a server's restart, or a reload, a squad comes back one by one.
inline constexpr std::int32_t patience_for_the_dropped = 5 * steps_per_second;

struct Mage {
    Progress progress;
    Controls controls;
    bool connected = false;
    /// For how many more steps the others wait, while the player isn't connected.
    std::int32_t awaited_for = 0;
    /// Wants the next run.
    bool ready = false;
    /// A player can go to the hall while the others still look at the last run's results.
    bool in_hall = true;
    std::int32_t questions_asked = 0;
    Life life;

    /// Monsters hunt, and pickups go to, only such a mage.
    bool active() const { return connected && life.health > 0; }
    bool expected() const { return connected || awaited_for > 0; }
    std::int32_t slot_in(const std::vector<Mage>& mages) const {
        return static_cast<std::int32_t>(this - mages.data());
    }
};

/// The latest run.
struct World {
    std::int32_t number = 0;
    std::uint32_t field_seed = 0;
    std::int32_t step = 0;
    std::array<std::int32_t, 4> kills{};
    std::int32_t coins = 0;
    std::int32_t purse = 0;
    std::int32_t upgrades = 0;
    /// Steps that the squad has waited at this upgrade.
    std::int32_t waited = 0;
    /// Grows by a minute's spawns each step. A monster costs a minute's steps.
    std::int32_t spawn_credit = 0;
    std::int32_t last_monster = 0;
    std::int32_t last_shot = 0;
    std::int32_t last_pickup = 0;
    std::int32_t last_event = 0;
    std::vector<Monster> monsters;
    std::vector<Shot> shots;
    std::vector<Hazard> hazards;
    std::vector<PickupSeen> pickups;
    std::vector<Event> events;
};

inline constexpr std::size_t most_hazards = 160;
inline constexpr std::size_t most_pickups = 300;
inline constexpr std::size_t most_events = 320;
inline constexpr std::size_t high_scores_kept = 10;

struct Squad {
    Lesson lesson;
    Random random;
    Phase phase = Phase::hall;
    std::vector<Mage> mages;
    World world;
    /// Steps since a mage first became ready.
    std::int32_t waited_to_start = 0;
    /// Days since 1970 began, or 0.
    std::int32_t day = 0;
    /// Holds the monsters by their places in the list, from their moves to the end of a step.
    Grid grid;

    const Tuning& tuning() const { return *lesson.tuning; }
    Field field() const { return Field(world.field_seed); }
    Mage& mage(std::int32_t slot) { return mages[static_cast<std::size_t>(slot)]; }
    const Mage& mage(std::int32_t slot) const { return mages[static_cast<std::size_t>(slot)]; }
    bool in_run() const { return phase == Phase::playing || phase == Phase::choosing; }
    std::int32_t connected() const;
    const Minute& minute() const;

    std::size_t most_monsters() const;
    std::size_t most_shots() const;
    /// Reserves every list at its limit, so that no step allocates, and adding to a list during one
    /// moves nothing.
    void make_room();

    std::int32_t strength(const Mage& of, Ability ability) const {
        return tuning().abilities[index_of(ability)].at(of.life.ranks[index_of(ability)]);
    }
    std::int32_t strength(const Mage& of, Talent talent) const {
        return tuning().talents[index_of(talent)].at(of.progress.talents[index_of(talent)]);
    }
    std::int32_t full_health(const Mage& of) const;
    /// `damage` as this mage deals it.
    std::int32_t empowered(const Mage& by, std::int32_t damage) const;

    /// Gives it its id and step. A busy moment leaves out the ones that are only decoration.
    void show(Event event);
    /// The nearest mage that monsters hunt, or null.
    const Mage* prey_near(Spot at) const;
};

/// To the nearest whole pixel, which is all that a snapshot holds of a crowd.
Spot snapped(Spot at);
Track course_of(Spot at, Spot velocity, std::int32_t step);

} // namespace chalkade::pizza::rules
