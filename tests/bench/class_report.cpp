// How long the real server takes over the report of a class's year, and whether asking for it
// again and again holds up a real-time room. Exits 1 when a target is missed.
#include "client/platform/sockets/sockets.hpp"
#include "server/bots/pupil_bot.hpp"
#include "tests/bench/school_year.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/rig/classroom.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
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

double share_within(std::vector<double> times, std::size_t percent) {
    std::sort(times.begin(), times.end());
    return times.at((times.size() - 1) * percent / 100);
}

bool measure_report(ServerUnderTest& server, const SchoolYear& year, const std::string& path) {
    constexpr int askings = 15;
    std::vector<double> times;
    HttpReply reply;
    const double used_before = processor_seconds(server.process().id());
    for (int asking = 0; asking < askings; ++asking) {
        const Clock::time_point start = Clock::now();
        reply = server.teacher().get(path);
        times.push_back(Milliseconds(Clock::now() - start).count());
    }
    const double used_ms = 1000 * (processor_seconds(server.process().id()) - used_before);
    const Json counted = reply.json().at("first_tries");
    const bool true_figures =
        counted["asked"] == year.first_tries && counted["right"] == year.first_tries_right;
    const double slowest = share_within(times, 100);
    fmt::print("  the report: {:.0f} ms at first, {:.0f} as a rule and {:.0f} at worst (target: "
               "under {}), with {:.0f} ms of processor time\n",
               times.front(), share_within(times, 50), slowest, most_report_ms, used_ms / askings);
    fmt::print("  it has {} kB, and its {} first tries are {}\n", reply.body.size() / 1000,
               year.first_tries, true_figures ? "those that were stored" : "MISCOUNTED");
    return true_figures && slowest < most_report_ms;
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

bool measure_delay(const ServerUnderTest& server, const std::string& path) {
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

    const auto tell = [](const std::string& when, const std::vector<double>& gaps) {
        fmt::print("  {} gaps between snapshots {}: half within {:.1f} ms, 99% within {:.1f}, and "
                   "the longest {:.1f}\n",
                   gaps.size(), when, share_within(gaps, 50), share_within(gaps, 99),
                   share_within(gaps, 100));
    };
    tell("with no report", quiet);
    tell(fmt::format("during {} reports", answered), busy);
    const double added = share_within(busy, 99) - share_within(quiet, 99);
    fmt::print("  reports add {:.1f} ms to the 99th percentile (target: under {})\n", added,
               most_added_gap_ms);
    return answered > 0 && added < most_added_gap_ms && 100 * busy.size() >= 98 * quiet.size();
}

} // namespace
} // namespace chalkade::test

int main() {
    using namespace chalkade::test;
    ServerUnderTest server;
    const SchoolYear year(server);
    server.restart();
    fmt::print("A year of one class: {} pupils, {} rooms and {} attempts, in {} MB\n",
               SchoolYear::pupil_count, SchoolYear::room_count, year.attempts,
               std::filesystem::file_size(server.data_folder() / "chalkade.db") / 1'000'000);
    const std::string path = "/api/v1/classes/" + year.class_id() + "/report";
    const bool quick = measure_report(server, year, path);
    return measure_delay(server, path) && quick ? 0 : 1;
}
