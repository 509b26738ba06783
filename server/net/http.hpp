#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"
#include "server/host/services.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

/// HTTP as the routes see it, with no trace of the library that speaks it.
namespace chalkade::net {

struct HttpRequest {
    std::string method;
    /// As sent, not decoded.
    std::string path;
    std::string query;
    /// By lower-case name. The values of a repeated header are joined into one list.
    std::map<std::string, std::string, std::less<>> headers;
    /// The IP addresses of the connection's two ends.
    std::string peer_address;
    std::string own_address;

    /// Each of these is empty when absent.
    std::string_view header(std::string_view name) const;
    std::string_view cookie(std::string_view name) const;
    /// From the query, decoded. Broken UTF-8 becomes U+FFFD.
    std::string parameter(std::string_view name) const;
};

struct HttpResponse {
    int status = 200;
    /// Control characters in the values are dropped on sending.
    std::map<std::string, std::string> headers;
    /// Never changed once made, so that many responses can send one copy. Null for none.
    std::shared_ptr<const std::string> body;
};

HttpResponse response_of(int status, std::string content_type, std::string body);
/// `{"error": {"code", "message"}}`.
HttpResponse error_response(int status, const Error& error);

class EventLoop;

/// Both run on the socket's thread, and never from inside a call to the socket's `Peer`.
struct SocketEvents {
    std::function<void(ByteView)> message;
    std::function<void()> closed;
};
using SocketOpened = std::function<SocketEvents(std::shared_ptr<Peer>)>;

/// A request whose header has come. End it with `respond` or `open_socket`, and then leave it
/// alone. Its calls are safe on any thread, and their callbacks run on the network thread.
class Exchange {
public:
    virtual ~Exchange() = default;

    virtual const HttpRequest& request() const = 0;
    /// No body is read until this asks for it. One that is too large, broken or stalled ends the
    /// exchange here, and `received` isn't called.
    virtual void read_body(std::size_t most_bytes, std::function<void(std::string)> received) = 0;
    virtual void respond(HttpResponse response) = 0;
    /// Turns the connection into a WebSocket, or refuses a request that didn't ask for one. The
    /// socket, and `opened`, run on `home` from then on, or stay on this loop if that is null.
    virtual void open_socket(SocketOpened opened, EventLoop* home) = 0;

    /// It is a signed-in teacher's: until its response has gone, no flood closes it to make room.
    virtual void keep() = 0;
    /// It was closed to make room, so that work for it would be wasted.
    virtual bool evicted() const = 0;
};

std::string to_lower_ascii(std::string_view text);

} // namespace chalkade::net
