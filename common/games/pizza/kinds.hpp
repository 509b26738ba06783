#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

/// The kinds of things in the game. The numbers are stored and sent: append only.
namespace chalkade::pizza {

enum class MonsterKind : std::uint8_t {
    /// Level 1: slow and predictable. The margherita is round and takes more hits.
    slice,
    margherita,
    /// Level 2: the pepperoni rolls in bursts, and the calzone winds up and charges.
    pepperoni,
    calzone,
    /// Level 3: the funghi keeps its distance and spits, and the diavola fires rings.
    funghi,
    diavola,
    /// Level 4: the four-cheese teleports, and the Hawaiian zigzags and summons crumbs.
    four_cheese,
    hawaiian,
    /// The small one. It scores as level 1.
    crumb,
};

constexpr std::int32_t level_of(MonsterKind kind) {
    return kind == MonsterKind::crumb ? 1 : static_cast<std::int32_t>(kind) / 2 + 1;
}

/// What a mage's plain shot is. Every ability works with every spell.
enum class Spell : std::uint8_t {
    bolt,
    /// A short, wide spray of embers.
    fan,
    /// Slow to cast. It is quick, heavy, and goes through several.
    lance,
    /// A pizza cutter that flies out and comes back.
    cutter,
};

enum class Ability : std::uint8_t {
    /// A shot that hits splits into smaller ones, which keep its other powers.
    split,
    homing,
    explode,
    swift,
    /// More maximum health, and it heals.
    vitality,
    rapid,
    might,
    /// Another shot in each cast.
    twin,
    pierce,
    /// A spent shot leaps to another monster.
    ricochet,
    /// A hit can arc through neighbours.
    lightning,
    frost,
    /// Hits set fire, which spreads when a monster falls.
    burn,
    /// Basil leaves circle the mage.
    orbit,
    /// A ring of force pushes and hurts, every few seconds.
    nova,
    /// A dash leaves fire behind.
    fire_trail,
    /// A dash ends in a ring of shots, and is ready sooner.
    storm_dash,
    magnet,
    /// A bubble takes one hit, and grows back.
    shield,
    /// Every so many defeats heal one point.
    feast,
    meteor,
    /// A little espresso pot follows the mage and casts too.
    familiar,
    /// Each cast also goes backward.
    rear_guard,
    /// Being hurt sets off a blast.
    wrath,
};

enum class Talent : std::uint8_t {
    vigour,
    power,
    haste,
    fleetness,
    reach,
    /// More coins drop.
    fortune,
    /// Draws the three abilities again, once a run for each rank.
    rethink,
    /// Rises once in a run.
    second_wind,
};

inline constexpr std::size_t monster_kinds = 9;
inline constexpr std::size_t spell_count = 4;
inline constexpr std::size_t ability_count = 24;
inline constexpr std::size_t talent_count = 8;
/// They are found in order. Even ones are journals, and odd ones glyphs.
inline constexpr std::int32_t fragment_count = 14;

template <typename Kind>
constexpr std::size_t index_of(Kind kind) {
    return static_cast<std::size_t>(kind);
}

/// As the enums spell them, for files, sprites and translation keys.
std::string_view name_of(MonsterKind kind);
std::string_view name_of(Spell spell);
std::string_view name_of(Ability ability);
std::string_view name_of(Talent talent);

} // namespace chalkade::pizza
