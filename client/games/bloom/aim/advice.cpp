#include "client/games/bloom/aim/advice.hpp"

#include "client/games/bloom/aim/working.hpp"

#include <algorithm>
#include <cstdlib>

namespace chalkade::bloom::aim {
namespace {

bool picks_slope(const Task& task) {
    return task.mode == AimMode::cards && task.prompt == CardPrompt::slope;
}

std::string_view line_advice(const Task& task, const Line& given) {
    const Line wanted = wanted_line(task);
    if (given.a == wanted.a) {
        return given.b < wanted.b ? "bloom_aim.off.b_low" : "bloom_aim.off.b_high";
    }
    if (picks_slope(task)) {
        return given.a < wanted.a ? "bloom_aim.off.a_small" : "bloom_aim.off.a_large";
    }
    return given.b == wanted.b ? "bloom_aim.off.a_only" : "bloom_aim.off.a_and_b";
}

std::string_view spot_advice(const Task& task, const ExactPoint& given) {
    if (given.x == task.target.x) {
        return "bloom_aim.off.y_only";
    }
    return given.y == task.target.y ? "bloom_aim.off.x_only" : "bloom_aim.off.x_and_y";
}

std::string_view crossing_advice(const Task& task, const ExactPoint& given) {
    if (height_at(task.line, given.x) == given.y) {
        return "bloom_aim.off.first_only";
    }
    const std::optional<Line> other = met_line(task);
    const bool on_other =
        other ? height_at(*other, given.x) == given.y : given.x == wanted_point(task).x;
    return on_other ? "bloom_aim.off.second_only" : "bloom_aim.off.neither";
}

std::string_view general_advice(const Task& task, const Reply& reply) {
    if (const auto* point = std::get_if<ExactPoint>(&reply)) {
        return task.mode == AimMode::solve ? crossing_advice(task, *point)
                                           : spot_advice(task, *point);
    }
    const std::optional<Line> line = line_in(task, reply);
    return line ? line_advice(task, *line) : "bloom_aim.off.not_straight";
}

std::string_view key_of(Unreadable::Why why) {
    using Why = Unreadable::Why;
    switch (why) {
    case Why::empty:
        return "bloom_aim.unreadable.empty";
    case Why::too_long:
        return "bloom_aim.unreadable.too_long";
    case Why::unknown_sign:
        break;
    case Why::missing_term:
        return "bloom_aim.unreadable.missing_term";
    case Why::unclosed_bracket:
        return "bloom_aim.unreadable.unclosed_bracket";
    case Why::stray_bracket:
        return "bloom_aim.unreadable.stray_bracket";
    case Why::missing_operator:
        return "bloom_aim.unreadable.missing_operator";
    case Why::not_linear:
        return "bloom_aim.unreadable.not_linear";
    case Why::vertical:
        return "bloom_aim.unreadable.vertical";
    case Why::bad_left_side:
        return "bloom_aim.unreadable.bad_left_side";
    case Why::divided_by_zero:
        return "bloom_aim.unreadable.divided_by_zero";
    case Why::number_too_large:
        return "bloom_aim.unreadable.number_too_large";
    case Why::not_a_number:
        return "bloom_aim.unreadable.not_a_number";
    case Why::not_two_coordinates:
        return "bloom_aim.unreadable.not_two_coordinates";
    }
    return "bloom_aim.unreadable.unknown_sign";
}

} // namespace

Help help_after(const Task& task, std::int32_t misses) {
    const std::int32_t unhelped = task.mode == AimMode::cards ? 0 : 1;
    return static_cast<Help>(std::clamp(misses - unhelped, 0, static_cast<int>(Help::all_steps)));
}

std::string slope_in_words(const Rational& a, const Translator& tr) {
    if (a == 0) {
        return tr("bloom_aim.words.level");
    }
    return tr(a.numerator() > 0 ? "bloom_aim.words.rises" : "bloom_aim.words.falls",
              {{"run", a.denominator()}, {"rise", std::abs(a.numerator())}});
}

std::string intercept_in_words(const Rational& b, const Translator& tr) {
    return tr("bloom_aim.words.crosses", {{"b", write_number(b)}});
}

std::string miss_in_words(const Task& task, const Reply& reply, const Translator& tr) {
    const std::optional<Line> line = line_in(task, reply);
    if (!line || task.mode == AimMode::table) {
        return {};
    }
    const bool hits_target = passes_through(*line, task.target);
    const Point missed = hits_target ? task.tower : task.target;
    return tr(hits_target ? "bloom_aim.miss.tower" : "bloom_aim.miss.target",
              {{"x", write_number(missed.x)},
               {"yours", write_number(height_at(*line, missed.x))},
               {"y", write_number(missed.y)}});
}

std::vector<std::string> advice_on(const Task& task, const Try& wrong, const Translator& tr) {
    std::vector<std::string> sentences;
    for (const Slip slip : wrong.judgement.slips) {
        sentences.push_back(tr("bloom_aim.slip." + std::string(name_of(slip))));
    }
    if (sentences.empty()) {
        sentences.push_back(tr(general_advice(task, wrong.reply)));
    }
    return sentences;
}

std::string method_of(const Task& task, const Translator& tr) {
    if (picks_slope(task)) {
        return tr("bloom_aim.method.slope");
    }
    switch (task.mode) {
    case AimMode::table:
        return tr("bloom_aim.method.table");
    case AimMode::coordinates:
        return tr("bloom_aim.method.coordinates");
    case AimMode::solve:
        return tr(met_line(task) ? "bloom_aim.method.solve" : "bloom_aim.method.solve_upright");
    default:
        return tr("bloom_aim.method.line");
    }
}

std::string reason_for(const Unreadable& unreadable, const Translator& tr) {
    return tr(key_of(unreadable.why));
}

} // namespace chalkade::bloom::aim
