#pragma once

#include "common/core/random.hpp"
#include "common/games/bloom/maths/line.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

/// An aiming task, a pupil's reply to it, and what was wrong with the reply.
namespace chalkade::bloom {

/// The numbers of these enums are stored and sent: append only.
enum class AimMode : std::uint8_t { given, cards, adjust, table, write, coordinates, solve };

/// What the three cards are to match.
enum class CardPrompt : std::uint8_t {
    /// The cards offer a alone. Each card's b puts its line through the tower.
    slope,
    graph,
    table,
    sentence,
};

enum class Slip : std::uint8_t {
    a_and_b_swapped,
    slope_sign,
    run_over_rise,
    b_sign,
    x_intercept_for_b,
    tower_height_for_b,
    x_and_y_swapped,
};

/// A straight piece of road, between two grid points.
struct Stretch {
    Point from;
    Point to;

    bool operator==(const Stretch&) const = default;
};

/// All that the pupil is shown. It has exactly one right reply, and doesn't say which.
struct Task {
    AimMode mode = AimMode::given;
    Point tower;
    /// The point to shoot through, or the marked spot. Unused in `solve`.
    Point target;

    /// `cards`: three different lines, in a random order.
    CardPrompt prompt = CardPrompt::slope;
    std::vector<Line> cards;
    /// `table`, and cards that match a table: its x values, rising. A table to complete has the
    /// tower's and the target's among them.
    std::vector<std::int32_t> xs;
    /// `coordinates`: the landing place shows while the pupil types.
    bool preview = false;
    /// `solve`: the tower's line, and what it is to meet.
    Line line;
    std::variant<Stretch, Line> meets;

    bool operator==(const Task&) const = default;
};

/// To `given`.
struct Accept {
    bool operator==(const Accept&) const = default;
};
struct PickCard {
    std::int32_t card = 0;

    bool operator==(const PickCard&) const = default;
};
/// A y for each of the task's `xs`.
struct FillTable {
    std::vector<Rational> ys;

    bool operator==(const FillTable&) const = default;
};

/// A line to `adjust` and `write`; a point to `coordinates` and `solve`.
using Reply = std::variant<Accept, PickCard, Line, FillTable, ExactPoint>;

struct Judgement {
    bool correct = false;
    /// Every slip that explains a wrong reply, in the enum's order. There may be none.
    std::vector<Slip> slips;

    bool operator==(const Judgement&) const = default;
};

/// For the modes up to `write`. The target isn't straight above or below the tower. `prompts` are
/// those that cards may use: at least one. `random` only orders the cards: the same two points give
/// every pupil the same task, however often it is posed.
Task pose_line(AimMode mode, Point tower, Point target, const std::vector<CardPrompt>& prompts,
               Random& random);
Task pose_coordinates(Point tower, Point target, bool preview);
/// Nothing unless the two have a single crossing, on a grid point.
std::optional<Task> pose_solve(Point tower, const Line& line,
                               const std::variant<Stretch, Line>& meets);

/// Nothing for a reply of another mode, a card or table that doesn't fit, or a number that isn't
/// `modest`.
std::optional<Judgement> judge(const Task& task, const Reply& reply);
/// Worked out from what the task shows, as a pupil would.
Reply right_reply(const Task& task);
/// The line that a reply stands for: a card's, or the one that all of a table's points lie on.
std::optional<Line> line_in(const Task& task, const Reply& reply);
/// The wrong reply that this slip leads to. Nothing where the slip would change nothing.
std::optional<Reply> slipped_reply(const Task& task, Slip slip);

/// Whether the pupil sees where a reply leads before committing it.
bool assisted(const Task& task);

/// As the enums spell them, for files, translation keys and attempts.
std::string_view name_of(AimMode mode);
std::string_view name_of(CardPrompt prompt);
std::string_view name_of(Slip slip);

} // namespace chalkade::bloom
