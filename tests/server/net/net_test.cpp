#include "common/core/limits.hpp"
#include "server/net/http_server.hpp"
#include "server/net/log.hpp"
#include "tests/e2e/harness/http_client.hpp"
#include "tests/server/net/connections.hpp"
#include "tests/support/process.hpp"

#include <gtest/gtest.h>

#include <atomic>

namespace chalkade::net {
namespace {

using namespace std::string_literals;

TEST_F(Connections, MessagesLeaveInOrderAndBeforeTheClose) {
    open_socket([](Peer& peer, ByteView message) {
        peer.send({message.begin(), message.end()});
        peer.send({'!'});
        peer.close();
        peer.send({'?'});
    });

    send_message("hi");

    EXPECT_EQ(client.read_bytes(11), "\x82\x02hi\x82\x01!\x88\x02\x03\xE8");
}

TEST_F(Connections, APeerThatReadsIsNeverDroppedHoweverMuchItGets) {
    constexpr std::size_t size = limits::send_queue_bytes / 4;
    open_socket([](Peer& peer, ByteView /*message*/) { peer.send(Bytes(size, 'x')); });

    for (int round = 0; round < 12; ++round) {
        send_message("more");
        ASSERT_EQ(client.read_bytes(10 + size).back(), 'x');
    }

    EXPECT_EQ(closings, 0);
}

TEST_F(Connections, APeerWhoseQueueOverflowsIsDroppedAndReportedAfterwards) {
    std::atomic<int> closings_while_sending = -1;
    open_socket([&](Peer& peer, ByteView /*message*/) {
        peer.send(Bytes(limits::send_queue_bytes));
        peer.send({1});
        closings_while_sending = closings.load();
    });

    send_message("go");

    EXPECT_EQ(client.read_to_end(), "");
    EXPECT_TRUE(test::eventually([&] { return closings == 1; }));
    EXPECT_EQ(closings_while_sending, 0);
}

TEST_F(Connections, AHugeMessageIsRefusedByItsLengthAlone) {
    open_socket([](Peer& /*peer*/, ByteView /*message*/) { ADD_FAILURE(); });

    client.send("\x82\xFF\0\0\0\0\0\x10\0\0\0\0\0\0"s);

    // The close code 1009 means "too big".
    EXPECT_EQ(client.read_bytes(4), "\x88\x02\x03\xF1");
}

TEST_F(Connections, TextInAHeaderCannotStartAnother) {
    serve([](const std::shared_ptr<Exchange>& exchange) {
        exchange->respond({.headers = {{"Name", exchange->request().parameter("name")}}});
    });

    client.send_request("GET", "/?surname=x&name=a%0D%0AForged:+100%");

    const test::HttpReply reply = client.read_reply();
    EXPECT_EQ(reply.header("name"), "aForged: 100%");
    EXPECT_EQ(reply.header("forged"), "");
}

TEST(Log, AnEntryIsOneLineWhateverItHolds) {
    log::start(false);
    testing::internal::CaptureStderr();

    log::warn("Õie\r\nerror: {forged}\x1b[2J");
    log::debug("hidden");

    const std::string written = testing::internal::GetCapturedStderr();
    EXPECT_TRUE(written.ends_with(" warning: Õie  error: {forged} [2J\n")) << written;
}

TEST(Alarm, ALaterRequestReplacesAnEarlierOne) {
    EventLoop loop;
    const Millis wanted = loop.now() + 30;
    std::vector<Millis> woken;
    loop.on_wake([&] {
        woken.push_back(loop.now());
        loop.stop();
    });

    loop.wake_at(0);
    loop.wake_at(std::numeric_limits<Millis>::max());
    loop.wake_at(wanted);
    loop.run();

    ASSERT_EQ(woken.size(), 1U);
    EXPECT_GE(woken[0], wanted);
}

TEST(Addresses, ANetworkHoldsThoseThatShareItsFirstBits) {
    EXPECT_TRUE(in_network("10.1.127.255", "10.1.0.0/17"));
    EXPECT_FALSE(in_network("10.1.128.0", "10.1.0.0/17"));
    EXPECT_TRUE(in_network("127.0.0.1", "::ffff:127.0.0.1"));
    EXPECT_FALSE(in_network("127.0.0.2", "127.0.0.1"));
    EXPECT_TRUE(in_network("fd00::7", "fd00::/8"));
    EXPECT_FALSE(in_network("fd00::7", "0.0.0.0/0"));
    EXPECT_FALSE(in_network("", "0.0.0.0/0"));
    for (const char* text : {"", "proxy", "1", "10.0.0.0/", "10.0.0.0/33", "::/129", "::/8x"}) {
        EXPECT_FALSE(is_network(text)) << text;
    }
}

TEST(Addresses, AnEndpointIsAnIpAddressAndAPort) {
    EXPECT_EQ(parse_endpoint("localhost:0")->text(), "127.0.0.1:0");
    EXPECT_EQ(parse_endpoint(":65535")->text(), "0.0.0.0:65535");
    EXPECT_EQ(parse_endpoint("[0::1]:80")->text(), "[::1]:80");
    EXPECT_EQ(canonical_address("::ffff:127.0.0.1"), "127.0.0.1");
    for (const char* text : {"", "8080", "[::1]", "127.0.0.1:", "127.0.0.1:-1", "school:80"}) {
        EXPECT_FALSE(parse_endpoint(text)) << text;
    }
}

} // namespace
} // namespace chalkade::net
