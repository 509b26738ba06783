// Opens heavy rooms until the server refuses one, and sees how the others fare by then.
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/school_day.hpp"
#include "tests/e2e/crowd/crowd.hpp"

#include <nlohmann/json.hpp>

#include <stdexcept>
#include <string_view>

namespace chalkade::test {

void overload(Bench& bench) {
    using namespace std::chrono_literals;
    constexpr std::size_t most_rooms = 60;
    Table& table = bench.table;
    table.begin("A swarm of 5,000 each second, on one thread");
    ServerUnderTest server("threads = 1");
    Crowd crowd(server);
    bool refused = false;
    while (!refused && crowd.classes.size() < most_rooms) {
        try {
            crowd.add({{"game", "pizza"}, {"settings", {{"swarm", 5'000}}}}, 1, 0);
            crowd.play_for(1s);
        } catch (const std::runtime_error& failure) {
            refused =
                std::string_view(failure.what()).find("server_overloaded") != std::string::npos;
            if (!refused) {
                throw;
            }
        }
    }
    const Cost cost = cost_of(server, crowd.classes.size(), [&] { crowd.play_for(10s); });
    table.require(refused && cost.all_played, "A room was refused, and the others played on");
    table.add({"Rooms before the refusal", static_cast<double>(crowd.classes.size())});
    table.add({"Processor by then", cost.cores, "cores"});
    table.add({"Ticks that start over 5 ms late", cost.percent_over_5_ms_late, "%"});
    table.add({"Ticks that start a whole snapshot late", cost.percent_over_50_ms_late, "%", 1});
}

} // namespace chalkade::test
