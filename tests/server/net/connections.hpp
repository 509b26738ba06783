#pragma once

#include "server/net/http_server.hpp"
#include "tests/e2e/harness/frames.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <thread>

namespace chalkade::net {

/// A server on its own thread, and one connection to it.
class Connections : public testing::Test {
protected:
    explicit Connections(const ConnectionLimits& bounds = {})
        : server(*HttpServer::listen(loop, {"127.0.0.1", 0}, bounds)) {}

    void TearDown() override {
        loop.stop();
        thread_.join();
    }

    void serve(const HttpServer::Handler& handler) {
        server->start(handler);
        thread_ = std::thread([this] { loop.run(); });
    }

    void open_socket(const std::function<void(Peer&, ByteView)>& on_message) {
        serve([=, this](const std::shared_ptr<Exchange>& exchange) {
            exchange->open_socket(
                [=, this](const std::shared_ptr<Peer>& peer) {
                    return SocketEvents{[=, socket = peer.get()](ByteView message) {
                                            on_message(*socket, message);
                                        },
                                        [this] { ++closings; }};
                },
                nullptr);
        });
        // The example of RFC 6455, section 1.3.
        ASSERT_EQ(test::ask_for_socket(client, "/").header("sec-websocket-accept"),
                  "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
    }

    void send_message(const std::string& text) {
        client.send(test::frame(test::binary_frame, text));
    }

    EventLoop loop;
    std::unique_ptr<HttpServer> server;
    test::LoopbackConnection client{server->endpoint().port};
    std::atomic<int> closings = 0;

private:
    std::thread thread_;
};

} // namespace chalkade::net
