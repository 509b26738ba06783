#pragma once

#include "client/games/bloom/battle/plan.hpp"
#include "client/games/bloom/paint/figures.hpp"

#include <optional>
#include <set>
#include <string>

namespace chalkade::bloom::battle {

/// What the strategist says and does.
struct Advice {
    /// Empty while he only watches.
    std::string words;
    Stance stance = Stance::studying;
    /// The id of the widget that he points at, or empty.
    std::string points_at;
    /// It says why something can't be done.
    bool objects = false;
};

enum class Plea : std::uint8_t { restart, leave };

/// What a partner on a shared board is waiting for this player to agree to.
std::optional<Plea> partners_plea(const Scene& scene);

/// Teaches the tutorial a step at a time, points the way into a first run, and later gives a line
/// about whatever is new.
class Adviser {
public:
    Adviser(const Battle& battle, const Plan& plan);

    void update(float elapsed);
    void react(const Event& event);
    Advice advice() const;

private:
    bool teaching() const;
    bool guiding() const;
    std::string next_control() const;
    Advice about_placing() const;
    Advice about_targets() const;
    Advice about_battle() const;
    std::optional<Advice> about_aiming() const;
    Advice lesson() const;
    Advice hint() const;
    std::optional<std::string> shopping_hint() const;
    bool can_build() const;
    Advice say(std::string_view key, Stance stance, std::string points_at = {}) const;

    const Battle& battle_;
    const Plan& plan_;
    std::size_t first_towers_;
    /// Those of the waves that have been fought in this run.
    std::set<BloomerKind> met_;
    bool mended_ = false;
    std::int32_t last_health_;
    float since_joy_ = long_ago;
    float since_fright_ = long_ago;
};

/// The strain that this ammunition is strong against: none for water.
std::optional<Strain> strain_weak_to(Ammo ammo);
Ammo ammo_against(Strain strain);

} // namespace chalkade::bloom::battle
