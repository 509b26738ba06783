// How long a class of 30 waits for its answers' receipts, alone and then beside each kind of flood
// from one client at the same address.
#include "client/platform/sockets/sockets.hpp"
#include "common/games/bloom/commands.hpp"
#include "server/bots/pupil_bot.hpp"
#include "server/shipped/shipped.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/e2e/trust/bare_socket.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <list>
#include <optional>
#include <stdexcept>
#include <thread>
#include <vector>

namespace chalkade::test {
namespace {

constexpr std::size_t class_size = 30;
constexpr Millis think = 200;
constexpr Millis warm_up = 1'000;
constexpr Millis measured = 5'000;
/// Beyond the 99th percentile of the class alone.
constexpr Millis most_added_wait = 50;

const bloom::StartRun skirmish{.kind = bloom::RunKind::skirmish,
                               .equation = bloom::EquationDial::extreme};

struct Target {
    std::uint16_t port = 0;
    /// The class's room, and a room of BLOOM in which pupils choose their levels.
    std::string code;
    std::string bloom_code;
    /// The flooder's seat in each.
    std::string token;
    std::string bloom_token;
};

/// One round of a flood. It is repeated without a pause, and throws when it is cut off.
struct Flood {
    const char* name;
    void (*round)(const Target&);
};

std::string repeated(const std::string& part, int times) {
    std::string whole;
    while (times-- > 0) {
        whole += part;
    }
    return whole;
}

void pour(const Target& target, const std::string& frames) {
    BareSocket socket(target.port, target.code);
    socket.send(frame_of(message::Hello{.token = target.token}));
    for (int batch = 0; batch < 20; ++batch) {
        socket.send(frames);
    }
}

/// Each of these draws a new level, and they keep under the message rate.
void start_skirmishes(const Target& target) {
    BareSocket socket(target.port, target.bloom_code);
    socket.send(frame_of(message::Hello{.token = target.bloom_token}));
    std::uint32_t id = socket.await<message::Welcome>().last_command;
    for (int pair = 0; pair < 50; ++pair) {
        socket.send(frame_of(message::Command{++id, "bloom", bloom::encode_command(skirmish)}));
        socket.send(
            frame_of(message::Command{++id, "bloom", bloom::encode_command(bloom::LeaveRun{})}));
        std::this_thread::sleep_for(std::chrono::milliseconds(17));
    }
}

void ask_over_many_connections(const Target& target, const std::string& request) {
    std::list<LoopbackConnection> connections;
    while (connections.size() < 200) {
        connections.emplace_back(target.port).send(repeated(request, 10));
    }
    for (int turn = 0; turn < 10; ++turn) {
        for (LoopbackConnection& connection : connections) {
            connection.read_reply();
        }
    }
}

void say_hello(const Target& target, const std::string& code, const message::Hello& hello) {
    BareSocket(target.port, code).send(frame_of(hello));
}

const std::vector<Flood> floods{
    {"messages", [](const Target& at) { pour(at, repeated(frame_of(message::Ack{}), 500)); }},
    {"WebSocket pings", [](const Target& at) { pour(at, repeated(frame(ping_frame), 500)); }},
    {"empty fragments",
     [](const Target& at) {
         pour(at, frame(first_fragment) + repeated(frame(middle_fragment), 100'000));
     }},
    {"new BLOOM levels", start_skirmishes},
    {"rejoins", [](const Target& at) { say_hello(at, at.code, {.token = at.token}); }},
    {"entrance queries", [](const Target& at) { say_hello(at, at.code, {.asks_entrance = true}); }},
    {"code guesses", [](const Target& at) { say_hello(at, "000000", {.name = "Guesser"}); }},
    {"requests",
     [](const Target& at) { ask_over_many_connections(at, "GET /healthz HTTP/1.1\r\n\r\n"); }},
    {"pages",
     [](const Target& at) { ask_over_many_connections(at, "GET /check HTTP/1.1\r\n\r\n"); }},
};

/// A flood of refused commands would measure nothing.
void check_skirmish_starts(const Target& target) {
    BareSocket socket(target.port, target.bloom_code);
    socket.send(frame_of(message::Hello{.token = target.bloom_token}));
    socket.await<message::Welcome>();
    socket.send(frame_of(message::Command{1, "bloom", bloom::encode_command(skirmish)}));
    message::Update update;
    while (update.receipts.empty()) {
        update = socket.await<message::Update>();
    }
    if (update.receipts[0].refusal) {
        throw std::runtime_error(update.receipts[0].refusal->message);
    }
}

std::string take_seat(std::uint16_t port, const std::string& code) {
    BareSocket socket(port, code);
    socket.send(frame_of(message::Hello{.name = "Flooder"}));
    return socket.await<message::Welcome>().token;
}

Target open_rooms(const ServerUnderTest& server) {
    const OpenedRoom room = server.open_room({{"game", "doors"}});
    const OpenedRoom bloom =
        server.open_room({{"game", "bloom"}, {"settings", {{"level", "choose"}}}});
    server.control(room, "start");
    server.control(bloom, "start");
    return {server.port(), room.code, bloom.code, take_seat(server.port(), room.code),
            take_seat(server.port(), bloom.code)};
}

/// The 99th percentile of the waits, or nothing if a pupil was dropped.
std::optional<Millis> play_beside(const Flood& flood, const Catalogue& catalogue) {
    ServerUnderTest server;
    const Target target = open_rooms(server);
    check_skirmish_starts(target);
    Sockets sockets;
    std::list<PupilBot> bots;
    while (bots.size() < class_size) {
        bots.emplace_back(*sockets.dialer(*room_socket_address(server.address(), target.code)),
                          catalogue,
                          BotTraits{"Pupil " + std::to_string(bots.size()), bots.size(), think});
    }
    const auto play = [&](Millis time) {
        for (const Millis end = steady_now() + time; steady_now() < end;) {
            sockets.poll(1);
            for (PupilBot& bot : bots) {
                bot.update(steady_now());
            }
        }
    };
    play(warm_up);
    std::vector<std::size_t> earlier;
    for (const PupilBot& bot : bots) {
        earlier.push_back(bot.acknowledged().size());
    }

    std::thread flooder([&, end = steady_now() + measured] {
        while (flood.round != nullptr && steady_now() < end) {
            try {
                flood.round(target);
            } catch (const std::exception& /*cut_off*/) {
            }
        }
    });
    play(measured);
    flooder.join();

    std::vector<Millis> waits;
    std::size_t reconnects = 0;
    for (auto skipped = earlier.begin(); const PupilBot& bot : bots) {
        for (std::size_t answer = *skipped++; answer < bot.acknowledged().size(); ++answer) {
            waits.push_back(bot.acknowledged()[answer].wait);
        }
        reconnects += bot.session().reconnects();
    }
    std::ranges::sort(waits);
    const Millis high = waits.at(waits.size() * 99 / 100);
    fmt::print(stderr, "  {}: {} ms\n", flood.name, high);
    return reconnects == 0 ? std::optional(high) : std::nullopt;
}

} // namespace

void flooded_class(Bench& bench) {
    Table& table = bench.table;
    table.begin("A class of 30 beside each of nine floods");
    const Catalogue catalogue = *load_shipped_games();
    const Millis alone = play_beside({"none", nullptr}, catalogue).value();
    Millis worst = 0;
    for (const Flood& flood : floods) {
        const std::optional<Millis> beside = play_beside(flood, catalogue);
        table.require(beside.has_value(), fmt::format("Nobody was dropped by {}", flood.name));
        worst = std::max(worst, beside.value_or(0));
    }
    table.add({"The worst adds to 99% of answers' waits", static_cast<double>(worst - alone), "ms",
               static_cast<double>(most_added_wait)});
}

} // namespace chalkade::test
