#include "server/projector/shown_question.hpp"

#include "common/core/rational.hpp"
#include "common/core/text.hpp"
#include "common/questions/question.hpp"
#include "server/host/names.hpp"
#include "server/reports/class_graphs.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>

namespace chalkade::projector {
namespace {

using Answers = std::vector<store::GivenAnswer>;
using Choice = reports::QuestionExample::Choice;

constexpr std::size_t most_typed_shown = 6;

/// A bank often lists the right answer first, so the order comes from what the boards show alone.
std::vector<Choice> in_neutral_order(const reports::QuestionExample& question) {
    std::vector<Choice> choices = question.options;
    const auto key = [](const Choice& choice) {
        return std::tuple(parse_number(choice.text), choice.text, choice.picture);
    };
    std::sort(choices.begin(), choices.end(), [&](const Choice& a, const Choice& b) {
        return question.kind == QuestionKind::true_false ? a.text > b.text : key(a) < key(b);
    });
    return choices;
}

std::ptrdiff_t times_chosen(const Choice& choice, bool pick_many, const Answers& answers) {
    const std::string name = name_of(Option{.text = choice.text, .picture = choice.picture});
    const auto fenced = [](const std::string& text) { return " | " + text + " | "; };
    return std::count_if(answers.begin(), answers.end(), [&](const store::GivenAnswer& given) {
        return pick_many ? fenced(given.text).find(fenced(name)) != std::string::npos
                         : given.text == name;
    });
}

struct Typed {
    std::string text;
    bool correct = false;
    std::size_t count = 0;
    std::set<std::uint32_t> seats;

    /// One pupil's words could be anything, and could tell who they are. Until the reveal, a right
    /// answer is held to the same rule, or being shown would mark it out.
    bool may_be_shown(bool revealed) const {
        return (revealed && correct) ||
               ((parse_number(text) || seats.size() > 1) && !is_rude(text));
    }
};

/// The commonest first.
std::vector<Typed> typed_answers(const Answers& answers, bool revealed) {
    std::map<std::pair<std::string, bool>, Typed> alike;
    for (const store::GivenAnswer& given : answers) {
        const Typed first{given.text, given.correct};
        Typed& typed = alike.try_emplace({fold_for_comparison(given.text), given.correct}, first)
                           .first->second;
        ++typed.count;
        typed.seats.insert(given.seat);
    }
    std::vector<Typed> shown;
    for (auto& [key, typed] : alike) {
        if (typed.may_be_shown(revealed)) {
            shown.push_back(std::move(typed));
        }
    }
    std::stable_sort(shown.begin(), shown.end(), [&](const Typed& a, const Typed& b) {
        return std::pair(revealed && a.correct, a.count) >
               std::pair(revealed && b.correct, b.count);
    });
    shown.resize(std::min(shown.size(), most_typed_shown));
    return shown;
}

Json spread_json(const reports::QuestionExample& question, const Answers& answers, bool revealed) {
    Json spread = {{"answered", answers.size()}, {"typed", Json::array()}, {"other", 0}};
    if (!question.options.empty()) {
        return spread;
    }
    std::size_t other = answers.size();
    for (const Typed& typed : typed_answers(answers, revealed)) {
        Json bar = {{"text", typed.text}, {"count", typed.count}};
        if (revealed) {
            bar["correct"] = typed.correct;
        }
        spread["typed"].push_back(std::move(bar));
        other -= typed.count;
    }
    spread["other"] = other;
    return spread;
}

Json reveal_json(const reports::QuestionExample& question, const Answers& answers,
                 const reports::Terms& terms) {
    reports::MisconceptionCounts slips;
    std::size_t right = 0;
    for (const store::GivenAnswer& given : answers) {
        right += given.correct ? 1 : 0;
        slips.add({.misconception = given.misconception});
    }
    return {{"expected", question.expected},
            {"explanation", question.explanation},
            {"answered", answers.size()},
            {"right", right},
            {"slips", shown_slips(slips.json(), terms)}};
}

} // namespace

Json shown_slips(const Json& counts, const reports::Terms& terms) {
    Json slips = Json::array();
    for (const Json& slip : counts) {
        slips.push_back({{"label", label_json(terms.of_misconception(slip["misconception"]))},
                         {"count", slip["first_tries"]}});
    }
    return slips;
}

Json shown_question(const reports::QuestionExample& question, bool own_numbers,
                    const Answers& answers, Disclosure disclosure, const reports::Terms& terms) {
    const bool revealed = disclosure == Disclosure::answer;
    const bool counted = disclosure != Disclosure::question && !own_numbers;
    const QuestionKind kind = question.kind.value_or(QuestionKind::text);
    Json shown = {{"kind", kind_name(kind)},     {"text", question.text},
                  {"picture", question.picture}, {"language", question.language},
                  {"is_example", own_numbers},   {"options", Json::array()}};
    for (const Choice& choice : in_neutral_order(question)) {
        Json board = {{"text", choice.text}, {"picture", choice.picture}};
        if (counted) {
            board["count"] = times_chosen(choice, kind == QuestionKind::multiple, answers);
        }
        if (revealed) {
            board["correct"] = choice.correct;
        }
        shown["options"].push_back(std::move(board));
    }
    if (counted) {
        shown["spread"] = spread_json(question, answers, revealed);
    }
    if (revealed) {
        shown["reveal"] = reveal_json(question, answers, terms);
    }
    return shown;
}

} // namespace chalkade::projector
