#pragma once

#include "client/games/bloom/battle/battle.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace chalkade::bloom::battle {

/// What the player is in the middle of, on the board and in the dock.
class Plan {
public:
    enum class Step : std::uint8_t {
        idle,
        placing,
        /// The tower has been asked for, and hasn't come yet.
        building,
        targeting,
        inspecting,
        trapping,
        /// Reading the forecast.
        scouting,
    };

    explicit Plan(Battle& battle) : battle_(battle) {}

    /// Keeps up with the scene, and drops whatever can't go on.
    void update(float elapsed);

    void take_from_tray(TowerKind kind);
    /// One of the player's own that is unaimed goes straight on to its targets.
    void select(std::int32_t id);
    void select_next();
    void aim();
    void plan_trap();
    void scout();
    /// One step back.
    void cancel();

    void point_at(Point point);
    /// By one grid point, that way on the screen.
    void steer(Vec2 way);
    /// Builds or aims at the cursor, or has the reason why not.
    void confirm();

    Step step() const { return step_; }
    bool has_cursor() const { return step_ == Step::placing || step_ == Step::targeting; }
    Point cursor() const { return cursor_; }
    /// Of the tower that is being placed.
    TowerKind kind() const { return kind_; }
    /// The selected one, or null.
    const TowerSeen* tower() const;

    /// Every legal place, and a few good ones that lie apart.
    const std::vector<Point>& places() const { return places_; }
    const std::vector<Point>& suggested() const { return suggested_; }
    /// For a tower at the cursor.
    std::optional<Obstacle> obstacle() const { return obstacle_; }
    std::optional<Point> gathering() const { return gathering_; }

    const std::vector<Target>& targets() const { return targets_; }
    /// The offered target at the cursor, or null.
    const Target* target() const;
    /// The last point that couldn't be aimed at, and why.
    const std::optional<std::pair<Point, Miss>>& missed() const { return missed_; }
    const std::vector<Task>& traps() const { return traps_; }
    /// Seconds since `confirm` was last turned down.
    float since_refusal() const { return since_refusal_; }

private:
    Sites sites() const;
    void survey();
    void follow_building();
    void choose_target(Point point);
    void refuse();

    Battle& battle_;
    Step step_ = Step::idle;
    bool planning_ = false;
    TowerKind kind_ = TowerKind::drop;
    std::int32_t tower_ = 0;
    Point cursor_;
    std::vector<Point> places_;
    std::vector<Point> suggested_;
    std::optional<Obstacle> obstacle_;
    std::optional<Point> gathering_;
    std::vector<Target> targets_;
    std::optional<std::pair<Point, Miss>> missed_;
    std::vector<Task> traps_;
    /// The towers that the places and targets were worked out for.
    std::vector<Point> surveyed_;
    std::uint32_t build_order_ = 0;
    float since_refusal_ = long_ago;
};

} // namespace chalkade::bloom::battle
