#include "common/core/hash.hpp"
#include "common/questions/grading.hpp"
#include "server/projector/screens.hpp"
#include "server/projector/shown_question.hpp"
#include "server/reports/class_graphs.hpp"
#include "server/reports/question_spreads.hpp"
#include "server/reports/terms.hpp"
#include "server/store/given_answers.hpp"
#include "server/store/results.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace chalkade::projector {
namespace {

using Answers = std::vector<store::GivenAnswer>;
using Spreads = std::vector<reports::QuestionSpread>;

/// The wall counts pupils, and one can meet a question in several runs. Their first miss stands for
/// them, or else their first try.
Answers one_for_each_pupil(const Answers& answers) {
    std::map<std::uint32_t, store::GivenAnswer> by_seat;
    for (const store::GivenAnswer& given : answers) {
        store::GivenAnswer& kept = by_seat.try_emplace(given.seat, given).first->second;
        if (kept.correct && !given.correct) {
            kept = given;
        }
    }
    Answers each;
    each.reserve(by_seat.size());
    for (auto& entry : by_seat) {
        each.push_back(std::move(entry.second));
    }
    return each;
}

constexpr std::size_t most_missed = 3;

const char* phase_name(quiz::Phase phase) {
    return phase == quiz::Phase::waiting    ? "waiting"
           : phase == quiz::Phase::revealed ? "revealed"
           : phase == quiz::Phase::finished ? "finished"
                                            : "asking";
}

bool is_sealed(const RoomOverview& overview, std::uint64_t revision) {
    return overview.quiz && overview.quiz->scene.phase == quiz::Phase::asking &&
           overview.quiz->revision == revision;
}

reports::QuestionExample example_of(const Question& question, const std::string& language) {
    reports::QuestionExample example{.kind = question.kind,
                                     .text = question.text,
                                     .picture = question.picture,
                                     .expected = join_answers(correct_answers(question)),
                                     .explanation = question.explanation,
                                     .language = language};
    if (!is_typed(question.kind)) {
        for (const Option& option : question.options) {
            example.options.push_back({option.text, option.picture, option.correct});
        }
    }
    return example;
}

/// Those that `quiz.answered` counts: made in this step, by pupils who are still in the room.
Result<Answers> answers_now(const Sources& sources, const QuizOverview& quiz) {
    const RoomOverview& overview = sources.overview;
    Result<Answers> answers =
        store::given_answers(sources.database, overview.room.id, quiz.revision);
    if (!answers) {
        return answers;
    }
    std::set<std::uint32_t> seats;
    for (const PupilOverview& pupil : overview.pupils) {
        if (pupil.status != PupilStatus::removed) {
            seats.insert(pupil.seat);
        }
    }
    std::erase_if(*answers, [&](const store::GivenAnswer& given) {
        return given.step != overview.step || !seats.contains(given.seat);
    });
    return answers;
}

Result<Json> quiz_question(const Sources& sources, const QuizOverview& quiz) {
    const bool revealed = quiz.scene.phase == quiz::Phase::revealed;
    // Until the reveal, an example could be mistaken for a pupil's own question.
    const bool asking = quiz.scene.phase == quiz::Phase::asking && !quiz.own_numbers;
    if (!quiz.question || !(revealed || asking) ||
        sources.overview.voided.contains(quiz.revision)) {
        return Json();
    }
    const Result<Answers> answers = revealed ? answers_now(sources, quiz) : Answers();
    if (!answers) {
        return answers.error();
    }
    return shown_question(
        example_of(*quiz.question, sources.overview.bank_language), quiz.own_numbers, *answers,
        revealed ? Disclosure::answer : Disclosure::question, reports::Terms(sources.catalogue));
}

/// The most missed first. A game's own tasks are shown as lines instead.
Result<Spreads> open_to_talk(const Sources& sources) {
    const RoomOverview& overview = sources.overview;
    Result<Spreads> spreads = reports::question_spreads(
        sources.database, sources.banks, overview.room.teacher, {.room = overview.room.id});
    if (spreads) {
        std::erase_if(*spreads, [&](const reports::QuestionSpread& spread) {
            return !spread.example.kind || overview.voided.contains(spread.revision) ||
                   is_sealed(overview, spread.revision);
        });
    }
    return spreads;
}

std::vector<std::string> most_missed_of(const Spreads& spreads) {
    std::vector<std::string> ids;
    for (const reports::QuestionSpread& spread : spreads) {
        if (spread.missed() > 0 && ids.size() < most_missed) {
            ids.push_back(spread.id);
        }
    }
    return ids;
}

Result<Json> class_graphs(const Sources& sources) {
    const RoomOverview& overview = sources.overview;
    reports::ClassGraphs graphs;
    const Result<void> read =
        store::Results(sources.database)
            .each_attempt(overview.room.teacher, overview.room.id,
                          [&](const store::PupilAttempt& entry) {
                              const Attempt& attempt = entry.attempt;
                              if (attempt.try_number == 1 && !attempt.question_index &&
                                  !overview.voided.contains(attempt.revision)) {
                                  graphs.add(attempt);
                              }
                          });
    return read ? Result<Json>(graphs.json()) : read.error();
}

Json skill_of(const Json& graph, const reports::Terms& terms) {
    const Label* label = terms.find(graph["skill"]);
    return label != nullptr ? label_json(*label) : Json();
}

/// The task's own wording is left out, since it can name the point that is asked for.
Json shown_graph(const Sources& sources, const Json& graph, bool revealed) {
    const reports::Terms terms(sources.catalogue);
    Json shown = {{"skill", skill_of(graph, terms)},
                  {"pupils", graph["pupils"]},
                  {"axes", graph["axes"]},
                  {"given", graph["given"]},
                  {"answers", graph["answers"]}};
    if (!revealed) {
        for (Json& answer : shown["answers"]) {
            answer.erase("correct");
        }
        return shown;
    }
    shown["reveal"] = {{"expected", graph["expected"]},
                       {"solution", graph["solution"]},
                       {"slips", shown_slips(graph["misconceptions"], terms)}};
    return shown;
}

/// From 1, or 0 if it isn't among them.
std::size_t place_among(const std::vector<std::string>& ids, const std::string& id) {
    const auto found = std::find(ids.begin(), ids.end(), id);
    return found == ids.end() ? 0 : static_cast<std::size_t>(found - ids.begin()) + 1;
}

struct Choice {
    /// Empty when there is nothing to show.
    std::string id;
    bool revealed = false;
};

/// What the teacher chose may have been voided since. Its reveal is never passed on to another.
Choice chosen(const Showing& showing, bool is_there, const std::vector<std::string>& listed) {
    if (is_there) {
        return {to_hex(showing.item), showing.revealed};
    }
    return {listed.empty() ? "" : listed.front(), showing.item == 0 && showing.revealed};
}

} // namespace

