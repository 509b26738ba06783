#pragma once

#include "client/link/address.hpp"
#include "client/link/channel.hpp"
#include "common/core/time.hpp"

#include <memory>

namespace chalkade {

/// Native WebSocket connections, all served from the caller's thread. It outlives its channels.
class Sockets {
public:
    Sockets();
    ~Sockets();

    /// Fails with `bad_address` for an address that needs TLS.
    Result<Dialer> dialer(const SocketAddress& address);

    /// Gets the file at the address's path over HTTP. `done` runs inside `poll`, and fails with
    /// `file_missing`, or with `fetch_failed` where trying again may work.
    void fetch(const SocketAddress& address, std::function<void(Result<Bytes>)> done);

    /// Does the work that is ready, waiting up to `patience` for the first of it.
    void poll(Millis patience = 0);

private:
    struct Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace chalkade
