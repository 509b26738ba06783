// How soon a node's classes are playing again after each thing that can happen to it.
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/e2e/cluster_harness/cluster.hpp"
#include "tests/e2e/crowd/crowd.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <csignal>

namespace chalkade::test {
namespace {

using namespace std::chrono_literals;

constexpr std::array games = {"doors", "bloom", "pizza", "hotel"};
constexpr std::size_t classes = 10;
constexpr std::size_t class_size = 30;
constexpr double most_seconds = 15;

/// All of the classes are on the first of three nodes.
struct Lessons {
    explicit Lessons(bool with_links = false) : cluster({.nodes = 3, .with_links = with_links}) {
        for (std::size_t number = 0; number < classes; ++number) {
            const char* game = games.at(number % games.size());
            const Json room = cluster.teacher_at(0).post("/api/v1/rooms", {{"game", game}}).json();
            crowd.join({room["id"], room["code"]}, game, class_size, 2'000);
        }
        crowd.play_for(8s);
    }

    /// Until every bot is playing, with an action game's countdown behind it.
    void time_return(Table& table, const std::string& what, bool redialled) {
        const auto is_back = [&](const PupilBot& bot) {
            return is_playing(bot) && (bot.session().reconnects() > 0) == redialled;
        };
        bool back = false;
        const double seconds =
            seconds_for([&] { back = crowd.play_until([&] { return crowd.all(is_back); }); });
        const auto all_stored = [&](const PlayingClass& one) {
            return crowd.stored(one) == one.seen();
        };
        table.add({what, seconds, "s", most_seconds});
        table.require(back && crowd.wind_down() &&
                          std::all_of(crowd.classes.begin(), crowd.classes.end(), all_stored),
                      "Every pupil came back, and the stored answers are the acknowledged ones");
    }

    Cluster cluster;
    Crowd crowd{cluster};
};

} // namespace

void failover(Bench& bench) {
    Table& table = bench.table;
    table.begin("A node's 10 classes of 30 are playing again");
    for (const auto& [signal, what] : {std::pair{SIGKILL, "After kill -9"},
                                       {SIGSTOP, "After it freezes"},
                                       {SIGTERM, "After SIGTERM"}}) {
        Lessons lessons;
        lessons.cluster.node(0).signal(signal);
        lessons.time_return(table, what, true);
    }
    for (const auto& [link, what] :
         {std::pair{&Cluster::link_to_database, "After it is cut off from the database"},
          {&Cluster::link_from_proxy, "After it is cut off from the proxy"}}) {
        Lessons lessons(true);
        (lessons.cluster.*link)().cut();
        lessons.time_return(table, what, true);
    }
    Lessons lessons;
    lessons.cluster.database().crash();
    lessons.crowd.play_for(10s);
    lessons.cluster.database().start();
    lessons.time_return(table, "After PostgreSQL is back from a crash", false);
}

} // namespace chalkade::test
