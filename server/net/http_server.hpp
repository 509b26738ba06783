#pragma once

#include "common/core/limits.hpp"
#include "server/net/addresses.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/http.hpp"

#include <cstddef>
#include <functional>
#include <memory>

namespace chalkade::net {

/// As many as the process may have files open, less those that the database and the pages need.
std::size_t connections_that_fit();

struct ConnectionLimits {
    /// For a whole header, counted from the connection's start or its last response. A body, either
    /// way, gets this and then time to cross a poor connection.
    Millis header_timeout = 30'000;
    /// For each of: reading out a refused body, a WebSocket's opening handshake, and its last
    /// messages with the closing one. In between, the host drops peers that fall silent.
    Millis farewell_timeout = 10'000;
    std::size_t most = connections_that_fit();
    std::size_t most_strangers = limits::strangers_connections;
};

/// One port, for HTTP and WebSocket. Call it on the network thread.
class HttpServer {
public:
    using Handler = std::function<void(std::shared_ptr<Exchange>)>;

    /// Port 0 picks a free one. Connections wait until `start`.
    static Result<std::unique_ptr<HttpServer>> listen(EventLoop& loop, const Endpoint& endpoint,
                                                      const ConnectionLimits& bounds = {});

    virtual ~HttpServer() = default;

    virtual Endpoint endpoint() const = 0;
    virtual void start(Handler handler) = 0;
    /// Takes no more connections or requests. Those under way go on.
    virtual void stop() = 0;
    /// Of both kinds. Safe on any thread.
    virtual std::size_t connections() const = 0;
    /// Whether any request is unanswered or any WebSocket open.
    virtual bool busy() const = 0;
};

} // namespace chalkade::net
