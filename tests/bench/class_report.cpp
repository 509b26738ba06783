// How long the real server takes over the report of a class's year, and whether asking for it
// again and again holds up a real-time room.
#include "client/platform/sockets/sockets.hpp"
#include "server/bots/pupil_bot.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/school_year.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/rig/classroom.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <list>
#include <map>
#include <utility>

namespace chalkade::test {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr double most_report_ms = 300;
/// Less than one of the game's ticks.
constexpr double most_added_gap_ms = 15;

void measure_report(Table& table, const ServerUnderTest& server, const SchoolYear& year,
                    const std::string& path) {
    constexpr int askings = 15;
    std::vector<double> times;
    HttpReply reply;
    for (int asking = 0; asking < askings; ++asking) {
        const Clock::time_point start = Clock::now();
        reply = server.teacher().get(path);
        times.push_back(Milliseconds(Clock::now() - start).count());
    }
    const Json counted = reply.json().at("first_tries");
    const bool true_figures =
        counted["asked"] == year.first_tries && counted["right"] == year.first_tries_right;
    table.require(true_figures, "The report counted what was stored");
    table.add({"Its report, the slowest of 15", percentile(times, 100), "ms", most_report_ms});
}

/// A squad in a real-time room, which notes the time between the snapshots that each player gets.
class Squad {
public:
    explicit Squad(const ServerUnderTest& server) {
        const OpenedRoom room =
            server.open_room({{"game", "pizza"}, {"settings", {{"swarm", 100}}}});
        server.control(room, "start");
        const Dialer dialer = *sockets_.dialer(*room_socket_address(server.url(), room.code));
        for (std::size_t number = 0; number < 4; ++number) {
            bots_.emplace_back(dialer, real_games(),
                               BotTraits{"Bot " + std::to_string(number), number});
        }
    }

    std::vector<double> gaps_over(std::chrono::seconds time) {
        std::vector<double> gaps;
        std::map<const PupilBot*, Clock::time_point> last_seen;
        for (const auto end = Clock::now() + time; Clock::now() < end; sockets_.poll(1)) {
            for (PupilBot& bot : bots_) {
                const Clock::time_point now = Clock::now();
                const std::uint32_t version = bot.session().rows_version();
                bot.update(static_cast<Millis>(Milliseconds(now.time_since_epoch()).count()));
                if (bot.session().rows_version() != version) {
                    const auto [seen, is_first] = last_seen.try_emplace(&bot, now);
                    if (!is_first) {
                        gaps.push_back(
                            Milliseconds(now - std::exchange(seen->second, now)).count());
                    }
                }
            }
        }
        return gaps;
    }

private:
    Sockets sockets_;
    std::list<PupilBot> bots_;
};

void measure_delay(Table& table, const ServerUnderTest& server, const std::string& path) {
    constexpr std::chrono::seconds time(10);
    Squad squad(server);
    squad.gaps_over(std::chrono::seconds(2));
    const std::vector<double> quiet = squad.gaps_over(time);

    std::atomic<bool> asking = true;
    std::future<int> reports = std::async(std::launch::async, [&] {
        int answered = 0;
        while (asking) {
            answered += server.teacher().get(path).status == 200 ? 1 : 0;
        }
        return answered;
    });
    const std::vector<double> busy = squad.gaps_over(time);
    asking = false;
    const int answered = reports.get();

    table.require(answered > 0 && 100 * busy.size() >= 98 * quiet.size(),
                  "Reports and snapshots both kept coming");
    table.add({"Reports lengthen 99% of snapshot gaps by",
               percentile(busy, 99) - percentile(quiet, 99), "ms", most_added_gap_ms});
}

} // namespace

void class_report(Bench& bench) {
    bench.table.begin("A class's year of 100,000 attempts");
    ServerUnderTest server;
    const SchoolYear year(server);
    server.restart();
    const std::string path = "/api/v1/classes/" + year.class_id() + "/report";
    measure_report(bench.table, server, year, path);
    measure_delay(bench.table, server, path);
}

} // namespace chalkade::test
