#include "common/core/limits.hpp"
#include "server/api/echo.hpp"
#include "server/files/files.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>

#include <list>

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;

/// A server whose browser client is a few made-up files, of the build "b1".
class PupilPages : public testing::Test {
protected:
    PupilPages() {
        fs::create_directories(assets.path() / "web" / "files" / "art");
        assets.write("web/build.txt", "b1\n");
        assets.write("web/index.html", "<p>page");
        assets.write("web/files/client.wasm", "plain");
        assets.write("web/files/client.wasm.gz", "gzip");
        assets.write("web/files/client.wasm.br", "brotli");
        assets.write("web/files/art/door.png", "door");
    }

    Process::Environment with_real_content() const {
        fs::create_directory_symlink(build_folder() / "share" / "chalkade" / "content",
                                     assets.path() / "content");
        return {{"CHALKADE_ASSETS", assets.path()}};
    }

    /// The most memory that the server has held so far.
    std::size_t peak_kilobytes() {
        const std::string status =
            *read_file("/proc/" + std::to_string(server.process().id()) + "/status");
        return std::stoul(status.substr(status.find("VmHWM:") + 6));
    }

    ScratchFolder assets;
    ServerUnderTest server{"", with_real_content()};
    const Caller pupil = server.anonymous();
};

TEST_F(PupilPages, EveryPupilGetsTheSamePageUnderAnyHostName) {
    const HttpReply page = pupil.get("/");

    EXPECT_EQ(page.body, "<p>page");
    EXPECT_EQ(pupil.with("host", "any.example").get("/join/123456?name=%3Cb%3E").body, page.body);
    EXPECT_EQ(page.header("content-type"), "text/html; charset=utf-8");
    EXPECT_EQ(page.header("cache-control"), "no-cache");
    EXPECT_EQ(page.header("x-content-type-options"), "nosniff");
    EXPECT_EQ(page.header("content-security-policy"),
              "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
              "frame-ancestors 'none'; script-src 'self' 'wasm-unsafe-eval'");
    EXPECT_EQ(pupil.with("if-none-match", page.header("etag")).get("/").status, 304);
}

TEST_F(PupilPages, AFileComesInTheSmallestEncodingThatIsAccepted) {
    const auto sent = [&](const std::string& accepted, const std::string& file) {
        const HttpReply reply = pupil.with("accept-encoding", accepted).get("/client/b1/" + file);
        EXPECT_EQ(reply.header("vary"), "Accept-Encoding");
        return reply.header("content-encoding") + ":" + reply.body;
    };

    EXPECT_EQ(sent("gzip, deflate, br, zstd", "client.wasm"), "br:brotli");
    EXPECT_EQ(sent("gzip, deflate", "client.wasm"), "gzip:gzip");
    EXPECT_EQ(sent("BR; q=0.000, GZip;q=0.5", "client.wasm"), "gzip:gzip");
    EXPECT_EQ(sent("*, br;q=0", "client.wasm"), "gzip:gzip");
    EXPECT_EQ(sent("identity, brick", "client.wasm"), ":plain");
    EXPECT_EQ(sent("", "client.wasm"), ":plain");
    EXPECT_EQ(sent("gzip, br", "art/door.png"), ":door");
}

TEST_F(PupilPages, AFileKeepsItsTypeAndIsCachedForAYear) {
    LoopbackConnection connection(server.port());
    connection.send_request("HEAD", "/client/b1/client.wasm", {{"accept-encoding", "br"}});
    connection.send_request("GET", "/client/b1/art/door.png");

    const HttpReply head = connection.read_head();

    EXPECT_EQ(head.header("content-type"), "application/wasm");
    EXPECT_EQ(head.header("content-length"), "6");
    EXPECT_EQ(head.header("cache-control"), "public, max-age=31536000, immutable");
    EXPECT_EQ(connection.read_reply().header("content-type"), "image/png");
}

TEST_F(PupilPages, NothingButTheBuildsOwnFilesIsServed) {
    for (const std::string path : {"b1/../build.txt", "b1/..%2Fbuild.txt", "b1/art", "b1/", "b1",
                                   "b1/lost.js", "b/client.wasm", "b11/client.wasm"}) {
        const HttpReply reply = pupil.get("/client/" + path);
        EXPECT_EQ(reply.verdict(), "404 not_found") << path;
        EXPECT_EQ(reply.header("cache-control"), "no-store") << path;
    }
}

