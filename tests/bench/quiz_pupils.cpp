// Hundreds and thousands of pupils in the door quiz, each answering every 2 s.
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/school_day.hpp"

#include <algorithm>

namespace chalkade::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* doors = R"({"game": "doors"})";
constexpr std::size_t class_size = 25;

/// A bot also waits for each verdict and for the next door, and its first answer takes a while.
void require_pace(Table& table, const Costs& costs, const SchoolDay& day) {
    const double answers = std::chrono::duration<double>(day.warm_up + day.span) / 2s;
    table.require(all_played(costs) && median_of(costs, &Cost::answers_each) > 0.85 * answers,
                  "Every pupil answered about every 2 s");
}

void compare(Table& table, const SchoolDay& day, const Costs& ours, const Costs& peer) {
    const auto theirs = [&](double Cost::*figure) {
        return peer.empty() ? std::nullopt : std::optional(median_of(peer, figure));
    };
    require_pace(table, ours, day);
    table.add({"Processor", median_of(ours, &Cost::cores), "cores", {}, {}, theirs(&Cost::cores)});
    table.add(
        {"Memory", median_of(ours, &Cost::megabytes), "MB", {}, {}, theirs(&Cost::megabytes)});
    if (!peer.empty()) {
        table.add(
            {"Processor, to the peer's", median_ratio(ours, peer, &Cost::cores), "", 0.75, 0.4});
        table.add({"Memory, to the peer's", median_ratio(ours, peer, &Cost::megabytes), "", 0.5});
    }
    table.add({"99% of answers acknowledged in", median_of(ours, &Cost::ack_p99_ms), "ms"});
}

/// Returns its processor time.
double measure_five_thousand(Table& table) {
    table.begin("5,000 quiz pupils in 200 rooms");
    const SchoolDay day{{doors}, 200, class_size, 10s, 15s};
    Costs costs(rounds);
    std::generate(costs.begin(), costs.end(), [&] { return day.measure(); });
    require_pace(table, costs, day);
    table.add({"Processor", median_of(costs, &Cost::cores), "cores", 1});
    table.add({"Memory", median_of(costs, &Cost::megabytes), "MB", 400});
    table.add({"99% of answers acknowledged in", median_of(costs, &Cost::ack_p99_ms), "ms", 100});
    return median_of(costs, &Cost::cores);
}

/// Only an aim. Pupils who wait answer less often, so the pace stands beside the cost.
void measure_ten_thousand(Table& table) {
    table.begin("10,000 quiz pupils in 400 rooms");
    const SchoolDay day{{doors}, 400, class_size, 10s, 15s};
    const Cost cost = day.measure();
    const std::chrono::duration<double> played = day.warm_up + day.span;
    table.add({"Time between a pupil's answers", played.count() / cost.answers_each, "s"});
    table.add({"Processor", cost.cores, "cores"});
    table.add({"Memory", cost.megabytes, "MB", {}, 400});
    table.add({"99% of answers acknowledged in", cost.ack_p99_ms, "ms", {}, 100});
}

} // namespace

void quiz_pupils(Bench& bench) {
    Table& table = bench.table;
    const SchoolDay in_classes{{doors}, 20, class_size};
    const SchoolDay in_one_room{{doors}, 1, 500};
    Costs classes;
    Costs peer;
    Costs together;
    table.begin("500 quiz pupils in 20 rooms");
    for (int round = 0; round < rounds; ++round) {
        classes.push_back(in_classes.measure());
        if (!bench.peer.empty()) {
            peer.push_back(measure_peer(bench.peer, "quiz", 500));
        }
        together.push_back(in_one_room.measure());
    }
    compare(table, in_classes, classes, peer);
    table.begin("500 in one room, as the peer has them");
    compare(table, in_one_room, together, peer);

    const double cores = measure_five_thousand(table);
    table.add({"Growth of processor time from 20 rooms", cores / median_of(classes, &Cost::cores),
               "times", 12});
    measure_ten_thousand(table);
}

} // namespace chalkade::test
