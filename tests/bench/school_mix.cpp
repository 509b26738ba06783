// Classes of 30 across the four games, while their teachers' consoles poll.
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/school_day.hpp"

#include <fmt/core.h>

namespace chalkade::test {

void school_mix(Bench& bench) {
    using namespace std::chrono_literals;
    Table& table = bench.table;
    const std::vector<std::string> games{R"({"game": "pizza"})", R"({"game": "hotel"})",
                                         R"({"game": "bloom"})", R"({"game": "doors"})"};
    for (const std::size_t classes : {10U, 30U}) {
        table.begin(fmt::format("{} classes of 30 across the four games", classes));
        const bool required = classes == 10;
        Costs costs;
        for (int round = 0; round < (required ? rounds : 1); ++round) {
            costs.push_back(SchoolDay{games, classes, 30, 10s, 20s, true}.measure());
        }
        Figure late{"Ticks that start over 5 ms late",
                    median_of(costs, &Cost::percent_over_5_ms_late), "%"};
        (required ? late.must : late.aim) = 1;
        table.require(all_played(costs), "Every bot played throughout");
        table.add(late);
        table.add({"Processor", median_of(costs, &Cost::cores), "cores"});
        table.add({"Memory", median_of(costs, &Cost::megabytes), "MB"});
    }
}

} // namespace chalkade::test
