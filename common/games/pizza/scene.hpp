#pragma once

#include "common/games/pizza/kinds.hpp"
#include "common/games/pizza/motion.hpp"
#include "common/sim/track.hpp"
#include "common/wire/rows.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

/// What a player sees. The view and the bots read this, and nothing private. Lists are in order of
/// their ids, and times are steps of the run. The numbers of the enums are sent: append only.
namespace chalkade::pizza {

enum class Phase : std::uint8_t { hall, playing, choosing, won, lost };

struct MageSeen {
    /// The viewer's is exact. Others have only `at`, `velocity` and `dashing`.
    Stride stride;
    Heading aim = 0;
    Spell spell = Spell::bolt;
    /// Fallen at 0.
    std::int32_t health = 0;
    std::int32_t full_health = 0;
    bool connected = false;
    /// In the hall or after a run: wants the next run. While choosing: has finished.
    bool ready = false;
    bool casting = false;
    bool shielded = false;
    /// Until this step nothing hurts.
    std::int32_t safe_until = 0;
    /// How far a friend has got with reviving, in percent.
    std::int32_t revived = 0;
    /// See `orb_at` and `familiar_at`.
    std::int32_t orbs = 0;
    std::int32_t familiars = 0;

    bool operator==(const MageSeen&) const = default;
};

Spot orb_at(Spot mage, std::int32_t orb, std::int32_t orbs, std::int32_t step);
Spot familiar_at(Spot mage, std::int32_t familiar, std::int32_t step);

struct MonsterSeen {
    /// Every attack has its signal first.
    enum class Doing : std::uint8_t { walking, signalling, rushing };

    std::int32_t id = 0;
    MonsterKind kind = MonsterKind::slice;
    /// Its x and y are whole pixels.
    Track track;
    Doing doing = Doing::walking;
    /// While signalling: where it will charge, spit or reappear.
    Spot intent;
    bool burning = false;
    bool chilled = false;
    /// All that it has lost. A rise is a hit: flash it, and show the difference.
    std::int32_t damage = 0;

    bool operator==(const MonsterSeen&) const = default;
};

Length radius_of(MonsterKind kind);

struct ShotSeen {
    std::int32_t id = 0;
    /// The slot of the mage who cast it. None for a monster's bullet.
    std::optional<std::int32_t> caster;
    Spell spell = Spell::bolt;
    /// Its x and y are whole pixels.
    Track track;
    /// The splinter of a split.
    bool small = false;
    bool homing = false;
    bool explosive = false;

    bool operator==(const ShotSeen&) const = default;
};

struct PickupSeen {
    enum class Kind : std::uint8_t { coin, purse, heart, journal, glyph };

    std::int32_t id = 0;
    Kind kind = Kind::coin;
    /// In whole pixels. Journals and glyphs are seen from anywhere, to point the way.
    Spot at;

    bool operator==(const PickupSeen&) const = default;
};

/// Something to show. It stays in the scene for a third of a second, or for as long as it lasts.
/// In a very busy moment some of the decorative ones are left out.
struct Event {
    enum class Kind : std::uint8_t {
        /// `amount` is the last blow's damage, and `who` the `MonsterKind`.
        defeated,
        /// For these three `amount` is the radius. A meteor is announced `meteor_steps` ahead.
        explosion,
        nova,
        meteor,
        /// From `at` to `to`.
        arc,
        teleport,
        summon,
        /// It burns for `amount` steps.
        fire,
        /// From here on `who` is a mage's slot. `amount` is the `PickupSeen::Kind`.
        collected,
        hurt,
        blocked,
        healed,
        fell,
        revived,
    };

    std::int32_t id = 0;
    std::int32_t step = 0;
    Kind kind = Kind::defeated;
    /// In whole pixels.
    Spot at;
    Spot to;
    std::int32_t amount = 0;
    std::int32_t who = 0;

    bool operator==(const Event&) const = default;
};

inline constexpr std::int32_t meteor_steps = 20;

/// The viewer's part in an upgrade.
struct Choice {
    enum class State : std::uint8_t {
        /// The card is open.
        asked,
        /// The first try was wrong: the explanation shows until `Proceed`.
        missed,
        picking,
        /// `taken` is theirs, and they wait for the others.
        done,
    };

