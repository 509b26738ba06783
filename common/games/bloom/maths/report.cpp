#include "common/games/bloom/maths/report.hpp"

#include "common/core/hash.hpp"
#include "common/games/bloom/maths/formula.hpp"
#include "common/games/bloom/maths/slips.hpp"
#include "common/questions/grading.hpp"

#include <array>

namespace chalkade::bloom {
namespace {

constexpr std::string_view category = "linear_functions";

struct Term {
    std::string_view id;
    std::string_view en;
    std::string_view et;
};

/// In the order of `CardPrompt`.
constexpr std::array<Term, 4> card_skills{{
    {"slope_from_points", "Choosing the slope through two points",
     "Tõusu valimine kahe punkti järgi"},
    {"formula_from_graph", "Matching a formula to a graph", "Graafikule vastava valemi valimine"},
    {"formula_from_table", "Matching a formula to a table", "Tabelile vastava valemi valimine"},
    {"formula_from_words", "Matching a formula to a sentence",
     "Kirjeldusele vastava valemi valimine"},
}};
constexpr Term adjusting{"adjust_line", "Adjusting a and b to fit two points",
                         "Kordajate a ja b sobitamine kahe punkti järgi"};
constexpr Term completing{"complete_table", "Completing a table of values",
                          "Väärtuste tabeli täitmine"};
constexpr Term writing{"write_formula", "Writing the formula through two points",
                       "Valemi koostamine kahe punkti järgi"};
constexpr Term reading{"read_coordinates", "Reading a point's coordinates",
                       "Punkti koordinaatide lugemine"};
constexpr Term meeting_road{"crossing_with_road", "Finding where a line meets a segment",
                            "Sirge ja lõigu lõikepunkti leidmine"};
constexpr Term meeting_line{"crossing_of_lines", "Finding where two lines meet",
                            "Kahe sirge lõikepunkti leidmine"};

Label words_for(Slip slip) {
    switch (slip) {
    case Slip::a_and_b_swapped:
        return {"Swapped a and b", "Vahetas a ja b ära"};
    case Slip::slope_sign:
        return {"Gave the slope the wrong sign", "Eksis tõusu märgiga"};
    case Slip::run_over_rise:
        return {"Divided the run by the rise", "Jagas x-i muudu y-i muuduga"};
    case Slip::b_sign:
        return {"Gave b the wrong sign", "Eksis vabaliikme b märgiga"};
    case Slip::x_intercept_for_b:
        return {"Took the x-intercept for b", "Võttis vabaliikmeks b nullkoha"};
    case Slip::tower_height_for_b:
        return {"Took the tower's height for b", "Võttis vabaliikmeks b torni y-koordinaadi"};
    case Slip::x_and_y_swapped:
        break;
    }
    return {"Swapped x and y in a point", "Vahetas punkti x- ja y-koordinaadi ära"};
}

const Term& skill_of(const Task& task) {
    switch (task.mode) {
    case AimMode::cards:
        return card_skills.at(static_cast<std::size_t>(task.prompt));
    case AimMode::adjust:
        return adjusting;
    case AimMode::table:
        return completing;
    case AimMode::coordinates:
        return reading;
    case AimMode::solve:
        return std::holds_alternative<Line>(task.meets) ? meeting_line : meeting_road;
    default:
        return writing;
    }
}

std::string written(Point point) {
    return write_point(point, Notation::english);
}

template <typename Numbers>
std::string listed(const Numbers& numbers) {
    std::string list;
    for (const auto& number : numbers) {
        list += (list.empty() ? "" : ", ") + write_number(number);
    }
    return list;
}

std::string card_question(const Task& task, const std::string& line) {
    switch (task.prompt) {
    case CardPrompt::slope:
        return "Pick the slope of " + line + ".";
    case CardPrompt::graph:
        return "Pick the formula that matches the graph of " + line + ".";
    case CardPrompt::table:
        return "Pick the formula that matches the table (x = " + listed(task.xs) + ") of " + line +
               ".";
    case CardPrompt::sentence:
        break;
    }
    return "Pick the formula that matches the sentence about " + line + ".";
}

std::string solve_question(const Task& task) {
    const Stretch* stretch = std::get_if<Stretch>(&task.meets);
    const std::string other = stretch != nullptr ? "the road between " + written(stretch->from) +
                                                       " and " + written(stretch->to)
                                                 : write_line(std::get<Line>(task.meets));
    return "Find where " + write_line(task.line) + ", from the tower at " + written(task.tower) +
           ", meets " + other + ".";
}

std::string question_of(const Task& task) {
    const std::string tower = "the tower at " + written(task.tower);
    const std::string line = "the line from " + tower + " through " + written(task.target);
    switch (task.mode) {
    case AimMode::cards:
        return card_question(task, line);
    case AimMode::adjust:
        return "Adjust a and b to get " + line + ".";
    case AimMode::table:
        return "Complete the table (x = " + listed(task.xs) + ") of " + line + ".";
    case AimMode::coordinates:
        return "Type the coordinates of the spot marked at " + written(task.target) + ", for " +
               tower + ".";
    case AimMode::solve:
        return solve_question(task);
    default:
        return "Write the formula of " + line + ".";
    }
}

std::string answer_in(const Task& task, const Reply& reply) {
    if (const auto* point = std::get_if<ExactPoint>(&reply)) {
        return write_point(*point, Notation::english);
    }
    if (const auto* table = std::get_if<FillTable>(&reply)) {
        return "y = " + listed(table->ys);
    }
    const Line line = line_in(task, reply).value_or(Line{});
    const bool slope_alone = task.mode == AimMode::cards && task.prompt == CardPrompt::slope;
    return slope_alone ? "a = " + write_number(line.a) : write_line(line);
}

Plot::Figure figure_of(Point point) {
    return Plot::Point{point.x, point.y};
}

Plot::Figure figure_of(const Line& line) {
    return Plot::Line{line.a, line.b};
}

std::vector<Plot::Figure> given_figures(const Task& task) {
    if (task.mode == AimMode::coordinates) {
        return {figure_of(task.tower)};
    }
    if (task.mode != AimMode::solve) {
        return {figure_of(task.tower), figure_of(task.target)};
    }
    if (const Stretch* stretch = std::get_if<Stretch>(&task.meets)) {
        return {figure_of(task.line), figure_of(stretch->from), figure_of(stretch->to)};
    }
    return {figure_of(task.line), figure_of(std::get<Line>(task.meets))};
}

std::vector<Plot::Figure> figures_in(const Task& task, const Reply& reply) {
    std::vector<Plot::Figure> figures;
    if (const auto* point = std::get_if<ExactPoint>(&reply)) {
        figures.emplace_back(Plot::Point{point->x, point->y});
    } else if (const auto* table = std::get_if<FillTable>(&reply)) {
        for (std::size_t cell = 0; cell < task.xs.size(); ++cell) {
            figures.emplace_back(Plot::Point{task.xs[cell], table->ys[cell]});
        }
    } else {
        figures.push_back(figure_of(line_in(task, reply).value()));
    }
    return figures;
}

Plot plot_of(const Task& task, const Reply& reply, const Axes& axes) {
    const Reply right = right_reply(task);
    const auto* point = std::get_if<ExactPoint>(&right);
    return {.left = axes.left,
            .right = axes.right(),
            .bottom = axes.bottom,
            .top = axes.top(),
            .given = given_figures(task),
            .expected = point != nullptr ? Plot::Point{point->x, point->y}
                                         : figure_of(shot_in(task).value().line),
            .answered = figures_in(task, reply)};
}

} // namespace

std::optional<Attempt> attempt_at(const Task& task, const Reply& reply, const Axes& axes) {
    const std::optional<Judgement> judgement = judge(task, reply);
    if (!judgement || task.mode == AimMode::given) {
        return std::nullopt;
    }
    std::vector<std::string> slips;
    for (const Slip slip : judgement->slips) {
        slips.emplace_back(name_of(slip));
    }
    Attempt attempt;
    attempt.question = question_of(task);
    attempt.category = category;
    attempt.skill = skill_of(task).id;
    attempt.answer = answer_in(task, reply);
    attempt.expected = answer_in(task, right_reply(task));
    attempt.correct = judgement->correct;
    attempt.misconception = join_answers(slips);
    attempt.assisted = assisted(task);
    attempt.plot = plot_of(task, reply, axes);
    // The question names all that the task shows, but for its cards.
    attempt.revision = Hasher()
                           .add(attempt.question)
                           .add(attempt.assisted)
                           .add(axes.left)
                           .add(axes.bottom)
                           .value();
    return attempt;
}

std::map<std::string, Label> report_terms() {
    std::map<std::string, Label> terms;
    const auto add = [&terms](const Term& term) {
        terms[std::string(term.id)] = {std::string(term.en), std::string(term.et)};
    };
    add({category, "Linear functions", "Lineaarfunktsioon"});
    for (const Term& skill : card_skills) {
        add(skill);
    }
    for (const Term& skill :
         {adjusting, completing, writing, reading, meeting_road, meeting_line}) {
        add(skill);
    }
    for (const Slip slip : every_slip) {
        terms[std::string(name_of(slip))] = words_for(slip);
    }
    return terms;
}

} // namespace chalkade::bloom
