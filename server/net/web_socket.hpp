#pragma once

#include "server/net/http.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include <memory>

namespace chalkade::net {

/// Naming the executor's type spares every operation a type-erased call.
using Executor = boost::asio::io_context::executor_type;
using TcpSocket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

/// Held by whatever a stopping server should wait for.
using Activity = std::shared_ptr<const void>;

/// Completes the handshake that `request` began, and then calls `opened`.
void accept_web_socket(TcpSocket socket, const HttpRequest& request, SocketOpened opened,
                       Activity activity);

} // namespace chalkade::net
