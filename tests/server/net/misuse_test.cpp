// Clients that flood, stall or crowd.
#include "common/core/limits.hpp"
#include "server/net/places.hpp"
#include "server/net/static_files.hpp"
#include "server/net/workers.hpp"
#include "tests/server/net/connections.hpp"
#include "tests/support/process.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <future>
#include <list>
#include <system_error>
#include <utility>
#include <vector>

namespace chalkade::net {
namespace {

using test::frame;
using test::LoopbackConnection;

std::string repeated(const std::string& part, std::size_t times) {
    std::string whole;
    while (times-- > 0) {
        whole += part;
    }
    return whole;
}

/// Whether the server hangs up on a client that keeps sending this.
bool cut_off_for(const LoopbackConnection& client, const std::string& bytes) {
    return test::eventually([&] {
        try {
            client.send(bytes);
            return false;
        } catch (const std::system_error&) {
            return true;
        }
    });
}

void echo(Peer& peer, ByteView message) {
    peer.send({message.begin(), message.end()});
}

void read_and_answer(const std::shared_ptr<Exchange>& exchange) {
    exchange->read_body(100, [exchange](const std::string&) { exchange->respond({}); });
}

TEST_F(Connections, AFragmentedMessageArrivesWholeWithPingsAmongItsParts) {
    open_socket(echo);

    client.send(frame(test::first_fragment, "a") + frame(test::ping_frame, "ping") +
                frame(test::middle_fragment) + frame(test::last_fragment, "b"));

    EXPECT_EQ(test::read_frame(client), "ping");
    EXPECT_EQ(test::read_frame(client), "ab");
}

TEST_F(Connections, FragmentsCannotAddUpToAHugeMessage) {
    open_socket(echo);
    const std::string part(limits::client_message_bytes, 'x');

    client.send(frame(test::first_fragment, part) +
                repeated(frame(test::middle_fragment, part), 4));

    EXPECT_EQ(client.read_bytes(4), "\x88\x02\x03\xF1");
}

TEST_F(Connections, AFloodOfPingsIsCutOff) {
    open_socket(echo);

    EXPECT_TRUE(cut_off_for(client, repeated(frame(test::ping_frame), 200)));
}

TEST_F(Connections, AFloodOfEmptyFragmentsIsCutOff) {
    open_socket(echo);
    client.send(frame(test::first_fragment));

    EXPECT_TRUE(cut_off_for(client, repeated(frame(test::middle_fragment), 50'000)));
}

TEST_F(Connections, ThatAskWithoutAPauseLetTheLoopsOtherWorkInEveryFewRequests) {
    constexpr int askers = 100;
    constexpr int requests_each = 20;
    std::list<LoopbackConnection> crowd;
    while (crowd.size() < askers) {
        crowd.emplace_back(server->endpoint().port)
            .send(repeated("GET / HTTP/1.1\r\n\r\n", requests_each));
    }
    int served = 0;
    int served_before = 0;
    int most_in_a_round = 0;
    std::promise<void> finished;
    const Task other_work = [&] {
        most_in_a_round = std::max(most_in_a_round, served - std::exchange(served_before, served));
        if (served < askers * requests_each) {
            loop.post(other_work);
        } else {
            finished.set_value();
        }
    };
    loop.post(other_work);

    serve([&](const std::shared_ptr<Exchange>& exchange) {
        ++served;
        exchange->respond({});
    });
    finished.get_future().wait();

    EXPECT_LE(most_in_a_round, 10);
}

class Impatient : public Connections {
protected:
    Impatient() : Connections({.header_timeout = 200, .farewell_timeout = 200}) {}
};

TEST_F(Impatient, AConnectionThatSaysNothingIsClosed) {
    serve(read_and_answer);

    EXPECT_EQ(client.read_to_end(), "");
}

TEST_F(Impatient, TricklingAHeaderWinsNoMoreTime) {
    serve(read_and_answer);
    client.send("GET / HTTP/1.1\r\nslow: ");

    EXPECT_TRUE(cut_off_for(client, "x"));
    EXPECT_EQ(client.read_to_end(), "");
}

TEST_F(Impatient, ABodyThatStallsIsGivenUp) {
    client.send_request("POST", "/", {{"content-length", "100"}}, "only this");
    serve(read_and_answer);

    EXPECT_EQ(client.read_to_end(), "");
}

TEST(AServerThatStops, FreesAConnectionWhoseBodyIsStillComing) {
    std::weak_ptr<Exchange> waiting;
    {
        EventLoop loop;
        const auto server = *HttpServer::listen(loop, {"127.0.0.1", 0});
        const test::LoopbackConnection client(server->endpoint().port);
        client.send_request("POST", "/", {{"content-length", "100"}}, "only this");
        server->start([&](const std::shared_ptr<Exchange>& exchange) {
            waiting = exchange;
            read_and_answer(exchange);
            loop.post([&] { loop.stop(); });
        });
        loop.run();
        ASSERT_FALSE(waiting.expired());
    }

    EXPECT_TRUE(waiting.expired());
}

TEST_F(Impatient, ARefusedBodyIsNotReadOutForEver) {
    client.send_request("POST", "/", {{"content-length", "1000000000000"}});
    serve(read_and_answer);

    EXPECT_EQ(client.read_reply().status, 413);
    EXPECT_TRUE(cut_off_for(client, "x"));
}

TEST_F(Impatient, AClientThatReadsNoResponsesIsClosed) {
    const HttpResponse page = response_of(200, "text/plain", std::string(30'000, 'x'));
    serve([page](const std::shared_ptr<Exchange>& exchange) { exchange->respond(page); });

    EXPECT_TRUE(cut_off_for(client, repeated("GET / HTTP/1.1\r\n\r\n", 200)));
}

class Hasty : public Connections {
protected:
    Hasty() : Connections({.farewell_timeout = 500}) {}
};

TEST_F(Hasty, AClientThatIgnoresTheGoodbyeIsClosedAnyway) {
    open_socket([](Peer& peer, ByteView /*message*/) { peer.close(); });

    send_message("hi");

    EXPECT_EQ(client.read_to_end(), "\x88\x02\x03\xE8");
}

class Crowded : public Connections {
protected:
    Crowded() : Connections({.most = 16, .most_strangers = 8}) {}

    LoopbackConnection& connect() { return crowd.emplace_back(server->endpoint().port); }

    std::list<LoopbackConnection> crowd;
};

TEST_F(Crowded, TheOldestStrangerMakesRoomAndASeatedPupilNeverDoes) {
    open_socket(echo);
    send_message("seat me");
    ASSERT_EQ(test::read_frame(client), "seat me");
    LoopbackConnection& no_hello = connect();
    ASSERT_EQ(test::ask_for_socket(no_hello, "/").status, 101);
    LoopbackConnection& no_request = connect();

    for (int idler = 0; idler < 50; ++idler) {
        connect();
    }

    EXPECT_EQ(test::ask_for_socket(connect(), "/").status, 101);
    EXPECT_EQ(no_hello.read_to_end(), "");
    EXPECT_EQ(no_request.read_to_end(), "");
    send_message("still here");
    EXPECT_EQ(test::read_frame(client), "still here");
}

TEST_F(Crowded, ATeachersUploadOutlastsTheCrowd) {
    serve([](const std::shared_ptr<Exchange>& exchange) {
        exchange->keep();
        read_and_answer(exchange);
    });
    client.send_request("POST", "/", {{"content-length", "4"}, {"expect", "100-continue"}});
    ASSERT_EQ(client.read_head().status, 100);

    for (int idler = 0; idler < 50; ++idler) {
        connect();
    }
    ASSERT_EQ(crowd.front().read_to_end(), "");
    client.send("file");

    EXPECT_EQ(client.read_reply().status, 200);
}

TEST_F(Crowded, SocketsLeaveAnEighthOfThePlacesAndARefusalSaysWhy) {
    open_socket(echo);
    for (int pupil = 0; pupil < 14; ++pupil) {
        ASSERT_EQ(test::ask_for_socket(connect(), "/").status, 101);
        crowd.back().send(frame(test::binary_frame, "seat me"));
        ASSERT_EQ(test::read_frame(crowd.back()), "seat me");
    }

    const test::HttpReply refusal = test::ask_for_socket(connect(), "/");

    EXPECT_EQ(refusal.verdict(), "503 server_full");
    EXPECT_NE(refusal.body.find("16 connections"), std::string::npos);
}

TEST(Places, AreTakenFromTheAddressThatHoldsTheMost) {
    const auto places = std::make_shared<Places>(100, 4);
    std::vector<std::unique_ptr<Place>> held;
    std::string evicted;

    for (const char name : std::string("a123456")) {
        held.push_back(places->take(name == 'a' ? "pupil" : "flooder"));
        held.back()->on_eviction([&evicted, name] { evicted += name; });
    }

    EXPECT_EQ(evicted, "123");
}

TEST(Workers, TakeLinesInTurn) {
    std::promise<void> all_given;
    std::promise<void> all_done;
    std::string order;
    Workers workers(1);
    workers.run([&] { all_given.get_future().wait(); });

    for (const char name : std::string("1234a")) {
        workers.run([&order, name] { order += name; }, name == 'a' ? "teacher" : "flooder");
    }
    workers.run([&] { all_done.set_value(); }, "flooder");
    all_given.set_value();
    all_done.get_future().wait();

    EXPECT_EQ(order, "1a234");
}

TEST(StaticFiles, FollowALinkOnlyWithinTheirFolder) {
    namespace fs = std::filesystem;
    const test::ScratchFolder scratch;
    const fs::path folder = scratch.path() / "web";
    fs::create_directory(folder);
    scratch.write("web/page.txt", "public");
    const fs::path secret = scratch.write("web-secret.txt", "secret");
    fs::create_symlink("page.txt", folder / "inside.txt");
    fs::create_symlink(secret, folder / "outside.txt");
    fs::create_symlink(secret, folder / "page.txt.gz");
    fs::create_directory_symlink(scratch.path(), folder / "up");
    fs::create_directory_symlink(folder, scratch.path() / "installed");
    StaticFiles files(scratch.path() / "installed");
    const HttpRequest request{.headers = {{"accept-encoding", "gzip"}}};

    EXPECT_EQ(*files.respond("inside.txt", request)->body, "public");
    EXPECT_EQ(*files.respond("page.txt", request)->body, "public");
    EXPECT_FALSE(files.respond("outside.txt", request));
    EXPECT_FALSE(files.respond("up/web-secret.txt", request));
}

} // namespace
} // namespace chalkade::net
