#pragma once

#include "server/net/http_server.hpp"
#include "server/net/places.hpp"
#include "server/net/turnstile.hpp"
#include "server/net/web_socket.hpp"

#include <memory>

namespace chalkade::net {

/// What a server's connections share. They can outlive it.
struct HttpService {
    EventLoop& loop;
    const ConnectionLimits bounds;
    Turnstile turnstile{loop};
    const std::shared_ptr<Places> places =
        std::make_shared<Places>(bounds.most, bounds.most_strangers);
    /// Empty once the server has stopped.
    HttpServer::Handler handler;
    Activity activity = std::make_shared<int>();
};

/// Reads the socket's requests and answers them, until it closes or becomes a WebSocket.
void serve_connection(TcpSocket socket, std::shared_ptr<HttpService> service);

} // namespace chalkade::net
