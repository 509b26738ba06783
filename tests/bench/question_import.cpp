// How long importing takes, what refusing an oversized file costs, and what a class feels of
// either.
#include "server/import/import.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/made_files/made_files.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>

namespace chalkade::test {
namespace {

constexpr double most_seconds = 0.5;
constexpr double most_growth = 12;
constexpr double most_refusal_seconds = 2;
constexpr double most_refusal_megabytes = 300;
constexpr double most_acknowledgement_ms = 100;

double import_seconds(const std::string& file, std::size_t count) {
    return seconds_for([&] {
        if (import_questions(file, "file")->bank.questions.size() != count) {
            throw std::runtime_error("Questions were lost.");
        }
    });
}

void measure_imports(Table& table, const std::map<std::string, std::string>& large) {
    double slowest = 0;
    double steepest = 0;
    for (const auto& [format, small] : file_in_each_format(2'000)) {
        std::array<double, 7> few{};
        std::array<double, 7> growth{};
        for (std::size_t round = 0; round < few.size(); ++round) {
            few[round] = import_seconds(small, 2'000);
            growth[round] = import_seconds(large.at(format), 20'000) / few[round];
        }
        std::ranges::sort(few);
        std::ranges::sort(growth);
        slowest = std::max(slowest, few[3]);
        steepest = std::max(steepest, growth[3]);
    }
    table.add({"2,000 questions, in the slowest format", slowest, "s", most_seconds});
    table.add({"Growth at 20,000, in the steepest", steepest, "times", most_growth});
}

void measure_refusals(Table& table) {
    double slowest = 0;
    double largest = 0;
    for (const OversizedFile& file : oversized_files()) {
        const std::string content = file.make();
        ServerUnderTest server;
        HttpReply reply;
        const double seconds =
            seconds_for([&] { reply = server.teacher().call("POST", "/api/v1/banks", content); });
        const double megabytes = status_megabytes(server.process().id(), "VmHWM:");
        table.require(reply.status >= 400, fmt::format("{} was refused", file.name));
        slowest = std::max(slowest, seconds);
        largest = std::max(largest, megabytes);
    }
    table.add({"Refusing an oversized file, at worst", slowest, "s", most_refusal_seconds});
    table.add({"Memory for that, at worst", largest, "MB", most_refusal_megabytes});
}

void measure_class(Table& table, const std::map<std::string, std::string>& large) {
    const ServerUnderTest server;
    const OpenedRoom room = server.open_room({{"game", "doors"}});
    server.control(room, "start");
    Process bots({program("chalkade-bots"), "--server", server.url(), "--code", room.code,
                  "--count", "30", "--think-ms", "500", "--seconds", "15", "--json"});
    int uploads = 0;
    while (bots.running()) {
        for (const auto& [format, file] : large) {
            // Each title makes another revision, which must be written.
            server.upload(std::to_string(++uploads), file);
        }
    }
    table.require(bots.wait() == 0, "Every bot played throughout");
    table.add({"99% of a class's answers acknowledged in", Json::parse(bots.out())["ack_p99_ms"],
               "ms", most_acknowledgement_ms});
}

} // namespace

void question_import(Bench& bench) {
    bench.table.begin("Importing questions");
    const std::map<std::string, std::string> large = file_in_each_format(20'000);
    measure_imports(bench.table, large);
    measure_refusals(bench.table);
    measure_class(bench.table, large);
}

} // namespace chalkade::test
