#pragma once

#include "common/games/bloom/commands.hpp"
#include "common/games/bloom/rules/progress.hpp"
#include "common/sim/catalogue.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace chalkade::bloom {

inline constexpr std::int32_t second = 20;
inline constexpr UnixMillis minute_ms = 60'000;
inline constexpr UnixMillis day_ms = 24 * 60 * minute_ms;
/// Noon on Monday, 5 January 2026.
inline constexpr UnixMillis monday_noon = 20'458 * day_ms + day_ms / 2;

ContentFiles shipped_content();
const Rules& shipped_rules();
/// For the numbers that the design leaves free.
const rules::Tuning& tuning();

/// A straight road along y = 6, with plenty of flowers, everything for sale, and these Bloomers in
/// each of two waves. Only the slopes 1 and −1 are allowed, so a drop tower at (x, 8) or (x, 4)
/// has its gathering point at (x − 2, 6).
Level lane(const std::vector<Group>& groups = {{BloomerKind::sprout}});
/// The same with one wave, which one tower wins.
Level stroll();
Group tough(BloomerKind kind, std::int32_t count = 1, std::int32_t gap_ms = 200);
rules::Progress all_researched();

/// A match, played through the game contract alone.
class Siege {
public:
    struct Plan {
        Settings settings;
        rules::Progress progress;
        std::uint64_t seed = 7;
        BankOutline bank;
        /// Put in the place of every shipped level.
        std::optional<Level> shipped;
    };

    /// In the camp, unless the settings name a level.
    explicit Siege(const Plan& plan, const std::string& level_file = {});
    /// On the teacher's own level.
    explicit Siege(const Level& level);
    Siege(const Level& level, const Plan& plan);

    Match& match() { return *match_; }
    const MatchSetup& setup() const { return setup_; }
    void join(const rules::Progress& progress = {});

    Scene scene(Slot slot = 0) const;
    RunSeen run(Slot slot = 0) const { return scene(slot).run; }
    Camp camp() const { return scene().camp; }
    Phase phase() const { return scene().phase; }
    TowerSeen tower(std::int32_t id, Slot slot = 0) const;
    BloomerSeen bloomer(std::int32_t id) const;

    /// The refusal's code, or "accepted".
    std::string send(const Command& command, Slot slot = 0);
    /// Throws if it is refused.
    void order(const Command& command, Slot slot = 0);

    /// Returns the tower's id.
    std::int32_t build(TowerKind kind, Point at, Slot slot = 0);
    Answer answer(bool right, Slot slot = 0) const;
    /// At its gathering point, unless another target is given.
    void aim_first_try(std::int32_t id, std::optional<Point> target = {}, Slot slot = 0);
    /// After a wrong try, so that it earns no bonus.
    void aim(std::int32_t id, std::optional<Point> target = {}, Slot slot = 0);
    /// Builds and aims.
    std::int32_t arm(TowerKind kind, Point at, std::optional<Point> target = {});
    /// An aimed tower that is far down the lane, so that a wave can start.
    std::int32_t post_rearguard() { return arm(TowerKind::drop, {18, 8}); }

    void pass(std::int32_t ticks);
    /// Throws if the match stands still first.
    void pass_until(const std::function<bool(const RunSeen&)>& reached);
    void pass_until(Event::Kind kind, std::size_t count = 1);
    void finish_wave();
    /// Starts a wave and finishes it.
    void fight();
    /// Builds a tower on a lane, and fights every wave.
    void win();

    /// All of this kind that have been seen.
    std::vector<Event> events(Event::Kind kind) const;

private:
    void pose(std::int32_t id, std::optional<Point> target, Slot slot);

    std::shared_ptr<const Rules> rules_;
    MatchSetup setup_;
    std::unique_ptr<Match> match_;
    std::vector<Event> events_;
};

} // namespace chalkade::bloom
