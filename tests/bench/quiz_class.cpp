// What a class of 30, answering every 2 s, costs the real server process with storage on, while
// their teacher's console polls.
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace chalkade::test {
namespace {

using namespace std::chrono_literals;

constexpr auto warm_up = 5s;
constexpr auto measured = 30s;
constexpr double most_percent_of_core = 2;
constexpr double most_megabytes = 50;

/// As a teacher does, so that the memory of hashing a password is part of the server's past.
void create_account(ServerUnderTest& server) {
    const std::string token = server.process().await_line("#setup=");
    const HttpReply reply = server.anonymous().post(
        "/api/v1/setup", {{"token", token}, {"name", "Teacher"}, {"password", "a long password"}});
    if (reply.status != 201) {
        throw std::runtime_error(reply.body);
    }
}

} // namespace

void quiz_class(Bench& bench) {
    Table& table = bench.table;
    table.begin("One quiz class of 30, with its console");
    ServerUnderTest server;
    create_account(server);
    const OpenedRoom room = server.open_room({{"game", "doors"}});
    server.control(room, "start");
    Process bots({program("chalkade-bots"), "--server", server.url(), "--code", room.code,
                  "--count", "30", "--think-ms", "2000", "--seconds",
                  std::to_string((warm_up + measured + 1s).count()), "--json"});
    std::this_thread::sleep_for(warm_up);

    const pid_t id = server.process().id();
    const auto start = std::chrono::steady_clock::now();
    const double used_before = processor_seconds(id);
    double megabytes = 0;
    for (auto second = 1s; second <= measured; ++second) {
        std::this_thread::sleep_until(start + second);
        server.get_json(room.path());
        if (second.count() % 4 == 0) {
            server.get_json(room.path("/summary"));
        }
        megabytes = std::max(megabytes, resident_megabytes(id));
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    const double percent = 100 * (processor_seconds(id) - used_before) / elapsed.count();
    table.require(bots.wait() == 0, "Every bot played throughout");
    table.add({"Processor", percent, "% of a core", most_percent_of_core});
    table.add({"Memory", megabytes, "MB", most_megabytes});
    table.add({"99% of answers acknowledged in", Json::parse(bots.out())["ack_p99_ms"], "ms"});
}

} // namespace chalkade::test
