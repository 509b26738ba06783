#include "common/games/bloom/maths/crossings.hpp"
#include "common/games/bloom/maths/slips.hpp"
#include "common/games/bloom/maths/task.hpp"

#include <algorithm>

namespace chalkade::bloom {
namespace {

bool asks_for_a_point(const Task& task) {
    return task.mode == AimMode::coordinates || task.mode == AimMode::solve;
}

std::optional<ExactPoint> right_point(const Task& task) {
    if (task.mode == AimMode::solve) {
        return meeting(task.line, task.meets);
    }
    return ExactPoint{task.target.x, task.target.y};
}

/// `solve` shows the formula, so b can be misused there, but not taken from the wrong place.
std::optional<ExactPoint> slipped_point(const Task& task, const ExactPoint& right, Slip slip) {
    std::optional<ExactPoint> point;
    if (slip == Slip::x_and_y_swapped) {
        point = ExactPoint{right.y, right.x};
    } else if (task.mode == AimMode::solve && slip <= Slip::b_sign) {
        for (const Mistake& mistake : plain_mistakes({task.line, task.tower, task.tower})) {
            if (mistake.slips == std::vector{slip}) {
                point = meeting(mistake.line, task.meets);
            }
        }
    }
    return point == right ? std::nullopt : point;
}

FillTable table_of(const Line& line, const std::vector<std::int32_t>& xs) {
    FillTable table;
    for (const std::int32_t x : xs) {
        table.ys.push_back(height_at(line, x));
    }
    return table;
}

bool fits(const Task& task, const Reply& reply) {
    if (const auto* pick = std::get_if<PickCard>(&reply)) {
        return task.mode == AimMode::cards && pick->card >= 0 &&
               static_cast<std::size_t>(pick->card) < task.cards.size();
    }
    if (const auto* line = std::get_if<Line>(&reply)) {
        return (task.mode == AimMode::adjust || task.mode == AimMode::write) && modest_line(*line);
    }
    if (const auto* table = std::get_if<FillTable>(&reply)) {
        return task.mode == AimMode::table && table->ys.size() == task.xs.size() &&
               std::all_of(table->ys.begin(), table->ys.end(), modest);
    }
    if (const auto* point = std::get_if<ExactPoint>(&reply)) {
        return asks_for_a_point(task) && modest(point->x) && modest(point->y);
    }
    return task.mode == AimMode::given;
}

std::optional<Judgement> judge_point(const Task& task, const ExactPoint& point) {
    const std::optional<ExactPoint> right = right_point(task);
    if (!right) {
        return std::nullopt;
    }
    Judgement judgement{point == *right, {}};
    for (const Slip slip : every_slip) {
        if (slipped_point(task, *right, slip) == point) {
            judgement.slips.push_back(slip);
        }
    }
    return judgement;
}

std::optional<Line> line_of_table(const std::vector<std::int32_t>& xs, const FillTable& table) {
    if (xs.size() < 2) {
        return std::nullopt;
    }
    const Rational rise = table.ys[1].minus(table.ys[0]).value();
    const std::optional<Rational> a = rise.divided_by(Rational(xs[1]).minus(xs[0]).value());
    if (!a || !modest(*a)) {
        return std::nullopt;
    }
    const Line line{*a, table.ys[0].minus(a->times(xs[0]).value()).value()};
    return modest_line(line) && table_of(line, xs) == table ? std::optional(line) : std::nullopt;
}

/// Of the cards that this slip explains, the one with the fewest other explanations.
std::optional<Reply> slipped_card(const Task& task, Slip slip) {
    std::optional<Reply> best;
    std::size_t fewest = every_slip.size() + 1;
    for (std::size_t card = 0; card < task.cards.size(); ++card) {
        const PickCard pick{static_cast<std::int32_t>(card)};
        const std::vector<Slip> slips = judge(task, pick).value_or(Judgement{}).slips;
        if (slips.size() < fewest && std::find(slips.begin(), slips.end(), slip) != slips.end()) {
            best = pick;
            fewest = slips.size();
        }
    }
    return best;
}

} // namespace

std::optional<Judgement> judge(const Task& task, const Reply& reply) {
    if (!fits(task, reply)) {
        return std::nullopt;
    }
    if (const auto* point = std::get_if<ExactPoint>(&reply)) {
        return judge_point(task, *point);
    }
    const std::optional<Shot> shot = shot_in(task);
    if (!shot) {
        return std::nullopt;
    }
    if (const auto* table = std::get_if<FillTable>(&reply)) {
        if (*table == table_of(shot->line, task.xs)) {
            return Judgement{true, {}};
        }
        return Judgement{false, slips_in_table(*shot, task.xs, table->ys)};
    }
    const Line line = line_in(task, reply).value();
    if (line == shot->line) {
        return Judgement{true, {}};
    }
    const bool slope_alone = task.mode == AimMode::cards && task.prompt == CardPrompt::slope;
    return Judgement{false,
                     slope_alone ? slips_in_slope(*shot, line.a) : slips_in_line(*shot, line)};
}

Reply right_reply(const Task& task) {
    if (asks_for_a_point(task)) {
        return right_point(task).value_or(ExactPoint{});
    }
    const Line line = shot_in(task).value_or(Shot{}).line;
    switch (task.mode) {
    case AimMode::given:
        return Accept{};
    case AimMode::cards: {
        const auto card = std::find(task.cards.begin(), task.cards.end(), line);
        return PickCard{static_cast<std::int32_t>(card - task.cards.begin())};
    }
    case AimMode::table:
        return table_of(line, task.xs);
    default:
        return line;
    }
}

std::optional<Line> line_in(const Task& task, const Reply& reply) {
    if (!fits(task, reply) || asks_for_a_point(task)) {
        return std::nullopt;
    }
    if (const auto* pick = std::get_if<PickCard>(&reply)) {
        return task.cards[static_cast<std::size_t>(pick->card)];
    }
    if (const auto* table = std::get_if<FillTable>(&reply)) {
        return line_of_table(task.xs, *table);
    }
    if (const auto* line = std::get_if<Line>(&reply)) {
        return *line;
    }
    const std::optional<Shot> shot = shot_in(task);
    return shot ? std::optional(shot->line) : std::nullopt;
}

std::optional<Reply> slipped_reply(const Task& task, Slip slip) {
    if (task.mode == AimMode::cards) {
        return slipped_card(task, slip);
    }
    std::optional<Reply> reply;
    if (asks_for_a_point(task)) {
        if (const std::optional<ExactPoint> right = right_point(task)) {
            reply = slipped_point(task, *right, slip);
        }
    } else if (const std::optional<Shot> shot = shot_in(task)) {
        if (const std::optional<Line> line = slipped_line(*shot, slip)) {
            reply = task.mode == AimMode::table ? Reply(table_of(*line, task.xs)) : Reply(*line);
        }
    }
    return reply && fits(task, *reply) ? reply : std::nullopt;
}

} // namespace chalkade::bloom
