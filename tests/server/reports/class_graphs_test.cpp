#include "server/reports/class_graphs.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::reports {
namespace {

using Json = nlohmann::ordered_json;

/// A try at y = 2x + 3.
Attempt drew(std::uint32_t seat, int a, int b, const char* slips = "", std::uint64_t task = 1) {
    return {.seat = seat,
            .revision = task,
            .answer = std::to_string(a) + "x+" + std::to_string(b),
            .correct = a == 2 && b == 3,
            .at = static_cast<UnixMillis>(task),
            .misconception = slips,
            .plot = Plot{0, 20, 0, 12, {Plot::Point{1, 5}}, Plot::Line{2, 3}, {Plot::Line{a, b}}}};
}

TEST(ClassGraphs, GroupEqualAnswersAndCountEachSlip) {
    ClassGraphs graphs;
    graphs.add(drew(0, 2, 3));
    graphs.add(drew(1, 3, 2, "swapped | other"));
    graphs.add(drew(2, 3, 2, "swapped"));

    const Json graph = graphs.json().at(0);

    EXPECT_EQ(graph["pupils"], 3);
    EXPECT_EQ(graph["solution"].dump(), R"({"a":2.0,"b":3.0})");
    EXPECT_EQ(graph["given"].dump(), R"([{"x":1.0,"y":5.0}])");
    EXPECT_EQ(graph["answers"].dump(),
              R"([{"answer":"3x+2","correct":false,"pupils":2,"figures":[{"a":3.0,"b":2.0}]},)"
              R"({"answer":"2x+3","correct":true,"pupils":1,"figures":[{"a":2.0,"b":3.0}]}])");
    EXPECT_EQ(graph["misconceptions"].dump(), R"([{"misconception":"swapped","first_tries":2},)"
                                              R"({"misconception":"other","first_tries":1}])");
}

TEST(ClassGraphs, APupilWhoPlaysTheLevelAgainCountsOnce) {
    ClassGraphs graphs;
    graphs.add(drew(0, 3, 2));
    graphs.add(drew(0, 2, 3));
    graphs.add({.seat = 1, .revision = 1, .answer = "An answer with no picture"});

    EXPECT_EQ(graphs.json().at(0)["pupils"], 1);
    EXPECT_EQ(graphs.json().at(0)["answers"].at(0)["correct"], false);
}

TEST(ClassGraphs, TheMostSharedComeFirstAndThenTheNewest) {
    ClassGraphs graphs;
    for (std::uint64_t task = 1; task <= 40; ++task) {
        graphs.add(drew(0, 2, 3, "", task));
    }
    graphs.add(drew(1, 2, 3, "", 2));

    const Json list = graphs.json();

    ASSERT_EQ(list.size(), 24U);
    EXPECT_EQ(list[0]["id"], "0000000000000002");
    EXPECT_EQ(list[1]["id"], "0000000000000028");
}

} // namespace
} // namespace chalkade::reports