Result<Json> quiz_screen(const Sources& sources, const QuizOverview& quiz) {
    const RoomOverview& overview = sources.overview;
    Result<Json> question = quiz_question(sources, quiz);
    if (!question) {
        return question.error();
    }
    const auto present =
        std::count_if(overview.pupils.begin(), overview.pupils.end(), [](const auto& pupil) {
            return pupil.connected && pupil.status != PupilStatus::removed;
        });
    const quiz::Scene& scene = quiz.scene;
    const bool over = scene.phase == quiz::Phase::revealed || scene.phase == quiz::Phase::finished;
    return Json{{"type", "quiz"},
                {"phase", phase_name(scene.phase)},
                {"number", scene.number},
                {"questions", scene.questions},
                {"seconds", scene.seconds},
                {"seconds_left", scene.seconds_left},
                {"answered", quiz.answered},
                {"pupils", std::max<std::int64_t>(present, quiz.answered)},
                {"voided", quiz.question && overview.voided.contains(quiz.revision)},
                {"question", std::move(*question)},
                {"leaderboard", over ? leaderboard(overview) : Json()}};
}

Result<Json> missed_screen(const Sources& sources) {
    const RoomOverview& overview = sources.overview;
    const Result<Spreads> spreads = open_to_talk(sources);
    if (!spreads) {
        return spreads.error();
    }
    const auto find = [&](const std::string& id) {
        return std::find_if(spreads->begin(), spreads->end(),
                            [&](const reports::QuestionSpread& spread) { return spread.id == id; });
    };
    const std::vector<std::string> listed = most_missed_of(*spreads);
    const Choice choice =
        chosen(overview.showing, find(to_hex(overview.showing.item)) != spreads->end(), listed);
    Json screen = {{"type", "missed"},
                   {"place", place_among(listed, choice.id)},
                   {"places", listed.size()},
                   {"question", nullptr}};
    if (const auto spread = find(choice.id); spread != spreads->end()) {
        const Result<Answers> answers =
            store::given_answers(sources.database, overview.room.id, spread->revision);
        if (!answers) {
            return answers.error();
        }
        screen["question"] =
            shown_question(spread->example, spread->generated, one_for_each_pupil(*answers),
                           choice.revealed ? Disclosure::answer : Disclosure::spread,
                           reports::Terms(sources.catalogue));
    }
    return screen;
}

Result<Json> lines_screen(const Sources& sources) {
    const Result<Json> graphs = class_graphs(sources);
    if (!graphs) {
        return graphs.error();
    }
    std::vector<std::string> listed;
    for (const Json& graph : *graphs) {
        listed.push_back(graph["id"]);
    }
    const Showing& showing = sources.overview.showing;
    const Choice choice = chosen(showing, place_among(listed, to_hex(showing.item)) > 0, listed);
    const std::size_t place = place_among(listed, choice.id);
    return Json{{"type", "lines"},
                {"place", place},
                {"places", listed.size()},
                {"graph",
                 place > 0 ? shown_graph(sources, (*graphs)[place - 1], choice.revealed) : Json()}};
}

Result<std::string> talking_points(const Sources& sources) {
    const Result<Spreads> spreads = open_to_talk(sources);
    const Result<Json> graphs = spreads ? class_graphs(sources) : spreads.error();
    if (!graphs) {
        return graphs.error();
    }
    const reports::Terms terms(sources.catalogue);
    Json points = {{"missed", Json::array()}, {"lines", Json::array()}};
    for (std::size_t at = 0; at < most_missed_of(*spreads).size(); ++at) {
        const reports::QuestionSpread& spread = (*spreads)[at];
        points["missed"].push_back({{"id", spread.id}, {"text", spread.example.text}});
    }
    for (const Json& graph : *graphs) {
        points["lines"].push_back(
            {{"id", graph["id"]}, {"skill", skill_of(graph, terms)}, {"pupils", graph["pupils"]}});
    }
    return points.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace chalkade::projector
