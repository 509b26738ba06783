#pragma once

#include "common/games/bloom/level/ground.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

/// Where towers may stand and what they may aim at. The rules, the view, the bots and the lint all
/// ask here, so a green ghost is never refused.
namespace chalkade::bloom {

/// How a level wants its towers aimed.
struct Aiming {
    /// For towers that are aimed by a function: `given` to `write`. Each new tower takes the next.
    std::vector<AimMode> modes{AimMode::given};
    std::vector<CardPrompt> prompts{CardPrompt::slope};
    std::vector<Rational> slopes;
    /// b may be a fraction, or off the board.
    bool extreme = false;
    /// For towers that are aimed by coordinates: see `Task::preview`.
    bool preview = true;
    /// Whether traps can be set, by `solve`.
    bool traps = false;

    bool operator==(const Aiming&) const = default;
};

/// Whether the pupil must find b in one of the modes, or read it for one of the prompts.
bool b_matters(const Aiming& aiming);

/// Why a tower can't stand somewhere.
enum class Obstacle : std::uint8_t {
    off_the_board,
    on_the_road,
    rock,
    water,
    castle,
    taken,
    far_from_the_road,
    /// No allowed line from here meets the road at a place where Bloomers could gather.
    no_target,
};

/// Why a point can't be aimed at.
enum class Miss : std::uint8_t {
    /// Straight above or below: no function goes there.
    vertical,
    out_of_range,
    off_the_road,
    slope_not_allowed,
    b_not_readable,
    own_place,
};

struct Target {
    /// What makes it worth shooting through, best first.
    enum class Use : std::uint8_t { own_gathering, other_gathering, along_the_road, passing };

    Point point;
    Use use = Use::passing;

    bool operator==(const Target&) const = default;
};

/// A tower, as far as sites care.
struct Standing {
    Point at;
    Point gathering;
};

/// It refers to the ground and the aiming, which must outlive it.
class Sites {
public:
    /// `salt` varies the gathering points. It never changes where a tower may stand.
    Sites(const Ground& ground, const Aiming& aiming, std::uint32_t salt);

    std::optional<Obstacle> obstacle(TowerKind kind, Point at,
                                     std::span<const Standing> towers) const;
    /// Where Bloomers stop to attack a tower: on the road just before it, never straight above or
    /// below it, and always one of its targets. Nothing where there is no such point.
    std::optional<Point> gathering(TowerKind kind, Point at) const;
    /// Best first. Those of a tower aimed by a function all lie on different lines.
    std::vector<Target> targets(TowerKind kind, Standing tower,
                                std::span<const Standing> others) const;
    /// Nothing for a point that `targets` offers, or a road point in range on the line of one.
    std::optional<Miss> miss(TowerKind kind, Point tower, Point point) const;

    /// The ways in which a tower's line can set a trap: each meets a stretch of road, or one of the
    /// other lines, once, at a grid point on the road where there is no trap yet. None in a level
    /// without traps.
    std::vector<Task> trap_tasks(Point tower, const Line& line, std::span<const Line> other_lines,
                                 std::span<const Point> traps) const;

    const Road& road() const { return road_; }

private:
    const Ground* ground_;
    const Aiming* aiming_;
    std::uint32_t salt_;
    Road road_;
};

} // namespace chalkade::bloom