    /// From 1 in each run. Commands name it.
    std::int32_t number = 0;
    State state = State::picking;
    /// Three different ones, while picking.
    std::vector<Ability> offered;
    /// Also set when missed: the one given at random.
    std::optional<Ability> taken;
    std::int32_t rerolls = 0;
    /// In a squad. When it runs out, the rest get one at random.
    std::optional<std::int32_t> seconds_left;

    bool operator==(const Choice&) const = default;
};

struct Score {
    /// The viewer's health. The defeats, by level, and the coins are the squad's.
    std::int32_t health = 0;
    std::array<std::int32_t, 4> kills{};
    std::int32_t coins = 0;

    constexpr std::int32_t total() const {
        return 100 * health + kills[0] + 2 * kills[1] + 4 * kills[2] + 8 * kills[3] + coins;
    }
    bool operator==(const Score&) const = default;
};

struct Run {
    /// From 1. In the hall the rest is empty.
    std::int32_t number = 0;
    std::uint32_t field_seed = 0;
    /// It stands still while the world waits.
    std::int32_t step = 0;
    /// Endless practice.
    bool swarm = false;
    Score score;
    /// Toward the next upgrade. None is needed in a swarm.
    std::int32_t purse = 0;
    std::int32_t coins_needed = 0;
    /// The viewer's, by `Ability`.
    std::array<std::int32_t, ability_count> ranks{};
    std::optional<Choice> choice;
    /// A bit for each fragment that the viewer found in this run.
    std::int32_t new_fragments = 0;
    /// Once it is over: what it earned, and its place among the high scores, from 1, or 0.
    std::int32_t stardust = 0;
    std::int32_t place = 0;

    std::vector<MonsterSeen> monsters;
    std::vector<ShotSeen> shots;
    std::vector<PickupSeen> pickups;
    std::vector<Event> events;

    bool operator==(const Run&) const = default;
};

struct Lore {
    /// 0 for a spell that is still shut.
    std::int32_t rank = 0;
    std::int32_t most = 0;
    /// Of the next rank, in stardust.
    std::int32_t price = 0;

    bool operator==(const Lore&) const = default;
};

struct HighScore {
    std::int32_t score = 0;
    std::int32_t seconds = 0;
    Spell spell = Spell::bolt;
    /// Days since 1970 began; 0 if unknown.
    std::int32_t day = 0;

    bool operator==(const HighScore&) const = default;
};

/// What a mage keeps between runs. While a run is under way, only `fragments` and `runs` are set.
struct Hall {
    std::int32_t stardust = 0;
    std::array<Lore, talent_count> talents{};
    std::array<Lore, spell_count> spells{};
    Spell spell = Spell::bolt;
    /// How many have been found.
    std::int32_t fragments = 0;
    /// Finished ones.
    std::int32_t runs = 0;
    std::int32_t wins = 0;
    bool opening_seen = false;
    /// The best ten, best first.
    std::vector<HighScore> high_scores;

    bool operator==(const Hall&) const = default;
};

struct Scene {
    Phase phase = Phase::hall;
    /// The viewer's position in `mages`.
    std::int32_t slot = 0;
    /// One to four, and always at least the viewer.
    std::vector<MageSeen> mages;
    /// In a squad: until the run starts without waiting for those who aren't ready.
    std::optional<std::int32_t> seconds_to_start;
    Hall hall;
    Run run;

    const MageSeen& me() const { return mages[static_cast<std::size_t>(slot)]; }
    bool operator==(const Scene&) const = default;
};

void write_scene(const Scene& scene, Rows& rows);
/// The viewer's stride and their world, from a scene's rows; or nothing in the hall.
std::optional<std::pair<Stride, Field>> read_stride(const Rows& rows);
/// Whatever the rows hold, enums are in range, lists are bounded and `me` exists.
Scene read_scene(const Rows& rows);

} // namespace chalkade::pizza
