#pragma once

#include "common/core/time.hpp"
#include "server/net/http.hpp"
#include "server/net/places.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <memory>

namespace chalkade::net {

/// Naming the executor's type spares every operation a type-erased call.
using Executor = boost::asio::io_context::executor_type;
using TcpSocket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

/// Held by whatever a stopping server should wait for.
using Activity = std::shared_ptr<const void>;

/// A connection on its way from HTTP to WebSocket.
struct Upgrade {
    TcpSocket socket;
    std::unique_ptr<Place> place;
    Activity activity;
    Millis handshake_timeout = 0;
};

/// Moves the connection to `home`, completes there the handshake that `request` began, and then
/// calls `opened`.
void accept_web_socket(Upgrade upgrade, EventLoop& home, const HttpRequest& request,
                       SocketOpened opened);

} // namespace chalkade::net
