#pragma once

#include "client/link/channel.hpp"
#include "server/host/host.hpp"

#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace chalkade {

/// Connections to a host in the same program, carrying the same bytes as a socket.
class Loopback {
public:
    std::unique_ptr<Channel> dial(std::string code);
    /// Gives the host what the clients have sent. False when there was nothing to give.
    bool deliver(Host& host);
    /// Breaks every connection, losing what was on its way.
    void cut();

private:
    struct Pipe;
    class ClientEnd;

    std::vector<std::shared_ptr<Pipe>> pipes_;
};

} // namespace chalkade
