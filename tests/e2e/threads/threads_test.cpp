// The real server with its rooms on several threads, and bots at sockets.
#include "tests/e2e/crowd/crowd.hpp"
#include "tests/e2e/harness/metrics.hpp"
#include "tests/e2e/trust/bare_socket.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

namespace chalkade::test {
namespace {

double rooms_on(const ServerUnderTest& server, int thread) {
    return read_metrics(server).at("chalkade_rooms{thread=\"rooms " + std::to_string(thread) +
                                   "\"}");
}

void restart_with(ServerUnderTest& server, int threads) {
    ASSERT_EQ(server.stop(), 0);
    std::ofstream(server.config_file()) << "threads = " << threads;
    server.restart();
}

/// A replay is given only if running its journal again, alone, arrives at the stored state's hash.
void expect_same_when_run_again(const ServerUnderTest& server, const PlayingClass& one) {
    const Json room = server.get_json(one.room.path());
    ASSERT_EQ(room["pupils"].size(), one.bots.size());
    for (const Json& pupil : room["pupils"]) {
        const HttpReply replay = server.teacher().get(
            one.room.path("/pupils/" + pupil["id"].get<std::string>() + "/replay?step=0"));
        EXPECT_EQ(replay.verdict(), "200") << one.game;
        EXPECT_EQ(replay.header("chalkade-replay"), "") << one.game;
    }
}

TEST(RoomThreads, WhatTwoPlayedOneArrivesAtToo) {
    ServerUnderTest server("threads = 2");
    Crowd crowd(server);
    for (const char* game : {"doors", "bloom", "pizza", "pizza", "hotel", "hotel"}) {
        crowd.add({{"game", game}}, 4, 60);
    }
    ASSERT_TRUE(crowd.play_until([&] {
        return std::all_of(crowd.classes.begin(), crowd.classes.end(),
                           [](const PlayingClass& one) { return one.acknowledged() > 0; });
    }));
    ASSERT_TRUE(crowd.wind_down());
    EXPECT_GE(rooms_on(server, 0), 1);
    EXPECT_GE(rooms_on(server, 1), 1);
    EXPECT_TRUE(crowd.all([](const PupilBot& bot) { return bot.session().reconnects() == 0; }));

    restart_with(server, 1);

    for (const PlayingClass& one : crowd.classes) {
        EXPECT_EQ(server.get_json(one.room.path("/attempts")).size(), one.acknowledged());
        expect_same_when_run_again(server, one);
    }
}

TEST(RoomThreads, ARoomIsFoundAtOnceByItsNewAndFormerCodesHoweverManyThereAre) {
    ServerUnderTest server("threads = 4");
    std::vector<std::pair<std::string, message::Hello>> seats;
    for (int number = 0; number < 8; ++number) {
        const OpenedRoom room = server.open_room({{"game", "hotel"}});
        BareSocket mari(server.port(), room.code);
        mari.send(frame_of(message::Hello{.name = "Mari"}));
        const message::Hello back{.token = mari.await<message::Welcome>().token};
        const Json changed = server.teacher().post(room.path("/new-code"), Json::object()).json();
        seats.emplace_back(room.code, back);
        seats.emplace_back(changed["code"], back);
    }

    for (const int threads : {3, 5, 0}) {
        for (const auto& [code, hello] : seats) {
            BareSocket socket(server.port(), code);
            socket.send(frame_of(hello));
            EXPECT_EQ(socket.await<message::Welcome>().name, "Mari");
        }
        if (threads > 0) {
            restart_with(server, threads);
        }
    }
}

TEST(RoomThreads, CountAnAddressesWrongCodesTogether) {
    const ServerUnderTest server("threads = 4");
    const OpenedRoom room = server.open_room({{"game", "doors"}});
    // These spread over the threads, and no one of them gets the 300 that make a suspect.
    for (int guess = 0; guess < 800; ++guess) {
        BareSocket(server.port(), "0" + std::to_string(10'000 + guess))
            .send(frame_of(message::Hello{.name = "Uku"}));
    }

    // A suspect's right code waits 3 s, so no slowness can fail this.
    EXPECT_TRUE(eventually([&] {
        const auto asked = std::chrono::steady_clock::now();
        BareSocket socket(server.port(), room.code);
        socket.send(frame_of(message::Hello{.asks_entrance = true}));
        socket.await<Entrance>();
        return std::chrono::steady_clock::now() - asked > std::chrono::milliseconds(2'900);
    }));
}

TEST(AnOverloadedServer, RefusesNewRoomsKeepsItsLessonsAndRecovers) {
    const ServerUnderTest server("threads = 1\n[limits]\nbusiest_percent = 2");
    Crowd crowd(server);
    const OpenedRoom waiting = server.open_room({{"game", "doors"}});
    const PlayingClass& doors = crowd.add({{"game", "doors"}}, 1, 500);
    const PlayingClass& swarm =
        crowd.add({{"game", "pizza"}, {"settings", {{"swarm", 10'000}}}}, 1, 0);
    const auto overloaded = [&] { return read_metrics(server).at("chalkade_overloaded") == 1; };
    ASSERT_TRUE(crowd.play_until([&] {
        crowd.play_for(std::chrono::milliseconds(200));
        return overloaded();
    }));

    const HttpReply refused = server.teacher().post("/api/v1/rooms", {{"game", "doors"}});

    EXPECT_EQ(refused.verdict(), "503 server_overloaded");
    EXPECT_NE(refused.body.find("too busy to open another room"), std::string::npos);
    EXPECT_EQ(read_metrics(server).at("chalkade_rooms_refused_total"), 1);
    EXPECT_EQ(server.teacher().post(waiting.path("/start")).status, 200);
    const std::size_t answers = doors.acknowledged();
    EXPECT_TRUE(crowd.play_until([&] { return doors.acknowledged() > answers; }));

    server.control(swarm.room, "end");
    ASSERT_TRUE(eventually([&] {
        return server.teacher().post("/api/v1/rooms", {{"game", "doors"}}).status == 201;
    }));
}

} // namespace
} // namespace chalkade::test
