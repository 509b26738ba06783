// How long importing takes, what refusing an oversized file costs, and what a class feels of
// either. Exits 1 when a target is missed.
#include "server/import/import.hpp"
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

double seconds_for(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double import_seconds(const std::string& file, std::size_t count) {
    return seconds_for([&] {
        if (import_questions(file, "file")->bank.questions.size() != count) {
            throw std::runtime_error("Questions were lost.");
        }
    });
}

bool imports_quickly(const std::map<std::string, std::string>& large) {
    fmt::print("Importing, median of 7 (targets: 2,000 under {} s; 20,000 at most {} times that)\n",
               most_seconds, most_growth);
    bool met = true;
    for (const auto& [format, small] : file_in_each_format(2'000)) {
        std::array<double, 7> few{};
        std::array<double, 7> growth{};
        for (std::size_t round = 0; round < few.size(); ++round) {
            few[round] = import_seconds(small, 2'000);
            growth[round] = import_seconds(large.at(format), 20'000) / few[round];
        }
        std::ranges::sort(few);
        std::ranges::sort(growth);
        fmt::print("  {:<11} {:.3f} s, {:.1f} times\n", format, few[3], growth[3]);
        met &= few[3] < most_seconds && growth[3] <= most_growth;
    }
    return met;
}

bool refuses_cheaply() {
    fmt::print("Refusing an upload, on a new server (targets: under {} s and {} MB)\n",
               most_refusal_seconds, most_refusal_megabytes);
    bool met = true;
    for (const OversizedFile& file : oversized_files()) {
        const std::string content = file.make();
        ServerUnderTest server;
        HttpReply reply;
        const double seconds =
            seconds_for([&] { reply = server.teacher().call("POST", "/api/v1/banks", content); });
        const double megabytes = status_megabytes(server.process().id(), "VmHWM:");
        fmt::print("  {:<24} {:.2f} s, {:3.0f} MB at most, {}\n", file.name, seconds, megabytes,
                   reply.verdict());
        met &= reply.status >= 400 && seconds < most_refusal_seconds &&
               megabytes < most_refusal_megabytes;
    }
    return met;
}

bool spares_a_class(const std::map<std::string, std::string>& large) {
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
    const double slowest = Json::parse(bots.out())["ack_p99_ms"];
    fmt::print("A class of 30 during {} uploads of 20,000 questions: 99% of answers acknowledged "
               "within {} ms (target: {} ms)\n",
               uploads, slowest, most_acknowledgement_ms);
    return bots.wait() == 0 && slowest <= most_acknowledgement_ms;
}

} // namespace
} // namespace chalkade::test

int main() {
    using namespace chalkade::test;
    const std::map<std::string, std::string> large = file_in_each_format(20'000);
    const std::array met{imports_quickly(large), refuses_cheaply(), spares_a_class(large)};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
}
