// Squads of four in swarms of 300, beside the peer's horde.
#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "common/games/pizza/motion.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/school_day.hpp"
#include "tests/bench/server_load.hpp"

#include <list>

namespace chalkade::test {
namespace {

constexpr const char* swarm = R"({"game": "pizza", "settings": {"swarm": 300}})";
constexpr std::size_t rooms = 25;
constexpr std::size_t squad = 4;

/// Bots send an input only when their mind changes. These circle, aim and fire with a new input at
/// every tick, as the peer's clients do.
Cost measure_restless_players() {
    constexpr Millis ticks_a_second = 30;
    ServerUnderTest server;
    Sockets sockets;
    std::list<Session> players;
    for (const OpenedRoom& room : start_rooms(server, {swarm}, rooms)) {
        const Dialer dialer = *sockets.dialer(*room_socket_address(server.url(), room.code));
        for (std::size_t number = 0; number < squad; ++number) {
            players.emplace_back(dialer, Session::Identity{"Player " + std::to_string(number)});
        }
    }
    std::vector<Millis> ticks(players.size());
    const auto play = [&](std::chrono::milliseconds time) {
        for (const Millis end = steady_now() + time.count(); steady_now() < end; sockets.poll(2)) {
            const Millis now = steady_now();
            Millis number = 0;
            for (Session& player : players) {
                player.update(now);
                const Millis tick = (now + 7 * number) * ticks_a_second / 1000;
                if (std::exchange(ticks[static_cast<std::size_t>(number++)], tick) != tick) {
                    const auto heading = static_cast<pizza::Heading>(tick + 64 * number);
                    const pizza::Spot push = pizza::towards(heading, 100);
                    player.hold(
                        pizza::encode_controls({static_cast<std::int8_t>(push.x),
                                                static_cast<std::int8_t>(push.y), heading, true}));
                }
            }
        }
    };
    play(usual_warm_up);
    return cost_of(server, players.size(), [&] { play(usual_span); });
}

void add_processor(Table& table, const Costs& ours, const Costs& peer, const Figure& ratio) {
    table.require(all_played(ours) && median_of(ours, &Cost::messages_out_a_second) > 19.5,
                  "Every player got 20 snapshots a second");
    table.add({.what = "Processor",
               .value = median_of(ours, &Cost::cores),
               .unit = "cores",
               .peer = peer.empty() ? std::nullopt : std::optional(median_of(peer, &Cost::cores))});
    if (!peer.empty()) {
        table.add({"Processor, to the peer's", median_ratio(ours, peer, &Cost::cores), "",
                   ratio.must, ratio.aim});
    }
}

} // namespace

void pizza_rooms(Bench& bench) {
    Table& table = bench.table;
    table.begin("25 pizza rooms of 4 bots, in swarms of 300");
    Costs ours;
    Costs peer;
    Costs restless;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(SchoolDay{{swarm}, rooms, squad}.measure());
        if (!bench.peer.empty()) {
            peer.push_back(measure_peer(bench.peer, "horde", rooms * squad));
        }
        restless.push_back(measure_restless_players());
    }
    add_processor(table, ours, peer, {.must = 0.5, .aim = 0.3});
    table.add(
        {"Traffic to a client", median_of(ours, &Cost::kilobytes_a_second), "kB/s", 8, 5,
         peer.empty() ? std::nullopt : std::optional(median_of(peer, &Cost::kilobytes_a_second))});
    table.add({"Messages from a client", median_of(ours, &Cost::messages_in_a_second), "a second"});

    table.begin("The same, with 30 inputs a second each");
    add_processor(table, restless, peer, {});
    table.add({"Traffic to a client", median_of(restless, &Cost::kilobytes_a_second), "kB/s", 8});

    table.begin("50 such rooms of bots, and 5");
    const Costs sizes{SchoolDay{{swarm}, 50, squad}.measure(),
                      SchoolDay{{swarm}, 5, squad}.measure()};
    table.require(all_played(sizes), "Every bot played throughout");
    table.add({"Growth of processor time", sizes[0].cores / sizes[1].cores, "times", 12});
}

} // namespace chalkade::test