TEST_F(PupilPages, AnUpgradeChangesTheBuildAndRetiresTheOldFiles) {
    const HttpReply before = pupil.get("/client/build");
    const std::string old_tag = pupil.get("/").header("etag");

    assets.write("web/index.html", "<p>next");
    assets.write("web/build.txt", "b2\n");

    EXPECT_EQ(before.body, R"({"build":"b1"})");
    EXPECT_EQ(before.header("cache-control"), "no-store");
    EXPECT_EQ(pupil.get("/client/build").body, R"({"build":"b2"})");
    EXPECT_EQ(pupil.with("if-none-match", old_tag).get("/").body, "<p>next");
    EXPECT_EQ(pupil.get("/client/b1/client.wasm").status, 404);
    EXPECT_EQ(pupil.get("/client/b2/client.wasm").status, 200);
}

TEST_F(PupilPages, AServerWithoutTheClientSaysSo) {
    fs::remove_all(assets.path() / "web");
    server.restart();

    const HttpReply page = pupil.get("/join/123456");

    EXPECT_EQ(page.status, 503);
    EXPECT_NE(page.body.find("the browser client wasn't built"), std::string::npos);
    EXPECT_EQ(pupil.get("/client/build").verdict(), "503 client_not_built");
    EXPECT_NE(server.process().err().find("The browser client is missing"), std::string::npos);
}

TEST_F(PupilPages, AClassOfStalledDownloadsSharesOneCopyAndHoldsNobodyUp) {
    // Larger than a socket's buffers, so that every response is still being sent.
    const std::string large(8 * limits::megabyte, 'x');
    assets.write("web/files/large.wasm", large);
    const std::size_t before = peak_kilobytes();

    std::list<LoopbackConnection> pupils;
    for (int count = 0; count < 30; ++count) {
        pupils.emplace_back(server.port()).send_request("GET", "/client/b1/large.wasm");
    }
    for (LoopbackConnection& connection : pupils) {
        ASSERT_EQ(connection.read_head().status, 200);
    }

    EXPECT_EQ(server.teacher().get("/api/v1/rooms").status, 200);
    EXPECT_EQ(pupil.get("/").status, 200);
    EXPECT_LT(peak_kilobytes() - before, 5 * large.size() / limits::kilobyte);
    EXPECT_TRUE(pupils.back().read_bytes(large.size()) == large);
}

TEST_F(PupilPages, APageCanAskWhetherItsSocketWouldBeAdmitted) {
    const Caller proxied = pupil.with("origin", "https://games.example:8443");
    const auto verdict = [](const Caller& caller) {
        return caller.post("/check/origin").verdict();
    };

    EXPECT_EQ(verdict(proxied), "403 bad_origin");
    EXPECT_EQ(verdict(proxied.with("host", "games.example")), "204");
    EXPECT_EQ(verdict(proxied.with("x-forwarded-host", "games.example:8443")), "204");
}

class EchoSocket : public testing::Test {
protected:
    int open(LoopbackConnection& connection) const {
        connection.send_request("GET", "/check/socket",
                                {{"origin", server.url()},
                                 {"connection", "Upgrade"},
                                 {"upgrade", "websocket"},
                                 {"sec-websocket-version", "13"},
                                 {"sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ=="}});
        return connection.read_head().status;
    }

    /// As one binary frame, masked with zeros.
    void send(const std::string& message) const {
        const char length = static_cast<char>(0x80 | message.size());
        socket.send(std::string{'\x82', length, 0, 0, 0, 0} + message);
    }

    const std::string closing_frame = "\x88";
    ServerUnderTest server;
    LoopbackConnection socket{server.port()};
};

TEST_F(EchoSocket, SendsThirtyTwoMessagesBackAndThenCloses) {
    ASSERT_EQ(open(socket), 101);

    for (int count = 0; count < 32; ++count) {
        send("hi");
        ASSERT_EQ(socket.read_bytes(4), "\x82\x02hi");
    }
    send("hi");

    EXPECT_EQ(socket.read_bytes(1), closing_frame);
}

TEST_F(EchoSocket, ClosesAtALargeMessage) {
    ASSERT_EQ(open(socket), 101);

    send(std::string(65, 'x'));

    EXPECT_EQ(socket.read_bytes(1), closing_frame);
}

TEST_F(EchoSocket, HasOnlySoManyPlacesAndGetsThemBack) {
    std::list<LoopbackConnection> others;
    for (long count = 0; count < api::Echo::most_at_once; ++count) {
        ASSERT_EQ(open(others.emplace_back(server.port())), 101);
    }

    EXPECT_EQ(open(socket), 429);

    others.pop_back();
    EXPECT_TRUE(eventually([&] {
        LoopbackConnection next(server.port());
        return open(next) == 101;
    }));
}

} // namespace
} // namespace chalkade::test
