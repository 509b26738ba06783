#pragma once

#include "common/games/bloom/level/level.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

/// What a strategist has between levels. The numbers of the enums are stored and sent: append only.
namespace chalkade::bloom {

enum class RunKind : std::uint8_t { level, skirmish, timed, daily, weekly, own_level };

enum class Research : std::uint8_t {
    beam_tower,
    mist_tower,
    fire,
    ice,
    spark,
    /// Repairing and purifying cost less.
    healing_moss,
    /// The garden holds more.
    bigger_garden,
};

enum class Hat : std::uint8_t { none, feather_cap, straw_hat, helmet, wizard_hat, laurel, crown };
/// Of the strategist's cap and cloak.
enum class Colour : std::uint8_t { red, blue, green, violet, orange, teal };

std::string_view name_of(RunKind kind);
std::string_view name_of(Research research);
std::string_view name_of(Hat hat);
std::string_view name_of(Colour colour);

struct Outfit {
    Hat hat = Hat::none;
    Colour colour = Colour::red;

    bool operator==(const Outfit&) const = default;
};

template <typename Item>
struct Offer {
    Item item{};
    std::int32_t price = 0;
    bool owned = false;

    bool operator==(const Offer&) const = default;
};

struct Reward {
    std::int32_t research_points = 0;
    std::int32_t acorns = 0;

    bool operator==(const Reward&) const = default;
};

struct LevelRecord {
    bool open = false;
    /// 0 until it is cleared. One for winning, one for an unhurt castle, and one for aiming mostly
    /// right at the first try.
    std::int32_t stars = 0;
    std::int32_t best_score = 0;

    bool operator==(const LevelRecord&) const = default;
};

struct Challenge {
    bool open = false;
    /// The day or the week that it is for; 0 for the timed one.
    std::int32_t number = 0;
    /// Its reward has been given. The timed one's comes once a day.
    bool done = false;
    Reward reward;
    std::int32_t best_score = 0;
    /// Until the next one.
    std::int32_t minutes_left = 0;

    bool operator==(const Challenge&) const = default;
};

struct Garden {
    /// Research points that wait to be picked.
    std::int32_t ripe = 0;
    std::int32_t cap = 0;
    std::int32_t minutes_per_point = 0;
    std::int32_t minutes_to_next = 0;

    bool operator==(const Garden&) const = default;
};

struct Camp {
    /// `level_count` of them.
    std::vector<LevelRecord> levels;
    /// False where the teacher has chosen what is played: no skirmish, challenge or own level.
    bool free_choice = true;
    /// Anything but `as_designed` holds for every run.
    EquationDial teacher_dial = EquationDial::as_designed;
    /// The room has a level of the teacher's own, which `RunKind::own_level` starts.
    bool teacher_level = false;
    Challenge timed;
    Challenge daily;
    Challenge weekly;

    /// Research costs points, and the wardrobe acorns.
    std::int32_t research_points = 0;
    std::int32_t acorns = 0;
    Garden garden;
    std::vector<Offer<Research>> research;
    std::vector<Offer<Hat>> hats;
    std::vector<Offer<Colour>> colours;
    Outfit outfit;
    /// A bit for each part of the story that has been seen: 0 the opening, 1 to 3 the worlds' ends.
    std::int32_t story_seen = 0;

    bool operator==(const Camp&) const = default;
};

} // namespace chalkade::bloom
