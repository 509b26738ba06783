#include "server/reports/class_graphs.hpp"

#include "common/core/hash.hpp"
#include "server/reports/terms.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace chalkade::reports {
namespace {

using Json = nlohmann::ordered_json;

/// Close enough to draw. The exact answer is in its text.
double drawn(const Rational& number) {
    return static_cast<double>(number.numerator()) / static_cast<double>(number.denominator());
}

Json figure_json(const Plot::Figure& figure) {
    if (const auto* line = std::get_if<Plot::Line>(&figure)) {
        return {{"a", drawn(line->a)}, {"b", drawn(line->b)}};
    }
    const auto& point = std::get<Plot::Point>(figure);
    return {{"x", drawn(point.x)}, {"y", drawn(point.y)}};
}

Json figures_json(const std::vector<Plot::Figure>& figures) {
    Json list = Json::array();
    for (const Plot::Figure& figure : figures) {
        list.push_back(figure_json(figure));
    }
    return list;
}

} // namespace

void MisconceptionCounts::add(const Attempt& first_try) {
    for (const std::string& name : misconceptions_in(first_try.misconception)) {
        ++counts_[name];
    }
}

Json MisconceptionCounts::json() const {
    std::vector<std::pair<std::string, std::size_t>> order(counts_.begin(), counts_.end());
    std::stable_sort(order.begin(), order.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    Json list = Json::array();
    for (const auto& [name, count] : order) {
        list.push_back({{"misconception", name}, {"first_tries", count}});
    }
    return list;
}

void ClassGraphs::add(const Attempt& first_try) {
    if (!first_try.plot) {
        return;
    }
    Graph& graph = graphs_[first_try.revision];
    if (graph.seats.empty()) {
        graph.first = first_try;
    }
    if (!graph.seats.insert(first_try.seat).second) {
        return;
    }
    graph.misconceptions.add(first_try);
    auto same = std::find_if(graph.answers.begin(), graph.answers.end(),
                             [&](const Answer& answer) { return answer.text == first_try.answer; });
    if (same == graph.answers.end()) {
        same = graph.answers.insert(
            same, {first_try.answer, first_try.correct, first_try.plot->answered});
    }
    ++same->pupils;
}

Json ClassGraphs::Graph::json() const {
    const Plot& plot = *first.plot;
    Json fields = {
        {"id", to_hex(first.revision)},
        {"question", first.question},
        {"skill", first.skill},
        {"expected", first.expected},
        {"pupils", seats.size()},
        {"axes",
         {{"left", plot.left}, {"right", plot.right}, {"bottom", plot.bottom}, {"top", plot.top}}},
        {"given", figures_json(plot.given)},
        {"solution", figure_json(plot.expected)},
        {"misconceptions", misconceptions.json()}};
    std::vector<Answer> order = answers;
    std::stable_sort(order.begin(), order.end(),
                     [](const Answer& a, const Answer& b) { return a.pupils > b.pupils; });
    for (const Answer& answer : order) {
        fields["answers"].push_back({{"answer", answer.text},
                                     {"correct", answer.correct},
                                     {"pupils", answer.pupils},
                                     {"figures", figures_json(answer.figures)}});
    }
    return fields;
}

Json ClassGraphs::json() const {
    std::vector<const Graph*> order;
    for (const auto& entry : graphs_) {
        order.push_back(&entry.second);
    }
    std::stable_sort(order.begin(), order.end(), [](const Graph* a, const Graph* b) {
        return std::pair(a->seats.size(), a->first.at) > std::pair(b->seats.size(), b->first.at);
    });
    order.resize(std::min(order.size(), most_listed));
    Json list = Json::array();
    for (const Graph* graph : order) {
        list.push_back(graph->json());
    }
    return list;
}

} // namespace chalkade::reports
