#pragma once

#include "server/net/addresses.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/http.hpp"

#include <functional>
#include <memory>

namespace chalkade::net {

/// One port, for HTTP and WebSocket. Call it on the network thread.
class HttpServer {
public:
    using Handler = std::function<void(std::shared_ptr<Exchange>)>;

    /// Port 0 picks a free one. Connections wait until `start`.
    static Result<std::unique_ptr<HttpServer>> listen(EventLoop& loop, const Endpoint& endpoint);

    virtual ~HttpServer() = default;

    virtual Endpoint endpoint() const = 0;
    virtual void start(Handler handler) = 0;
    /// Takes no more connections or requests. Those under way go on.
    virtual void stop() = 0;
    /// Whether any request is unanswered or any WebSocket open.
    virtual bool busy() const = 0;
};

} // namespace chalkade::net
