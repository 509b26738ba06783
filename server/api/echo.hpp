#pragma once

#include "server/net/event_loop.hpp"
#include "server/net/http.hpp"

#include <cstddef>
#include <memory>

namespace chalkade::api {

/// The WebSocket over which /check measures the delay: it sends each message back. Anyone may open
/// one, so it is closed past any of these bounds. Use it on the network thread.
class Echo {
public:
    static constexpr std::size_t most_message_bytes = 64;
    static constexpr int most_messages = 32;
    static constexpr Millis lifetime = 20'000;
    static constexpr long most_at_once = 256;

    explicit Echo(net::EventLoop& loop) : loop_(loop) {}

    /// For one socket. Fails with `too_many_checks`.
    Result<net::SocketOpened> take_place();

private:
    net::EventLoop& loop_;
    /// Each socket holds a copy, from before its handshake until it has closed.
    std::shared_ptr<const void> place_ = std::make_shared<int>();
};

} // namespace chalkade::api
