#pragma once

#include "common/core/limits.hpp"
#include "server/host/allowance.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/web_socket.hpp"

#include <boost/beast/websocket/teardown.hpp>

#include <cstddef>
#include <utility>

namespace chalkade::net {

/// A socket that closes when too much comes in. It lies under the WebSocket, because pings and
/// empty fragments are never messages, and the host's limits can't see them.
class MeteredSocket {
public:
    using executor_type = Executor;

    MeteredSocket(TcpSocket socket, Traffic& traffic)
        : socket_(std::move(socket)), traffic_(traffic) {}

    Executor get_executor() { return socket_.get_executor(); }
    TcpSocket& next_layer() { return socket_; }

    /// False when that was too much, and the socket has closed.
    bool charge(std::size_t bytes) {
        const bool allowed = allowance_.spend(bytes, steady_now());
        if (!allowed) {
            boost::system::error_code ignored;
            socket_.close(ignored);
        }
        return allowed;
    }

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        socket_.async_read_some(buffers,
                                [this, handler = std::forward<Handler>(handler)](
                                    boost::system::error_code failure, std::size_t bytes) mutable {
                                    traffic_.bytes_received += bytes;
                                    if (!failure && !charge(bytes)) {
                                        failure = boost::asio::error::connection_aborted;
                                    }
                                    handler(failure, failure ? 0 : bytes);
                                });
    }

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        socket_.async_write_some(buffers, std::forward<Handler>(handler));
    }

    template <typename Handler>
    friend void async_teardown(boost::beast::role_type role, MeteredSocket& metered,
                               Handler&& handler) {
        boost::beast::websocket::async_teardown(role, metered.socket_,
                                                std::forward<Handler>(handler));
    }

private:
    TcpSocket socket_;
    Traffic& traffic_;
    Allowance allowance_{limits::socket_bytes_per_second, limits::socket_bytes_per_second};
};

} // namespace chalkade::net
